import { describe, expect, test } from 'vitest';
import { pools, STORYTELLER } from '../support/pools.ts';
import { fire, pair, play } from '../support/situation.ts';
import { armed, field, order, person, step } from '../support/skirmish.ts';
import { logOf } from '../support/telling.ts';

const wordsOf = (lines) => lines.map(({ words }) => words);

describe('a hit on a ship', () => {
  const shot = (dice, ships = {}, battery = 'beam-laser-1') => {
    const before = pair('fire', 10, { rules: STORYTELLER, ...ships });
    return logOf(
      before,
      play(before, { blue: [fire(battery)] }, pools({ 'to hit': 1, dodge: 0, soak: 0, ...dice })),
    ).slice(1);
  };

  test('is told with its throws, its cap and the line that it reaches', () => {
    expect(shot({ damage: 3, soak: 1 })).toMatchObject([
      {
        text: 'B takes 1 wound from A. [damage 3 dice at 4: 9 9 9 = 3; soak 4 dice at 5: 9 2 2 2 = 1]',
        details: [
          'Damage: 3 dice (weapon 2, battery +1) at 4 (difficulty).',
          'Soak: 4 dice (armour 2, size +2) at 5 (penetration).',
          '2 came through, and one such hit does at most 1.',
        ],
      },
      { text: 'B is at Scratch, with 7 boxes left.' },
    ]);
  });

  test('may be soaked, or do nothing to soak', () => {
    expect(wordsOf(shot({ damage: 2, soak: 2 }))).toEqual(['B soaks the hit from A.']);
    expect(wordsOf(shot({ damage: 0 }))).toEqual(['B is unharmed by the hit from A.']);
  });

  test('says when there is no soak', () => {
    expect(shot({ damage: 1 }, { b: { storyteller: { soak: 0 } } })[0].details).toEqual([
      'Damage: 3 dice (weapon 2, battery +1) at 4 (difficulty).',
      'It has no soak.',
    ]);
  });

  test('tells radiation apart', () => {
    const a = { batteries: [{ weapon: 'fusion-gun' }] };
    expect(
      wordsOf(shot({ damage: 0, radiation: 1, 'radiation soak': 0 }, { a }, 'fusion-gun-1')),
    ).toEqual([
      'B is unharmed by the hit from A.',
      'B takes 1 radiation wound from A.',
      'B loses 1 gunner.',
    ]);
  });
});

describe('a hit on a person', () => {
  const fight = (dice, { a = {}, b = {}, weapon = 'rifle', willpower = false } = {}) => {
    const people = {
      blue: [person('A', 0, { ...armed('rifle'), morale: 9, ...a })],
      red: [person('B', 0, { morale: 9, ...b })],
    };
    const before = step(field({ rules: STORYTELLER, ...people })).after;
    const given = order('A', 'attack', { weapon, target: 'B', willpower });
    return logOf(
      before,
      step(before, [given], pools({ 'to hit': 1, dodge: 0, soak: 0, coolness: 1, ...dice })),
    );
  };

  test('gives the level, and then the throw to keep going', () => {
    expect(fight({ damage: 3 }).slice(1)).toMatchObject([
      { text: 'B takes 3 wounds from A: Injured -2. [damage 4 dice at 3: 9 9 9 2 = 3]' },
      { words: 'B keeps going.' },
    ]);
  });

  test('from a fist is non-aggravated', () => {
    expect(fight({ damage: 1 }, { weapon: 'hands' })[1].words).toBe(
      'B takes 1 non-aggravated wound from A: Bruised.',
    );
  });

  test('may be dodged', () => {
    const [line] = fight({ dodge: 1 });
    expect([line.words, line.details.at(-1)]).toEqual([
      'A fires the rifle at B (Short): dodged.',
      'Dodge: 3 dice (Dex) at 6. It cancels 1 success.',
    ]);
  });

  test('that shakes it costs a point of Willpower, or with none a round', () => {
    const shaken = (b) => wordsOf(fight({ damage: 1, coolness: 0 }, { b }).slice(2, 4));
    expect(shaken({})).toEqual([
      'B falters, but goes on by Willpower.',
      'B spends a point: Willpower 4 of 5.',
    ]);
    expect(shaken({ storyteller: { willpowerLeft: 0 } })).toEqual([
      'B falters.',
      'B is stunned, and loses a round.',
    ]);
  });

  test.each([
    ['A spends a point: Willpower 4 of 5.', true, {}],
    ['A overdraws, and loses a permanent dot: Willpower 3 of 4.', false, { willpowerLeft: 0 }],
    [
      'A overdraws, and loses a dot of CUF: Willpower 0 of 1.',
      false,
      { willpower: 1, willpowerLeft: 0 },
    ],
  ])('that is bought with Willpower is told: %s', (words, routine, storyteller) => {
    const lines = fight({ damage: 0 }, { a: { storyteller }, willpower: true });
    expect(lines.filter((line) => line.words.includes('Willpower'))).toMatchObject([
      { words, routine },
    ]);
  });
});
