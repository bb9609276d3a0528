// The HTML report of a batch, and the page and table that other reports also use. Children are
// always passed to `x` in a list, because otherwise the first would be taken for attributes.

import type { Element } from 'xast';
import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import { systemName } from '#engine/rules';
import type { BatchReport, Rate } from '#engine/trials';
import { colourOf, percent } from '#engine/narration';
import {
  damageTable,
  examplesTable,
  fought,
  lengthLines,
  lossesTable,
  sameTerms,
  troubleLines,
  winsTable,
} from './batch-text.ts';
import { barChart, histogram, type Bar } from './charts.ts';
import { number, type Table } from './figures.ts';

export const DRAWN = '#8a94a2';
const MOST_BARS = 40;

const STYLE = `
:root { color-scheme: dark; background: #090d13; color: #e6edf5; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 760px; margin: 32px auto; padding: 0 16px; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 26px }
h2 { margin: 36px 0 12px; font-size: 18px }
p, th { color: #97a6b9 }
.trouble { color: #ff8a7a }
svg { display: block; width: 100%; font-size: 13px }
div { margin-top: 12px; overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-size: 14px; overflow-wrap: normal }
th, td { padding: 4px 8px; border-bottom: 1px solid #263243; text-align: left; font-weight: 400 }
.figure { text-align: right; font-variant-numeric: tabular-nums }
.heat td, .heat thead th + th { padding: 10px 6px; border: 2px solid #090d13; text-align: center }
.heat a { display: block; margin: -10px -6px; padding: 10px 6px; color: inherit }`;

/** A page that needs no other file, and runs nothing. */
export function page(title: string, subtitle: string, body: readonly Element[]): string {
  const head = x('head', [
    x('meta', { charset: 'utf-8' }),
    x('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    x('meta', {
      'http-equiv': 'Content-Security-Policy',
      content: "default-src 'none'; style-src 'unsafe-inline'",
    }),
    x('title', `${title} · Vectorlock`),
    x('style', STYLE),
  ]);
  const content = x('body', [x('h1', title), x('p', subtitle), ...body]);
  const tree = x('html', { lang: 'en' }, head, content);
  return `<!doctype html>\n${toXml(tree).replaceAll('</meta>', '')}\n`;
}

export function tableOf({ head, rows, firstFigure }: Table): Element {
  const row = (tag: string, texts: readonly string[]): Element => {
    const cells = texts.map((text, column) =>
      x(tag, { class: column < firstFigure ? undefined : 'figure' }, text),
    );
    return x('tr', cells);
  };
  const body = rows.map((texts) => row('td', texts));
  return x('div', [x('table', [x('thead', [row('th', head)]), x('tbody', body)])]);
}

export function rateBar(name: string, colour: string, interval: Rate): Bar {
  return { name, colour, interval, value: interval.rate, caption: percent(interval.rate) };
}

export function batchPage(
  title: string,
  subtitle: string,
  report: BatchReport,
  houseRules?: readonly string[],
): string {
  const sides = Object.keys(report.wins);
  const colour = (side: string): string => colourOf(sides.indexOf(side));
  const won = Object.entries(report.winRates).map(([side, rate]) =>
    rateBar(`${side} wins`, colour(side), rate),
  );
  const outcomes = [...won, rateBar('drawn', DRAWN, report.drawRate)];
  const losses = Object.entries(report.survival)
    .slice(0, MOST_BARS)
    .map(([id, { rate, low, high }]) => {
      const side = id.slice(0, id.indexOf('/'));
      return rateBar(id, colour(side), { rate: 1 - rate, low: 1 - high, high: 1 - low });
    });
  const damage = report.gunnery.map(({ side, weapon, damage: points }) => ({
    name: `${side}: ${systemName(weapon)}`,
    colour: colour(side),
    value: points / fought(report),
    caption: number(points / fought(report)),
  }));
  const section = (heading: string, draw: (heading: string) => Element[]): Element[] => [
    x('h2', heading),
    ...draw(heading),
  ];
  const advice = `To see one, give its seed to vectorlock run, with ${sameTerms(houseRules)}. The batch's hash is ${report.hash}.`;
  return page(title, subtitle, [
    ...troubleLines(report).map((line) => x('p', { class: 'trouble' }, line)),
    ...section('Who wins', (name) => [barChart(name, outcomes, 1), tableOf(winsTable(report))]),
    ...section('How long it takes', (name) => [
      histogram(name, report.lengths),
      x('p', lengthLines(report).join(' ')),
    ]),
    ...section('How often each unit is lost', (name) => [
      barChart(name, losses, 1),
      tableOf(lossesTable(report)),
    ]),
    ...section('Damage a battle, by weapon', (name) => [
      barChart(name, damage, Math.max(0, ...damage.map(({ value }) => value))),
      tableOf(damageTable(report)),
    ]),
    ...section('Battles to look at', () => [tableOf(examplesTable(report)), x('p', advice)]),
  ]);
}
