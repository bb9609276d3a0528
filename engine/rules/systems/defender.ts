// Reduces a ship to what an attack needs to know of its target: its design, its thrust and its
// pilot. The stages for beams and missiles use it, and so do the odds.

import { clamp } from 'es-toolkit';
import { remembered } from '#engine/base';
import { sumOf } from '../dice/task.ts';
import type { Design } from '../model/design.ts';
import { penaltyOf, workingThrust, type Ship } from '../model/ship.ts';
import type { Rules } from '../tables/rules.ts';
import type { ShipDefender } from './attack.ts';
import { operatorAt, type Operator } from './stations.ts';
import { effortOf, systemOf } from './systems.ts';

const defendersOf = remembered<Design, Rules, Map<number, ShipDefender>>(() => new Map());

/** More than any ship's G. */
const THRUSTS = 32;

const MOST_PLAIN_DODGE = 5;

/**
 * What a pilot dodges with, before any DMs. Under rules that throw no dodge it follows from the skill
 * level, and the bots take it as the G that the pilot will usually jink with.
 */
export function dodgeOf(pilot: Operator, rules: Rules): number {
  return (
    systemOf(rules).crew?.dodgeOf(pilot, rules) ??
    Math.min(MOST_PLAIN_DODGE, Math.max(0, pilot.level + 1))
  );
}

/** The G of a burn that count against missiles, which are those up to the most that would not be a hard burn. */
export function dodgingG(g: number, mostSteady: number, { jinking }: Rules): number {
  return jinking.on ? clamp(Math.min(g, mostSteady), 0, THRUSTS - 1) : 0;
}

/** How a ship flies in the turn in which it is attacked. */
export interface Flying {
  /** The G of its burn. */
  readonly g: number;
  /** Added to its pilot's skill, by a lead that is yet to be thrown. */
  readonly led?: number;
}

/**
 * A ship as a target. If `flying` is not known, it is taken to burn as hard as it can. Alike ships
 * give the very same object, so that the odds against it can be remembered.
 */
export function shipDefender(
  ship: Pick<Ship, 'design' | 'status' | 'systems'> & Partial<Pick<Ship, 'actions'>>,
  operator: Operator,
  rules: Rules,
  flying?: Flying,
): ShipDefender {
  const thrust = workingThrust(ship);
  const inFight = ship.status === 'fighting';
  const braced = operator.member !== undefined && effortOf(rules).isBraced(operator.member);
  // A damaged hull may cost a ship G. If it costs more than the ship has, the rest comes off the pilot's dodge.
  const overflow = Math.max(0, penaltyOf(ship) - ship.design.thrust);
  const dms = sumOf(operator.dms);
  const pilot = dodgeOf(operator, rules) + dms - overflow;
  const skill = Math.max(0, operator.level + dms + (flying?.led ?? 0));
  // Nobody knows of an enemy's overload, so a ship that is only guessed at has no actions.
  const extraThrust = ship.actions?.extraThrust ?? 0;
  const g = flying?.g ?? (inFight && thrust > 0 ? thrust + extraThrust : 0);
  const dodging = dodgingG(g, skill + extraThrust, rules);
  const known = defendersOf(ship.design, rules);
  const pilotsKey = THRUSTS * (2 * pilot + Number(braced)) + dodging;
  const key = THRUSTS * pilotsKey + (inFight ? thrust + 1 : 0);
  let defender = known.get(key);
  if (!defender) {
    defender = { design: ship.design, pilot, thrust, inFight, dodgingG: dodging, braced };
    known.set(key, defender);
  }
  return defender;
}

/** A real ship as a target, with its real pilot. */
export function asDefender(ship: Ship, rules: Rules, flying?: Flying): ShipDefender {
  return shipDefender(ship, operatorAt(ship, 'pilot', rules), rules, flying);
}
