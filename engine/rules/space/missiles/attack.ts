// The stages of the missile phase that follow the sand. Each flight that has arrived throws its
// attack, and any that has run out of moves is removed.

import { length } from '#engine/base';
import type { RuleEvent } from '../../model/events.ts';
import { unitById, type State } from '../../model/state.ts';
import { asDefender } from '../../systems/defender.ts';
import { systemOf } from '../../systems/systems.ts';
import { missileAttackOf } from '../fire/aim.ts';
import { afterDodge } from '../fire/effort.ts';
import type { StageContext } from '../stage.ts';
import { arrivals } from './arrival.ts';

/** A flight that has passed the sand attacks once, and is spent whether it hits or not. */
export function flightsAttack(state: State, context: StageContext): void {
  for (const { flight, ship } of arrivals(state)) {
    const { unit, battery, weapon, band } = flight.control;
    const launcher = unitById(state, unit);
    // A flight in an imagined battle may have no battery behind it.
    const mount = launcher.batteries.find(({ id }) => id === battery)?.mount ?? 'turret';
    const attack = missileAttackOf(
      launcher,
      { id: battery, weapon, mount },
      flight.missiles,
      band,
      state.rules,
    );
    const result = systemOf(state.rules).attack(
      attack,
      asDefender(ship, state.rules, { g: length(ship.burn) }),
      state.rules,
      context.dice(flight.id, 'attack', { station: 'gunner', kind: 'attack' }),
    );
    context.emit({
      type: 'FlightAttacked',
      flight: flight.id,
      weapon,
      target: ship.id,
      ...result,
    });
    context.emitAll(afterDodge(state, ship.id, result));
    context.emit({ type: 'FlightEnded', flight: flight.id, reason: 'spent' });
  }
}

export function flightsExpire(state: State): RuleEvent[] {
  return state.flights
    .filter(({ movesLeft }) => movesLeft === 0)
    .map(({ id }) => ({ type: 'FlightEnded', flight: id, reason: 'expired' }));
}
