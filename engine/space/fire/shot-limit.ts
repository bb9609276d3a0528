import { gunnersOf, type Battery, type Ship } from '../../battle/ship.ts';
import type { Rules } from '../../tables/rules.ts';

/** The shots that a ship may still take this turn: one for each gunner, and one from the bridge. */
export function shotsLeft(ship: Ship, rules: Rules): number {
  return gunnersOf(ship, rules) + rules.fire.extraShots - ship.shots;
}

/** Whether a battery can bear on anything, after these others have been used this turn. */
export function bears(ship: Ship, { group }: Battery, used: readonly string[]): boolean {
  const bearing = ship.design.batteries[group]?.bearing ?? 0;
  if (used.length < bearing) return true;
  const others = ship.batteries.filter((other) => other.group === group && used.includes(other.id));
  return others.length < bearing;
}
