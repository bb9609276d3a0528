// The Referee tab's forms for the selected ship: its position, damage, DMs, crew, stores and
// status, and which sides can see it.

import type { JSX } from 'preact';
import { LIMITS, type Hex } from '#engine/base';
import {
  dmScopeSchema,
  editRefusal,
  levelSchema,
  type Edit,
  type EditOf,
  type Ship,
  type State,
} from '#engine/rules';
import { capital, describeDm, DM_SCOPES } from '#engine/narration';
import type { Option } from '../controls.tsx';
import { SKILLS } from '../crew-skills.ts';
import { DutyEdits } from './duty-edits.tsx';
import {
  EditButton,
  EditFold,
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
import { MemberEdits } from './member-edits.tsx';
import { DamageForm, SupplyForm } from './part-forms.tsx';

interface Props {
  readonly state: State;
  readonly ship: Ship;
}

const LEVELS: readonly Option[] = [
  ['detected', 'Detected'],
  ['locked', 'Locked'],
  ['identified', 'Identified'],
  ['none', 'Lost'],
];

export function ShipEdits({
  state,
  ship,
  picked,
}: Props & { readonly picked: Hex | null }): JSX.Element {
  const { id: unit, systems } = ship;
  const damaged = systems.filter(({ damage }) => damage > 0).map(({ id }) => id);
  const others = state.sides.filter(({ id }) => id !== ship.side);
  const move = (fields: Fields): Edit => ({
    type: 'move',
    unit,
    at: fields.hex('Hex'),
    vector: fields.hex('Vector'),
  });
  const mend = (fields: Fields): Edit => ({
    type: 'mend',
    unit,
    system: fields.text('System') || undefined,
    points: fields.number('Points') || undefined,
  });
  const reveal = (fields: Fields): Edit => ({
    type: 'reveal',
    unit,
    side: fields.text('To'),
    level: levelSchema.parse(fields.text('As')),
  });
  return (
    <>
      <EditFold title="Move" action="Move it" edit={move}>
        <p class="quiet">Pick a hex on the map.</p>
        <HexField name="Hex" value={picked ?? ship.at} />
        <HexField name="Vector" value={ship.vector} />
      </EditFold>
      <Fold title="Damage">
        <DamageForm
          unit={unit}
          parts={systems.map(({ id }) => id)}
          words={['Damage it', 'System', 'Points']}
        />
      </Fold>
      <EditFold title="Repair" action="Repair it" edit={mend}>
        <PickField name="System" none="Everything" options={named(damaged)} />
        <NumberField name="Points" range={[1, MOST_POINTS]} blank="all" />
      </EditFold>
      <Dms ship={ship} />
      <EditFold title="Reveal or hide" action="Set the contact" edit={reveal}>
        <PickField name="To" options={optionsOf(others)} />
        <PickField name="As" options={LEVELS} />
      </EditFold>
      <CrewAndStores ship={ship} />
      <MemberEdits ship={ship} />
      <DutyEdits ship={ship} />
      <Standing state={state} ship={ship} />
    </>
  );
}

function Dms({ ship: { id: unit, dms } }: Pick<Props, 'ship'>): JSX.Element {
  const read = (fields: Fields): Edit => ({
    type: 'giveDm',
    unit,
    value: fields.number('DM'),
    on: dmScopeSchema.parse(fields.text('On')),
    reason: fields.text('Reason'),
    turns: fields.number('Turns') || undefined,
  });
  return (
    <Fold title="Add a DM">
      {dms.map((dm) => (
        <div key={dm.reason} class="row spread">
          <span>{describeDm(dm)}</span>
          <EditButton name="Lift" edit={{ ...dm, type: 'giveDm', unit, value: 0 }} />
        </div>
      ))}
      <EditForm action="Add the DM" edit={read}>
        <p class="quiet">The ship’s side sees the reason.</p>
        <NumberField name="DM" range={[-100, 100]} />
        <PickField
          name="On"
          options={Object.entries(DM_SCOPES).map(([scope, words]) => [scope, capital(words)])}
        />
        <TextField name="Reason" longest={LIMITS.nameLength} />
        <NumberField name="Turns" range={[1, LIMITS.turns]} blank="until lifted" />
      </EditForm>
    </Fold>
  );
}

function CrewAndStores({ ship }: Pick<Props, 'ship'>): JSX.Element {
  const { id: unit, crew, gunners } = ship;
  const loaded = ship.batteries.filter(({ ammunition }) => ammunition !== null);
  const read = (fields: Fields): Edit => ({
    type: 'adjust',
    unit,
    gunners: fields.number('Gunners'),
    crew: {
      ...crew,
      ...Object.fromEntries(SKILLS.map(([skill, name]) => [skill, fields.number(name)])),
    },
  });
  return (
    <Fold title="Crew and stores">
      <EditForm action="Set the crew" edit={read}>
        <NumberField name="Gunners" range={[0, 10_000]} value={gunners} />
        {SKILLS.map(([skill, name, most]) => (
          <NumberField key={skill} name={name} range={[0, most]} value={crew[skill]} />
        ))}
      </EditForm>
      {loaded.length > 0 && (
        <SupplyForm
          unit={unit}
          parts={loaded.map(({ id }) => id)}
          words={['Set the magazine', 'Battery', 'Holds']}
        />
      )}
    </Fold>
  );
}

/** A button for each change of status that the rules would accept for this ship, and the form for its jump plot. */
function Standing({ state, ship }: Props): JSX.Element {
  const { id: unit, status, dark, brokenOff } = ship;
  const adjust = (changes: Omit<EditOf<'adjust'>, 'type' | 'unit'>): Edit => ({
    type: 'adjust',
    unit,
    ...changes,
  });
  const inFight: [string, Edit][] = [
    [dark ? 'Not dark' : 'Dark', adjust({ dark: !dark })],
    [brokenOff ? 'Not broken off' : 'Broken off', adjust({ brokenOff: !brokenOff })],
    ['Surrendered', adjust({ status: 'struck' })],
    ['Escaped', adjust({ status: 'escaped' })],
  ];
  const outOfFight: [string, Edit][] = [['Back in the fight', adjust({ status: 'fighting' })]];
  const edits: [string, Edit][] = [
    ...(status === 'fighting' ? inFight : outOfFight),
    ...state.sides.map(({ id: side, name }): [string, Edit] => [
      `Captured by ${name}`,
      { type: 'capture', unit, side },
    ]),
    ['Remove it', { type: 'remove', unit }],
  ];
  const possible = edits.filter(([, edit]) => editRefusal(state, edit) === undefined);
  return (
    <Fold title="Status, or remove">
      <div class="targets">
        {possible.map(([name, edit]) => (
          <EditButton key={name} name={name} edit={edit} />
        ))}
      </div>
      {ship.design.jump > 0 && (
        <EditForm
          action="Set the jump plot"
          edit={(fields) => adjust({ plotted: fields.number('Turns done') })}
        >
          <NumberField name="Turns done" range={[0, LIMITS.turns]} value={ship.plotted} />
        </EditForm>
      )}
    </Fold>
  );
}
