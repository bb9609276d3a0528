import { stringify } from 'csv-stringify/sync';
import { survives, type BatchReport, type Rate, type Result } from '#engine/host';
import { printable } from '../output.ts';
import { fought } from './batch-text.ts';

type Row = readonly (string | number)[];

/** A name that a spreadsheet would take for a formula gets an apostrophe before it. */
export function csv(rows: readonly Row[]): string {
  const cast = {
    number: (value: number) => ({
      value: String(Number(value.toFixed(6))),
      escape_formulas: false,
    }),
  };
  return stringify(
    rows.map((row) => row.map((cell) => (typeof cell === 'string' ? printable(cell) : cell))),
    { escape_formulas: true, cast },
  );
}

export function rateCells({ rate, low, high }: Rate): Row {
  return [rate, low, high];
}

function rated(measure: string, side: string, total: number, rate: Rate): Row {
  return [measure, side, '', total, ...rateCells(rate)];
}

/** One figure to a row, so that a spreadsheet can filter by the first three columns. */
export function batchCsv(report: BatchReport): string {
  const { battles, wins, winRates, draws, drawRate, ships, gunnery, lengths, reasons } = report;
  const counted = (measure: string, side: string, item: string, total: number): Row => {
    const perBattle = total / fought(report);
    return [measure, side, item, total, perBattle, '', ''];
  };
  return csv([
    ['measure', 'side', 'item', 'total', 'per battle', 'low', 'high'],
    ['battles', '', '', battles, '', '', ''],
    ...Object.entries(winRates).map(([side, rate]) => rated('wins', side, wins[side] ?? 0, rate)),
    rated('draws', '', draws, drawRate),
    counted('turns', '', '', report.turns),
    ...Object.entries(lengths).map(([turns, count]) => counted('length', '', turns, count)),
    ...Object.entries(reasons)
      .sort()
      .map(([reason, count]) => counted('ending', '', reason, count)),
    ...ships.flatMap(({ id, fates }) => {
      const [side = '', ...name] = id.split('/');
      return Object.entries(fates)
        .sort()
        .map(([status, count]) => counted(status, side, name.join('/'), count));
    }),
    ...gunnery.flatMap((row) =>
      (['attacks', 'hits', 'damage'] as const).map((key) =>
        counted(key, row.side, row.weapon, row[key]),
      ),
    ),
    counted('rejected orders', '', '', report.rejectedOrders),
    ['crashes', '', '', report.crashes, '', '', ''],
  ]);
}

export const LOG_HEAD: Row = [
  'seed',
  'winner',
  'reason',
  'turns',
  'ships lost',
  'rejected orders',
  'trouble',
];

export function logRow(seed: string, result: Result): Row {
  const { outcome, turns, statuses, rejectedOrders, troubles } = result;
  const winners = [outcome?.winner ?? [], outcome?.sharedWith ?? []].flat().join(' ');
  const lost = statuses.filter((status) => !survives(status)).length;
  const trouble = troubles.crash ?? troubles.forfeit ?? troubles.rejection ?? '';
  return [seed, winners, outcome?.reason ?? 'crash', turns, lost, rejectedOrders, trouble];
}
