import type { BattleEvent } from '../../battle/events.ts';
import { gunsLeft, workingThrust, type Ship } from '../../battle/ship.ts';
import { unitBehind, unitById, type State } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import type { Rules } from '../../tables/rules.ts';
import { contactRefusal, findContact } from '../fire/targets.ts';
import { ordered, type StageContext } from '../stage.ts';

export function hailRefusal(view: View, ship: Ship, target: string): string | undefined {
  return ship.dark ? 'a ship running dark keeps silent' : contactRefusal(view, target);
}

export function demandRefusal(view: View, ship: Ship, target: string): string | undefined {
  if (ship.brokenOff) return 'a ship that has broken off makes no demands';
  const beaten = findContact(view, target)?.status !== 'fighting';
  return hailRefusal(view, ship, target) ?? (beaten ? 'that ship is out of the fight' : undefined);
}

/** Whether a ship is both slower than another and badly outgunned by it. */
export function isOvermatched(ship: Ship, by: Ship, rules: Rules): boolean {
  const guns = gunsLeft(by, rules);
  const outgunned = guns > 0 && 100 * gunsLeft(ship, rules) <= rules.morale.outgunnedPercent * guns;
  return outgunned && workingThrust(ship) < workingThrust(by);
}

/** Hails and demands are sent before anything moves. A warning shot hits nothing and angers nobody. */
export function* hailShips(state: State, context: StageContext): Iterable<BattleEvent> {
  for (const { unit, target, text } of ordered(context, 'hail')) {
    const other = unitBehind(state, unitById(state, unit).side, target);
    yield { type: 'Hailed', unit, target: other.id, aimedAt: target, text };
  }
  for (const { unit, target, battery } of ordered(context, 'demand')) {
    const ship = unitById(state, unit);
    const other = unitBehind(state, ship.side, target);
    const warned = battery !== undefined;
    yield {
      type: 'SurrenderDemanded',
      unit,
      target: other.id,
      aimedAt: target,
      ...(warned && { battery }),
    };
    const overmatched = isOvermatched(other, ship, state.rules);
    yield { type: 'DemandHeard', unit: other.id, by: unit, side: ship.side, warned, overmatched };
  }
}
