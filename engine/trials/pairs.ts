// The statistics that the `match` command reports for two bots: the score, its Elo, and the test of
// whether one is stronger. The two battles of a pair share a seed and are not independent, so the
// pair is the unit of every statistic. All are by empirical likelihood, which assumes nothing of
// how the scores spread, and so copes with many draws, and with two bots that play every pair
// alike.

import { clamp, sumBy } from 'es-toolkit';
import { Z, type Rate } from './intervals.ts';

/** How many pairs gave the first bot 0, ½, 1, 1½ and 2 points. */
export type Pairs = readonly [number, number, number, number, number];

const HALVINGS = 60;

/** Where a falling function passes through 0, or the end of the range nearest to that. */
function rootOf(falling: (x: number) => number, from: number, to: number): number {
  let low = from;
  let high = to;
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (falling(middle) > 0) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

function total(pairs: Pairs, term: (score: number) => number): number {
  return sumBy(pairs, (count, points) => (count === 0 ? 0 : count * term(points / 4)));
}

/** The log of how much less likely the pairs are, at best, if the true mean score is this one. */
function misfit(pairs: Pairs, mean: number): number {
  const slope = (tilt: number): number =>
    total(pairs, (score) => (score - mean) / (1 + tilt * (score - mean)));
  const tilt = rootOf(slope, -1 / (1 - mean), 1 / mean);
  return total(pairs, (score) => Math.log(1 + tilt * (score - mean)));
}

/**
 * Student's t for a 95% interval from so many pairs, by the first terms of its series in Z. With Z in
 * its place, an interval from ten pairs holds the truth only 9 times in 10.
 */
function studentsT(count: number): number {
  const freedom = Math.max(1, count - 1);
  const first = (Z ** 3 + Z) / 4;
  const second = (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96;
  return Z + first / freedom + second / freedom ** 2;
}

/** The first bot's share of the points, with its 95% interval. */
export function scoreOf(pairs: Pairs): Rate {
  const count = total(pairs, () => 1);
  if (count === 0) return { rate: 0.5, low: 0, high: 1 };
  const rate = total(pairs, (score) => score) / count;
  const excess = (mean: number): number => misfit(pairs, mean) - studentsT(count) ** 2 / 2;
  return {
    rate,
    low: rate === 0 ? 0 : rootOf(excess, 0, rate),
    high: rate === 1 ? 1 : rootOf((mean) => -excess(mean), rate, 1),
  };
}

/** The lead in Elo points that would give this score. A clean sweep gives an infinite one. */
export function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}

function scoreAt(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

/** Each verdict is wrong at most this often. */
const ERROR_RATE = 0.05;

/** A sequential probability ratio test stops when its log ratio passes this, either way. */
export const SPRT_BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);

/** The log of how much likelier the pairs are if the first bot leads by the greater Elo than by the lesser. */
export function sprtRatio(pairs: Pairs, [lesser, greater]: Leads): number {
  return misfit(pairs, scoreAt(lesser)) - misfit(pairs, scoreAt(greater));
}

/** The two leads, in Elo, that the test decides between. */
export type Leads = readonly [lesser: number, greater: number];

export function sprtVerdict(ratio: number): 'stronger' | 'not-stronger' | 'undecided' {
  return ratio >= SPRT_BOUND ? 'stronger' : ratio <= -SPRT_BOUND ? 'not-stronger' : 'undecided';
}

/**
 * The score of a match that stops as soon as the test has a verdict. Such a match tends to stop on
 * a run of luck, which carries its score away from the middle of the two leads. For a random walk
 * that bias is the gap between the leads' scores over the test's bound, so the interval reaches
 * that much farther toward the middle. Without this it holds the truth only 9 times in 10.
 */
export function scoreAfterStopping(pairs: Pairs, leads: Leads): Rate {
  const { rate, low, high } = scoreOf(pairs);
  if (sprtVerdict(sprtRatio(pairs, leads)) === 'undecided') return { rate, low, high };
  const lesser = scoreAt(leads[0]);
  const greater = scoreAt(leads[1]);
  const bias = (greater - lesser) / SPRT_BOUND;
  const shift = clamp((lesser + greater) / 2 - rate, -bias, bias);
  return {
    rate,
    low: clamp(low + shift, 0, low),
    high: clamp(high + shift, high, 1),
  };
}
