import { describe, expect, test } from 'vitest';
import { view } from '../../engine/index.ts';
import { safetyOf } from '../../viewer/model/burn-odds.ts';
import { targetRows } from '../../viewer/model/bridge/gunner-cards.ts';
import { exposuresOf } from '../../viewer/model/bridge/pilot-cards.ts';
import { flightDue } from '../support/missiles.ts';
import { play } from '../support/situation.ts';

const houseRules = 'action-stations';
const onlyMissiles = { batteries: [{ weapon: 'missile', guns: 3 }] };
const due = flightDue({ houseRules, a: onlyMissiles, b: { crew: { pilot: 3 } } });

/** The orders of red's player, who has drafted these. */
function sheetOf(state, draft = []) {
  const known = view(state, 'red');
  const seat = { id: 'red', side: 'red' };
  const nothing = { filledIn: [], others: [], standing: [], targets: [], refusal: null };
  const course = { range: 10 };
  return {
    view: known,
    units: known.units,
    unit: 'red/B',
    seat,
    seats: [seat],
    draft,
    course,
    ...nothing,
  };
}

describe('when missiles are due, a pilot', () => {
  const dangerAfter = (burn) =>
    exposuresOf(sheetOf(due, [{ type: 'burn', unit: 'red/B', burn }])).find(
      ({ isOurs }) => !isOurs,
    );

  test('sees their chance to hit fall with the burn', () => {
    expect(dangerAfter([0, 0]).who).toBe('Missiles');
    expect(dangerAfter([3, 0]).hit).toBeLessThan(dangerAfter([0, 0]).hit);
  });

  test('is shown a burn along the line of fire as safer, as it dodges them', () => {
    expect(safetyOf(sheetOf(due), [3, 0])).toBeGreaterThan(0.5);
    expect(safetyOf(sheetOf({ ...due, flights: [] }), [3, 0])).toBe(0);
  });
});

describe('a gunner’s card for missiles', () => {
  const arrived = play(due).after;
  const [flight] = arrived.flights;
  const farOff = { ...flight, id: 'far-off', at: [5, 0], vector: [1, 0] };
  const rowAmong = (flights) =>
    targetRows(sheetOf({ ...arrived, flights })).find(({ name }) => name === 'Missiles');

  test('is for the flight that has reached the ship, and says so', () => {
    const { target, cards } = rowAmong([farOff, flight]);
    expect(target.at).toEqual(flight.at);
    expect(cards[0].figure).toMatch(/^\d+% · due$/);
  });

  test('gives only the chance to hit a flight that is still on its way', () => {
    expect(rowAmong([farOff]).cards[0].figure).toMatch(/^\d+%$/);
  });
});
