// The set-up page's forms for a ground map, and for a person or a vehicle on it.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS, must } from '#engine/base';
import { TERRAINS } from '#engine/rules';
import type { ScenarioFile } from '#engine/files';
import { capital, list } from '#engine/narration';
import {
  changeSides,
  figureAt,
  figuresOn,
  paint,
  resize,
  rowsOf,
} from '../../model/ground-planning.ts';
import { nameRefusal, rename } from '../../model/plan-names.ts';
import { remove, replan } from '../../model/planning.ts';
import { Choice } from '../controls.tsx';
import { useViewer } from '../viewer-context.ts';
import {
  editing,
  FigureRow,
  HexRow,
  NameRow,
  Row,
  useRules,
  WordRow,
  type PartProps,
} from './fields.tsx';
import { WearForm } from './wear-form.tsx';

export function MapForm({ file }: { readonly file: ScenarioFile }): JSX.Element {
  const viewer = useViewer();
  const [at, setAt] = useState<[number, number]>([0, 0]);
  const lines = rowsOf(file);
  const size = { columns: lines[0]?.length ?? 1, rows: lines.length };
  const edit = editing(viewer, (own) => own);
  const outside = figuresOn(file)
    .filter(({ at: [column, row] }) => lines[row]?.[column] === undefined)
    .map(({ name }) => name);
  return (
    <>
      <div class="title">
        <h2>The map</h2>
        <button onClick={remove.bind(null, viewer, { kind: 'map' })}>
          Remove it, and all on it
        </button>
      </div>
      <p class="quiet">
        Choose a brush under the map, and drag to paint. Concealment hides, cover protects, and
        blocking terrain stops sight and movement. Add people and vehicles under each side, and drag
        them into place.
      </p>
      {(['columns', 'rows'] as const).map((key) => (
        <FigureRow
          key={key}
          label={capital(key)}
          range={[2, LIMITS.mapHexes]}
          value={size[key]}
          onSet={edit((own, to) => resize(own, { ...size, [key]: to }))}
        />
      ))}
      {outside.length > 0 && (
        <p class="refusal">Off the map, until it is larger or they are moved: {list(outside)}.</p>
      )}
      <h3>One hex</h3>
      <HexRow label="Hex" value={at} onSet={setAt} />
      <WordRow
        label="Terrain"
        words={Object.keys(TERRAINS.ground)}
        show={(sign) => capital(TERRAINS.ground[sign]?.name ?? '')}
        value={lines[at[1]]?.[at[0]] ?? ''}
        onSet={edit((own, sign) => paint(own, at, sign))}
      />
    </>
  );
}

export function FigureForm({ file, part }: PartProps<'figure'>): JSX.Element {
  const viewer = useViewer();
  const figure = figureAt(file, part);
  const { name = '', at } = figure;
  const edit = editing(viewer, (own) => figureAt(own, part));
  return (
    <>
      <div class="title">
        <h2>{name}</h2>
        <button onClick={remove.bind(null, viewer, part)}>Remove</button>
      </div>
      <NameRow
        label="Name"
        value={name}
        refusal={(to) => nameRefusal(file, figure, to)}
        onSet={edit((own, to, whole) => rename(whole, own, to))}
      />
      <Row label="Side">
        <Choice
          label="Side"
          value={String(part.side)}
          options={file.sides.map((side, index) => [String(index), side.name ?? ''])}
          onSet={(to) => replan(viewer, (own) => changeSides(own, part, Number(to)))}
        />
      </Row>
      {at && <HexRow label="Hex" value={at} onSet={edit((own, to) => (own.at = to))} />}
      {'wear' in figure && (
        <WearForm
          wear={figure.wear}
          onRepair={edit((own) => 'wear' in own && delete own.wear).bind(null, null)}
        />
      )}
      {part.list === 'people' && <PersonFields file={file} part={part} />}
    </>
  );
}

function PersonFields({ file, part }: PartProps<'figure'>): JSX.Element {
  const viewer = useViewer();
  const rules = useRules(file);
  const personIn = ({ sides }: ScenarioFile): ScenarioFile['sides'][number]['people'][number] =>
    must(sides[part.side]?.people[part.index], 'person');
  const person = personIn(file);
  const edit = editing(viewer, personIn);
  const { vehicles } = must(file.sides[part.side], 'side');
  const stock = rules.people[person.design ?? ''];
  const [first, ...others] = person.weapons ?? stock?.weapons ?? [];
  return (
    <>
      <WordRow
        label="Weapon"
        words={Object.keys(rules.arms)}
        value={typeof first === 'object' ? first.weapon : (first ?? 'hands')}
        onSet={edit((own, weapon) => (own.weapons = [weapon, ...others]))}
      />
      <WordRow
        label="Armour"
        words={Object.keys(rules.armours)}
        value={person.armour ?? stock?.armour ?? 'none'}
        onSet={edit((own, armour) => (own.armour = armour))}
      />
      {vehicles.length > 0 && (
        <Row label="Starts">
          <Choice
            label="Starts"
            value={person.in ?? ''}
            none="On foot"
            options={vehicles.map(({ name = '' }) => [name, `In ${name}`])}
            onSet={edit((own, name) => {
              const left = vehicles.find((each) => each.name === own.in)?.at;
              Object.assign(
                own,
                name === '' ? { in: undefined, at: left } : { in: name, at: undefined },
              );
            })}
          />
        </Row>
      )}
    </>
  );
}
