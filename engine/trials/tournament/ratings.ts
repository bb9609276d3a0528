// Rates a tournament's entrants in Elo, by the Bradley-Terry model: each has a strength, and its chance
// against another follows from the difference. The errors are by the sandwich estimator, with a pair of
// battles as the unit. That assumes nothing about draws, nor about how alike a pair's two battles are.

import { range, sum, sumBy } from 'es-toolkit';
import { inverse, Matrix } from 'ml-matrix';
import type { Ledger } from './ledger.ts';

const ELO_A_LOGIT = 400 / Math.LN10;
/** Each entrant is credited with this many drawn pairs, spread over its rivals, so that a clean sweep has a finite rating. */
const PRIOR_PAIRS = 0.5;
/** A pairing's spread of scores is pulled toward that of two independent battles, as if by this many pairs. */
const SPREAD_PAIRS = 2;
const MOST_ITERATIONS = 100;
/** Newton's method is kept from overshooting by steps of at most this many logits. */
const LONGEST_STEP = 1;
const SETTLED = 1e-9;

export interface Ratings {
  /** Each entrant's rating. Their mean is 0. */
  readonly elo: readonly number[];
  /** The standard error of a rating, and of the difference between two. */
  errorOf(entrant: number): number;
  errorBetween(one: number, other: number): number;
  /** The score that the ratings foresee for one entrant against another. */
  expected(one: number, other: number): number;
}

export function ratingsOf(ledger: Ledger): Ratings {
  const { entrants } = ledger.format;
  const prior = PRIOR_PAIRS / (entrants - 1);
  const meetings = ledger.pairings.map(([first, second], pairing) => {
    const pairs = ledger.pairsOf(pairing);
    const points = sumBy(pairs, (count, quarters) => (count * quarters) / 4);
    return { first, second, pairs, count: sum(pairs) + prior, points: points + prior / 2 };
  });
  type Meeting = (typeof meetings)[number];
  let strengths = range(entrants).map(() => 0);
  const expected = (one: number, other: number): number =>
    1 / (1 + Math.exp((strengths[other] ?? 0) - (strengths[one] ?? 0)));

  /** The matrix in which each meeting ties its two entrants together by some weight. */
  const ties = (weightOf: (meeting: Meeting, chance: number) => number): Matrix => {
    const matrix = Matrix.zeros(entrants, entrants);
    for (const meeting of meetings) {
      const { first, second } = meeting;
      const weight = weightOf(meeting, expected(first, second));
      for (const row of [first, second])
        for (const column of [first, second])
          matrix.set(row, column, matrix.get(row, column) + (row === column ? weight : -weight));
    }
    return matrix;
  };
  // Only differences of strength are known. Adding the same to every entry fixes their mean at 0.
  const sensitivity = (): Matrix =>
    inverse(ties(({ count }, chance) => count * chance * (1 - chance)).add(1));

  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const surplus = Matrix.zeros(entrants, 1);
    for (const { first, second, count, points } of meetings) {
      const beyond = points - count * expected(first, second);
      surplus.set(first, 0, surplus.get(first, 0) + beyond);
      surplus.set(second, 0, surplus.get(second, 0) - beyond);
    }
    const step = sensitivity().mmul(surplus).getColumn(0);
    const longest = Math.max(...step.map(Math.abs));
    const share = Math.min(1, LONGEST_STEP / longest);
    strengths = strengths.map((strength, entrant) => strength + share * (step[entrant] ?? 0));
    if (longest < SETTLED) break;
  }

  const spread = ties(({ pairs, count }, chance) => {
    const seen = sumBy(pairs, (times, quarters) => times * (quarters / 4 - chance) ** 2);
    const usual = (chance * (1 - chance)) / 2;
    return (count * (seen + SPREAD_PAIRS * usual)) / (sum(pairs) + SPREAD_PAIRS);
  });
  const bread = sensitivity();
  const covariance = bread.mmul(spread).mmul(bread);
  const errorFrom = (variance: number): number => ELO_A_LOGIT * Math.sqrt(Math.max(0, variance));
  return {
    elo: strengths.map((strength) => ELO_A_LOGIT * strength),
    errorOf: (entrant) => errorFrom(covariance.get(entrant, entrant)),
    errorBetween: (one, other) =>
      errorFrom(
        covariance.get(one, one) + covariance.get(other, other) - 2 * covariance.get(one, other),
      ),
    expected,
  };
}

/** The schedule looks at the gaps again and again, so a gap counts as real only beyond this many standard errors. */
const CLEAR_ERRORS = 2.5;
/** Two entrants are level once the gap between them is known to within this many Elo, at those errors, and is still not real. */
export const LEVEL_ELO = 25;

export function isClearlyAbove(ratings: Ratings, one: number, other: number): boolean {
  const gap = (ratings.elo[one] ?? 0) - (ratings.elo[other] ?? 0);
  return gap > CLEAR_ERRORS * ratings.errorBetween(one, other);
}

/** How an entrant stands to one that is rated below it. */
export type Gap = 'clear' | 'level' | 'doubtful';

export function gapBetween(ratings: Ratings, upper: number, lower: number): Gap {
  if (isClearlyAbove(ratings, upper, lower)) return 'clear';
  return CLEAR_ERRORS * ratings.errorBetween(upper, lower) < LEVEL_ELO ? 'level' : 'doubtful';
}

/** The entrants, best first. */
export function orderOf({ elo }: Ratings): number[] {
  return range(elo.length).sort((a, b) => (elo[b] ?? 0) - (elo[a] ?? 0));
}
