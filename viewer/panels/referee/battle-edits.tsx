import { uniqBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { freeName, loadDesign, STOCK, stockSource } from '#engine/host';
import {
  describeProblem,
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
import type { Option } from '../controls.tsx';
import {
  EditButton,
  EditFold,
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
  const flights = state.flights.map(({ id, tag, missiles }): Option => [
    id,
    `${tag}, ${plural(missiles, 'missile')}`,
  ]);
  const remove = (fields: Fields): Edit => ({ type: 'remove', unit: fields.text('Flight') });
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
      {inSpace && <Placing state={state} picked={picked ?? ZERO} />}
      {flights.length > 0 && (
        <EditFold title="Remove a flight" action="Remove the flight" edit={remove}>
          <PickField name="Flight" options={flights} />
        </EditFold>
      )}
      <EditFold title="Leave a note" action="Add the note" edit={note}>
        <TextField name="Note" longest={LIMITS.textLength} />
        <PickField name="For" options={audiences.map(({ name }, index) => [String(index), name])} />
      </EditFold>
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

function Placing({ state, picked }: Props & { readonly picked: Hex }): JSX.Element {
  const unlike = uniqBy(state.units, ({ design }) => design.name);
  const twins = unlike.map(({ id, name }) => [id, `Like ${name}`] as const);
  const stock = STOCK.designs.map((id) => [id, capital(id.replaceAll('-', ' '))] as const);
  const read = async (fields: Fields): Promise<Edit> => {
    const [side, design] = [fields.text('Side'), await designOf(state, fields)];
    const name = fields.text('Name') || freeName(state, side, design);
    const [at, vector] = [fields.hex('Hex'), fields.hex('Vector')];
    return { type: 'place', side, name, design, at, vector };
  };
  return (
    <EditFold title="Bring in a ship" action="Place it" edit={read}>
      <PickField name="Side" options={optionsOf(state.sides)} />
      <PickField name="Design" options={[...stock, ...twins]} />
      <label>
        <span>Or a file</span>
        <input type="file" name="File" />
      </label>
      <TextField name="Name" longest={LIMITS.nameLength} blank="after its design" />
      <p class="quiet">Click the map to pick a hex.</p>
      <HexField name="Hex" value={picked} />
      <HexField name="Vector" value={ZERO} />
    </EditFold>
  );
}

function Ending({ state: { outcome, playOn, sides } }: Props): JSX.Element {
  const held = playOn && !outcome;
  const hold = outcome ? 'Reopen the battle' : 'Let only the referee end it';
  const end = (fields: Fields): Edit => ({ type: 'end', winner: fields.text('Winner') || null });
  return (
    <Fold title="End, or play on">
      {!outcome && (
        <EditForm action="End the battle" edit={end}>
          <PickField name="Winner" none="Nobody" options={optionsOf(sides)} />
        </EditForm>
      )}
      <EditButton
        name={held ? 'Let the rules end it' : hold}
        edit={{ type: 'playOn', on: !held }}
      />
    </Fold>
  );
}
