// The charts of the HTML reports, as SVG with no script. The pages that use them are in `html.ts`
// and `sweep-report.ts`.

import { range } from 'es-toolkit';
import type { Element } from 'xast';
import { x } from 'xastscript';
import type { Rate } from '#engine/trials';
import { number } from './figures.ts';

const WIDTH = 720;
const FAINT = '#263243';
const QUIET = '#97a6b9';
const BRIGHT = '#e6edf5';

type Spot = readonly [x: number, y: number];

function chart(title: string, height: number, marks: readonly (Element | Element[])[]): Element {
  const viewBox = `0 0 ${WIDTH} ${height}`;
  return x('svg', { viewBox, role: 'img', 'aria-label': title }, marks.flat());
}

function label(text: string, at: Spot, anchor: string, fill = QUIET): Element {
  const short = text.length > 26 ? `${text.slice(0, 25)}…` : text;
  return x('text', { x: at[0], y: at[1], 'text-anchor': anchor, fill }, short);
}

function rule([x1, y1]: Spot, [x2, y2]: Spot, stroke = FAINT): Element {
  return x('line', { x1, y1, x2, y2, stroke, 'stroke-width': stroke === FAINT ? 1 : 2 });
}

function whisker(from: number, to: number, y: number): Element[] {
  const caps = [from, to].map((end) => rule([end, y - 5], [end, y + 5], BRIGHT));
  return [rule([from, y], [to, y], BRIGHT), ...caps];
}

export interface Bar {
  readonly name: string;
  readonly colour: string;
  readonly value: number;
  readonly caption: string;
  readonly interval?: Rate;
}

/** Bars that run across, from 0 to `most`, each with a whisker if it has an interval. */
export function barChart(title: string, bars: readonly Bar[], most: number): Element {
  const left = 190;
  const right = WIDTH - 70;
  const row = 28;
  const across = (value: number): number => left + ((right - left) * value) / (most || 1);
  const marks = bars.map(({ name, colour, value, caption, interval }, index) => {
    const y = row * index + row / 2;
    return [
      label(name, [left - 10, y + 4], 'end', BRIGHT),
      x('rect', { x: left, y: y - 9, width: across(value) - left, height: 18, fill: colour }),
      ...(interval ? whisker(across(interval.low), across(interval.high), y) : []),
      label(caption, [across(interval?.high ?? value) + 8, y + 4], 'start'),
    ];
  });
  return chart(title, row * bars.length, [rule([left, 0], [left, row * bars.length]), ...marks]);
}

const PLOT = { left: 50, right: WIDTH - 110, top: 12, bottom: 210, height: 250 };
const MOST_TICKS = 12;

type Tick = readonly [x: number, text: string];

function axes(ticks: readonly Tick[], most: number, name: string): Element[] {
  const { left, right, top, bottom } = PLOT;
  const every = Math.ceil(ticks.length / MOST_TICKS);
  return [
    ...[0, 1, 2, 3, 4].flatMap((quarter) => {
      const y = bottom - ((bottom - top) * quarter) / 4;
      const share = `${number(25 * most * quarter)}%`;
      return [rule([left, y], [right, y]), label(share, [left - 8, y + 4], 'end')];
    }),
    ...ticks
      .filter((_, index) => index % every === 0)
      .map(([at, text]) => label(text, [at, bottom + 17], 'middle')),
    label(name, [(left + right) / 2, bottom + 35], 'middle'),
  ];
}

/** The share of battles of each length. */
export function histogram(title: string, lengths: Readonly<Record<string, number>>): Element {
  const { left, right, top, bottom, height } = PLOT;
  const rows = Object.entries(lengths).map(([turns, count]) => ({ turns: Number(turns), count }));
  const total = rows.reduce((all, { count }) => all + count, 0);
  const most = Math.ceil((25 * Math.max(0, ...rows.map(({ count }) => count))) / (total || 1)) / 25;
  const slots = Math.max(10, ...rows.map(({ turns }) => turns + 1));
  const step = (right - left) / slots;
  const ticks = range(slots).map((turn): Tick => [left + step * (turn + 0.5), `${turn}`]);
  const bars = rows.map(({ turns, count }) => {
    const tall = ((bottom - top) * count) / total / most;
    const place = { x: left + step * (turns + 0.1), y: bottom - tall };
    const tip = x('title', `${turns} turns: ${number(count)}`);
    return x('rect', { ...place, width: 0.8 * step, height: tall, fill: QUIET }, tip);
  });
  return chart(title, height, [axes(ticks, most, 'turns'), bars]);
}

export interface Series {
  readonly name: string;
  readonly colour: string;
  readonly rates: readonly Rate[];
}

/** Rates against a value, which must be in rising order, each in a band of its interval. */
export function lineChart(
  setting: string,
  values: readonly number[],
  series: readonly Series[],
): Element {
  const { left, right, top, bottom, height } = PLOT;
  const [least = 0, most = 0] = [values[0], values.at(-1)];
  const across = (index: number): number =>
    left +
    (right - left) * (most === least ? 0.5 : ((values[index] ?? 0) - least) / (most - least));
  const up = (rate: number): number => bottom - (bottom - top) * rate;
  let lastLabel = -Infinity;
  const lines = series
    .toSorted((a, b) => (b.rates.at(-1)?.rate ?? 0) - (a.rates.at(-1)?.rate ?? 0))
    .map(({ name, colour, rates }) => {
      const points = (key: keyof Rate): string[] =>
        rates.map((rate, index) => `${across(index)},${up(rate[key])}`);
      lastLabel = Math.max(lastLabel + 15, up(rates.at(-1)?.rate ?? 0) + 4);
      const band = [...points('low'), ...points('high').reverse()].join(' ');
      const line = points('rate').join(' ');
      return [
        x('polygon', { points: band, fill: colour, opacity: 0.18 }),
        x('polyline', { points: line, fill: 'none', stroke: colour, 'stroke-width': 2 }),
        ...rates.map(({ rate }, index) =>
          x('circle', { cx: across(index), cy: up(rate), r: 3, fill: colour }),
        ),
        label(name, [right + 10, lastLabel], 'start', colour),
      ];
    });
  const ticks = values.map((value, index): Tick => [across(index), `${value}`]);
  return chart(`Win rates by ${setting}`, height, [axes(ticks, 1, setting), ...lines]);
}
