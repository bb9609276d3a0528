// Finds the place in a scenario that a setting such as `Vigilant.armour` names. `vary.ts` then changes it.

import { choose, foldCase, InputError, match, quote } from '#engine/base';
import {
  isPlainFigure,
  objectiveSchema,
  plainFigureRefusal,
  SKILL_AT,
  STATION_OF,
  systemOf,
  unitId,
  workersAt,
} from '#engine/rules';
import { findShipId, rosterOf, type Path, type Scenario } from '#engine/files';

const OBJECTIVES = Object.keys(objectiveSchema.shape);

export function partsOf(value: unknown): Map<string, unknown> {
  return new Map<string, unknown>(
    typeof value === 'object' && value !== null ? Object.entries(value) : [],
  );
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => partsOf(value).get(String(key)), root);
}

/** The path to the character of the one member of any crew who has this name. */
function memberCalled({ sides }: Scenario, word: string): Path | undefined {
  const [path, rival] = sides.flatMap(({ units }, side) =>
    units.flatMap(({ members = [] }, unit) =>
      members.flatMap(({ name }, member) =>
        foldCase(name) === foldCase(word)
          ? [['sides', side, 'units', unit, 'members', member, 'design']]
          : [],
      ),
    ),
  );
  if (rival) throw new InputError(`more than one member of a crew is called ${quote(word)}`);
  return path;
}

/**
 * Refuses to vary one of a crew's plain figures that would have no effect, as when a named member
 * uses their own skill instead.
 */
function refuseIdleFigure({ sides, rules }: Scenario, path: Path): void {
  const [, side, key, index, part, figure] = path;
  const ship = key === 'units' && part === 'crew' && sides[Number(side)]?.units[Number(index)];
  if (!ship || !isPlainFigure(figure)) return;
  const refused = plainFigureRefusal(ship, figure, rules);
  if (refused === undefined) return;
  const station = STATION_OF[figure];
  const name = workersAt(ship.members ?? [], station)[0]?.name;
  const own =
    name === undefined
      ? `${ship.name}.${systemOf(rules).crew?.overriding(ship.crew, figure)?.path ?? figure}`
      : `${name}.${figure === 'morale' ? figure : SKILL_AT[station]}`;
  throw new InputError(`${refused}; vary ${quote(own)} instead`);
}

/** Where the first word of a setting leads, and the parts of that thing which may go unnamed. */
function rootOf(scenario: Scenario, word: string): { path: Path; implied: readonly Path[] } {
  const key =
    foldCase(word) === 'houserules' ? 'rules' : match(word, ['rules', 'worlds', 'turnLimit']);
  if (key) return { path: [key], implied: [] };
  const side = scenario.sides.findIndex(({ id }) => foldCase(id) === foldCase(word));
  const isShip = rosterOf(scenario).some(({ name }) => foldCase(name) === foldCase(word));
  if (side >= 0 && !isShip) return { path: ['sides', side], implied: [['objective']] };
  const member = isShip ? undefined : memberCalled(scenario, word);
  if (member) return { path: member, implied: [[], ['skills']] };
  const id = findShipId(word, scenario.sides);
  const owner = scenario.sides.findIndex((each) => id.startsWith(`${each.id}/`));
  const { id: ownerId = '', units = [], figures = [] } = scenario.sides[owner] ?? {};
  const index = [...units, ...figures].findIndex(({ name }) => unitId(ownerId, name) === id);
  if (index < 0)
    throw new InputError(
      `${quote(word)} is a carried craft, and cannot be varied apart from its carrier`,
    );
  const place = index < units.length ? ['units', index] : ['figures', index - units.length];
  const implied = [['design'], ['crew'], ['design', 'skills']];
  return { path: ['sides', owner, ...place], implied };
}

/** The path to the thing that a setting such as `Vigilant.armour` or `rules.missiles.thrust` means. */
export function pathOf(scenario: Scenario, setting: string): Path {
  const [first = '', ...words] = setting.split(/\.(?!\s)/);
  const { path: root, implied } = rootOf(scenario, first);
  const path = words.reduce((above: Path, word, depth) => {
    const homes = [above, ...(depth === 0 ? implied.map((part) => [...above, ...part]) : [])];
    const keys = homes.flatMap((home) =>
      [...partsOf(valueAt(scenario, home)).keys()].map((key) => [...home, key]),
    );
    const names = keys.map((each) => String(each.at(-1)));
    if (implied.flat().includes('objective') && !match(word, names) && match(word, OBJECTIVES))
      throw new InputError(`${quote(first)} has no such objective; give it one in the scenario`);
    return keys[names.indexOf(choose('setting', word, names))] ?? above;
  }, root);
  refuseIdleFigure(scenario, path);
  const found = valueAt(scenario, path);
  if (/^rules,(people|vehicles),/.test(path.join()) && scenario.ground)
    throw new InputError(
      'those on the map have already been made from that table; vary one of them by name',
    );
  if (path.includes('figures') && path.includes('at'))
    throw new InputError('a place on the ground cannot be varied');
  if (path.join() === 'rules,system')
    throw new InputError('ships are made for one rules system, so sweep once with each --system');
  if (typeof found !== 'object' || isShipsDesign(path)) return path;
  const parts = [...partsOf(found).keys()].join(', ');
  throw new InputError(
    `${quote(setting)} is not one value${parts && `; go on with one of ${parts}`}`,
  );
}

export function isShipsDesign(path: Path): boolean {
  return /^sides,\d+,units,\d+,design$/.test(path.join());
}
