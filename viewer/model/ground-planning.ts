// The changes that the set-up page can make to a battle on the ground: its map, and the people and
// vehicles on it. `planning.ts` has those for ships and worlds.

import { minBy } from 'es-toolkit';
import { equal, gap, must, type Place } from '#engine/base';
import { WALL } from '#engine/rules';
import { scenarioFileSchema, type ScenarioFile } from '#engine/files';
import { nameApart, passOnName, type PlannedSide } from './plan-names.ts';
import type { Part } from './plan.ts';

export type FigurePart = Extract<Part, { kind: 'figure' }>;
type PlannedFigure = PlannedSide[FigurePart['list']][number];

export const FIGURE_LISTS = ['people', 'vehicles', 'landed'] as const;
const OPEN = '.';
const NEW_MAP = { columns: 24, rows: 14 };

/** The map as a string for each row, or none if there is no map. */
export function rowsOf({ map = '' }: ScenarioFile): string[] {
  const text = typeof map === 'string' ? map : map.rows;
  return text
    .toLowerCase()
    .split('\n')
    .map((line) => line.replace(/\s/g, ''))
    .filter(Boolean);
}

function setRows(file: ScenarioFile, rows: readonly string[]): void {
  const text = `${rows.join('\n')}\n`;
  file.map =
    typeof file.map === 'object'
      ? { ...file.map, rows: text }
      : { name: 'The ground', at: [0, 0], rows: text };
}

/** What is added is open ground, at the right and the foot. */
export function resize(file: ScenarioFile, { columns, rows } = NEW_MAP): void {
  const old = rowsOf(file);
  setRows(
    file,
    Array.from({ length: rows }, (_, row) =>
      (old[row] ?? '').slice(0, columns).padEnd(columns, OPEN),
    ),
  );
}

export function paint(file: ScenarioFile, [column, row]: Place, sign: string): void {
  setRows(
    file,
    rowsOf(file).map((line, index) =>
      index === row && column < line.length
        ? line.slice(0, column) + sign + line.slice(column + 1)
        : line,
    ),
  );
}

export function figureAt(
  { sides }: ScenarioFile,
  { side, list, index }: FigurePart,
): PlannedFigure {
  return must(sides[side]?.[list][index], 'such figure');
}

/** Every figure that stands on the map, and not in a vehicle. */
export function figuresOn({
  sides,
}: ScenarioFile): { part: FigurePart; name: string; at: Place }[] {
  return sides.flatMap((own, side) =>
    FIGURE_LISTS.flatMap((list) =>
      own[list].flatMap(({ name = '', at }, index) =>
        at ? { part: { kind: 'figure', side, list, index } as const, name, at } : [],
      ),
    ),
  );
}

/** The free hex nearest to the side's first figure, or else to its own edge of the map. */
function freePlace(file: ScenarioFile, side: number): Place {
  const rows = rowsOf(file);
  const standing = figuresOn(file);
  const width = rows[0]?.length ?? 1;
  const edge: Place = [
    side % 2 === 0 ? 1 : width - 2,
    Math.floor(rows.length / (side < 2 ? 2 : 6)),
  ];
  const anchor = standing.find(({ part }) => part.side === side)?.at ?? edge;
  const free = rows
    .flatMap((line, row) =>
      Array.from(line).flatMap((sign, column): Place[] => (sign === WALL ? [] : [[column, row]])),
    )
    .filter((place) => !standing.some(({ at }) => equal(at, place)));
  return minBy(free, (place) => gap(place, anchor)) ?? anchor;
}

/** Puts a person or a vehicle, as a scenario would write it, on the map. With no map, one is made. */
export function addFigure(
  file: ScenarioFile,
  side: number,
  list: 'people' | 'vehicles',
  name: string,
  written: object,
): Part {
  if (!file.map) resize(file);
  const figure = { ...written, name: nameApart(file, name), at: freePlace(file, side) };
  const { people, vehicles } = scenarioFileSchema.shape.sides.element.parse({ [list]: [figure] });
  const own = must(file.sides[side], 'side');
  own.people.push(...people);
  own.vehicles.push(...vehicles);
  return { kind: 'figure', side, list, index: own[list].length - 1 };
}

/** Moves a figure to another side. Nobody rides with the enemy, so whoever is parted from a vehicle stands by it. */
export function changeSides(file: ScenarioFile, part: FigurePart, to: number): Part {
  const { list, index } = part;
  const from = must(file.sides[part.side], 'side');
  const figure = figureAt(file, part);
  for (const person of from.people) {
    const vehicle = from.vehicles.find(({ name }) => name !== undefined && name === person.in);
    if (vehicle && (person === figure || vehicle === figure))
      Object.assign(person, { in: undefined, at: vehicle.at });
  }
  passOnName(file, figure, figure.name);
  from[list].splice(index, 1);
  const joined: PlannedFigure[] = must(file.sides[to], 'side')[list];
  return { kind: 'figure', side: to, list, index: joined.push(figure) - 1 };
}
