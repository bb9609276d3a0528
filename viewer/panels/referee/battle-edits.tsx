import type { JSX } from 'preact';
import { freeName, loadDesign, STOCK, stockSource } from '#engine/host';
import {
  describeProblem,
  groupBy,
  LIMITS,
  stanceSchema,
  unitById,
  ZERO,
  type Design,
  type Edit,
  type Hex,
  type Problem,
  type State,
} from '#engine/model';
import { capital, describeStances, plural } from '#engine/words';
import { sourceOf } from '../../model/files.ts';
import { update } from '../../model/screen.ts';
import {
  EditButton,
  EditForm,
  Fold,
  HexField,
  optionsOf,
  PickField,
  TextField,
  type Fields,
} from './form.tsx';

interface Props {
  readonly state: State;
}

export function BattleEdits({
  state,
  picked,
  inSpace,
}: Props & { readonly picked: Hex | null; readonly inSpace: boolean }): JSX.Element {
  const sides = optionsOf(state.sides);
  const audiences = [
    { name: 'The referee alone', sides: [] },
    { name: 'Every side', sides: state.sides.map(({ id }) => id) },
    ...state.sides.map(({ id, name }) => ({ name, sides: [id] })),
  ];
  const note = (fields: Fields): Edit => ({
    type: 'note',
    text: fields.text('Note'),
    sides: audiences[fields.number('For')]?.sides,
  });
  const stance = (fields: Fields): Edit => ({
    type: 'setStance',
    side: fields.text('Side'),
    other: fields.text('And'),
    stance: stanceSchema.parse(fields.text('Are')),
  });
  return (
    <>
      {inSpace && <Placing state={state} at={picked ?? ZERO} />}
      {state.flights.length > 0 && (
        <Fold title="Remove a flight">
          <EditForm
            action="Remove the flight"
            edit={(fields) => ({ type: 'remove', unit: fields.text('Flight') })}
          >
            <PickField
              name="Flight"
              options={state.flights.map(({ id, tag, missiles }) => [
                id,
                `${tag}, ${plural(missiles, 'missile')}`,
              ])}
            />
          </EditForm>
        </Fold>
      )}
      <Fold title="Leave a note">
        <EditForm action="Add the note" edit={note}>
          <TextField name="Note" longest={LIMITS.textLength} />

          <PickField
            name="For"
            options={audiences.map(({ name }, index) => [String(index), name])}
          />
        </EditForm>
      </Fold>
      <Fold title="Stances">
        <p class="quiet">{describeStances(state).join(' ') || 'All sides are hostile.'}</p>
        <EditForm action="Set the stance" edit={stance}>
          <PickField name="Side" options={sides} />
          <PickField name="And" options={sides.toReversed()} />
          <PickField
            name="Are"
            options={stanceSchema.options.map((each) => [each, capital(each)])}
          />
        </EditForm>
      </Fold>
      <Ending state={state} />
    </>
  );
}

/** A file's design if one is chosen, or else that of a ship in the battle, or a stock one. */
async function designOf(state: State, fields: Fields): Promise<Design> {
  const [file, id] = [fields.file('File'), fields.text('Design')];
  if (!file && Object.hasOwn(state.unitIndex, id)) return unitById(state, id).design;
  const warnings: Problem[] = [];
  const design = loadDesign(file ? await sourceOf(file) : stockSource('design', id), {
    rules: state.rules,
    onWarning: (warning) => void warnings.push(warning),
  });
  if (warnings.length > 0) update({ notice: warnings.map(describeProblem).join('\n') });
  return design;
}

function Placing({ state, at }: Props & { readonly at: Hex }): JSX.Element {
  const twins = [...groupBy(state.units, ({ design }) => design.name).values()].flatMap(([ship]) =>
    ship ? [[ship.id, `Like ${ship.name}`] as const] : [],
  );
  const stock = STOCK.designs.map((id) => [id, capital(id.replaceAll('-', ' '))] as const);
  const read = async (fields: Fields): Promise<Edit> => {
    const [side, design] = [fields.text('Side'), await designOf(state, fields)];
    const name = fields.text('Name') || freeName(state, side, design);
    return {
      type: 'place',
      side,
      name,
      design,
      at: fields.hex('Hex'),
      vector: fields.hex('Vector'),
    };
  };
  return (
    <Fold title="Bring in a ship">
      <EditForm action="Place it" edit={read}>
        <PickField name="Side" options={optionsOf(state.sides)} />
        <PickField name="Design" options={[...stock, ...twins]} />
        <label>
          <span>Or a file</span>
          <input type="file" name="File" />
        </label>
        <TextField name="Name" longest={LIMITS.nameLength} blank="after its design" />
        <p class="quiet">Click the map to pick a hex.</p>
        <HexField name="Hex" value={at} />
        <HexField name="Vector" value={ZERO} />
      </EditForm>
    </Fold>
  );
}

function Ending({ state: { outcome, playOn, sides } }: Props): JSX.Element {
  const held = playOn && !outcome;
  return (
    <Fold title="End, or play on">
      {!outcome && (
        <EditForm
          action="End the battle"
          edit={(fields) => ({ type: 'end', winner: fields.text('Winner') || null })}
        >
          <PickField name="Winner" options={[['', 'Nobody'], ...optionsOf(sides)]} />
        </EditForm>
      )}
      <EditButton
        name={
          held
            ? 'Let the rules end it'
            : outcome
              ? 'Reopen the battle'
              : 'Let only the referee end it'
        }
        edit={{ type: 'playOn', on: !held }}
      />
    </Fold>
  );
}
