import type { BattleEvent } from '../../battle/events.ts';
import { isOnMap } from '../../battle/ship.ts';
import type { State } from '../../battle/state.ts';
import { view, type View } from '../../battle/view.ts';
import { must } from '../../errors.ts';
import { add, ZERO, type Hex } from '../../hex/hex.ts';
import {
  ahead,
  burnToMeet,
  movesToMeet,
  relative,
  type Body,
  type Chase,
} from '../../hex/motion.ts';
import { assumedMark, reckon } from '../assumptions.ts';
import { findContact } from '../fire/targets.ts';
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

/** Where a side takes a contact to be once the ships have moved, and how hard it thinks that it can burn. */
function aimPoint(known: View, id: string): (Body & { readonly thrust: number }) | undefined {
  const contact = must(findContact(known, id), id);
  if (!isOnMap(contact)) return undefined;
  const body = reckon(known, contact);
  return {
    at: contact.lostTurn === null ? body.at : ahead(body),
    vector: body.vector,
    thrust: assumedMark(known, contact).thrust,
  };
}

/** Flights move as ships do, but steer after the ships have burned, by what their own side knows. */
export function moveFlights(state: State): BattleEvent[] {
  const views = new Map<string, View>();
  return state.flights.map((flight): BattleEvent => {
    const { side, contact } = flight.control;
    const at = ahead(flight);
    if (worldBetween(state.worlds, flight.at, at))
      return { type: 'FlightEnded', flight: flight.id, reason: 'crashed' };
    const known = views.get(side) ?? view(state, side);
    views.set(side, known);
    const vector = add(flight.vector, pullAt(state.worlds, at));
    const target = aimPoint(known, contact);
    const chase = { thrust: state.rules.missiles.thrust, moves: flight.movesLeft - 1 };
    const burn = target
      ? homingBurn({ target: relative(target, { at, vector }), ...chase }, target.thrust)
      : ZERO;
    return { type: 'FlightMoved', flight: flight.id, at, vector: add(vector, burn) };
  });
}
