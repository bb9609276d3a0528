// The arithmetic of the jinking house rule. A burn across the line of fire makes a ship harder to
// hit, one beyond its pilot's skill spoils its own aim, and in a chase one along the line counts.
// `targets.ts` and `circumstances.ts` apply it to a shot, and `orders/forecast.ts` to the odds.
// What a burn does to missiles is in `systems/defender.ts`.

import { across, cross, length, subtract, toward, ZERO, type Hex } from '#engine/base';
import { sumOf } from '../../dice/task.ts';
import type { Ship } from '../../model/ship.ts';
import { operatorAt } from '../../systems/stations.ts';
import type { FireBand } from '../../tables/bands.ts';
import type { Rules } from '../../tables/rules.ts';

/**
 * How much harder a ship is to hit in this range band when it burns `g` G across the line of fire.
 * The rules system takes it off the attack or adds it to the dodge. Null if the jinking rule is
 * off.
 */
export function jinkIn(band: FireBand, g: number, { jinking }: Rules): number | null {
  return jinking.on ? Math.floor((g * jinking.bandPercent[band]) / 100) : null;
}

/**
 * How much harder a target's burn makes it to hit with beams fired along `line`. Only the part of
 * the burn that is across the line helps, and it helps less if it only adds to the target's drift.
 * `speed` is the target's vector less the firing ship's, before their burns. Null if the jinking rule is off.
 */
export function jinkOf(
  burn: Hex,
  line: Hex,
  speed: Hex,
  band: FireBand,
  rules: Rules,
): number | null {
  const { on, withDriftPercent } = rules.jinking;
  if (!on) return null;
  const g = across(burn, line);
  const counted = isWithDrift(burn, line, speed) ? Math.floor((g * withDriftPercent) / 100) : g;
  return jinkIn(band, counted, rules);
}

/** What an enemy's next jink is taken to be: as hard as its last burn, and to the better side. */
export function likelyJink(last: Hex, line: Hex, band: FireBand, rules: Rules): number | null {
  return jinkOf(last, line, ZERO, band, rules);
}

/** Whether a burn is to the side of a line to which its ship is already drifting. */
export function isWithDrift(burn: Hex, line: Hex, speed: Hex): boolean {
  return cross(burn, line) * cross(speed, line) > 0 && across(speed, line) > 0;
}

/** The pilot's skill, with any wounds and the captain's lead. It may be less than nothing. */
export function pilotsSkill(ship: Ship, rules: Rules): number {
  const { level, dms } = operatorAt(ship, 'pilot', rules);
  return level + sumOf(dms);
}

/** The G that a navigator jinks with: as much as does not spoil the ship's own aim, but at least 1. */
export function steadyThrust(ship: Ship, rules: Rules): number {
  return Math.max(1, Math.max(0, pilotsSkill(ship, rules)) + ship.actions.extraThrust);
}

/** The G of a burn that may count as hard. Those that an overload has given the ship never do. */
export function strainingThrust({ actions }: Ship, burn: Hex): number {
  return length(burn) - actions.extraThrust;
}

/**
 * Whether two ships are in a chase. `line` is from the other ship to this one, and `speed` is this
 * one's vector less the other's, before their burns.
 */
export function isChase(line: Hex, speed: Hex, { jinking, bands }: Rules): boolean {
  return (
    jinking.on &&
    length(line) > bands.medium &&
    toward(subtract(ZERO, speed), line) < jinking.chase.closingUnder
  );
}

/** In a chase, what one burn adds to the aim of the ship at the end of `line`: its own if toward the target, or the target's if away. */
export function chaseDm(burn: Hex, line: Hex, { jinking }: Rules): number {
  return jinking.chase.dm * toward(burn, subtract(ZERO, line));
}

/** The DM on a ship's own beams for a burn of so many G, with a pilot of this skill. */
export function hardBurnDm(g: number, skill: number, { jinking }: Rules): number {
  const beyond = g - Math.max(0, skill);
  return jinking.on && beyond > 0 ? beyond * jinking.beyondSkill : 0;
}
