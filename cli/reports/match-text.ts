import { list, percent, signed } from '../../engine/narration/words.ts';
import type { Contest } from '../../engine/trials/match.ts';
import {
  type Leads,
  scoreOf,
  sprtRatio,
  sprtVerdict,
  eloOf,
  SPRT_BOUND,
} from '../../engine/trials/pairs.ts';
import { battlesOf, interval, number, tableLines } from './figures.ts';

interface Terms {
  readonly scenario: string;
  readonly bots: readonly [string, string];
  readonly seed: string;
  readonly leads: Leads;
  /** Whether it was to stop as soon as it had a verdict. */
  readonly sequential: boolean;
}

export function matchLines(
  { scenario, bots: names, seed, leads, sequential }: Terms,
  contest: Contest,
): string[] {
  const {
    pairs,
    forfeits,
    rejectedOrders,
    totals: { battles },
  } = contest;
  const [score, ratio] = [scoreOf(pairs), sprtRatio(pairs, leads)];
  const verdict = sprtVerdict(ratio);
  const elo = (share: number): string =>
    signed(Math.round(eloOf(share)) + 0).replace('Infinity', '∞');
  const [lesser, greater] = leads.map(String);
  const verdicts = {
    stronger:
      leads[0] === 0
        ? `${names[0]} is stronger`
        : `${names[0]}'s lead is more than ${lesser ?? ''} Elo`,
    'not-stronger': `${names[0]}'s lead, if any, is less than ${greater ?? ''} Elo`,
    undecided: 'it would take more battles to decide',
  };
  return [
    `${scenario}: ${names[0]} against ${names[1]}, ${battlesOf(battles)} in pairs, seed ${seed}`,
    ...tableLines({
      head: [`${names[0]} as`, 'Won', 'Drawn', 'Lost'],
      rows: contest.bySeating.map(({ sides, counts }) => [
        list(sides),
        ...counts.toReversed().map((each) => number(each)),
      ]),
      firstFigure: 1,
    }),
    '',
    `Score ${percent(score.rate)} (95% interval ${interval(score)}), which is ${elo(score.rate)} Elo (${elo(score.low)} to ${elo(score.high)}).`,
    `SPRT of ${lesser ?? ''} against ${greater ?? ''} Elo: the log ratio is ${number(ratio, 2)}, with bounds of ±${number(SPRT_BOUND, 2)}, so ${verdicts[verdict]}.`,
    ...(sequential && verdict !== 'undecided'
      ? ['Stopping early flatters the score. For a fair figure, give --battles.']
      : []),
    ...(forfeits + rejectedOrders > 0
      ? [`Forfeits: ${number(forfeits)}. Rejected orders: ${number(rejectedOrders)}.`]
      : []),
  ];
}
