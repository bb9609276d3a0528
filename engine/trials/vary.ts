// Changes one thing in a scenario, which is named by a setting such as `Vigilant.armour`. It may be a
// number, a word, a switch or a ship's whole design. `sweep` uses it to see how that affects the result.

import { produce } from 'immer';
import { choose, complaint, foldCase, InputError, match, quote } from '#engine/base';
import {
  isPlainFigure,
  objectiveSchema,
  plainFigureRefusal,
  SKILL_AT,
  standardHits,
  STATION_OF,
  systemOf,
  unitId,
  weaponOf,
  workersAt,
  worldBetween,
  type BatteryGroup,
  type Design,
  type Rules,
} from '#engine/rules';
import { botIdSchema } from '#engine/bots';
import {
  completeBattery,
  findShipId,
  loadDesign,
  rosterOf,
  scenarioSchema,
  sizeRefusal,
  stockSource,
  type Path,
  type Scenario,
} from '#engine/files';
import { redesigned } from './tournament/fields.ts';

const OBJECTIVES = Object.keys(objectiveSchema.shape);

function partsOf(value: unknown): Map<string, unknown> {
  return new Map<string, unknown>(
    typeof value === 'object' && value !== null ? Object.entries(value) : [],
  );
}

function valueAt(root: unknown, path: Path): unknown {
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
function pathOf(scenario: Scenario, setting: string): Path {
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

function isShipsDesign(path: Path): boolean {
  return /^sides,\d+,units,\d+,design$/.test(path.join());
}

const SWITCH = { true: true, on: true, yes: true, false: false, off: false, no: false };

/** What a value stands for in the place that it is to take. */
function meaningOf(value: number | string, present: unknown, setting: string): unknown {
  if (typeof present === 'string') return String(value);
  if (typeof present === 'boolean') {
    const [, on] = Object.entries(SWITCH).find(([word]) => word === foldCase(String(value))) ?? [];
    if (on !== undefined) return on;
    throw new InputError(
      `${quote(setting)} is true or false, and cannot be ${quote(String(value))}`,
    );
  }
  if (typeof value === 'number') return value;
  throw new InputError(`${quote(setting)} is a number, and cannot be ${quote(value)}`);
}

/** A battery with another weapon. It keeps its mount if the weapon can have that, and only missiles have salvos. */
function rearmed(group: BatteryGroup, typed: string, rules: Rules, setting: string): BatteryGroup {
  const weapon = choose('weapon', typed, Object.keys(rules.weapons));
  const { kind, mounts } = weaponOf(rules, weapon);
  const { mount, guns, count, bearing, factor, salvos } = group;
  const written = {
    weapon,
    count,
    bearing,
    ...(mounts.includes(mount) && { mount, factor, ...(mount === 'turret' && { guns }) }),
    ...(kind === 'missile' && { salvos }),
  };
  return completeBattery(written, rules, (_, message) => ({
    message: `${setting} cannot be ${weapon}: ${message}`,
  }));
}

/** Finds a design by the word for it. */
export type FindDesign = (typed: string, rules: Rules) => Design;

const findStockDesign: FindDesign = (typed, rules) =>
  loadDesign(stockSource('design', typed), { rules });

/** A scenario with one thing changed. Throws an {@link InputError} if it has no such, or cannot take this value. */
export function vary(
  scenario: Scenario,
  setting: string,
  value: number | string,
  findDesign = findStockDesign,
): Scenario {
  const path = pathOf(scenario, setting);
  // Parsing makes a copy in which no two ships share a design.
  const copy = scenarioSchema.parse(scenario);
  const put = (at: Path, part: unknown): void =>
    void Object.assign(valueAt(copy, at.slice(0, -1)) ?? {}, { [String(at.at(-1))]: part });
  const above = path.slice(0, -1);
  const isWholeDesign = isShipsDesign(path);
  const ship = scenario.sides[Number(path[1])]?.units[Number(path[3])];
  const isWeapon = /,units,\d+,design,batteries,\d+,weapon$/.test(path.join());
  const group = isWeapon ? ship?.design.batteries[Number(path.at(-2))] : undefined;
  if (ship && isWholeDesign)
    put(above, redesigned(ship, findDesign(String(value), scenario.rules)));
  else if (group) put(above, rearmed(group, String(value), scenario.rules, setting));
  else if (path.at(-1) === 'bot')
    put(path, choose('built-in bot', String(value), botIdSchema.options));
  else put(path, meaningOf(value, valueAt(scenario, path), setting));
  const refuse = (why: string): InputError =>
    new InputError(`${setting} cannot be ${value}: ${why}`);
  const [issue] = scenarioSchema.safeParse(copy, { reportInput: true }).error?.issues ?? [];
  if (issue) throw refuse(`it ${complaint(issue)}`);
  const varied = produce(copy, ({ sides, worlds }) => {
    sides.forEach(({ units }, side) => {
      units.forEach(({ name, at, design }, index) => {
        if (worldBetween(worlds, at, at)) throw refuse(`${name} would start inside a world`);
        const old = scenario.sides[side]?.units[index]?.design;
        if (old && !path.includes('hits') && !isWholeDesign && !isWeapon)
          Object.assign(design, followers(old, design, scenario.rules, copy.rules));
      });
    });
  });
  const tooLarge = sizeRefusal(varied);
  if (tooLarge !== undefined) throw refuse(tooLarge);
  return varied;
}

/**
 * Works out again those of a design's figures that were at their defaults, such as its damage
 * points, so that they follow the number that was changed.
 */
function followers(
  old: Design,
  now: Design,
  oldRules: Rules,
  rules: Rules,
): Pick<Design, 'hits' | 'batteries'> {
  const was = partsOf(standardHits(old, oldRules));
  const standard = Object.entries(standardHits(now, rules)).filter(
    ([system]) => String(was.get(system)) === String(partsOf(old.hits).get(system)),
  );
  const batteries = now.batteries.map((group, index) => {
    const { count = 0, bearing, salvos } = old.batteries[index] ?? {};
    const isUsual = salvos === oldRules.missiles.salvos && salvos === group.salvos;
    return {
      ...group,
      ...(bearing === count && group.count !== count && { bearing: group.count }),
      ...(isUsual && { salvos: rules.missiles.salvos }),
      ...(group.mount === 'bay' && salvos !== undefined && { guns: rules.mounts.bay.racks }),
    };
  });
  return { hits: { ...now.hits, ...Object.fromEntries(standard) }, batteries };
}
