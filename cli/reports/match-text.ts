// The text that `vectorlock match` prints when it has compared two bots: the score, the Elo
// difference, the verdict, and whether the first passed the `--gate` that CI can set for it.

import {
  addGunnery,
  eloOf,
  SPRT_BOUND,
  sprtRatio,
  sprtVerdict,
  type Contest,
  type Gunnery,
  type Leads,
  type Rate,
} from '#engine/trials';
import { list, percent, signed } from '#engine/narration';
import { failureLines, type Verdict } from '../trials/verdicts.ts';
import { damageTable } from './batch-text.ts';
import { battlesOf, interval, number, tableLines } from './figures.ts';

interface MatchSettings {
  readonly scenario: string;
  readonly bots: readonly [string, string];
  readonly seed: string;
  readonly leads: Leads;
  /** The first bot's share of the points. */
  readonly score: Rate;
}

export function matchLines(settings: MatchSettings, contest: Contest): string[] {
  const { scenario, bots: names, seed, leads, score } = settings;
  const { pairs, forfeits, rejectedOrders, totals } = contest;
  const ratio = sprtRatio(pairs, leads);
  const verdict = sprtVerdict(ratio);
  const elo = (share: number): string =>
    signed(Math.round(eloOf(share)) + 0).replace('Infinity', '∞');
  const [lesser, greater] = leads;
  const verdicts = {
    stronger:
      lesser === 0 ? `${names[0]} is stronger` : `${names[0]}'s lead is more than ${lesser} Elo`,
    'not-stronger':
      score.high < 0.5
        ? `${names[0]} is weaker`
        : `${names[0]}'s lead, if any, is less than ${greater} Elo`,
    undecided: 'it would take more battles to decide',
  };
  return [
    `${scenario}: ${names[0]} against ${names[1]}, ${battlesOf(totals.battles)} in pairs, seed ${seed}`,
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
    `SPRT of ${lesser} against ${greater} Elo: the log ratio is ${number(ratio, 2)}, with bounds of ±${number(SPRT_BOUND, 2)}, so ${verdicts[verdict]}.`,
    ...(forfeits + rejectedOrders > 0
      ? [`Forfeits: ${number(forfeits)}. Rejected orders: ${number(rejectedOrders)}.`]
      : []),
  ];
}

/** Whether the gate is passed and, if not, why, with each bot's fire as evidence. */
export function gateLines(
  names: MatchSettings['bots'],
  contest: Contest,
  failures: readonly Verdict[],
): string[] {
  if (failures.length === 0) return ['', 'The gate is passed.'];
  const labels = names[0] === names[1] ? [`first ${names[0]}`, `second ${names[1]}`] : names;
  const gunnery = contest.gunnery.flatMap((rows, bot) => {
    const sums: Gunnery[] = [];
    for (const row of rows) addGunnery(sums, [{ ...row, side: labels[bot] ?? '' }]);
    return sums.sort((a, b) => a.weapon.localeCompare(b.weapon));
  });
  const silent = labels.filter((label) => !gunnery.some(({ side }) => side === label));
  return [
    '',
    ...failures.flatMap((failure) =>
      failureLines({ ...failure, message: `The gate fails: ${failure.message}` }),
    ),
    ...tableLines(damageTable({ battles: contest.totals.battles, crashes: 0, gunnery })),
    ...silent.map((label) => `${label} made no attack in any battle.`),
  ];
}
