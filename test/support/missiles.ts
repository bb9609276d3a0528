import { change, fire, pair, play } from './situation.ts';

/** The movement phase of turn 2, in which a flight from blue's A will reach red's B. */
export function flightDue(options) {
  const start = play(pair('fire', 10, options), { blue: [fire('missile-1')] }).after;
  const flights = start.flights.map((flight) => ({ ...flight, at: [4, 0], vector: [6, 0] }));
  return { ...start, turn: 2, phase: 'movement', flights };
}

/** The missile phase of that turn, after B has burned so many G and given any other orders. Its sand fails. */
export function flightArrives(options, g, { orders = [], faces = {}, changed = () => {} } = {}) {
  const red = [{ type: 'burn', unit: 'red/B', burn: [g, 0] }, ...orders];
  const before = play(play(change(flightDue(options), 'B', changed), { red }, faces).after).after;
  return { before, ...play(before, {}, { ...faces, '': [1, 1] }) };
}

export const flightsAttackOn = (...given) => flightArrives(...given).of('FlightAttacked')[0];
