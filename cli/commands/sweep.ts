import { InvalidArgumentError, type Command } from 'commander';
import { x } from 'xastscript';
import { colourOf } from '../../engine/narration/colours.ts';
import { percent } from '../../engine/narration/words.ts';
import { readNumber } from '../../engine/scenario/document/tidy.ts';
import type { BatchReport } from '../../engine/trials/batch.ts';
import type { Rate } from '../../engine/trials/intervals.ts';
import { DEFAULT_SEED } from '../../engine/trials/result.ts';
import { vary } from '../../engine/trials/vary.ts';
import { lineupOf, readBots } from '../bots/spec.ts';
import { findScenario } from '../files.ts';
import { battlesOption, botOption, text, withTrialOptions, type TrialOptions } from '../options.ts';
import { EXIT, print, printError, printJson } from '../output.ts';
import { withReportOptions, type ReportOptions } from '../reports/batch-output.ts';
import { troubleLines } from '../reports/batch-text.ts';
import { lineChart } from '../reports/charts.ts';
import { csv, rateCells } from '../reports/csv.ts';
import { battlesOf, tableLines, type Table } from '../reports/figures.ts';
import { DRAWN, page, tableOf } from '../reports/html.ts';
import { ReportFile } from '../reports/report-file.ts';
import { Campaign } from '../trials/campaign.ts';
import { runSeries } from '../trials/series.ts';
import { hireThreads } from '../trials/threads.ts';

const MOST_VALUES = 200;
/** With no step given, a range is cut into about this many. */
const USUAL_STEPS = 10;
const BAR_WIDTH = 30;

interface Variation {
  readonly setting: string;
  readonly values: readonly number[];
}

interface Options extends TrialOptions, ReportOptions {
  readonly vary: Variation;
  readonly battles: number;
  readonly seed: string;
  readonly bot?: readonly string[];
}

interface Point extends BatchReport {
  readonly value: number;
}

export function addSweep(program: Command): void {
  const command = program
    .command('sweep')
    .description('run a batch at each value of one setting, and chart the win rates')
    .argument('<scenario>', 'a file, or a stock name from `list`')
    .requiredOption(
      '--vary <setting=values>',
      'such as Vigilant.armour=30..60:5, or turnLimit=10,20,40',
      readVariation,
    )
    .addOption(battlesOption('how many at each value').default(300))
    .option('--seed <text>', 'every value gets the same seeds, from this', text, DEFAULT_SEED)
    .addOption(botOption());
  withTrialOptions(withReportOptions(command)).action(sweep);
}

function readVariation(typed: string, earlier?: Variation): Variation {
  if (earlier) throw new InvalidArgumentError('A sweep varies only one setting.');
  const [, setting = '', given = ''] = /^(.*)=(.*)$/.exec(typed) ?? [];
  const read = (word = ''): number => readNumber(word.trim()) ?? NaN;
  const range = /^(.+?)\.\.(.+?)(?::(.+))?$/.exec(given);
  let values = given.split(',').map((word) => read(word));
  if (range) {
    const [from, to] = [
      Math.min(read(range[1]), read(range[2])),
      Math.max(read(range[1]), read(range[2])),
    ];
    const step =
      range[3] === undefined ? Math.max(1, Math.round((to - from) / USUAL_STEPS)) : read(range[3]);
    const length =
      step > 0 ? Math.min(MOST_VALUES + 1, Math.floor((to - from) / step + 1e-9) + 1) : 0;
    values = Array.from({ length }, (_, index) => Number((from + index * step).toPrecision(12)));
  }
  if (setting.trim() === '' || values.length === 0 || values.some(Number.isNaN)) {
    throw new InvalidArgumentError('It must be SETTING=FROM..TO:STEP, or SETTING=A,B,C.');
  }
  if (values.length > MOST_VALUES)
    throw new InvalidArgumentError(`It may have at most ${MOST_VALUES} values.`);
  return { setting: setting.trim(), values: [...new Set(values)].sort((a, b) => a - b) };
}

async function sweep(given: string, options: Options): Promise<void> {
  const {
    vary: { setting, values },
    seed,
    battles,
    botTimeout,
  } = options;
  const scenario = findScenario(given, options);
  const bots = readBots(options.bot ?? [], scenario.sides);
  const lineups = values.map((value) => ({
    value,
    lineup: lineupOf(vary(scenario, setting, value), bots),
  }));
  const [csvFile, htmlFile] = [
    ReportFile.at(options.csv, options.force),
    ReportFile.at(options.html, options.force),
  ];
  const points: Point[] = [];
  await Campaign.with(hireThreads(options.workers), async (campaign) => {
    for (const { value, lineup } of lineups) {
      const report = await runSeries(campaign, lineup, {
        seed,
        battles,
        botTimeout,
        label: `at ${value}`,
      });
      if (campaign.isInterrupted) return;
      points.push({ value, ...report });
    }
  });

  const series = [
    ...scenario.sides.map(({ id }, place) => ({
      name: id,
      colour: colourOf(place),
      rates: points.flatMap(({ winRates }) => winRates[id] ?? []),
    })),
    { name: 'drawn', colour: DRAWN, rates: points.map(({ drawRate }) => drawRate) },
  ];
  const ratesAt = (index: number): Rate[] => series.flatMap(({ rates }) => rates[index] ?? []);
  const table: Table = {
    head: [setting, ...series.map(({ name }) => name), 'Median turns'],
    rows: points.map(({ value, medianTurns }, index) => [
      `${value}`,
      ...ratesAt(index).map(withInterval),
      `${medianTurns}`,
    ]),
    firstFigure: 1,
  };
  const subtitle = `${battlesOf(battles)} at each value, seed ${seed}, with 95% intervals`;
  csvFile?.write(
    csv([
      [
        setting,
        'battles',
        ...series.flatMap(({ name }) => [name, `${name} low`, `${name} high`]),
        'median turns',
      ],
      ...points.map(({ value, medianTurns }, index) => [
        value,
        battles,
        ...ratesAt(index).flatMap(rateCells),
        medianTurns,
      ]),
    ]),
  );
  const chart = lineChart(
    setting,
    points.map(({ value }) => value),
    series,
  );
  htmlFile?.write(
    page(scenario.name, `${subtitle}.`, [
      x('h2', `Win rates by ${setting}`),
      chart,
      tableOf(table),
    ]),
  );
  for (const point of points)
    for (const line of troubleLines(point)) printError(`At ${point.value}: ${line}`);
  if (points.some(({ crashes }) => crashes > 0)) process.exitCode = EXIT.failedCheck;
  if (options.json) {
    printJson({ scenario: scenario.name, setting, seed, points });
    return;
  }
  const bars = [`${series[0]?.name ?? ''} wins`, ...(series[0]?.rates.map(barOf) ?? [])];
  print([
    `${scenario.name}: ${subtitle}`,
    ...tableLines(table).map((line, index) => line && `${line}  ${bars[index - 1] ?? ''}`),
  ]);
}

function withInterval({ rate, low, high }: Rate): string {
  return `${percent(rate)} (${Math.floor(100 * low)}–${Math.ceil(100 * high)})`;
}

function barOf({ rate }: Rate): string {
  return '█'.repeat(Math.round(BAR_WIDTH * rate)).padEnd(BAR_WIDTH, '·');
}
