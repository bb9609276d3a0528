// A tournament's result: the standings, the cross table, and any circles in which each entrant beats
// the next.

import { maxBy, sumBy } from 'es-toolkit';
import { count, groupBy, must, sortedBy } from '#engine/base';
import { Z } from '../intervals.ts';
import { scoreOf } from '../pairs.ts';
import type { Bout, Ledger } from './ledger.ts';
import { gapBetween, isClearlyAbove, orderOf, ratingsOf, type Gap } from './ratings.ts';

export interface Standing {
  readonly name: string;
  /** In Elo, from a mean of 0, with its 95% interval. */
  readonly rating: number;
  readonly low: number;
  readonly high: number;
  readonly battles: number;
  /** How it stands to the next entrant down, if there is one. */
  readonly gap: Gap | null;
  /** The entrants that are rated above it beyond doubt. */
  readonly below: readonly string[];
}

/** How one entrant did against another. */
export interface Meeting {
  /** The pairing's place among all pairings. */
  readonly pairing: number;
  readonly name: string;
  readonly rival: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Its share of the points, with the 95% interval. */
  readonly score: number;
  readonly low: number;
  readonly high: number;
  /** The number of a battle with the commonest result and, among those, the median length. */
  readonly typical: number;
}

export interface TournamentTable {
  readonly battles: number;
  /** No gap between neighbours in the standings is in doubt. */
  readonly isClear: boolean;
  readonly standings: readonly Standing[];
  /** Each pairing from both sides, in the order of the standings. */
  readonly meetings: readonly Meeting[];
  /** In each, the first beats the second, the second the third, and the third the first, all beyond their intervals. */
  readonly circles: readonly (readonly [string, string, string])[];
}

/** `names` are the entrants', in the order that the ledger has them. */
export function tableOf(ledger: Ledger, names: readonly string[]): TournamentTable {
  const ratings = ratingsOf(ledger);
  const order = orderOf(ratings);
  const nameOf = (entrant: number): string => must(names[entrant], 'entrant');
  const ranked = order.map(nameOf);
  const meetings = sortedBy(
    ledger.pairings.flatMap(([first, second], pairing) =>
      meetingsOf(ledger, pairing, nameOf(first), nameOf(second)),
    ),
    ({ name, rival }) => [ranked.indexOf(name), ranked.indexOf(rival)],
  );
  const standings = order.map((entrant, place): Standing => {
    const name = nameOf(entrant);
    const rating = ratings.elo[entrant] ?? 0;
    const reach = Z * ratings.errorOf(entrant);
    const next = order[place + 1];
    return {
      name,
      rating,
      low: rating - reach,
      high: rating + reach,
      battles: sumBy(meetings, (each) => (each.name === name ? battlesIn(each) : 0)),
      gap: next === undefined ? null : gapBetween(ratings, entrant, next),
      below: order.filter((other) => isClearlyAbove(ratings, other, entrant)).map(nameOf),
    };
  });
  return {
    battles: sumBy(meetings, battlesIn) / 2,
    isClear: standings.every(({ gap }) => gap !== 'doubtful'),
    standings,
    meetings,
    circles: circlesAmong(meetings, ranked),
  };
}

function battlesIn({ wins, draws, losses }: Meeting): number {
  return wins + draws + losses;
}

function meetingsOf(ledger: Ledger, pairing: number, name: string, rival: string): Meeting[] {
  const bouts = ledger.boutsOf(pairing);
  const [losses = 0, draws = 0, wins = 0] = [0, 1, 2].map((points) =>
    count(bouts, ([scored]) => scored === points),
  );
  const { rate, low, high } = scoreOf(ledger.pairsOf(pairing));
  const both = { pairing, draws, typical: typicalOf(bouts) };
  const turned = { wins: losses, losses: wins, score: 1 - rate, low: 1 - high, high: 1 - low };
  return [
    { ...both, name, rival, wins, losses, score: rate, low, high },
    { ...both, name: rival, rival: name, ...turned },
  ];
}

function typicalOf(bouts: readonly Bout[]): number {
  const numbered = bouts.map(([points, turns], battle) => ({ points, turns, battle }));
  const byResult = [...groupBy(numbered, ({ points }) => points).values()];
  const commonest = sortedBy(maxBy(byResult, ({ length }) => length) ?? [], ({ turns }) => [turns]);
  return commonest[commonest.length >> 1]?.battle ?? 0;
}

/** Each circle is listed once, from its best entrant. */
function circlesAmong(
  meetings: readonly Meeting[],
  ranked: readonly string[],
): TournamentTable['circles'] {
  const victories = groupBy(
    meetings.filter(({ low }) => low > 0.5),
    ({ name }) => name,
  );
  const beatenBy = (name: string): string[] =>
    (victories.get(name) ?? []).map(({ rival }) => rival);
  return ranked.flatMap((first, place) => {
    const isLower = (name: string): boolean => ranked.indexOf(name) > place;
    return beatenBy(first)
      .filter(isLower)
      .flatMap((second) =>
        beatenBy(second)
          .filter((third) => isLower(third) && beatenBy(third).includes(first))
          .map((third) => [first, second, third] as const),
      );
  });
}
