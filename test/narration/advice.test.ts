import { describe, expect, test } from 'vitest';
import { distance, previewBurn, previewFire, setUp, view } from '../../engine/index.ts';
import { describeAdviceOn } from '../../engine/narration/advice.ts';
import { fire, pair, play, playUntil, scenarioOf } from '../support/situation.ts';

const SEAT = { id: 'blue', side: 'blue' };
const percent = (chance) => `${Math.round(100 * chance)}%`;
const burn = (q, r) => ({ type: 'burn', unit: 'blue/A', burn: [q, r] });

function reason(state, draft, orders) {
  const sheet = { view: view(state, 'blue'), draft, others: [], seat: SEAT, seats: [SEAT] };
  return describeAdviceOn(sheet, { orders })[1];
}

describe('the reason for a burn', () => {
  const state = pair('movement', 10, { houseRules: 'action-stations' });

  test('has the odds of the draft and of the advice', () => {
    const { theirs, ours } = previewBurn(view(state, 'blue'), 'blue/A', [-2, 4]);
    const change = ({ coasting, burning }) =>
      `from ${percent(coasting.hit)} to ${percent(burning.hit)}`;
    expect(reason(state, [burn(1, 0)], [burn(-2, 4)])).toContain(
      `It adds: burn (-2, 4), 4G. It drops: burn (1, 0), 1G. As far as can be foreseen, that takes Contact C1’s chance to hit ${change(theirs[0])}, and yours ${change(ours)}.`,
    );
  });

  test('has the range that each burn really leads to', () => {
    const rangeAfter = (order) => {
      const next = playUntil(play(state, { blue: [order] }).after, 'fire').after;
      const second = next.turn > 1 ? next : playUntil(next, 'fire').after;
      return distance(second.units[0].at, second.units[1].at);
    };
    expect([rangeAfter(burn(1, 0)), rangeAfter(burn(-1, 0))]).toEqual([9, 11]);
    expect(reason(state, [burn(1, 0)], [burn(-1, 0)])).toMatch(
      /1G\. If Contact C1 coasts, next turn’s range is 11 hexes and not 9\.$/,
    );
  });

  test('is only what differs, if the odds do not', () => {
    expect(reason(pair('movement', 10), [burn(0, 1)], [burn(1, -1)])).toBe(
      'It adds: burn (1, -1), 1G. It drops: burn (0, 1), 1G.',
    );
  });

  test('has the odds of an action that differs, and not of one that does not', () => {
    const lead = { type: 'lead', unit: 'blue/A', station: 'gunner' };
    const paint = { type: 'paint', unit: 'blue/A', target: 'C1' };
    expect(reason(state, [lead], [lead, paint])).toMatch(
      /^It adds: paint Contact C1\. Paint Contact C1: \d+% to succeed, deal about [\d.]+ more damage unless it jams\.$/,
    );
  });

  test('takes a burn of nothing for no order', () => {
    expect(reason(state, [burn(0, 0)], [])).toBe('It would leave things as they are.');
  });
});

describe('the reason for fire', () => {
  const state = pair('fire', 10, { sees: 'identified' });
  const { hit, meanDamage } = previewFire(view(state, 'blue'), fire());

  test('compares a draft that is already the advice with doing nothing', () => {
    expect(reason(state, [fire(undefined, 'C1', { pinpoint: false })], [fire()])).toBe(
      `Your orders are the same. This is how it compares with giving no order. Against Picket C1, that takes the best chance to hit from 0% to ${percent(hit)} and the mean damage from 0 to ${Math.round(meanDamage)}.`,
    );
  });

  test('gives only the figure that changes, and says nothing of missiles that nobody fired at', () => {
    expect(reason(state, [fire()], [fire(), fire('beam-laser-2')])).toBe(
      `It adds: fire beam laser 2 at Picket C1. Against Picket C1, that takes the mean damage from ${Math.round(meanDamage)} to ${Math.round(2 * meanDamage)}.`,
    );
  });

  test('says when its figures are a guess', () => {
    expect(reason(pair('fire', 10), [], [fire()])).toMatch(/, by a guess\.$/);
  });
});

test('the reason for a move on the ground has the range to the enemy in sight', () => {
  const soldier = (name, at) => ({ name, at, weapons: ['rifle'] });
  const start = setUp(
    scenarioOf({
      map: Array(3).fill('.'.repeat(12)).join('\n'),
      sides: [
        { id: 'blue', people: [soldier('A', [0, 0])] },
        { id: 'red', people: [soldier('B', [8, 0])] },
      ],
    }),
  );
  const faces = { '': [6, 6] };
  const state = playUntil(
    playUntil(start, 'attack', undefined, faces).after,
    'move',
    undefined,
    faces,
  ).after;
  expect(reason(state, [], [{ type: 'move', unit: 'blue/A', to: [1, 0] }])).toMatch(
    /stays as it is, that takes the range from 8 to 7 hexes/,
  );
});
