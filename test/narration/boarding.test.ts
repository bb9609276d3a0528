import { describe, expect, test } from 'vitest';
import { view } from '../../engine/index.ts';
import { describeOrder } from '../../engine/narration/orders.ts';
import { timeOf } from '../../engine/narration/rounds.ts';
import { attack, cti, MISSES, order, round, step } from '../support/skirmish.ts';
import { aboard, alongside, board } from '../support/deck.ts';
import { logOf, told } from '../support/telling.ts';

const work = (name, job, at) => order(name, 'work', { job, at });

/** What is of note in the attack phase of a round in which nobody moves. */
function news(state, orders, faces = {}) {
  const before = step(state).after;
  return logOf(before, step(before, orders, faces))
    .filter(({ routine }) => !routine)
    .map(({ words }) => words);
}

test.each([
  [[], 'A party from Blue enters the airlock of B.'],
  [
    ['power'],
    'A party from Blue enters the airlock of B. Its power is out, so there is no gravity.',
  ],
])('a boarding begins, with %j out', (out, words) => {
  const before = alongside(...out);
  expect(told(before, board(before))).toEqual(
    expect.arrayContaining([words, 'T, of Blue, is at (1, 1). 777777, no armour.']),
  );
});

test('rounds are counted within their turn', () => {
  const first = aboard();
  expect([board(alongside()).after, first, round(first, [], []).after].map(timeOf)).toEqual([
    'turn 1',
    'turn 1, round 1',
    'turn 1, round 2',
  ]);
});

describe('work', () => {
  test.each([
    ['T opens the hatch at (3, 1).', { T: [2, 1] }, work('T', 'open', [3, 1])],
    ['Pilot locks the hatch at (3, 1).', { Pilot: [4, 1] }, work('Pilot', 'lock', [3, 1])],
    ['T blows the bulkhead at (4, 3) with a charge.', { T: [3, 3] }, work('T', 'breach', [4, 3])],
    ['T opens the covers in engineering.', { T: [10, 3] }, work('T', 'uncover', [10, 3])],
  ])('is told once, and not again as a change of the map: %s', (words, places, job) => {
    expect(news(aboard(places), [job])).toEqual([words]);
  });

  test('an open hatch is called a hatch as it is shut', () => {
    const opened = round(
      aboard({ T: [2, 1], Pilot: [4, 1] }),
      [],
      [work('T', 'open', [3, 1])],
    ).after;
    expect(news(opened, [work('T', 'shut', [3, 1])])).toEqual(['T shuts the hatch at (3, 1).']);
  });

  test.each([
    ['T forces the locked hatch at (5, 1).', cti('hatch', 6, 2)],
    ['T fails to force the locked hatch at (5, 1).', cti('hatch', 1, 2, 5)],
  ])('%s', (words, faces) => {
    expect(news(aboard({ T: [4, 1] }), [work('T', 'force', [5, 1])], faces)).toEqual([words]);
  });

  test('cutting counts its four rounds', () => {
    const cut = [work('T', 'cut', [4, 3])];
    let state = aboard({ T: [3, 3] });
    const lines = [];
    for (let rounds = 0; rounds < 4; rounds++) {
      lines.push(...news(state, cut));
      state = round(state, [], cut).after;
    }
    expect(lines).toEqual([
      'T cuts at the bulkhead at (4, 3), round 1 of 4.',
      'T cuts at the bulkhead at (4, 3), round 2 of 4.',
      'T cuts at the bulkhead at (4, 3), round 3 of 4.',
      'T cuts through the bulkhead at (4, 3).',
    ]);
  });

  test.each([
    ['force the locked hatch at (5, 1)', 'force', [5, 1]],
    ['cut the bulkhead at (4, 2)', 'cut', [4, 2]],
    ['open the covers here', 'uncover', [4, 1]],
  ])('is ordered: %s', (words, job, at) => {
    const blue = view(aboard({ T: [4, 1] }), 'blue');
    expect(describeOrder(blue, { type: 'work', unit: blue.figures[0].id, job, at })).toBe(words);
  });
});

test('a hatch that opens to a walker is routine', () => {
  const before = aboard();
  expect(logOf(before, step(before, [order('T', 'move', { to: [4, 1] })]))).toMatchObject([
    { words: 'The hex at (3, 1) changes: open hatch.', routine: true },
    { words: 'T walks to (4, 1).', routine: false },
  ]);
});

describe('fire aboard', () => {
  test('at a component is the ship’s damage', () => {
    // Margin 6 makes 4 points 16, but penetration 6 against armour 12 leaves only the minimum of 2.
    const state = aboard({ T: [10, 3], Engineer: [1, 3] });
    expect(news(state, [attack('T', 'snub-pistol', 'component')], { 'to hit': [3, 4] })).toEqual([
      'T fires the snub pistol at the power plant (Close): a hit.',
      'B takes 2 points: 2 to power plant. Hull 3600 of 3600.',
    ]);
  });

  test('that misses strikes the component on a 1', () => {
    const miss = (die) =>
      news(aboard({ T: [6, 1] }), [attack('T', 'snub-pistol', 'Pilot')], {
        ...MISSES,
        stray: [die],
      });
    const shot = 'T fires the snub pistol at Pilot (5 m, Short): a miss.';
    expect(miss(2)).toEqual([shot]);
    expect(miss(1)).toEqual([
      shot,
      "T's miss strikes the bridge.",
      'B takes 1 point: 1 to bridge. Hull 3600 of 3600.',
    ]);
  });
});

describe('the end', () => {
  const without = (...names) =>
    step(
      aboard(),
      names.map((name) => order(name, 'withdraw')),
    ).after;
  const ending = (before) => told(before, step(before));

  test('by outlasting the crew', () => {
    expect(ending(without('Pilot', 'Engineer'))).toContain(
      'The last defenders of B have fallen to Blue.',
    );
  });

  test('by losing the party', () => {
    expect(ending(without('T'))).toContain('The boarders of B are thrown back.');
  });

  test('with nobody left, which leaves the ship its owner’s', () => {
    expect(ending(without('T', 'Pilot', 'Engineer'))).toContain(
      'The boarders of B are thrown back.',
    );
  });
});
