// Checks a batch against its expectations, puts each check into words, and saves an example battle
// for those that fail. `test`, `match --gate` and the Vitest matchers share it.

import { join } from 'node:path';
import { match, quote } from '#engine/base';
import type { Expectations, Scenario } from '#engine/files';
import { runBattle, type RunOptions } from '#engine/play';
import { checksOf, seedOf, type BatchReport, type Check } from '#engine/trials';
import { percent } from '#engine/narration';
import { makeFolder } from '../files/claims.ts';
import { withFile } from '../files/errors.ts';
import { refuseUnless, replaceFile, THE_SAME } from '../files/write.ts';
import { commandLine } from '../output.ts';
import { damageTable, lossesTable } from '../reports/batch-text.ts';
import { battlesOf, interval, tableLines } from '../reports/figures.ts';

export const FAILURES_FOLDER = 'vectorlock-failures';
/** A fleet can fail a check for every ship, and a few recordings tell as much as all. */
const MOST_RECORDINGS = 10;

/** The checks that every batch and every gate must pass, and what a gate says when one fails. */
export const TROUBLES = {
  crash: { name: 'no crash', message: 'a battle crashed' },
  forfeit: { name: 'no forfeit', message: 'a bot forfeited' },
  rejection: { name: 'no rejected order', message: 'an order was rejected' },
};

/** One check in words. A failed one has the seed of an example battle, and the path of its recording. */
export interface Verdict {
  readonly name: string;
  readonly ok: boolean;
  readonly message: string;
  /** Its figure is missed, as the scenario says that it will be, and so it is `ok`. */
  readonly isKnownMiss?: boolean;
  readonly seed?: string;
  readonly recording?: string;
}

interface Trial {
  readonly scenario: Scenario;
  readonly captains: RunOptions['captains'];
  readonly out: string;
}

/** Holds a batch to its expectations, and saves a telling battle for each that it fails. */
export async function verdictsOn(
  report: BatchReport,
  expected: Expectations | undefined,
  trial: Trial,
): Promise<Verdict[]> {
  const saved = new Map<string, string>();
  const verdicts: Verdict[] = [];
  for (const check of checksOf(report, expected)) {
    const verdict = { ...describe(check), ok: check.met };
    if (!check.met && isKnownMiss(check, verdict.name, expected)) {
      verdicts.push({ ...verdict, ok: true, isKnownMiss: true });
      continue;
    }
    if (check.met || !check.telling) {
      verdicts.push(verdict);
      continue;
    }
    const seed = seedOf(report.seed, check.telling.battle);
    if (!saved.has(seed) && saved.size < MOST_RECORDINGS)
      saved.set(seed, await saveBattle(trial, seed));
    verdicts.push({ ...verdict, seed, recording: saved.get(seed) });
  }
  return verdicts;
}

/** Only a figure can be a known miss. A crash, a forfeit, a rejected order or a changed hash always fails. */
function isKnownMiss({ kind }: Check, name: string, expected: Expectations | undefined): boolean {
  const isFigure = !(kind in TROUBLES) && kind !== 'hash';
  return isFigure && match(name, expected?.knownMisses ?? []) !== undefined;
}

function describe(check: Check): Pick<Verdict, 'name' | 'message'> {
  switch (check.kind) {
    case 'crash':
    case 'forfeit':
    case 'rejection': {
      const { kind, count, telling } = check;
      const news = {
        crash: `${battlesOf(count)} crashed`,
        forfeit: `${battlesOf(count)} ended in a forfeit`,
        rejection: `${count} ${count === 1 ? 'order was' : 'orders were'} rejected`,
      };
      const first = telling?.detail === undefined ? '' : `; in the first, ${telling.detail}`;
      return { name: TROUBLES[kind].name, message: news[kind] + first };
    }
    case 'hash':
      return {
        name: 'hash',
        message: check.met
          ? `the hash is ${check.found}`
          : `the hash is ${check.found}, and not ${check.wanted}: some battle came out differently. If that was meant, put in the new one, as --update does`,
      };
    case 'medianTurns':
      return {
        name: 'median turns',
        message: `the median length is ${check.found} turns; expected ${check.wanted.join(' to ')}`,
      };
    case 'winRate':
    case 'survival':
    case 'drawRate': {
      const { kind, of, found, wanted } = check;
      const [least, most] = wanted;
      const { name, subject } = {
        winRate: { name: `win rate of ${of}`, subject: `${of} wins` },
        survival: { name: `survival of ${of}`, subject: `${of} survives` },
        drawRate: { name: 'draw rate', subject: 'draws are' },
      }[kind];
      const chance =
        found.high >= least && found.low <= most
          ? '. Chance alone could do that, so try more battles'
          : '. That is more than chance';
      return {
        name,
        message: `${subject} ${percent(found.rate)} (95% interval ${interval(found)}); expected ${percent(least)} to ${percent(most)}${check.met ? '' : chance}`,
      };
    }
  }
}

/** Fights one battle again, and gives its recording. One that crashes has its recording up to the crash. */
export async function recordBattle(
  { scenario, captains = {} }: Omit<Trial, 'out'>,
  seed: string,
): Promise<string> {
  let text = '';
  await runBattle(scenario, { seed, captains, write: (line) => void (text += line) }).catch(
    () => undefined,
  );
  return text;
}

/**
 * Fights one battle again, saves its recording and returns the path. The name ends in the
 * recording's hash, so it never replaces another battle.
 */
export async function saveBattle(trial: Trial, seed: string): Promise<string> {
  const { scenario, out } = trial;
  const text = await recordBattle(trial, seed);
  const stem = scenario.name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 40);
  const hash = /([0-9a-f]{8})"\}\n$/.exec(text)?.[1] ?? '';
  const path = join(out, `${stem || 'battle'}-${hash}.jsonl`);
  withFile(out, 'made', () => makeFolder(out));
  refuseUnless(path, THE_SAME, text);
  replaceFile(path, text);
  return path;
}

export function failureLines({ message, seed, recording }: Verdict): string[] {
  const where = recording === undefined ? '' : `, saved as ${recording}`;
  const lines = [`${message.replace(/\.$/, '')}.`];
  if (seed !== undefined) lines.push(`  A telling battle has seed ${quote(seed)}${where}`);
  if (recording !== undefined)
    lines.push(`  To read it: ${commandLine(['replay', recording, '--explain'])}`);
  return lines;
}

/** Which ships were lost, and to what: where to look for why a figure has moved. */
export function evidenceLines(report: BatchReport): string[] {
  return [lossesTable, damageTable].flatMap((table) => tableLines(table(report)));
}
