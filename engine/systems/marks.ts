import type { Design } from '../battle/design.ts';
import { workingThrust, type Ship } from '../battle/ship.ts';
import { sumOf } from '../dice/task.ts';
import { remembered } from '../lists.ts';
import type { Rules } from '../tables/rules.ts';
import { operatorAt, type Operator } from './stations.ts';
import { skillDots } from '../battle/dots.ts';
import type { ShipMark } from './attack.ts';

const marksOf = remembered<Design, Rules, Map<number, ShipMark>>(() => new Map());

/** More than any ship's G. */
const THRUSTS = 32;

/** A ship as a target. Alike ships give the very same object, so that the odds against it can be remembered. */
export function shipMark(
  ship: Pick<Ship, 'design' | 'status' | 'systems'>,
  { level, dots, dms }: Operator,
  rules: Rules,
): ShipMark {
  const [thrust, inFight] = [workingThrust(ship), ship.status === 'fighting'];
  const pilot = (dots?.pilot ?? skillDots(Math.max(-1, level))) + sumOf(dms);
  const [known, key] = [marksOf(ship.design, rules), THRUSTS * pilot + (inFight ? thrust + 1 : 0)];
  let mark = known.get(key);
  if (!mark) known.set(key, (mark = { design: ship.design, pilot, thrust, inFight }));
  return mark;
}

/** The same, for a ship of which all is known. */
export function markOfShip(ship: Ship, rules: Rules): ShipMark {
  return shipMark(ship, operatorAt(ship, 'pilot', rules), rules);
}
