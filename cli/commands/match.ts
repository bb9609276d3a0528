import { InvalidArgumentError, type Command } from 'commander';
import { InputError, must } from '../../engine/errors.ts';
import { list, percent, signed } from '../../engine/narration/words.ts';
import { readNumber } from '../../engine/scenario/document/tidy.ts';
import { quote } from '../../engine/names.ts';
import { Contest, seatingsOf } from '../../engine/trials/match.ts';
import { eloOf, scoreOf, SPRT_BOUND, sprtRatio } from '../../engine/trials/pairs.ts';
import { DEFAULT_SEED, seedOf } from '../../engine/trials/result.ts';
import { lineupOf, readBot } from '../bots/spec.ts';
import { findScenario } from '../files.ts';
import { battlesOption, text, withTrialOptions, type TrialOptions } from '../options.ts';
import { EXIT, print, printError, printJson } from '../output.ts';
import { battlesOf, interval, number, tableLines } from '../reports/figures.ts';
import { Campaign } from '../trials/campaign.ts';
import { hireThreads } from '../trials/threads.ts';

const MOST_BATTLES = 20_000;

type Leads = readonly [lesser: number, greater: number];
type Verdict = 'stronger' | 'not-stronger' | 'undecided';

interface Options extends TrialOptions {
  readonly bots: readonly [string, string];
  readonly battles?: number;
  readonly seed: string;
  readonly elo: Leads;
  readonly gate?: boolean;
}

export function addMatch(program: Command): void {
  const command = program
    .command('match')
    .description('find which of two bots is stronger, on paired seeds with sides swapped')
    .argument('<scenario>', 'a file, or a stock name from `list`')
    .requiredOption('--bots <a,b>', 'the two bots; scores are those of the first', readPair)
    .addOption(battlesOption('fight this many, and do not stop early'))
    .option('--seed <text>', 'pair n has the seed <text>/n', text, DEFAULT_SEED)
    .option('--elo <lesser,greater>', 'the two leads that SPRT decides between', readLeads, [0, 35])
    .option('--gate', 'exit 1 unless the first bot proves stronger, with no forfeit by either');
  withTrialOptions(command).action(match);
}

function readPair(typed: string): [string, string] {
  const [a, b, extra] = typed.split(',').map((part) => part.trim());
  if (a && b && extra === undefined) return [a, b];
  throw new InvalidArgumentError(
    'It must be two bots with a comma between, such as search,standard.',
  );
}

function readLeads(typed: string): Leads {
  const [lesser = NaN, greater = NaN, extra] = typed
    .split(',')
    .map((part) => readNumber(part.trim()) ?? NaN);
  if (lesser >= -800 && lesser < greater && greater <= 800 && extra === undefined)
    return [lesser, greater];
  throw new InvalidArgumentError('It must be two rising numbers within ±800, such as 0,35.');
}

async function match(given: string, options: Options): Promise<void> {
  const { seed, elo: leads, bots: names } = options;
  const scenario = findScenario(given, options);
  const [first, second] = [readBot(names[0]), readBot(names[1])];
  const seatings = seatingsOf(scenario);
  if (seatings.some(({ length }) => length === 0))
    throw new InputError('A match needs two sides that are not allied.');
  const lineups = seatings.map((sides) =>
    lineupOf(
      scenario,
      Object.fromEntries(scenario.sides.map(({ id }) => [id, sides.includes(id) ? first : second])),
    ),
  );
  const sequential = options.battles === undefined;
  const to = 2 * Math.ceil((options.battles ?? MOST_BATTLES) / 2);
  const contest = new Contest(scenario, seatings);
  const started = performance.now();
  await Campaign.with(hireThreads(options.workers), async (campaign) => {
    const plan = { lineups, seed, perSeed: 2, seconds: options.botTimeout };
    for await (const [battle, result] of campaign.results(plan, { from: 0, to }, 'battles')) {
      contest.add(battle, result);
      if (
        contest.crashed ||
        (sequential && Math.abs(sprtRatio(contest.pairs, leads)) >= SPRT_BOUND)
      )
        break;
    }
  });

  const { pairs, forfeits, rejectedOrders } = contest;
  const { battles, wins, draws, losses } = contest.totals;
  const score = scoreOf(pairs);
  const ratio = sprtRatio(pairs, leads);
  const verdict: Verdict =
    ratio >= SPRT_BOUND ? 'stronger' : ratio <= -SPRT_BOUND ? 'not-stronger' : 'undecided';
  for (const [battle, trouble] of contest.troubles.values()) {
    const sides = list(must(seatings[battle % seatings.length], 'seating'));
    printError(
      `With seed ${quote(seedOf(seed, battle >> 1))} and ${names[0]} as ${sides}, ${trouble}`,
    );
  }
  if (contest.crashed || (options.gate && (verdict !== 'stronger' || forfeits > 0)))
    process.exitCode ??= EXIT.failedCheck;
  if (options.json) {
    printJson({
      bots: names,
      seed,
      battles,
      wins,
      draws,
      losses,
      pairs,
      score: score.rate,
      scoreInterval: [score.low, score.high],
      elo: eloOf(score.rate),
      eloInterval: [eloOf(score.low), eloOf(score.high)],
      sprt: { elo: leads, ratio, bound: SPRT_BOUND },
      verdict,
      forfeits,
      rejectedOrders,
      seconds: Math.round(performance.now() - started) / 1000,
    });
    return;
  }
  const elo = (share: number): string =>
    signed(Math.round(eloOf(share)) + 0).replace('Infinity', '∞');
  const [lesser, greater] = leads.map(String);
  const verdicts: Record<Verdict, string> = {
    stronger:
      leads[0] === 0
        ? `${names[0]} is stronger`
        : `${names[0]}'s lead is more than ${lesser ?? ''} Elo`,
    'not-stronger': `${names[0]}'s lead, if any, is less than ${greater ?? ''} Elo`,
    undecided: 'it would take more battles to decide',
  };
  print([
    `${scenario.name}: ${names[0]} against ${names[1]}, ${battlesOf(battles)} in pairs, seed ${seed}`,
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
  ]);
}
