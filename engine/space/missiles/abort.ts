import type { BattleEvent } from '../../battle/events.ts';
import type { OrderOf } from '../../battle/orders.ts';
import type { State } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { ordered, type StageContext } from '../stage.ts';

/** Any ship of a side can abort any of its flights, since the one that launched it may be out of the fight. */
export function abortRefusal(view: View, order: OrderOf<'abort'>): string | undefined {
  const flight = view.flights.find(({ id }) => id === order.flight);
  return flight?.control ? undefined : 'a side aborts only its own flights';
}

/** It comes after the phase's shots, which may have been aimed at the flight. */
export function abortFlights(state: State, context: StageContext): BattleEvent[] {
  const tags = new Set(ordered(context, 'abort').map(({ flight }) => flight));
  if (tags.size === 0) return [];
  return state.flights
    .filter(({ tag }) => tags.has(tag))
    .map(({ id }) => ({ type: 'FlightEnded', flight: id, reason: 'aborted' }));
}
