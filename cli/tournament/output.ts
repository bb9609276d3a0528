// Reports a finished tournament as text or JSON, and as CSV or HTML if those are asked for. `tournament`
// and `merge` both end here.

import { Option, type Command } from 'commander';
import { omit } from 'es-toolkit';
import { choose, InputError, must, quote } from '#engine/base';
import { seedOf, tableOf, type Ledger } from '#engine/trials';
import { list } from '#engine/narration';
import { text, whole } from '../options.ts';
import { EXIT, print, printError, printJson } from '../output.ts';
import type { ReportOptions } from '../reports/batch-output.ts';
import { battlesOf, number } from '../reports/figures.ts';
import { reportTo } from '../reports/report-file.ts';
import { tournamentCsv, tournamentLines, tournamentPage } from '../reports/tournament-report.ts';
import { failureLines } from '../trials/verdicts.ts';
import { comparisonLines } from '../trials/why-lost.ts';
import { seedOfPairing, type Draw } from './draw.ts';
import { judgeGate, type GateResult } from './gate.ts';
import { typicalBattlesTo } from './typical-battles.ts';

export const MOST_ENTRANTS = 50;

export interface TournamentOutputOptions extends ReportOptions {
  readonly gate?: string;
  readonly place?: number;
  readonly botTimeout?: number;
}

export function withGateOptions(command: Command): Command {
  return command
    .option(
      '--gate <name>',
      'exit 1 if this entrant of a tournament clearly ranks below --place',
      text,
    )
    .addOption(
      new Option('--place <n>', 'the lowest place that passes the gate (default: 1)').argParser(
        whole(1, MOST_ENTRANTS),
      ),
    );
}

/** Checks the gate's name and readies the files, so that a mistake costs no battles. It gives the function that reports. */
export function tournamentOutput(
  draw: Draw,
  options: TournamentOutputOptions,
): (ledger: Ledger, seconds: number) => Promise<void> {
  const { json, html, force, place = 1, botTimeout: botSeconds = 0 } = options;
  const names = draw.entrants.map(({ name }) => name);
  if (options.gate === undefined && options.place !== undefined)
    throw new InputError('--place needs a --gate.');
  if (place >= names.length)
    throw new InputError(
      `With ${names.length} entrants, a gate at place ${place} could never fail.`,
    );
  const gated = options.gate === undefined ? undefined : choose('entrant', options.gate, names);
  const [writeCsv, writeHtml] = [options.csv, html].map((file) => reportTo(file, force));
  const writeBattles = html === undefined ? undefined : typicalBattlesTo(html, force);
  return async (ledger, seconds) => {
    const table = tableOf(ledger, names);
    const scenarios = draw.scenarios.map(({ name }) => name);
    const subtitle = `${names.length} entrants, ${battlesOf(table.battles)} in pairs, seed ${draw.seed}, in ${number(seconds, 1)} s`;
    const report = { ...table, entrants: draw.entrants, troubles: troublesIn(draw, ledger) };
    writeCsv?.(tournamentCsv(report));
    const linkTo = await writeBattles?.(draw, table, botSeconds);
    if (linkTo) writeHtml?.(tournamentPage(list(scenarios), `${subtitle}.`, report, linkTo));
    const gate =
      gated === undefined
        ? undefined
        : await judgeGate({ name: gated, place }, { draw, ledger, table, botSeconds });
    report.troubles.forEach(({ words }) => printError(words));
    const isSpoilt = report.troubles.some(({ kind }) => kind !== 'rejection');
    if (isSpoilt || gate?.ok === false) process.exitCode ??= EXIT.failedCheck;
    if (json) {
      const meetings = table.meetings.map((meeting) => omit(meeting, ['pairing', 'typical']));
      const squadrons = draw.entrants.flatMap(({ name, ships }) => (ships ? { name, ships } : []));
      printJson({ scenarios, seed: draw.seed, ...table, meetings, squadrons, gate, seconds });
      return;
    }
    print([
      `${list(scenarios)}: ${subtitle}`,
      ...tournamentLines(report),
      ...(gate ? gateLines(gate) : []),
    ]);
  };
}

function gateLines({ ok, failures, comparison }: GateResult): string[] {
  if (ok) return ['', 'The gate is passed.'];
  return [
    '',
    ...failures.flatMap((failure) =>
      failureLines({ ...failure, message: `The gate fails: ${failure.message}` }),
    ),
    ...(comparison ? comparisonLines(comparison) : []),
  ];
}

/** The first trouble of each kind. */
function troublesIn(draw: Draw, ledger: Ledger): { kind: string; words: string }[] {
  const found = new Map<string, string>();
  for (const [pairing, two] of ledger.pairings.entries()) {
    const names = two.map((place) => must(draw.entrants[place], 'entrant').name);
    for (const [battle, [, , troubles = {}]] of ledger.boutsOf(pairing).entries())
      for (const [kind, trouble] of Object.entries(troubles)) {
        const seed = quote(seedOf(seedOfPairing(draw, two), battle >> 1));
        if (!found.has(kind))
          found.set(kind, `Between ${list(names)}, with seed ${seed}, ${trouble}`);
      }
  }
  return [...found].map(([kind, words]) => ({ kind, words }));
}
