// Decides which battles a tournament fights next. It goes only by the results so far, so the same
// battles are fought on any number of threads, through a queue, or out of shards.

import { sum, sumBy } from 'es-toolkit';
import { must } from '#engine/base';
import { scoreOf } from '../pairs.ts';
import { battlesAPairing, type Ledger } from './ledger.ts';
import { gapBetween, orderOf, ratingsOf, type Ratings } from './ratings.ts';

/** Every pairing opens with this many battles, and one that is in doubt is given at least as many more. */
const OPENING_BATTLES = 16;
/** A pairing that is in doubt grows by this share in each round. */
const GROWTH = 0.25;
/** Battles between entrants whose chances are further apart than this say little about either. */
const LOPSIDED = 0.9;
/** A pairing whose score is this many standard errors from what the ratings foresee may be part of a circle. */
const SURPRISE_ERRORS = 2;

/** A pairing's battles from one number up to, but not including, another. */
export interface Fixture {
  readonly pairing: number;
  readonly from: number;
  readonly to: number;
}

/** The next round. It is empty once the order is clear, or the battles that could make it so are spent. */
export function nextRound(ledger: Ledger): Fixture[] {
  const { pairings, format } = ledger;
  const most = battlesAPairing(format);
  const all = pairings.map((_, pairing) => pairing);
  const foughtBy = (pairing: number): number => ledger.boutsOf(pairing).length;
  const hasRoom = (pairing: number): boolean => foughtBy(pairing) < most;
  const fixtureOf = (pairing: number): Fixture => {
    const from = foughtBy(pairing);
    const laps = Math.ceil(Math.max(OPENING_BATTLES, GROWTH * from) / format.lap);
    return { pairing, from, to: Math.min(most, from + laps * format.lap) };
  };
  if (foughtBy(0) === 0) return all.filter(hasRoom).map(fixtureOf);

  const ratings = ratingsOf(ledger);
  const order = orderOf(ratings);
  const wanted = order.slice(1).flatMap((lower, place) => {
    const upper = must(order[place], 'entrant');
    if (gapBetween(ratings, upper, lower) !== 'doubtful') return [];
    const direct = pairings.findIndex((two) => two.includes(upper) && two.includes(lower));
    if (hasRoom(direct)) return direct;
    // The two have had their share, but can still be compared through their other rivals.
    return all.filter((pairing) => {
      const two = must(pairings[pairing], 'pairing');
      const chance = ratings.expected(...two);
      return (
        (two.includes(upper) || two.includes(lower)) && Math.max(chance, 1 - chance) < LOPSIDED
      );
    });
  });
  return all
    .filter(hasRoom)
    .filter((pairing) => wanted.includes(pairing) || isUnprovenUpset(ledger, ratings, pairing))
    .map(fixtureOf);
}

/** Whether the entrant that is rated lower is surprisingly ahead in a pairing, though not yet beyond doubt. */
function isUnprovenUpset(ledger: Ledger, ratings: Ratings, pairing: number): boolean {
  const pairs = ledger.pairsOf(pairing);
  const count = sum(pairs);
  const score = sumBy(pairs, (times, quarters) => (times * quarters) / 4) / count;
  const chance = ratings.expected(...must(ledger.pairings[pairing], 'pairing'));
  const error = Math.sqrt((chance * (1 - chance)) / (2 * count));
  const isUpset = (score - 0.5) * (chance - 0.5) < 0;
  if (!isUpset || Math.abs(score - chance) < SURPRISE_ERRORS * error) return false;
  const { low, high } = scoreOf(pairs);
  return low <= 0.5 && high >= 0.5;
}
