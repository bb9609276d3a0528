import { sumBy } from 'es-toolkit';
import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import { count } from '../../engine/lists.ts';
import type { BatchReport } from '../../engine/trials/batch.ts';
import { evidenceLines, failureLines, type Verdict } from '../trials/verdicts.ts';

/** How one scenario's test went. One that could not be read has an `error`, and no checks. */
export interface Suite {
  readonly file: string;
  readonly name: string;
  readonly ok: boolean;
  readonly battles: number;
  readonly seconds: number;
  readonly updated?: boolean;
  readonly checks: readonly Verdict[];
  readonly report?: BatchReport;
  readonly error?: string;
}

export function junit(suites: readonly Suite[]): string {
  const totals = (some: readonly Suite[]): Record<string, number> => ({
    tests: sumBy(some, ({ checks }) => Math.max(1, checks.length)),
    failures: sumBy(some, ({ checks }) => count(checks, ({ ok }) => !ok)),
    errors: count(some, ({ error }) => error !== undefined),
    time: Number(sumBy(some, ({ seconds }) => seconds).toFixed(3)),
  });
  const elements = suites.map((suite) => {
    const { file: classname, name, checks, report, error } = suite;
    const evidence = report ? evidenceLines(report) : [];
    const cases = checks.map((check) => {
      const body = [...failureLines(check), ...evidence].join('\n');
      return x(
        'testcase',
        { classname, name: check.name },
        check.ok ? null : x('failure', { message: check.message }, body),
      );
    });
    const unread =
      error === undefined
        ? null
        : x('testcase', { classname, name: 'can be read' }, x('error', { message: error }, error));
    return x('testsuite', { name, ...totals([suite]) }, cases, unread);
  });
  const tree = x('testsuites', { name: 'vectorlock', ...totals(suites) }, elements);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${toXml(tree, { closeEmptyElements: true })}\n`;
}
