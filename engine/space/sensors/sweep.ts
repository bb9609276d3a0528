import type { Reading } from '../../battle/events.ts';
import { atLeast, contactId, type Level } from '../../battle/level.ts';
import { isSensing, type Sensor, type Ship } from '../../battle/ship.ts';
import type { State } from '../../battle/state.ts';
import type { Modifier } from '../../dice/task.ts';
import { totalOf } from '../../dice/totals.ts';
import { distance, outwardFrom } from '../../hex/hex.ts';
import { ahead } from '../../hex/motion.ts';
import { sortedBy } from '../../lists.ts';
import { bandAt } from '../../tables/bands.ts';
import type { Rules } from '../../tables/rules.ts';
import type { SensorType } from '../../tables/sensors.ts';
import type { StageContext } from '../stage.ts';
import { worldBetween } from '../worlds.ts';
import { levelReached, lockLimit, operatorDms, sensingShifts, sensorTasks } from './sensing.ts';

/** An enemy ship, as one side's sensors meet it. */
export interface Quarry {
  readonly ship: Ship;
  /** Its place among the side's contacts, if it has one. */
  readonly index: number | undefined;
  readonly hostile: boolean;
  readonly signature: (sensor: SensorType) => readonly Modifier[];
}

/** What one sensor's throw makes of one enemy. */
export interface Sight {
  readonly quarry: Quarry;
  readonly had: Level;
  readonly level: Level;
  readonly working: NonNullable<Reading['working']>;
}

export interface Sweep {
  readonly ship: Ship;
  readonly sensor: SensorType;
  readonly dice: readonly number[];
  readonly dms: readonly Modifier[];
  readonly sights: readonly Sight[];
}

/** Each of a ship's sensors throws once, and that throw is held against every enemy. */
export function sweep(
  ship: Ship,
  enemies: readonly Quarry[],
  wanted: readonly string[],
  { rules, worlds }: State,
  context: StageContext,
): Sweep[] {
  const dms = operatorDms(ship);
  const sweeps = ship.sensors
    .filter((sensor) => isSensing(ship, sensor))
    .map((sensor): Sweep => {
      const dice = context.dice(ship.id, sensor.type)('sweep', 2);
      const natural = totalOf(dice);
      const sights = enemies.map((quarry) =>
        sight({ ship, sensor, dms, natural, worlds }, quarry, rules),
      );
      return { ship, sensor: sensor.type, dice, dms, sights };
    });
  return withinLockLimit(ship, sweeps, wanted, rules);
}

interface Look {
  readonly ship: Ship;
  readonly sensor: Sensor;
  readonly dms: readonly Modifier[];
  readonly natural: number;
  readonly worlds: State['worlds'];
}

function sight({ ship, sensor, dms, natural, worlds }: Look, quarry: Quarry, rules: Rules): Sight {
  const had = sensor.tracks[quarry.index ?? -1] ?? 'none';
  const range = distance(ship.at, quarry.ship.at);
  const band = bandAt(range, rules.bands);
  const shifts = sensingShifts(ship, sensor, { band, dark: quarry.ship.dark }, rules);
  const signature = quarry.signature(sensor.type);
  const tasks = sensorTasks(had, shifts, [...dms, ...signature], rules);
  const needs = {
    detected: tasks.detected.target,
    locked: tasks.locked.target,
    identified: tasks.identified.target,
  };
  const total = natural + tasks.detected.dm;
  const working = { range, band, shifts, signature, total, needs, overLimit: false };
  const behind = worldBetween(worlds, ship.at, quarry.ship.at)?.name;
  if (behind !== undefined) return { quarry, had, level: 'none', working: { ...working, behind } };
  return { quarry, had, level: levelReached(tasks, natural, rules), working };
}

/** Locks go to the contacts ordered, then to ships still in the fight, the hostile and the nearest first. */
function withinLockLimit(
  ship: Ship,
  sweeps: Sweep[],
  wanted: readonly string[],
  rules: Rules,
): Sweep[] {
  const isLock = ({ level }: Sight): boolean => atLeast(level, 'locked');
  const locked = new Set(
    sweeps.flatMap(({ sights }) => sights.filter(isLock).map((s) => s.quarry)),
  );
  const limit = lockLimit(ship, rules);
  if (locked.size <= limit) return sweeps;
  const outward = outwardFrom([ship.at]);
  const claims = sortedBy([...locked], ({ ship: enemy, index, hostile }) => {
    const place = index === undefined ? -1 : wanted.indexOf(contactId(index));
    return [
      place < 0 ? wanted.length : place,
      enemy.status === 'fighting' ? 0 : 1,
      hostile ? 0 : 1,
      // The nearest come first. Ties go by what is seen, and never by the order of the scenario.
      ...outward(enemy.at),
      ...outward(ahead(enemy)),
      -enemy.design.tons,
    ];
  });
  const dropped = new Set(claims.slice(limit));
  const held = (each: Sight): Sight =>
    isLock(each) && dropped.has(each.quarry)
      ? { ...each, level: 'detected', working: { ...each.working, overLimit: true } }
      : each;
  return sweeps.map((each) => ({ ...each, sights: each.sights.map(held) }));
}
