// The battles that the league is fought in: mostly random ships in random places, under each of the
// stock sets of rules, and some of the stock scenarios.

import { memoize, range } from 'es-toolkit';
import { add, DIRECTIONS, scale, type Hex } from '#engine/base';
import { ORDINARY_CREW, type Design } from '#engine/rules';
import { stockDesign, type Scenario } from '#engine/files';
import { loadScenario, stockScenario } from '#engine/campaign';

import { parsePlain } from '#engine/trials';
import { Luck } from './luck.ts';
import { drawClass, drawCrew, drawDesign } from './ships.ts';

/** The stock scenarios in which ships fight, each with its weight. Those that are played most are drawn most, and large and slow ones least. */
const STOCK: readonly (readonly [weight: number, id: string])[] = [
  [40, 'duel'],
  [32, 'all-hands'],
  [3, 'ambush'],
  [1, 'boarding'],
  [3, 'convoy'],
  [2, 'fighter-strike'],
  [3, 'first-battle'],
  [0.1, 'fleet'],
  [2, 'gas-giant'],
  [3, 'high-speed-pass'],
  [3, 'meson-duel'],
  [3, 'missile-screen'],
  [4, 'prize'],
  [3, 'run-for-jump'],
  [1.5, 'shrike-prize'],
  [2, 'shrike-run'],
  [1, 'three-way'],
];

const STOCK_DESIGNS = ['patrol-cruiser', 'corsair', 'close-escort', 'system-defence-boat'];

const HOUSE_RULES: readonly (readonly [weight: number, rules: readonly unknown[]])[] = [
  [72, ['action-stations']],
  [18, ['as-written']],
  [2, [{ jinking: { on: true } }]],
  [2, [{ actions: { on: true } }]],
  [3, ['action-stations', { points: { perGun: 6 } }]],
  [3, ['action-stations', { bands: { medium: 24 } }]],
];

const STOCK_SHARE = 0.6;
/** The share of matchups that are fought under another rules system than their own. */
const OTHER_SYSTEM_SHARE = 0.14;

const stock = new Map<string, Scenario>();

/** A stock scenario, at times under other rules than its own. */
function drawStock(luck: Luck): Scenario {
  const id = luck.weighted(STOCK);
  const setting = luck.weighted([
    [12, {}],
    [1, { system: 'storyteller' }],
    [1, { houseRules: 'as-written' }],
  ] as const);
  const key = JSON.stringify([id, setting]);
  const scenario = stock.get(key) ?? unfrozen(stockScenario(id, setting));
  stock.set(key, scenario);
  // One ship against two unlike ones is the hardest fight to learn, and the one that most tables play.
  if (id === 'all-hands' && luck.chance(0.75)) return scenario;
  if (id !== 'duel') return recrewed(scenario, luck);
  const duel = luck.chance(0.3) ? scenario : against(scenario, luck.weighted(RIVALS));
  return luck.chance(0.6) ? duel : recrewed(duel, luck);
}

/** The boat is drawn most, since it fights with missiles, and that is least like any other duel. */
const RIVALS: readonly (readonly [weight: number, id: string])[] = [
  [1, 'corsair'],
  [1, 'close-escort'],
  [2, 'system-defence-boat'],
];
const plainDesign = memoize((id: string) => parsePlain<Design>(JSON.stringify(stockDesign(id))));

/** A duel with its second side in another stock ship. */
function against(duel: Scenario, rival: string): Scenario {
  const design = plainDesign(rival);
  const sides = duel.sides.map((side, place) =>
    place === 0 ? side : { ...side, units: side.units.map((unit) => ({ ...unit, design })) },
  );
  return { ...duel, sides };
}

/** A scenario with a random crew for each side. So its own crews can be changed to balance it, and the league need not be run again. */
function recrewed(scenario: Scenario, luck: Luck): Scenario {
  const sides = scenario.sides.map((side) => {
    const crew = { ...ORDINARY_CREW, ...drawCrew(luck) };
    return { ...side, units: side.units.map((unit) => ({ ...unit, crew })) };
  });
  return { ...scenario, sides };
}

/** The rules run faster on plain objects than on frozen ones. */
function unfrozen(scenario: Scenario): Scenario {
  return parsePlain<Scenario>(JSON.stringify(scenario));
}

/** A random matchup. The same seed always gives the same one. */
export function randomMatchup(seed: string): Scenario {
  const luck = new Luck(seed);
  const shipClass = drawClass(luck);
  const drawShip = (): object => ({
    design: luck.chance(0.2) ? luck.oneOf(STOCK_DESIGNS) : drawDesign(luck, shipClass),
    crew: drawCrew(luck),
  });
  const size = luck.weighted([
    [82, 1],
    [11, 2],
    [5, 3],
    [2, 5],
  ]);
  const mirrored = luck.chance(0.45) ? range(size).map(drawShip) : undefined;
  const apart = luck.between(8, 35);
  const speed = luck.chance(0.1) ? luck.between(8, 20) : luck.between(0, 4);
  const nearby = (hex: Hex, most: number): Hex =>
    add(hex, [luck.between(-most, most), luck.between(-most, most)]);
  const headings = luck.chance(0.05) ? [0, 2, 4] : [0, 3];
  const hasObjectives = headings.length === 2 && luck.chance(0.12);
  const objectives = [{ disable: 'Ship 1-0' }, { survive: luck.between(10, 25) }];
  const sides = headings.map((heading, side) => {
    const direction = DIRECTIONS[heading] ?? [0, 0];
    const units = (mirrored ?? range(size).map(drawShip)).map((ship, place) => ({
      ...ship,
      name: `Ship ${side}-${place}`,
      at: nearby(scale(direction, apart), 4),
      vector: nearby(scale(direction, -speed), 1),
    }));
    return { units, ...(hasObjectives && { objective: objectives[side] }) };
  });
  const file = {
    format: 1,
    name: 'Random matchup',
    rules: { system: luck.chance(OTHER_SYSTEM_SHARE) ? 'storyteller' : 'megatraveller' },
    houseRules: luck.weighted(HOUSE_RULES),
    turnLimit: luck.oneOf([30, 40, 60, 60]),
    sides,
  };
  return unfrozen(loadScenario({ file: 'league.json', content: JSON.stringify(file) }));
}

/**
 * A new matchup costs as much as several battles, since its odds must be worked out. So this many are
 * in use at a time, and one of them is replaced every few rounds.
 */
const MATCHUPS_IN_USE = 80;
const ROUNDS_A_MATCHUP = 4;

const inUse = new Map<string, Scenario>();

/** The matchup for one battle of a round of the league with this seed. */
export function drawMatchup(luck: Luck, leagueSeed: string, round: number): Scenario {
  if (luck.chance(STOCK_SHARE)) return drawStock(luck);
  const seedOf = (index: number): string => `${leagueSeed}/matchup/${index}`;
  const oldest = Math.floor(round / ROUNDS_A_MATCHUP);
  inUse.delete(seedOf(oldest - 1));
  const seed = seedOf(oldest + luck.between(0, MATCHUPS_IN_USE - 1));
  const scenario = inUse.get(seed) ?? randomMatchup(seed);
  inUse.set(seed, scenario);
  return scenario;
}
