// `vectorlock sweep` runs a batch at each value of a setting, such as a ship's armour, or at each
// pair of values of two settings, and charts the win rates.

import { InvalidArgumentError, type Command } from 'commander';
import { foldCase, InputError, match, must, quote, sortedBy } from '#engine/base';
import { DEFAULT_SEED, isSpoilt, vary } from '#engine/trials';
import { lineupOf, readBots } from '../bots/spec.ts';
import { findDesign, findScenario } from '../files/find.ts';
import {
  battlesOption,
  botOption,
  listIn,
  readOption,
  text,
  withTrialOptions,
  type TrialOptions,
} from '../options.ts';
import { EXIT, print, printError, printJson } from '../output.ts';
import { withReportOptions, type ReportOptions } from '../reports/batch-output.ts';
import { troubleLines } from '../reports/batch-text.ts';
import { reportTo } from '../reports/report-file.ts';
import { sweepReport, type Point } from '../reports/sweep-report.ts';
import { BatchRunner } from '../trials/batch-runner.ts';
import { runSeries } from '../trials/series.ts';
import { startThreads } from '../trials/threads.ts';

const MOST_VALUES = 200;
const MOST_POINTS = 400;
/** With no step given, a range is cut into about this many. */
const USUAL_STEPS = 10;

interface Variation {
  readonly setting: string;
  readonly values: readonly (number | string)[];
}

interface Options extends TrialOptions, ReportOptions {
  readonly vary: readonly [Variation] | readonly [Variation, Variation];
  readonly battles: number;
  readonly seed: string;
  readonly bot?: readonly string[];
}

export function addSweep(program: Command): void {
  const command = program
    .command('sweep')
    .description('run a batch at each value of one setting or two, and chart the win rates')
    .argument('<scenario>', 'a file, or a stock name from `list`')
    .requiredOption(
      '--vary <setting=values>',
      'such as Vigilant.armour=30..60:5, or Vigilant.design=scout,corsair; may be given twice',
      withVariation,
    )
    .addOption(battlesOption('how many at each value').default(300))
    .option('--seed <text>', 'every value gets the same seeds, from this', text, DEFAULT_SEED)
    .addOption(botOption());
  withTrialOptions(withReportOptions(command)).action(sweep);
}

function withVariation(typed: string, earlier: readonly Variation[] = []): Variation[] {
  const all = [...earlier, readVariation(typed)];
  if (all.length > 2) throw new InvalidArgumentError('A sweep varies at most two settings.');
  if (new Set(all.map(({ setting }) => foldCase(setting))).size < all.length)
    throw new InvalidArgumentError('That setting is already varied.');
  if (all.reduce((points, { values }) => points * values.length, 1) > MOST_POINTS)
    throw new InvalidArgumentError(`Two settings may have at most ${MOST_POINTS} pairs of values.`);
  return all;
}

/** Numbers are put in rising order, and words are left in the order given. */
function readVariation(typed: string): Variation {
  const [, setting = '', given = ''] = /^(.*)=(.*)$/.exec(typed) ?? [];
  const read = (word = ''): number => readOption(word) ?? NaN;
  // The dots of a path such as ../ship.yaml make no range.
  const range = /^([^/\\]+?)\.\.([^/\\]+?)(?::(.+))?$/.exec(given);
  if (!range && /\d[, ]0\d\d(?!\d)/.test(given))
    throw new InvalidArgumentError(
      'In a list, write numbers with no commas between their thousands, and no spaces.',
    );
  const words = listIn(given).filter(Boolean);
  let values = words.map((word) => read(word));
  if (range) {
    const ends = [read(range[1]), read(range[2])];
    const from = Math.min(...ends);
    const to = Math.max(...ends);
    const step =
      range[3] === undefined ? Math.max(1, Math.round((to - from) / USUAL_STEPS)) : read(range[3]);
    const length =
      step > 0 ? Math.min(MOST_VALUES + 1, Math.floor((to - from) / step + 1e-9) + 1) : 0;
    values = Array.from({ length }, (_, index) => Number((from + index * step).toPrecision(12)));
  }
  if (setting.trim() === '' || values.length === 0) {
    throw new InvalidArgumentError('It must be SETTING=FROM..TO:STEP, or SETTING=A,B,C.');
  }
  if (values.length > MOST_VALUES)
    throw new InvalidArgumentError(`It may have at most ${MOST_VALUES} values.`);
  if (range || !values.some(Number.isNaN))
    return { setting: setting.trim(), values: [...new Set(values)].sort((a, b) => a - b) };
  return { setting: setting.trim(), values: [...new Set(words)] };
}

async function sweep(given: string, options: Options): Promise<void> {
  const { seed, battles } = options;
  const [across, down] = options.vary;
  const settings = options.vary.map(({ setting }) => setting);
  const scenario = findScenario(given, options);
  const bots = readBots(options.bot ?? [], scenario.sides);
  const twice = Object.keys(bots).find((side) => match(`${side}.bot`, settings));
  if (twice !== undefined)
    throw new InputError(`The bot of ${quote(twice)} is given by both --vary and --bot.`);
  const grid = across.values.flatMap(
    (value) => down?.values.map((other) => [value, other]) ?? [[value]],
  );
  const lineups = grid.map((values) => {
    const changes = values.map((value, place) => ({ setting: settings[place] ?? '', value }));
    // A whole design comes first, or it would undo a change to one of its parts.
    const varied = sortedBy(changes, ({ setting }) => [/\.design$/i.test(setting) ? 0 : 1]).reduce(
      (soFar, { setting, value }) => vary(soFar, setting, value, findDesign),
      scenario,
    );
    return { values, lineup: lineupOf(varied, bots) };
  });
  const writeCsv = reportTo(options.csv, options.force);
  const writeHtml = reportTo(options.html, options.force);
  const points: Point[] = [];
  await BatchRunner.with(startThreads(options.workers), async (runner) => {
    for (const { values, lineup } of lineups) {
      const report = await runSeries(runner, lineup, {
        ...options,
        label: `at ${values.join(', ')}`,
      });
      if (runner.isInterrupted) return;
      points.push({ value: must(values[0], 'value'), values, ...report });
    }
  });

  const report = sweepReport({ scenario, settings, seed, battles }, points);
  writeCsv?.(report.csv);
  writeHtml?.(report.html);
  for (const point of points)
    for (const line of troubleLines(point)) printError(`At ${point.values.join(', ')}: ${line}`);
  if (points.some(isSpoilt)) process.exitCode = EXIT.failedCheck;
  if (options.json) {
    const { setting } = across;
    printJson({
      scenario: scenario.name,
      setting,
      settings,
      seed,
      points,
      remarks: report.remarks,
    });
    report.remarks.forEach(printError);
  } else {
    print(report.lines);
  }
}
