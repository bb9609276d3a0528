import type { Design } from '../battle/design.ts';
import { skillDots } from '../battle/dots.ts';
import { penaltyOf, workingThrust, type Ship } from '../battle/ship.ts';
import { sumOf } from '../dice/task.ts';
import { remembered } from '../lists.ts';
import type { Rules } from '../tables/rules.ts';
import type { ShipMark } from './attack.ts';
import { operatorAt, type Operator } from './stations.ts';

const marksOf = remembered<Design, Rules, Map<number, ShipMark>>(() => new Map());

/** More than any ship's G. */
const THRUSTS = 32;

/** A ship as a target. Alike ships give the very same object, so that the odds against it can be remembered. */
export function shipMark(
  ship: Pick<Ship, 'design' | 'status' | 'systems'>,
  { level, dots, dms, braced = false }: Operator,
  rules: Rules,
): ShipMark {
  const [thrust, inFight] = [workingThrust(ship), ship.status === 'fighting'];
  // What the hit track cannot take off the G comes off the pilot's dice.
  const overflow = Math.max(0, penaltyOf(ship) - ship.design.thrust);
  const pilot = (dots?.pilot ?? skillDots(Math.max(-1, level))) + sumOf(dms) - overflow;
  const [known, key] = [
    marksOf(ship.design, rules),
    THRUSTS * (2 * pilot + Number(braced)) + (inFight ? thrust + 1 : 0),
  ];
  let mark = known.get(key);
  if (!mark) known.set(key, (mark = { design: ship.design, pilot, thrust, inFight, braced }));
  return mark;
}

/** The same, for a ship of which all is known. */
export function markOfShip(ship: Ship, rules: Rules): ShipMark {
  return shipMark(ship, operatorAt(ship, 'pilot', rules), rules);
}
