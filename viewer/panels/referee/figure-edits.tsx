// The Referee tab's forms for the selected figure (a person, vehicle or landed ship), such as
// moving, wounding, healing and removing it.

import type { JSX } from 'preact';
import { LIMITS, type Place } from '#engine/base';
import { partsOf, type Edit, type Figure, type Rules } from '#engine/rules';
import { SYSTEM_CONTROLS } from '../system-controls.ts';
import {
  EditButton,
  EditFold,
  Fold,
  HexField,
  named,
  NumberField,
  PickField,
  TextField,
  type Fields,
} from './form.tsx';
import { DamageForm, SupplyForm } from './part-forms.tsx';

interface Props {
  readonly rules: Rules;
  readonly figure: Figure;
  readonly picked: Place | null;
}

export function FigureEdits({ figure, rules, picked }: Props): JSX.Element {
  const { id: unit } = figure;
  const loaded = figure.arms.filter((arm) => arm.loaded !== null).map(({ id }) => id);
  const move = (fields: Fields): Edit => ({ type: 'move', unit, at: fields.hex('Hex') });
  const morale = (fields: Fields): Edit => ({
    type: 'adjust',
    unit,
    morale: fields.number('Morale'),
  });
  const dm = (fields: Fields): Edit => ({
    type: 'giveDm',
    unit,
    value: fields.number('DM'),
    on: fields.text('On') === 'morale' ? 'morale' : 'attack',
    reason: fields.text('Reason'),
  });
  return (
    <>
      <EditFold title="Move it" action="Move it" edit={move}>
        <p class="quiet">Pick a hex on the map, to fill it in.</p>
        <HexField name="Hex" value={picked ?? figure.at} />
      </EditFold>
      <Fold title={figure.kind === 'person' ? 'Wound or heal' : 'Damage or mend'}>
        <DamageForm
          unit={unit}
          parts={partsOf(figure, rules)}
          words={['Take the points', 'From', 'Points']}
        />
        <EditButton name="Make it whole" edit={{ type: 'mend', unit }} />
      </Fold>
      {figure.kind === 'person' && (
        <EditFold title="Set morale" action="Set the morale" edit={morale}>
          <NumberField name="Morale" range={[0, 20]} value={figure.design.morale} />
        </EditFold>
      )}
      {figure.kind === 'person' && <SYSTEM_CONTROLS.PersonEdits person={figure} />}
      {loaded.length > 0 && (
        <Fold title="Load a weapon">
          <SupplyForm unit={unit} parts={loaded} words={['Load it', 'Weapon', 'Shots']} />
        </Fold>
      )}
      <EditFold title="Add a DM" action="Add the DM" edit={dm}>
        <NumberField name="DM" range={[-100, 100]} />
        <PickField name="On" options={named(['attacks', 'morale'])} />
        <TextField name="Reason" longest={LIMITS.nameLength} />
      </EditFold>
      <Fold title="Take it out, or bring it back">
        {figure.kind === 'person' && (
          <EditButton name="Surrender" edit={{ type: 'adjust', unit, status: 'struck' }} />
        )}
        {figure.kind === 'person' && figure.condition !== 'fit' && (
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
