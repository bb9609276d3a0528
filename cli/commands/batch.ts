// `vectorlock batch` fights one scenario many times, in this machine's threads or through a Redis
// queue, and reports who wins and how. With `--shard` it fights only a part of the batch, for
// `merge` to join.

import { createHash } from 'node:crypto';
import type { Command } from 'commander';
import { FORMAT, VERSION } from '#engine/base';
import { RULES_REVISION } from '#engine/rules';
import { addResult, DEFAULT_SEED, newTally, seedOf } from '#engine/trials';
import { findLineup, type Lineup, type LineupOptions } from '../bots/spec.ts';
import { withAnyFile } from '../files/growing-file.ts';
import {
  battlesOption,
  botOption,
  queueOption,
  shardOption,
  text,
  withTrialOptions,
  type Shard,
  type TrialOptions,
} from '../options.ts';
import { batchOutput, withReportOptions, type ReportOptions } from '../reports/batch-output.ts';
import { csv, csvLine, LOG_HEAD, logRow } from '../reports/csv.ts';
import { reportTo, savingReport } from '../reports/report-file.ts';
import { BatchRunner } from '../trials/batch-runner.ts';
import { startPool } from '../trials/pools.ts';
import { planOf } from '../trials/series.ts';

const USUAL_BATTLES = 1000;

interface Options extends TrialOptions, LineupOptions, ReportOptions {
  readonly battles?: number;
  readonly seed?: string;
  readonly shard?: Shard;
  readonly queue?: string;
  readonly log?: string;
}

export function addBatch(program: Command): void {
  const command = program
    .command('batch')
    .description('fight many battles, and report who wins and how')
    .argument('<scenario>', 'a file, or a stock name from `list`')
    .addOption(
      battlesOption(`how many (default: from the scenario’s \`expect\`, or ${USUAL_BATTLES})`),
    )
    .option(
      '--seed <text>',
      `battle n has the seed <text>/n (default: from the scenario’s \`expect\`, or ${DEFAULT_SEED})`,
      text,
    )
    .addOption(botOption())
    .addOption(shardOption())
    .addOption(queueOption())
    .option('--log <file>', 'also write a row of CSV for each battle', text);
  withTrialOptions(withReportOptions(command)).action(batch);
}

async function batch(given: string, options: Options): Promise<void> {
  const { queue, shard: [which, of] = [1, 1] } = options;
  const lineup = findLineup(given, options);
  const { name, expect } = lineup.scenario;
  const planned = options.battles ?? expect?.battles ?? USUAL_BATTLES;
  const seed = options.seed ?? expect?.seed ?? DEFAULT_SEED;
  const from = Math.floor((planned * (which - 1)) / of);
  const to = Math.floor((planned * which) / of);
  const output = batchOutput(options);
  // The log is claimed as any report is, but is written a row at a time.
  reportTo(options.log, options.force);
  const id = fingerprint(lineup, seed, planned);
  const tally = newTally(lineup.scenario, seed);
  const plan = planOf(lineup, seed, options.botTimeout);
  const started = performance.now();
  const hasOwnBots = Object.keys(lineup.own).length > 0;
  const pool = startPool({ queue, workers: options.workers, hasOwnBots });
  await BatchRunner.with(pool, (runner) =>
    withAnyFile(options.log, 'overwrite', async (log) => {
      log?.append(csv([LOG_HEAD]));
      for await (const [battle, result] of runner.results(plan, { from, to }, 'battles')) {
        addResult(tally, battle, result);
        log?.append(csvLine(logRow(seedOf(seed, battle), result)));
      }
      savingReport(() => log?.keep());
    }),
  );
  output({
    format: FORMAT,
    kind: 'batch',
    scenario: name,
    houseRules: options.houseRules && [...options.houseRules],
    batch: id,
    planned,
    spans: [[from, from + tally.battles]],
    seconds: Math.round(performance.now() - started) / 1000,
    interrupted: tally.battles < to - from,
    ...tally,
  });
}

function fingerprint({ scenario, own }: Lineup, seed: string, planned: number): string {
  const bots = Object.entries(own).map(([side, bot]) => `${side} ${bot.code}`);
  const facts = [VERSION, RULES_REVISION, scenario, bots.sort(), seed, planned];
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16);
}
