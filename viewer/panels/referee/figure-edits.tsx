import type { JSX } from 'preact';
import type { Edit } from '../../../engine/battle/edits.ts';
import type { Figure } from '../../../engine/battle/figure.ts';
import { TERRAINS, type SurfaceMap } from '../../../engine/battle/map.ts';
import type { State } from '../../../engine/battle/state.ts';
import type { Place } from '../../../engine/hex/offset.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { capital } from '../../../engine/narration/words.ts';
import { partsOf, stockPosting } from '../../../engine/referee/figures.ts';
import { freeName } from '../../../engine/referee/refusals.ts';
import type { Rules } from '../../../engine/tables/rules.ts';
import {
  EditButton,
  EditForm,
  Fold,
  HexField,
  MOST_POINTS,
  named,
  NumberField,
  optionsOf,
  PickField,
  TextField,
  type Fields,
} from './form.tsx';

export function FigureEdits({
  figure,
  rules,
  picked,
}: {
  readonly rules: Rules;
  readonly figure: Figure;
  readonly picked: Place | null;
}): JSX.Element {
  const { id: unit } = figure;
  const parts = named(partsOf(figure, rules));
  const loaded = figure.arms.filter((arm) => arm.loaded !== null).map(({ id }) => id);
  const dm = (fields: Fields): Edit => ({
    type: 'giveDm',
    unit,
    value: fields.number('DM'),
    on: fields.text('On') === 'morale' ? 'morale' : 'attack',
    reason: fields.text('Reason'),
  });
  return (
    <>
      <Fold title="Move it">
        <EditForm
          action="Move it"
          edit={(fields) => ({ type: 'move', unit, at: fields.hex('Hex') })}
        >
          <p class="quiet">Click the map to fill in the hex.</p>
          <HexField name="Hex" value={picked ?? figure.at} />
        </EditForm>
      </Fold>
      <Fold title={figure.kind === 'person' ? 'Wound or heal' : 'Damage or mend'}>
        <EditForm
          action="Take the points"
          edit={(fields) => ({
            type: 'damage',
            unit,
            system: fields.text('From'),
            points: fields.number('Points'),
          })}
        >
          <PickField name="From" options={parts} />
          <NumberField name="Points" range={[1, MOST_POINTS]} />
        </EditForm>
        <EditButton name="Make it whole" edit={{ type: 'mend', unit }} />
      </Fold>
      {figure.kind === 'person' && figure.will && (
        <Fold title="Set Willpower">
          <EditForm
            action="Set it"
            edit={(fields) => ({ type: 'adjust', unit, willpower: fields.number('Left') })}
          >
            <NumberField name="Left" range={[0, figure.will.dots]} value={figure.will.left} />
          </EditForm>
        </Fold>
      )}
      {loaded.length > 0 && (
        <Fold title="Load a weapon">
          <EditForm
            action="Load it"
            edit={(fields) => ({
              type: 'supply',
              unit,
              battery: fields.text('Weapon'),
              ammunition: fields.number('Shots'),
            })}
          >
            <PickField name="Weapon" options={named(loaded)} />
            <NumberField name="Shots" range={[0, MOST_POINTS]} />
          </EditForm>
        </Fold>
      )}
      <Fold title="Add a DM">
        <EditForm action="Add the DM" edit={dm}>
          <NumberField name="DM" range={[-100, 100]} />
          <PickField name="On" options={named(['attacks', 'morale'])} />
          <TextField name="Reason" longest={LIMITS.nameLength} />
        </EditForm>
      </Fold>
      <Fold title="Take it out, or bring it back">
        {figure.kind === 'person' && (
          <EditButton name="Surrender" edit={{ type: 'adjust', unit, status: 'struck' }} />
        )}
        {figure.kind === 'person' && (
          <EditButton
            name="Back in the fight"
            edit={{ type: 'adjust', unit, status: 'fighting' }}
          />
        )}
        <EditButton name="Remove it" edit={{ type: 'remove', unit }} />
      </Fold>
    </>
  );
}

interface MapProps {
  readonly state: State;
  readonly map: SurfaceMap;
  readonly picked: Place | null;
}

export function MapEdits({ state, map, picked }: MapProps): JSX.Element {
  const { people, vehicles } = state.rules;
  const stock = Object.entries({ ...people, ...(map.kind === 'ground' && vehicles) }).map(
    ([id, { name }]) => ({ id, name }),
  );
  const post = (fields: Fields): Edit => {
    const [side, posting] = [
      fields.text('Side'),
      stockPosting(state.rules, fields.text('Design'), fields.hex('Hex')),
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
