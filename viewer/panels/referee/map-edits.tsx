import type { JSX } from 'preact';
import { freeName, stockPlacement } from '#engine/host';
import {
  LIMITS,
  TERRAINS,
  type Edit,
  type Place,
  type State,
  type SurfaceMap,
} from '#engine/model';
import { capital } from '#engine/words';
import { EditForm, Fold, HexField, optionsOf, PickField, TextField, type Fields } from './form.tsx';

interface Props {
  readonly state: State;
  readonly map: SurfaceMap;
  readonly picked: Place | null;
}

export function MapEdits({ state, map, picked }: Props): JSX.Element {
  const { people, vehicles } = state.rules;
  const stock = Object.entries({ ...people, ...(map.kind === 'ground' && vehicles) }).map(
    ([id, { name }]) => ({ id, name }),
  );
  const post = (fields: Fields): Edit => {
    const [side, posting] = [
      fields.text('Side'),
      stockPlacement(state.rules, fields.text('Design'), fields.hex('Hex')),
    ];
    return {
      type: 'post',
      side,
      map: map.id,
      posting: { ...posting, name: fields.text('Name') || freeName(state, side, posting) },
    };
  };
  return (
    <>
      <Fold title="Bring in a person or vehicle">
        <EditForm action="Bring it in" edit={post}>
          <PickField name="Side" options={optionsOf(state.sides)} />
          <PickField name="Design" options={optionsOf(stock)} />
          <TextField name="Name" longest={LIMITS.nameLength} blank="as its design" />
          <HexField name="Hex" value={picked ?? [0, 0]} />
        </EditForm>
      </Fold>
      <Fold title="Change the terrain">
        <EditForm
          action="Change it"
          edit={(fields) => ({
            type: 'terrain',
            map: map.id,
            at: fields.hex('Hex'),
            sign: fields.text('To'),
          })}
        >
          <HexField name="Hex" value={picked ?? [0, 0]} />
          <PickField
            name="To"
            options={Object.entries(TERRAINS[map.kind]).map(([sign, { name }]) => [
              sign,
              capital(name),
            ])}
          />
        </EditForm>
      </Fold>
    </>
  );
}
