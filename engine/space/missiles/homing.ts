import type { BattleEvent } from '../../battle/events.ts';
import { isOnMap, workingThrust } from '../../battle/ship.ts';
import { unitBehind, type State } from '../../battle/state.ts';
import { add, ZERO, type Hex } from '../../hex/hex.ts';
import { ahead, burnToMeet, movesToMeet, relative, type Chase } from '../../hex/motion.ts';
import { pullAt, worldBetween } from '../worlds.ts';

/**
 * A flight aims for the first meeting that its target could not burn clear of. Failing that it aims
 * for the first meeting with a target that coasts, and failing that for its own last move.
 */
function homingBurn(chase: Chase, targetThrust: number): Hex {
  if (chase.moves === 0) return ZERO;
  return burnToMeet(
    chase,
    movesToMeet(chase, targetThrust) ?? movesToMeet(chase, 0) ?? chase.moves,
  );
}

/** Flights move as ships do, but steer after the ships have burned. */
export function moveFlights(state: State): BattleEvent[] {
  return state.flights.map((flight): BattleEvent => {
    const quarry = unitBehind(state, flight.control.side, flight.control.contact);
    const at = ahead(flight);
    if (worldBetween(state.worlds, flight.at, at))
      return { type: 'FlightEnded', flight: flight.id, reason: 'crashed' };
    const vector = add(flight.vector, pullAt(state.worlds, at));
    const chase = {
      target: relative(quarry, { at, vector }),
      thrust: state.rules.missiles.thrust,
      moves: flight.movesLeft - 1,
    };
    const burn = isOnMap(quarry) ? homingBurn(chase, workingThrust(quarry)) : ZERO;
    return { type: 'FlightMoved', flight: flight.id, at, vector: add(vector, burn) };
  });
}
