// What points of damage do to one of the systems of a ship or vehicle, such as a drive, and what
// the loss of such systems does to the whole craft. Every rules system calls this as it applies a
// hit, and so do the referee's edits.

import { mapValues } from 'es-toolkit';
import type { Wear } from '../model/wear.ts';
import type { Design } from '../model/design.ts';
import { REFEREE } from '../model/edits.ts';
import type { RuleEvent } from '../model/events.ts';
import { isWorking, type Craft, type Status, type System } from '../model/ship.ts';
import { byId } from '../model/state.ts';
import type { Rules } from '../tables/rules.ts';
import type { Cause } from './attack.ts';

/** The damage that a system can still take before it is destroyed. */
export function pointsLeft({ points, damage }: System): number {
  return points[0] + points[1] - damage;
}

export function conditionAfter(system: System): System['condition'] {
  if (system.damage < system.points[0]) return 'working';
  return pointsLeft(system) === 0 ? 'destroyed' : 'out';
}

export const BY_REFEREE: Cause = { by: REFEREE, weapon: REFEREE };

/** Does up to `most` points of damage to one system. What the system cannot take is wasted. */
export function* wound(
  ship: Craft,
  system: System,
  most: number,
  { by, weapon }: Cause,
): Iterable<RuleEvent> {
  const points = Math.min(most, pointsLeft(system));
  if (points === 0) return;
  yield { type: 'DamageTaken', unit: ship.id, by, weapon, system: system.id, points };
  const condition = conditionAfter(system);
  if (condition !== 'working' && condition !== system.condition) {
    yield { type: 'SystemLost', unit: ship.id, system: system.id, condition };
  }
}

/** Whether a craft's damage leaves it able to fight. */
export function isSound(ship: Pick<Craft, 'systems'>): boolean {
  return isWorking(ship, 'hull') && isWorking(ship, 'power');
}

/** The status that a craft's damage calls for. */
export function statusOf(ship: Craft): Status {
  if (byId(ship.systems, 'hull').condition === 'destroyed') return 'destroyed';
  if (ship.status === 'stowed') return ship.status;
  // A ship that has given itself up stays so, or mending its power would put it back in the fight.
  if (ship.status === 'struck' || ship.status === 'captured') return ship.status;
  return isSound(ship) ? 'fighting' : 'disabled';
}

/** The change of status, if any, that a ship's damage calls for. */
export function judge(ship: Craft): RuleEvent[] {
  const status = statusOf(ship);
  return status === ship.status ? [] : [{ type: 'StatusChanged', unit: ship.id, status }];
}

/** The referee's damage to one system, which takes no throw and does not spread. */
export function* harm(ship: Craft, system: System, points: number): Iterable<RuleEvent> {
  yield* wound(ship, system, points, BY_REFEREE);
  yield* judge(ship);
}

/** The referee's repair of some systems, by at most this much each. */
export function* mend(ship: Craft, systems: readonly System[], most: number): Iterable<RuleEvent> {
  for (const system of systems.filter(({ damage }) => damage > 0)) {
    const points = Math.min(most, system.damage);
    const condition = conditionAfter({ ...system, damage: system.damage - points });
    yield { type: 'DamageMended', unit: ship.id, system: system.id, points, condition };
  }
  yield* judge(ship);
}

/** What a ship's meson screen counts for. */
export function screenOf({ mesonScreen }: Pick<Design, 'mesonScreen'>, { meson }: Rules): number {
  return Math.ceil((mesonScreen * meson.screenPercent) / 100);
}

/** Damage after a day, in which damage control has given each system that is only out a point of life. */
export function patched(damage: Wear['damage'], systems: readonly System[]): Wear['damage'] {
  return mapValues(damage, (had, id) => {
    const system = systems.find((each) => each.id === id);
    const isOut = system && conditionAfter({ ...system, damage: had }) === 'out';
    return isOut ? system.points[0] - 1 : had;
  });
}
