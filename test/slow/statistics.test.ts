import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { quantileOf, rateOf } from '../../engine/trials/intervals.ts';
import {
  eloOf,
  scoreAfterStopping,
  scoreOf,
  SPRT_BOUND,
  sprtRatio,
} from '../../engine/trials/pairs.ts';

const times = (count, each) => Array.from({ length: count }, each);
const shareOf = (count, trial) => times(count, trial).filter(Boolean).length / count;

describe('the interval of a rate', () => {
  // (2k + z² ± z √(z² + 4k(n - k)/n)) / 2(n + z²), with z² = 3.8415.
  test.each([
    [8, 10, 0.4902, 0.9433],
    [50, 100, 0.4038, 0.5962],
    [81, 263, 0.2553, 0.3662],
    [0, 10, 0, 0.2775],
    [20, 20, 0.8389, 1],
    [0, 0, 0, 1],
  ])('%i of %i is %f to %f', (count, of, low, high) => {
    expect(rateOf(count, of)).toMatchObject({
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
    });
  });

  test.each([0.05, 0.3, 0.5])('holds a coin of %f in about 95 batches of 100', (truth) => {
    const random = seedrandom(`coin ${truth}`);
    const covered = shareOf(4000, () => {
      const { low, high } = rateOf(times(200, random).filter((draw) => draw < truth).length, 200);
      return low <= truth && truth <= high;
    });
    expect(covered).toBeGreaterThan(0.935);
    expect(covered).toBeLessThan(0.975);
  });
});

test('a quantile is the least value with that share at or under it', () => {
  const lengths = { 10: 1, 2: 2, 7: 1 };
  expect([0.25, 0.5, 0.51, 1].map((share) => quantileOf(lengths, share))).toEqual([2, 2, 7, 10]);
});

/** The leads that give scores of 0.5 and 0.6. */
const LEADS = [0, 400 * Math.log10(1.5)];

/** Throws pairs whose mean score is the truth: single battles, with draws, or with twins that agree. */
const COINS = {
  'a plain coin': (random, truth) => 2 * (random() < truth) + 2 * (random() < truth),
  'a coin that is drawn half the time': (random, truth) => {
    const battle = () => (random() < 0.5 ? 1 : 2 * (random() < 2 * truth - 0.5));
    return battle() + battle();
  },
  'a coin whose twins always agree': (random, truth) => 4 * (random() < truth),
};

describe('the score of a match', () => {
  test('counts a draw as half, and is an Elo lead', () => {
    expect(scoreOf([1, 0, 2, 4, 3]).rate).toBe(0.7);
    expect([0.5, 10 / 11, 1 / 101].map(eloOf)).toEqual(
      [0, 400, -800].map((x) => expect.closeTo(x)),
    );
  });

  test('has the interval in which the log likelihood falls by less than half the square of Student’s t', () => {
    // For ten pairs t is 2.26. Ten sweeps: 10 ln p = -2.55. Five each way: 5 ln 4p(1 - p) = -2.55.
    expect(scoreOf([0, 0, 0, 0, 10])).toEqual({ rate: 1, low: expect.closeTo(0.7749, 3), high: 1 });
    expect(scoreOf([5, 0, 0, 0, 5])).toEqual({
      rate: 0.5,
      low: expect.closeTo(0.184, 3),
      high: expect.closeTo(0.816, 3),
    });
  });

  test.each(Object.keys(COINS))('is within its interval 95 times in 100, for %s', (name) => {
    const random = seedrandom(name);
    const covered = shareOf(1000, () => {
      const pairs = [0, 0, 0, 0, 0];
      times(100, () => pairs[COINS[name](random, 0.6)]++);
      const { low, high } = scoreOf(pairs);
      return low <= 0.6 && 0.6 <= high;
    });
    expect(covered).toBeGreaterThan(0.925);
    expect(covered).toBeLessThan(0.975);
  });

  test.each([5, 10, 30])('is within its interval as often after only %i pairs', (count) => {
    const random = seedrandom(`${count} pairs`);
    const covered = shareOf(2000, () => {
      const pairs = [0, 0, 0, 0, 0];
      times(count, () => pairs[COINS['a plain coin'](random, 0.5)]++);
      const { low, high } = scoreOf(pairs);
      return low <= 0.5 && 0.5 <= high;
    });
    expect(covered).toBeGreaterThan(0.935);
  });
});

describe('SPRT', () => {
  test('stops at ln 19', () => {
    expect(SPRT_BOUND).toBeCloseTo(2.9444, 4);
  });

  test('is Wald’s ratio when each pair is swept', () => {
    // 30 ln(0.6 / 0.5) + 20 ln(0.4 / 0.5)
    expect(sprtRatio([20, 0, 0, 0, 30], LEADS)).toBeCloseTo(1.0068, 4);
  });

  test('turns against a bot that splits every pair', () => {
    // A mean of 0.6 leaves at most 80% of pairs split: 10 ln 0.8.
    expect(sprtRatio([0, 0, 10, 0, 0], LEADS)).toBeCloseTo(-2.2314, 4);
  });

  describe.each(Object.keys(COINS))('on %s', (name) => {
    test.each([
      [0.5, 'passes'],
      [0.6, 'fails'],
    ])('of %f, wrongly %s about one time in twenty', (truth, wrong) => {
      const random = seedrandom(`${name} ${truth}`);
      const errors = shareOf(1000, () => {
        const pairs = [0, 0, 0, 0, 0];
        let ratio = 0;
        while (Math.abs(ratio) < SPRT_BOUND) {
          pairs[COINS[name](random, truth)]++;
          ratio = sprtRatio(pairs, LEADS);
        }
        return (ratio > 0 ? 'passes' : 'fails') === wrong;
      });
      // Two standard errors of a thousand trials are 0.014.
      expect(errors).toBeLessThan(0.064);
      expect(errors).toBeGreaterThan(0.015);
    });

    // A plain interval is at its worst between the two leads, where it holds 89 times in 100.
    test('leaves the truth within the score’s interval 95 times in 100', () => {
      const random = seedrandom(`${name} stopped`);
      const covered = shareOf(500, () => {
        const pairs = [0, 0, 0, 0, 0];
        while (Math.abs(sprtRatio(pairs, LEADS)) < SPRT_BOUND) pairs[COINS[name](random, 0.55)]++;
        const { low, high } = scoreAfterStopping(pairs, LEADS);
        return low <= 0.55 && 0.55 <= high;
      });
      expect(covered).toBeGreaterThan(0.93);
    });
  });
});
