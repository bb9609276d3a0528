// Changes one thing in a scenario, which is named by a setting such as `Vigilant.armour`. It may be a
// number, a word, a switch or a ship's whole design. `sweep` uses it to see how that affects the result.

import { produce } from 'immer';
import { choose, complaint, foldCase, InputError, quote } from '#engine/base';
import {
  standardHits,
  weaponOf,
  worldBetween,
  type BatteryGroup,
  type Design,
  type Rules,
} from '#engine/rules';
import { botIdSchema } from '#engine/bots';
import {
  completeBattery,
  loadDesign,
  scenarioSchema,
  sizeRefusal,
  stockSource,
  type Path,
  type Scenario,
} from '#engine/files';
import { isShipsDesign, partsOf, pathOf, valueAt } from './setting-paths.ts';
import { redesigned } from './tournament/fields.ts';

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
type FindDesign = (typed: string, rules: Rules) => Design;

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
