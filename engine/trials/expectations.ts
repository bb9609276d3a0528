import type { Expectations } from '../scenario/scenario.ts';
import type { BatchReport } from './batch.ts';
import type { Rate } from './intervals.ts';
import type { Example } from './tally.ts';

type Span = readonly [least: number, most: number];

/** One thing that a batch was held to. */
export type Check = {
  readonly met: boolean;
  /** The battle that best shows why it was not met. */
  readonly telling: Example | undefined;
} & (
  | { readonly kind: 'crash' | 'rejection' | 'forfeit'; readonly count: number }
  | {
      readonly kind: 'winRate' | 'survival' | 'drawRate';
      readonly of: string;
      readonly found: Rate;
      readonly wanted: Span;
    }
  | { readonly kind: 'medianTurns'; readonly found: number; readonly wanted: Span }
  | { readonly kind: 'hash'; readonly found: string; readonly wanted: string }
);

/** The battles of a scenario that does not say how many. */
export const DEFAULT_BATTLES = 200;

/** Holds a batch to some expectations, and to having had no trouble. */
export function checksOf(report: BatchReport, expected: Expectations = {}): Check[] {
  const { examples } = report;
  const { winRate = {}, survival = {}, drawRate, medianTurns, hash } = expected;
  /** A figure that is too high is shown by a battle of its own kind, and one too low by one of the other. */
  const against = (
    value: number,
    [least, most]: Span,
    high: string,
    low: string,
  ): Pick<Check, 'met' | 'telling'> => ({
    met: value >= least && value <= most,
    telling: examples[value > most ? high : low],
  });
  const rates = (
    kind: 'winRate' | 'survival',
    spans: Readonly<Record<string, Span>>,
    high: string,
    low: string,
  ): Check[] =>
    Object.entries(kind === 'winRate' ? report.winRates : report.survival).flatMap(
      ([of, found]) => {
        const wanted = Object.hasOwn(spans, of) ? spans[of] : undefined;
        return wanted
          ? {
              kind,
              of,
              found,
              wanted,
              ...against(found.rate, wanted, `${high} ${of}`, `${low} ${of}`),
            }
          : [];
      },
    );
  const troubles = [
    ['crash', report.crashes],
    ['rejection', report.rejectedOrders],
    ['forfeit', report.reasons.forfeit ?? 0],
  ] as const;
  const checks: Check[] = [
    ...troubles.map(([kind, count]) => ({
      kind,
      count,
      met: count === 0,
      telling: examples[kind],
    })),
    ...rates('winRate', winRate, 'won', 'not won'),
    ...rates('survival', survival, 'survived', 'lost'),
  ];
  if (drawRate) {
    const found = report.drawRate;
    checks.push({
      kind: 'drawRate',
      of: '',
      found,
      wanted: drawRate,
      ...against(found.rate, drawRate, 'drawn', 'decided'),
    });
  }
  if (medianTurns) {
    const found = report.medianTurns;
    checks.push({
      kind: 'medianTurns',
      found,
      wanted: medianTurns,
      ...against(found, medianTurns, 'longest', 'shortest'),
    });
  }
  if (hash !== undefined) {
    const wanted = hash.toLowerCase();
    checks.push({
      kind: 'hash',
      found: report.hash,
      wanted,
      met: report.hash === wanted,
      telling: examples.shortest,
    });
  }
  return checks;
}
