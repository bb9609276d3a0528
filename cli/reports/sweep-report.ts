// Builds the report of `vectorlock sweep`, as text, CSV and HTML.

import type { Element } from 'xast';
import { x } from 'xastscript';
import { groupBy } from '#engine/base';
import type { Scenario } from '#engine/files';
import type { BatchReport, Rate } from '#engine/trials';
import { colourOf, list, percent } from '#engine/narration';
import { barChart, lineChart, type Series } from './charts.ts';
import { csv, rateCells } from './csv.ts';
import { battlesOf, tableLines, type Table } from './figures.ts';
import { heatMap } from './heat-map.ts';
import { DRAWN, page, rateBar, tableOf } from './html.ts';

const BAR_WIDTH = 30;

/** The results of the batch at one value of each setting. */
export interface Point extends BatchReport {
  /** The first setting's value, and the values of all. */
  readonly value: number | string;
  readonly values: readonly (number | string)[];
}

interface SweepSettings {
  readonly scenario: Scenario;
  readonly settings: readonly string[];
  readonly seed: string;
  readonly battles: number;
}

/** A sweep's win rates for the terminal, a spreadsheet and a browser. */
export function sweepReport(
  { scenario, settings, seed, battles }: SweepSettings,
  points: readonly Point[],
): { lines: string[]; csv: string; html: string; remarks: string[] } {
  const setting = list(settings);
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
    head: [...settings, ...series.map(({ name }) => name), 'Median turns'],
    rows: points.map(({ values, medianTurns }, index) => [
      ...values.map(String),
      ...ratesAt(index).map(withInterval),
      `${medianTurns}`,
    ]),
    firstFigure: settings.length,
  };
  const subtitle = `${battlesOf(battles)} at each value, seed ${seed}, with 95% intervals`;
  const bars = [`${series[0]?.name ?? ''} wins`, ...(series[0]?.rates.map(barOf) ?? [])];
  const numbers = points.flatMap(({ values: [value, other] }) =>
    typeof value === 'number' && other === undefined ? value : [],
  );
  const charts =
    settings.length > 1
      ? series.slice(0, -1).flatMap(({ name, rates }) => heatMapOf(name, rates, settings, points))
      : numbers.length === points.length
        ? [lineChart(setting, numbers, series)]
        : series.slice(0, -1).flatMap((each) => barsOf(each, points));
  const rateHeads = series.flatMap(({ name }) => [name, `${name} low`, `${name} high`]);
  const remarks = sameBattles(setting, points);
  return {
    remarks,
    lines: [
      `${scenario.name}: ${subtitle}`,
      ...tableLines(table).map((line, index) => line && `${line}  ${bars[index - 1] ?? ''}`),
      ...(remarks.length > 0 ? ['', ...remarks] : []),
    ],
    csv: csv([
      [...settings, 'battles', ...rateHeads, 'median turns'],
      ...points.map(({ values, medianTurns }, index) => [
        ...values,
        battles,
        ...ratesAt(index).flatMap(rateCells),
        medianTurns,
      ]),
    ]),
    html: page(scenario.name, `${subtitle}.`, [
      x('h2', `Win rates by ${setting}`),
      ...charts,
      tableOf(table),
      ...remarks.map((remark) => x('p', remark)),
    ]),
  };
}

/** One side's win rates, with a row for each value of the first setting and a column for each of the second. */
function heatMapOf(
  side: string,
  rates: readonly Rate[],
  [down = '', across = '']: readonly string[],
  points: readonly Point[],
): Element[] {
  const cells = points.flatMap(({ values: [row, column] }, place) => {
    const rate = rates[place];
    return rate ? { row: `${row}`, column: `${column}`, rate } : [];
  });
  const rows = [...groupBy(cells, ({ row }) => row)].map(([name, own]) => ({
    name,
    cells: own.map(({ rate }) => ({
      share: rate.rate,
      text: `${Math.round(100 * rate.rate)}%`,
      detail: withInterval(rate),
    })),
  }));
  const columns = [...new Set(cells.map(({ column }) => column))];
  return [
    x('p', `How often ${side} wins, with ${down} down the side and ${across} across the top.`),
    heatMap({ corner: down, columns, rows }),
  ];
}

/** One side's win rate at each of some words, which have no order that a line could show. */
function barsOf({ name, colour, rates }: Series, points: readonly Point[]): Element[] {
  const bars = rates.map((rate, place) => rateBar(`${points[place]?.value}`, colour, rate));
  return [x('p', `How often ${name} wins.`), barChart(`How often ${name} wins`, bars, 1)];
}

function withInterval({ rate, low, high }: Rate): string {
  return `${percent(rate)} (${Math.floor(100 * low)}–${Math.ceil(100 * high)})`;
}

function barOf({ rate }: Rate): string {
  return '█'.repeat(Math.round(BAR_WIDTH * rate)).padEnd(BAR_WIDTH, '·');
}

/**
 * Remarks on values that gave identical battles, since a chart cannot show whether a line is flat
 * by chance or because the setting does nothing.
 */
function sameBattles(setting: string, points: readonly Point[]): string[] {
  const groups = [...groupBy(points, ({ hash }) => hash).values()];
  const alike = groups.filter(({ length }) => length > 1);
  const remarks = alike.map((group) =>
    group.length === points.length
      ? `Every value gave the very same battles, so ${setting} makes no difference here.`
      : `The values ${list(group.map(({ values }) => values.join(' with ')))} gave the very same battles.`,
  );
  const steps =
    "Armour counts in steps, such as where it passes a weapon's penetration, or half of that.";
  return remarks.length > 0 && /armou?r$/i.test(setting) ? [...remarks, steps] : remarks;
}
