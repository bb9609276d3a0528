// The tables and sentences of a batch's report. The terminal and the HTML page both use them.

import { sumBy } from 'es-toolkit';
import { quote } from '#engine/base';
import { statusSchema, systemName } from '#engine/rules';
import { quantileOf, seedOf, type BatchReport, type Rate } from '#engine/trials';
import { capital, percent, plural, statusWord } from '#engine/narration';
import { shellWords } from '../shell.ts';
import { battlesOf, interval, number, tableLines, type Table } from './figures.ts';

/** How many battles finished without crashing, but at least 1. Every rate and mean is divided by this. */
export function fought({ battles, crashes }: Pick<BatchReport, 'battles' | 'crashes'>): number {
  return Math.max(1, battles - crashes);
}

export function winsTable({ wins, winRates, draws, drawRate }: BatchReport): Table {
  const row = (name: string, count: number, rate: Rate): string[] => [
    name,
    number(count),
    percent(rate.rate),
    interval(rate),
  ];
  const won = Object.entries(winRates).map(([side, rate]) =>
    row(`${side} wins`, wins[side] ?? 0, rate),
  );
  const head = ['Outcome', 'Battles', 'Rate', '95% interval'];
  return { head, rows: [...won, row('drawn', draws, drawRate)], firstFigure: 1 };
}

export function lossesTable(report: BatchReport): Table {
  const { ships } = report;
  const met = statusSchema.options.filter((status) => ships.some(({ fates }) => fates[status]));
  return {
    head: ['Unit', 'Design', ...met.map(statusWord).map(capital)],
    rows: ships.map(({ id, design, fates }) => [
      id,
      design,
      ...met.map((status) => percent((fates[status] ?? 0) / fought(report))),
    ]),
    firstFigure: 2,
  };
}

export function damageTable(report: Pick<BatchReport, 'battles' | 'crashes' | 'gunnery'>): Table {
  const each = (total: number, decimals: number): string =>
    number(total / fought(report), decimals);
  return {
    head: [
      'Fired by',
      'Weapon',
      'Attacks a battle',
      'Hits a battle',
      'Damage a hit',
      'Damage a battle',
    ],
    rows: report.gunnery.map(({ side, weapon, attacks, hits, damage }) => [
      side,
      systemName(weapon),
      each(attacks, 1),
      each(hits, 1),
      number(damage / Math.max(1, hits), 1),
      each(damage, 0),
    ]),
    firstFigure: 2,
  };
}

export function lengthLines(report: BatchReport): string[] {
  const { lengths, medianTurns, turns, reasons } = report;
  const at = (share: number): number => quantileOf(lengths, share);
  const endings = Object.entries(reasons).sort(([a, m], [b, n]) => n - m || a.localeCompare(b));
  if (endings.length === 0) return [];
  return [
    `The median length is ${plural(medianTurns, 'turn')} and the mean ${number(turns / fought(report), 1)}; nine in ten take from ${at(0.05)} to ${at(0.95)}.`,
    `They end by ${endings.map(([reason, count]) => `${reason} ${percent(count / fought(report))}`).join(', ')}.`,
    ...(sumBy(Object.values(report.wins), Number) + report.draws > fought(report)
      ? ['A win that sides share counts for each.']
      : []),
  ];
}

/** What went wrong, if anything did, each with the first battle that it went wrong in. */
export function troubleLines(report: BatchReport): string[] {
  const { examples, seed, rejectedOrders, crashes, reasons } = report;
  const troubles = {
    crash: `${battlesOf(crashes)} crashed, and ${crashes === 1 ? 'is' : 'are'} left out of the rates`,
    forfeit: `${battlesOf(reasons.forfeit ?? 0)} ended in a forfeit`,
    rejection: `${number(rejectedOrders)} ${rejectedOrders === 1 ? 'order was' : 'orders were'} rejected`,
  };
  return Object.entries(troubles).flatMap(([kind, news]) => {
    const example = examples[kind];
    if (!example) return [];
    return `${news}. With seed ${quote(seedOf(seed, example.battle))}, ${example.detail ?? ''}`;
  });
}

const SHOWN = /^(won |drawn$|shortest$|longest$)/;

export function examplesTable({ examples, seed }: BatchReport): Table {
  const place = (name: string): number => (name.endsWith(' wins') ? 0 : 1);
  const rows = Object.entries(examples)
    .filter(([key]) => SHOWN.test(key))
    .map(([key, example]) => ({ name: key.replace(/^won (.*)/, '$1 wins'), ...example }))
    .sort((a, b) => place(a.name) - place(b.name) || a.name.localeCompare(b.name))
    .map(({ name, battle, turns }) => [name, seedOf(seed, battle), number(turns)]);
  return { head: ['A battle to look at', 'Seed', 'Turns'], rows, firstFigure: 2 };
}

/** What `run` needs, beside a seed, to fight one of a batch's battles again. */
export function sameTerms(houseRules: readonly string[] = []): string {
  const options = shellWords(houseRules.flatMap((given) => ['--house-rules', given]));
  return options === '' ? 'the same bots' : `${options} and the same bots`;
}

export function batchLines(report: BatchReport, houseRules?: readonly string[]): string[] {
  const troubles = troubleLines(report);
  return [
    ...tableLines(winsTable(report)),
    '',
    ...lengthLines(report),
    ...[lossesTable, damageTable, examplesTable].flatMap((table) => tableLines(table(report))),
    '',
    ...(troubles.length > 0 ? [...troubles, ''] : []),
    `Hash ${report.hash}. To see one battle again, give its seed to run, with ${sameTerms(houseRules)}.`,
  ];
}
