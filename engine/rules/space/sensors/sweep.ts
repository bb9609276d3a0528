// One ship's sensor sweeps in the sensor phase. Each sensor throws once against all other sides'
// ships, and the locks are then cut down to the ship's limit. `contacts.ts` joins the sweeps of a
// whole side.

import { ahead, distance, outwardFrom, remembered, sortedBy } from '#engine/base';
import { limited, sumOf, type Modifier } from '../../dice/task.ts';
import { totalOf } from '../../dice/totals.ts';
import { atLeast, contactId, contactIndex, rank, type Level } from '../../model/level.ts';
import { handicaps, isSensing, type Sensor, type Ship } from '../../model/ship.ts';
import type { State } from '../../model/state.ts';
import { bandAt, bandNumber, type Band } from '../../tables/bands.ts';
import type { Rules } from '../../tables/rules.ts';
import type { SensorType } from '../../tables/sensors.ts';
import type { StageContext } from '../stage.ts';
import { worldBetween } from '../worlds.ts';
import {
  levelReached,
  lockLimit,
  needsOf,
  operatorDms,
  sensingShifts,
  type Needs,
} from './sensing.ts';

/** An enemy ship, as one side's sensors meet it. */
export interface Candidate {
  readonly ship: Ship;
  /** Its place among the side's contacts, if it has one. */
  index: number | undefined;
  readonly hostile: boolean;
  readonly signature: (sensor: SensorType) => readonly Modifier[];
  /** The best that any of the side's sensors has made of it so far. */
  best: Level;
}

/** The line from one ship to an enemy, which all its sensors share. */
interface Bearing {
  readonly candidate: Candidate;
  readonly range: number;
  readonly band: Band;
  /** The world that hides it. */
  readonly behind: string | undefined;
  /** The two are docked, so nothing can hide one from the other. */
  readonly docked: boolean;
  /** The ship has no room to hold a lock on it. */
  overLimit: boolean;
}

/** What one sensor's throw makes of one enemy, before the limit on locks. */
export interface Sight {
  readonly bearing: Bearing;
  readonly had: Level;
  readonly reached: Level;
  readonly difficulty: Difficulty;
  readonly dm: number;
}

interface Difficulty {
  readonly shifts: readonly Modifier[];
  readonly needs: Needs;
}

/** One sensor's throw, and what it made of each enemy. */
export interface Sweep {
  readonly ship: Ship;
  readonly sensor: SensorType;
  readonly dice: readonly number[];
  readonly dms: readonly Modifier[];
  readonly sights: readonly Sight[];
}

export function isDockedWith({ dockedWith }: Ship, { index }: Candidate): boolean {
  return dockedWith.length > 0 && index !== undefined && dockedWith.includes(contactId(index));
}

export function isOverLimit({ bearing, reached }: Sight): boolean {
  return bearing.overLimit && !bearing.docked && atLeast(reached, 'locked');
}

export function levelOfSight(sight: Sight): Level {
  return isOverLimit(sight) ? 'detected' : sight.reached;
}

/** Each of a ship's sensors throws once, and that throw is held against every enemy. */
export function sweep(
  ship: Ship,
  enemies: readonly Candidate[],
  wanted: readonly string[],
  { rules, worlds }: State,
  context: StageContext,
): Sweep[] {
  const sensors = ship.sensors.filter((sensor) => isSensing(ship, sensor));
  if (sensors.length === 0) return [];
  const dms = operatorDms(ship, rules);
  const bearings = enemies.map((candidate): Bearing => {
    const range = distance(ship.at, candidate.ship.at);
    const behind = worldBetween(worlds, ship.at, candidate.ship.at)?.name;
    const docked = isDockedWith(ship, candidate);
    return { candidate, range, band: bandAt(range, rules.bands), behind, docked, overLimit: false };
  });
  const sweeps = sensors.map((sensor): Sweep => {
    const dice = context.dice(ship.id, sensor.type, { station: 'sensors', kind: 'sweep' })(
      'sweep',
      2,
    );
    const sights = bearings.map(looker(ship, sensor, totalOf(dice), sumOf(dms), rules));
    return { ship, sensor: sensor.type, dice, dms, sights };
  });
  if (enemies.length > rules.sensors.extraLocks) limitLocks(ship, bearings, sweeps, wanted, rules);
  return sweeps;
}

/** Few things set a difficulty, so each kind of sensor's is worked out once for each kind of target. */
const difficultiesUnder = remembered<Rules, Difficulty[][]>(() => []);

function looker(
  ship: Ship,
  sensor: Sensor,
  natural: number,
  skill: number,
  rules: Rules,
): (bearing: Bearing) => Sight {
  const kindOfSensor = 2 * bandNumber(sensor.reach) + handicaps(ship, rules).length;
  const known = (difficultiesUnder(rules)[kindOfSensor] ??= []);
  const painted = ship.actions.painting && contactIndex(ship.actions.painting.contact);
  return (bearing) => {
    const { candidate, band, behind } = bearing;
    const { dark } = candidate.ship;
    const had =
      (candidate.index === undefined ? undefined : sensor.tracks[candidate.index]) ?? 'none';
    const neglected = painted !== null && painted !== candidate.index;
    const kind = 16 * bandNumber(band) + 4 * rank(had) + (dark ? 2 : 0) + (neglected ? 1 : 0);
    let difficulty = known[kind];
    if (!difficulty) {
      const shifts = sensingShifts(ship, sensor, { band, dark, neglected }, rules);
      difficulty = known[kind] = { shifts, needs: needsOf(had, sumOf(shifts), rules) };
    }
    const dm = limited(skill + sumOf(candidate.signature(sensor.type)), rules);
    const reached =
      behind === undefined ? levelReached(difficulty.needs, natural, dm, rules) : 'none';
    return { bearing, had, reached: bearing.docked ? 'identified' : reached, difficulty, dm };
  };
}

/** Locks go to the contacts ordered, then to ships still in the fight, the hostile and the nearest first. */
function limitLocks(
  ship: Ship,
  bearings: readonly Bearing[],
  sweeps: readonly Sweep[],
  wanted: readonly string[],
  rules: Rules,
): void {
  const locked = bearings.filter((_, index) =>
    sweeps.some(({ sights }) => atLeast(sights[index]?.reached ?? 'none', 'locked')),
  );
  const limit = lockLimit(ship, rules);
  if (locked.length <= limit) return;
  const ordered = wanted.map(contactIndex);
  const claimOf = ({ candidate: { ship: enemy, index, hostile }, range }: Bearing): number => {
    const place = index === undefined ? -1 : ordered.indexOf(index);
    const standing = (enemy.status === 'fighting' ? 0 : 2) + (hostile ? 0 : 1);
    return (4 * (place < 0 ? ordered.length : place) + standing) * PAST_ANY_RANGE + range;
  };
  // Ties go by what is seen, and never by the order of the scenario.
  const outward = outwardFrom([ship.at]);
  const seen = ({ candidate: { ship: enemy } }: Bearing): number[] => [
    ...outward(enemy.at),
    ...outward(ahead(enemy)),
    -enemy.design.tons,
  ];
  const claims = locked
    .map((bearing) => ({ bearing, claim: claimOf(bearing) }))
    .sort((a, b) => a.claim - b.claim);
  const last = claims[limit]?.claim;
  const tied: Bearing[] = [];
  let room = limit;
  for (const { bearing, claim } of claims) {
    if (claim === last) tied.push(bearing);
    else if (tied.length > 0) bearing.overLimit = true;
    else room -= 1;
  }
  for (const bearing of room === 0 ? tied : sortedBy(tied, seen).slice(room))
    bearing.overLimit = true;
}

const PAST_ANY_RANGE = 2 ** 36;
