import { sumBy } from 'es-toolkit';
import { quantileOf, seedOf, type BatchReport } from '#engine/host';
import { statusSchema } from '#engine/model';
import { capital, percent, plural, quote, systemName } from '#engine/words';
import { battlesOf, interval, number, tableLines, type Table } from './figures.ts';

/** The battles that came to an end. Every rate and mean is of these. */
export function fought({ battles, crashes }: Pick<BatchReport, 'battles' | 'crashes'>): number {
  return Math.max(1, battles - crashes);
}

export function winsTable({ wins, winRates, draws, drawRate }: BatchReport): Table {
  const outcomes = [
    ...Object.entries(winRates).map(([side, rate]) => ({
      name: `${side} wins`,
      count: wins[side] ?? 0,
      rate,
    })),
    { name: 'drawn', count: draws, rate: drawRate },
  ];
  return {
    head: ['Outcome', 'Battles', 'Rate', '95% interval'],
    rows: outcomes.map(({ name, count, rate }) => [
      name,
      number(count),
      percent(rate.rate),
      interval(rate),
    ]),
    firstFigure: 1,
  };
}

export function lossesTable(report: BatchReport): Table {
  const { ships } = report;
  const met = statusSchema.options.filter((status) => ships.some(({ fates }) => fates[status]));
  return {
    head: ['Unit', 'Design', ...met.map(capital)],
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
  const troubles = [
    [
      examples.crash,
      `${battlesOf(crashes)} crashed, and ${crashes === 1 ? 'is' : 'are'} left out of the rates`,
    ],
    [examples.forfeit, `${battlesOf(reasons.forfeit ?? 0)} ended in a forfeit`],
    [
      examples.rejection,
      `${number(rejectedOrders)} ${rejectedOrders === 1 ? 'order was' : 'orders were'} rejected`,
    ],
  ] as const;
  return troubles.flatMap(([example, news]) =>
    example
      ? `${news}. With seed ${quote(seedOf(seed, example.battle))}, ${example.detail ?? ''}`
      : [],
  );
}

const SHOWN = /^(won |drawn$|shortest$|longest$)/;

export function examplesTable({ examples, seed }: BatchReport): Table {
  const shown = Object.entries(examples).filter(([key]) => SHOWN.test(key));
  return {
    head: ['A battle to look at', 'Seed', 'Turns'],
    rows: shown
      .map(([key, { battle, turns }]) => [
        key.replace(/^won (.*)/, '$1 wins'),
        seedOf(seed, battle),
        number(turns),
      ])
      .sort(
        ([a = ''], [b = '']) =>
          Number(!a.endsWith(' wins')) - Number(!b.endsWith(' wins')) || a.localeCompare(b),
      ),
    firstFigure: 2,
  };
}

export function batchLines(report: BatchReport): string[] {
  const troubles = troubleLines(report);
  return [
    ...tableLines(winsTable(report)),
    '',
    ...lengthLines(report),
    ...[lossesTable, damageTable, examplesTable].flatMap((table) => tableLines(table(report))),
    '',
    ...(troubles.length > 0 ? [...troubles, ''] : []),
    `Hash ${report.hash}. To see one battle again, give its seed to run, with the same bots.`,
  ];
}
