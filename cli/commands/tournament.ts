// `vectorlock tournament` ranks several bots, or several designs. Every two of them meet on paired seeds,
// and further battles go to those whose order is still in doubt.

import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { InputError, must, withCommas } from '#engine/base';
import type { Scenario } from '#engine/files';
import {
  battlesAPairing,
  boutOf,
  DEFAULT_SEED,
  Ledger,
  nextRound,
  pairingsOf,
  squadronSize,
  type Bout,
  type Fixture,
  type Format,
} from '#engine/trials';
import { isCode, readBot } from '../bots/spec.ts';
import { findScenario } from '../files/find.ts';
import {
  battlesOption,
  listIn,
  queueOption,
  readCredits,
  shardOption,
  text,
  withTrialOptions,
  type Shard,
  type TrialOptions,
} from '../options.ts';
import { printError, printJson } from '../output.ts';
import { withReportOptions } from '../reports/batch-output.ts';
import { planOf, type Draw, type Entrant, type PairingPlan } from '../tournament/draw.ts';
import { entrantsApart, findDesigns } from '../tournament/entrants.ts';
import {
  MOST_ENTRANTS,
  tournamentOutput,
  withGateOptions,
  type TournamentOutputOptions,
} from '../tournament/output.ts';
import { fixturesOf, formatOf, shardFileOf } from '../tournament/shards.ts';
import { BatchRunner } from '../trials/batch-runner.ts';
import { scenariosAt } from '../trials/find-scenarios.ts';
import { startPool } from '../trials/pools.ts';

const USUAL_SCENARIO = 'duel';
/** With no `--battles`, each pairing may have this many. It is enough to find two entrants level. */
const USUAL_BATTLES_A_PAIRING = 2000;
/** Every battle's result is held in memory, and a shard's file lists its own. */
const MOST_BATTLES = 2_500_000;

interface Options extends TrialOptions, Omit<TournamentOutputOptions, 'botTimeout'> {
  readonly bots?: readonly string[];
  readonly designs?: readonly string[];
  readonly budget?: number;
  readonly battles?: number;
  readonly seed: string;
  readonly shard?: Shard;
  readonly queue?: string;
}

export function addTournament(program: Command): void {
  const command = program
    .command('tournament')
    .description('rank several bots, or several designs, with ratings and a cross table')
    .argument('[scenario...]', `files, folders or stock names (default: ${USUAL_SCENARIO})`)
    .addOption(
      new Option('--bots <a,b,…>', 'the bots to rank').argParser(more).conflicts('designs'),
    )
    .option('--designs <a,b,…>', 'the designs to rank: stock names, files or folders', more)
    .addOption(
      new Option('--budget <credits>', 'give each design as many ships as this buys')
        .argParser(readCredits)
        .conflicts('bots'),
    )
    .addOption(
      battlesOption(
        `the most battles to fight in total (default: ${withCommas(USUAL_BATTLES_A_PAIRING)} for each pairing)`,
      ),
    )
    .option('--seed <text>', 'the same seed gives the same tournament', text, DEFAULT_SEED)
    .addOption(shardOption().conflicts(['gate', 'html', 'csv']))
    .addOption(queueOption());
  withTrialOptions(withReportOptions(withGateOptions(command))).action(tournament);
}

/** Adds to a list that may be given in parts. A path or a command that has spaces, and no comma, is one item. */
function more(typed: string, earlier: readonly string[] = []): string[] {
  const isOne = !typed.includes(',') && (/^exec:/i.test(typed) || existsSync(typed));
  return [...earlier, ...(isOne ? [typed] : listIn(text(typed)).filter(Boolean))];
}

async function tournament(given: readonly string[], options: Options): Promise<void> {
  const { seed, shard, queue } = options;
  const paths = scenariosAt(given.length > 0 ? given : [USUAL_SCENARIO]);
  const scenarios = paths.map((path) => findScenario(path, options));
  const draw = { scenarios, entrants: entrantsOf(scenarios, options), seed };
  const format = sizeOf(draw, options.battles);
  const plans = pairingsOf(format.entrants).map((two) => planOf(draw, two, options.botTimeout));
  const output = tournamentOutput(draw, options);
  const hasOwnBots = draw.entrants.some(({ bot }) => bot && isCode(bot));
  const started = performance.now();
  const seconds = (): number => Math.round(performance.now() - started) / 1000;
  const ledger = new Ledger(format);
  await BatchRunner.with(
    startPool({ queue, workers: options.workers, hasOwnBots }),
    async (runner) => {
      if (shard) {
        const bouts = await fight(runner, plans, fixturesOf(format, shard));
        if (!bouts) printError('It was stopped, and a part of a shard cannot be merged.');
        else
          printJson(
            shardFileOf(draw, { shard, planned: format.battles, bouts, seconds: seconds() }),
          );
        return;
      }
      for (let round = nextRound(ledger); round.length > 0; round = nextRound(ledger)) {
        const bouts = await fight(runner, plans, round);
        if (!bouts) return;
        round.forEach(({ pairing }, place) => ledger.add(pairing, bouts[place] ?? []));
      }
    },
  );
  if (ledger.boutsOf(0).length > 0) await output(ledger, seconds());
}

function entrantsOf(scenarios: readonly Scenario[], { bots, designs, budget }: Options): Entrant[] {
  if (bots) return entrantsApart(bots.map((name) => ({ name, bot: readBot(name) })));
  if (!designs) throw new InputError('Say what to rank, with --bots A,B,… or --designs A,B,….');
  const [first = [], ...others] = scenarios.map(({ rules }) => findDesigns(designs, rules));
  return first.map((field, place) => ({
    name: field.name,
    designs: [field, ...others.map((each) => must(each[place], 'design'))].map(
      ({ design }) => design,
    ),
    ships: budget === undefined ? undefined : squadronSize(field, budget),
  }));
}

function sizeOf(draw: Draw, battles: number | undefined): Format {
  const { length: entrants } = draw.entrants;
  if (entrants < 2 || entrants > MOST_ENTRANTS)
    throw new InputError(
      `A tournament has from 2 to ${MOST_ENTRANTS} entrants, and this has ${entrants}.`,
    );
  const pairings = pairingsOf(entrants).length;
  const format = formatOf(draw, battles ?? USUAL_BATTLES_A_PAIRING * pairings);
  if (battlesAPairing(format) === 0 || format.battles > MOST_BATTLES)
    throw new InputError(
      `--battles must be from ${withCommas(pairings * format.lap)}, for every two entrants to meet from each side of each scenario, to ${withCommas(MOST_BATTLES)}.`,
    );
  return format;
}

/** The battles of each fixture, or nothing if Ctrl-C has stopped them. */
async function fight(
  runner: BatchRunner,
  plans: readonly PairingPlan[],
  fixtures: readonly Fixture[],
): Promise<Bout[][] | undefined> {
  const parts = fixtures.map(({ pairing, ...span }) => ({
    plan: must(plans[pairing], 'plan'),
    ...span,
  }));
  return runner.all(parts, ({ lineups, sidesIn }, battle, result) =>
    boutOf(result, sidesIn(battle), must(lineups[battle % lineups.length], 'lineup').scenario),
  );
}
