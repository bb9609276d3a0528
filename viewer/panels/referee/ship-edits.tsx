import type { JSX } from 'preact';
import { editRefusal } from '#engine/host';
import {
  dmScopeSchema,
  levelSchema,
  LIMITS,
  type Edit,
  type EditOf,
  type Hex,
  type Ship,
  type State,
} from '#engine/model';
import { capital, describeDm, DM_SCOPES } from '#engine/words';
import { SKILLS } from '../crew-skills.ts';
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
import { MemberEdits } from './member-edits.tsx';
import { DamageForm, SupplyForm } from './part-forms.tsx';

interface Props {
  readonly state: State;
  readonly ship: Ship;
}

export function ShipEdits({
  state,
  ship,
  picked,
}: Props & { readonly picked: Hex | null }): JSX.Element {
  const { id: unit, systems } = ship;
  return (
    <>
      <Fold title="Move">
        <EditForm
          action="Move it"
          edit={(fields) => ({
            type: 'move',
            unit,
            at: fields.hex('Hex'),
            vector: fields.hex('Vector'),
          })}
        >
          <p class="quiet">Click the map to pick a hex.</p>
          <HexField name="Hex" value={picked ?? ship.at} />
          <HexField name="Vector" value={ship.vector} />
        </EditForm>
      </Fold>
      <Fold title="Damage">
        <DamageForm
          unit={unit}
          parts={systems.map(({ id }) => id)}
          words={['Damage it', 'System', 'Points']}
        />
      </Fold>
      <Fold title="Repair">
        <EditForm
          action="Repair it"
          edit={(fields) => ({
            type: 'mend',
            unit,
            system: fields.text('System') || undefined,
            points: fields.number('Points') || undefined,
          })}
        >
          <PickField
            name="System"
            options={[
              ['', 'Everything'],
              ...named(systems.filter(({ damage }) => damage > 0).map(({ id }) => id)),
            ]}
          />
          <NumberField name="Points" range={[1, MOST_POINTS]} blank="all" />
        </EditForm>
      </Fold>
      <Dms ship={ship} />
      <Fold title="Reveal or hide">
        <EditForm
          action="Set the contact"
          edit={(fields) => ({
            type: 'reveal',
            unit,
            side: fields.text('To'),
            level: levelSchema.parse(fields.text('As')),
          })}
        >
          <PickField
            name="To"
            options={optionsOf(state.sides.filter(({ id }) => id !== ship.side))}
          />
          <PickField
            name="As"
            options={[
              ['detected', 'Detected'],
              ['locked', 'Locked'],
              ['identified', 'Identified'],
              ['none', 'Lost'],
            ]}
          />
        </EditForm>
      </Fold>
      <CrewAndStores ship={ship} />
      <MemberEdits ship={ship} />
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

/** Each change of standing that would change something, and can be made. */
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
    ['Struck', adjust({ status: 'struck' })],
    ['Escaped', adjust({ status: 'escaped' })],
  ];
  const edits: [string, Edit][] = [
    ...(status === 'fighting'
      ? inFight
      : [['Back in the fight', adjust({ status: 'fighting' })] satisfies [string, Edit]]),
    ...state.sides.map(({ id: side, name }): [string, Edit] => [
      `Captured by ${name}`,
      { type: 'capture', unit, side },
    ]),
    ['Remove it', { type: 'remove', unit }],
  ];
  return (
    <Fold title="Status, or remove">
      <div class="targets">
        {edits.map(
          ([name, edit]) =>
            editRefusal(state, edit) === undefined && (
              <EditButton key={name} name={name} edit={edit} />
            ),
        )}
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
