import type { Command } from 'commander';
import { InputError } from '../../engine/errors.ts';
import { count } from '../../engine/lists.ts';
import { plural } from '../../engine/narration/words.ts';
import { DEFAULT_BATTLES } from '../../engine/trials/expectations.ts';
import { DEFAULT_SEED } from '../../engine/trials/result.ts';
import { lineupOf, readBots, type Lineup } from '../bots/spec.ts';
import { Stable } from '../bots/stable.ts';
import { findScenario, replaceIn } from '../files.ts';
import {
  battlesOption,
  botOption,
  failuresOption,
  forceOption,
  text,
  withTrialOptions,
  type TrialOptions,
} from '../options.ts';
import { EXIT, print, printError, printJson } from '../output.ts';
import { battlesOf, number } from '../reports/figures.ts';
import { junit, type Suite } from '../reports/junit.ts';
import { ReportFile } from '../reports/report-file.ts';
import { Campaign } from '../trials/campaign.ts';
import { scenariosAt } from '../trials/find-scenarios.ts';
import { runSeries } from '../trials/series.ts';
import { hireThreads } from '../trials/threads.ts';
import { evidenceLines, failureLines, verdictsOn } from '../trials/verdicts.ts';

interface Options extends TrialOptions {
  readonly junit?: string;
  readonly out: string;
  readonly battles?: number;
  readonly bot?: readonly string[];
  readonly force: boolean;
  readonly update?: boolean;
}

export function addTest(program: Command): void {
  const command = program
    .command('test')
    .description('hold scenarios to their `expect`')
    .argument(
      '[path...]',
      'scenarios, folders of them, or stock names (default: every stock scenario)',
    )
    .option('--junit <file>', 'also write JUnit XML', text)
    .addOption(failuresOption())
    .option('--update', 'put the new hash in each file whose hash no longer holds')
    .addOption(battlesOption('fight this many of each, and check no hash'))
    .addOption(botOption())
    .addOption(forceOption());
  withTrialOptions(command).action(test);
}

async function test(paths: readonly string[], options: Options): Promise<void> {
  const files = scenariosAt(paths);
  const xml = ReportFile.at(options.junit, options.force);
  const suites: Suite[] = [];
  await Campaign.with(hireThreads(options.workers), async (campaign) => {
    for (const file of files) {
      const suite = await suiteOf(file, campaign, options);
      if (campaign.isInterrupted) return;
      suites.push(suite);
      if (suite.error !== undefined) printError(suite.error);
      if (!options.json) print(describe(suite));
    }
  });
  xml?.write(junit(suites));
  const [passed, skipped] = [count(suites, ({ ok }) => ok), files.length - suites.length];
  const failed = suites.length - passed;
  if (options.json) {
    printJson({
      ok: passed === files.length,
      passed,
      failed,
      skipped,
      scenarios: suites,
    });
  } else {
    print([
      '',
      `${plural(passed, 'scenario')} passed, and ${failed} failed${skipped > 0 ? `; stopped with ${skipped} to go` : ''}.`,
    ]);
  }
  if (failed > 0)
    process.exitCode = suites.some(({ error }) => error !== undefined)
      ? EXIT.badInput
      : EXIT.failedCheck;
}

async function suiteOf(file: string, campaign: Campaign, options: Options): Promise<Suite> {
  let lineup: Lineup;
  try {
    const found = findScenario(file, options);
    lineup = lineupOf(found, readBots(options.bot ?? [], found.sides));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      file,
      name: file,
      ok: false,
      battles: 0,
      seconds: 0,
      checks: [],
      error: error.message,
    };
  }
  const { scenario } = lineup;
  const { expect = {}, name } = scenario;
  const { botTimeout, out } = options;
  const usual = expect.battles ?? DEFAULT_BATTLES;
  const battles = options.battles ?? usual;
  const started = performance.now();
  const report = await runSeries(campaign, lineup, {
    seed: expect.seed ?? DEFAULT_SEED,
    battles,
    botTimeout,
    label: name,
  });
  const seconds = Math.round(performance.now() - started) / 1000;
  const stable = new Stable();
  try {
    const captains = stable.captainsOf(lineup, { seconds: botTimeout });
    // A hash is of one very batch, and says nothing of another.
    const same =
      battles === usual &&
      options.bot === undefined &&
      (options.system ?? options.after) === undefined;
    const stale =
      same && !campaign.isInterrupted && expect.hash !== undefined && expect.hash !== report.hash;
    const updated = stale && options.update === true && replaceIn(file, expect.hash, report.hash);
    if (options.update && same && !campaign.isInterrupted && expect.hash === undefined)
      printError(
        `${file} has no hash to update. To hold it to one, put hash: '${report.hash}' in its expect.`,
      );
    const expected = same && !updated ? expect : { ...expect, hash: undefined };
    const checks = campaign.isInterrupted
      ? []
      : await verdictsOn(report, expected, { scenario, captains, out });
    const ok = checks.every((check) => check.ok);
    return {
      file,
      name,
      ok,
      battles,
      seconds,
      updated,
      checks,
      report,
    };
  } finally {
    stable.close();
  }
}

function describe({ file, ok, battles, seconds, checks, report, updated, error }: Suite): string[] {
  if (error !== undefined) return [`FAIL  ${file}: it cannot be run`];
  const headline = `${ok ? 'ok  ' : 'FAIL'}  ${file}: ${battlesOf(battles)}, ${plural(checks.length, 'check')}, ${number(seconds, 1)} s${updated ? '; its hash is updated' : ''}`;
  const evidence = report && !ok ? evidenceLines(report) : [];
  const details = [...checks.filter((check) => !check.ok).flatMap(failureLines), ...evidence];
  return [headline, ...details.map((line) => line && `      ${line}`), ...(ok ? [] : [''])];
}
