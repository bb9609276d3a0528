// `vectorlock test` runs a batch of each scenario, and checks the results against the scenario's
// `expect`. It can also write JUnit XML.

import type { Command } from 'commander';
import { count } from '#engine/base';
import { plural } from '#engine/narration';
import { noteRead } from '../files/claims.ts';
import { refuseBadHouseRules } from '../files/house-rules.ts';
import { expandPatterns } from '../files/patterns.ts';
import { isPath } from '../files/read.ts';
import {
  battlesOption,
  botOption,
  failuresOption,
  forceOption,
  text,
  withTrialOptions,
} from '../options.ts';
import { EXIT, print, printError, printJson } from '../output.ts';
import { battlesOf, number } from '../reports/figures.ts';
import { junit, type Suite } from '../reports/junit.ts';
import { reportTo } from '../reports/report-file.ts';
import { BatchRunner } from '../trials/batch-runner.ts';
import { scenariosAt } from '../trials/find-scenarios.ts';
import { suiteOf, type SuiteOptions } from '../trials/suite.ts';
import { startThreads } from '../trials/threads.ts';
import { evidenceLines, failureLines } from '../trials/verdicts.ts';

interface Options extends SuiteOptions {
  readonly junit?: string;
  readonly force: boolean;
}

export function addTest(program: Command): void {
  const command = program
    .command('test')
    .description('check that each scenario’s results are within the ranges in its `expect` key')
    .argument(
      '[path...]',
      'scenarios, folders of them, or stock names (default: every stock scenario)',
    )
    .option('--junit <file>', 'also write JUnit XML', text)
    .addOption(failuresOption())
    .option('--update', 'rewrite each expected hash that does not match')
    .addOption(
      battlesOption(
        'battles to fight for each scenario; its hash is still checked on its own number',
      ),
    )
    .addOption(botOption())
    .addOption(forceOption());
  withTrialOptions(command).action(test);
}

async function test(paths: readonly string[], options: Options): Promise<void> {
  refuseBadHouseRules(options);
  const files = scenariosAt(expandPatterns(paths));
  for (const file of files.filter(isPath)) noteRead(file);
  const writeXml = reportTo(options.junit, options.force);
  const suites: Suite[] = [];
  await BatchRunner.with(startThreads(options.workers), async (runner) => {
    for (const file of files) {
      const suite = await suiteOf(file, runner, options);
      if (runner.isInterrupted) return;
      suites.push(suite);
      if (suite.error !== undefined) printError(suite.error);
      if (!options.json) print(describe(suite));
    }
  });
  writeXml?.(junit(suites));
  const passed = count(suites, ({ ok }) => ok);
  const skipped = files.length - suites.length;
  const failed = suites.length - passed;
  const stopped = skipped > 0 ? `; stopped with ${skipped} to go` : '';
  if (options.json)
    printJson({ ok: passed === files.length, passed, failed, skipped, scenarios: suites });
  else print(['', `${plural(passed, 'scenario')} passed, and ${failed} failed${stopped}.`]);
  const isUnreadable = suites.some(({ error }) => error !== undefined);
  if (failed > 0) process.exitCode = isUnreadable ? EXIT.badInput : EXIT.failedCheck;
}

function describe(suite: Suite): string[] {
  const { file, ok, battles, seconds, checks, report, updated, hashSkipped, error } = suite;
  if (error !== undefined) return [`FAIL  ${file}: it cannot be run`];
  const headline = `${ok ? 'ok  ' : 'FAIL'}  ${file}: ${battlesOf(battles)}, ${plural(checks.length, 'check')}, ${number(seconds, 1)} s${updated ? '; its hash is updated' : ''}${hashSkipped ? `; ${hashSkipped}` : ''}`;
  const evidence = report && !ok ? evidenceLines(report) : [];
  const known = checks.flatMap(({ isKnownMiss, message }) =>
    isKnownMiss ? `Known miss: ${message}.` : [],
  );
  const details = [
    ...known,
    ...checks.filter((check) => !check.ok).flatMap(failureLines),
    ...evidence,
  ];
  return [headline, ...details.map((line) => line && `      ${line}`), ...(ok ? [] : [''])];
}
