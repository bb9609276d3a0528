import type { BattleEvent } from '../../battle/events.ts';
import type { OrderOf } from '../../battle/orders.ts';
import { hasYielded, type Ship } from '../../battle/ship.ts';
import { unitBehind, unitById, type State } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { must } from '../../errors.ts';
import { isFlight, solve, YIELDED } from '../fire/targets.ts';
import { ordered, type StageContext } from '../stage.ts';

export function guideRefusal(view: View, ship: Ship, order: OrderOf<'guide'>): string | undefined {
  const flight = view.flights.find(({ id }) => id === order.flight);
  if (flight?.control?.unit !== ship.id) return 'a ship guides only the flights that it launched';
  const solution = solve(view, ship, order.target);
  if ('refused' in solution) return solution.refused;
  if (isFlight(solution.target)) return 'missiles cannot be guided at a flight';
  return hasYielded(solution.target) ? YIELDED.refused : undefined;
}

/** A gunner takes a flight in hand for the turn, and may give it a new target. */
export function guideFlights(state: State, context: StageContext): BattleEvent[] {
  return ordered(context, 'guide').map(({ unit, flight, target }) => ({
    type: 'FlightGuided',
    unit,
    flight: must(
      state.flights.find(({ tag }) => tag === flight),
      'such flight',
    ).id,
    target: unitBehind(state, unitById(state, unit).side, target).id,
    aimedAt: target,
  }));
}
