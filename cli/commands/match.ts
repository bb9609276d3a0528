// `vectorlock match` finds which of two bots is stronger. Each seed is fought twice, with the sides
// swapped. Unless `--battles` is given, it stops as soon as a sequential probability ratio test
// (SPRT) has a verdict.

import { InvalidArgumentError, type Command } from 'commander';
import { InputError, quote, readNumber } from '#engine/base';
import {
  Contest,
  DEFAULT_SEED,
  eloOf,
  scoreAfterStopping,
  scoreOf,
  seatingsOf,
  seedOf,
  SPRT_BOUND,
  sprtRatio,
  sprtVerdict,
  type Leads,
} from '#engine/trials';
import { list } from '#engine/narration';
import { lineupOf, readBot } from '../bots/spec.ts';
import { findScenario } from '../files/find.ts';
import {
  battlesOption,
  failuresOption,
  listIn,
  text,
  withTrialOptions,
  type TrialOptions,
} from '../options.ts';
import { EXIT, print, printError, printJson } from '../output.ts';
import { gateLines, matchLines } from '../reports/match-text.ts';
import { BatchRunner } from '../trials/batch-runner.ts';
import { gateFailures } from '../trials/gate.ts';
import { startThreads } from '../trials/threads.ts';
import { comparisonLines, whyLost } from '../trials/why-lost.ts';

const MOST_BATTLES = 20_000;

interface Options extends TrialOptions {
  readonly bots: readonly [string, string];
  readonly battles?: number;
  readonly seed: string;
  readonly elo: Leads;
  readonly gate?: boolean;
  readonly out: string;
}

export function addMatch(program: Command): void {
  const command = program
    .command('match')
    .description('find which of two bots is stronger, by fighting each seed from both sides')
    .argument('<scenario>', 'a file, or a stock name from `list`')
    .requiredOption('--bots <a,b>', 'the two bots; scores are those of the first', readPair)
    .addOption(battlesOption('fight this many, and do not stop early'))
    .option('--seed <text>', 'pair n has the seed <text>/n', text, DEFAULT_SEED)
    .option(
      '--elo <lesser,greater>',
      'the first bot’s leads, in Elo points, that count as not stronger and as stronger',
      readLeads,
      [0, 35],
    )
    .option(
      '--gate',
      'exit 1 unless the first bot proves stronger, with no forfeit or rejected order',
    )
    .addOption(failuresOption());
  withTrialOptions(command).action(match);
}

function readPair(typed: string): [string, string] {
  const [a, b, extra] = listIn(typed);
  // The space in a lone `exec:python3 bot.py` is its own.
  const isLone = /^exec:[^,]*$/i.test(typed);
  if (a && b && extra === undefined && !isLone) return [a, b];
  throw new InvalidArgumentError(
    'It must be two bots with a comma between, such as standard,novice.',
  );
}

function readLeads(typed: string): Leads {
  const [lesser = NaN, greater = NaN, extra] = listIn(typed).map((part) => readNumber(part) ?? NaN);
  if (lesser >= -800 && lesser < greater && greater <= 800 && extra === undefined)
    return [lesser, greater];
  throw new InvalidArgumentError('It must be two rising numbers within ±800, such as 0,35.');
}

async function match(given: string, options: Options): Promise<void> {
  const { seed, elo: leads, bots: names } = options;
  const scenario = findScenario(given, options);
  const first = readBot(names[0]);
  const second = readBot(names[1]);
  const seatings = seatingsOf(scenario);
  if (seatings.some(({ length }) => length === 0))
    throw new InputError('A match needs two sides that are not allied.');
  const lineups = seatings.map((sides) => {
    const bots = scenario.sides.map(({ id }) => [id, sides.includes(id) ? first : second] as const);
    return lineupOf(scenario, Object.fromEntries(bots));
  });
  const sequential = options.battles === undefined;
  const to = 2 * Math.ceil((options.battles ?? MOST_BATTLES) / 2);
  const contest = new Contest(scenario, seatings);
  const started = performance.now();
  const plan = { lineups, seed, perSeed: 2, seconds: options.botTimeout };
  await BatchRunner.with(startThreads(options.workers), async (runner) => {
    for await (const [battle, result] of runner.results(plan, { from: 0, to }, 'battles')) {
      contest.add(battle, result);
      if (contest.crashed) break;
      if (sequential && sprtVerdict(sprtRatio(contest.pairs, leads)) !== 'undecided') break;
    }
  });

  const { pairs, forfeits, rejectedOrders } = contest;
  const score = sequential ? scoreAfterStopping(pairs, leads) : scoreOf(pairs);
  const ratio = sprtRatio(pairs, leads);
  const verdict = sprtVerdict(ratio);
  for (const [battle, trouble] of contest.troubles.values()) {
    const seated = `${names[0]} as ${list(contest.sidesIn(battle))}`;
    printError(`With seed ${quote(seedOf(seed, battle >> 1))} and ${seated}, ${trouble}`);
  }
  const terms = { ...options, bot: names[0], leads, lineups, isStronger: verdict === 'stronger' };
  const failures = options.gate ? await gateFailures(contest, terms) : [];
  const hasLost = verdict !== 'stronger' && (failures.length > 0 || score.high < 0.5);
  const isSound = !contest.crashed && forfeits === 0 && process.exitCode !== EXIT.interrupted;
  const sidesIn = (battle: number): readonly string[] => contest.sidesIn(battle);
  const comparison =
    hasLost && isSound
      ? await whyLost({ bots: names, plan, fought: contest.totals.battles, sidesIn })
      : undefined;
  if (contest.crashed || forfeits + failures.length > 0) process.exitCode ??= EXIT.failedCheck;
  if (options.json) {
    printJson({
      bots: names,
      seed,
      ...contest.totals,
      pairs,
      score: score.rate,
      scoreInterval: [score.low, score.high],
      elo: eloOf(score.rate),
      eloInterval: [eloOf(score.low), eloOf(score.high)],
      sprt: { elo: leads, ratio, bound: SPRT_BOUND },
      verdict,
      forfeits,
      rejectedOrders,
      failures,
      comparison,
      seconds: Math.round(performance.now() - started) / 1000,
    });
    return;
  }
  print(matchLines({ scenario: scenario.name, bots: names, seed, leads, score }, contest));
  if (options.gate) print(gateLines(names, contest, failures));
  if (comparison) print(comparisonLines(comparison));
}
