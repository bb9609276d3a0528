import type { BattleEvent } from '../../battle/events.ts';
import { unitById, type State } from '../../battle/state.ts';
import { markOfShip } from '../../systems/marks.ts';
import { systemOf } from '../../systems/systems.ts';
import { strikeOf } from '../fire/aim.ts';
import type { StageContext } from '../stage.ts';
import { afterDodge } from '../willpower.ts';
import { arrivals } from './arrival.ts';

/** A flight that has passed the sand attacks once, and is spent whether it hits or not. */
export function* flightsAttack(state: State, context: StageContext): Iterable<BattleEvent> {
  for (const { flight, ship } of arrivals(state)) {
    const { unit, battery, weapon, band } = flight.control;
    const launcher = unitById(state, unit);
    // A flight in an imagined battle may have no battery behind it.
    const mount = launcher.batteries.find(({ id }) => id === battery)?.mount ?? 'turret';
    const strike = strikeOf(
      launcher,
      { id: battery, weapon, mount },
      flight.missiles,
      band,
      state.rules,
    );
    const result = systemOf(state.rules).attack(
      strike,
      markOfShip(ship, state.rules),
      state.rules,
      context.dice(flight.id, 'attack'),
    );
    yield {
      type: 'FlightAttacked',
      flight: flight.id,
      weapon,
      target: ship.id,
      ...result,
    };
    yield* afterDodge(state, ship.id, result);
    yield { type: 'FlightEnded', flight: flight.id, reason: 'spent' };
  }
}

export function flightsExpire(state: State): BattleEvent[] {
  return state.flights
    .filter(({ movesLeft }) => movesLeft === 0)
    .map(({ id }) => ({ type: 'FlightEnded', flight: id, reason: 'expired' }));
}
