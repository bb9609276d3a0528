// Saves the CSV, HTML and JUnit reports of `batch`, `merge`, `sweep`, `tournament` and `test`, and reserves their
// paths beforehand in `files/claims.ts`. An earlier report is recognised by how it begins, and may
// be overwritten without `--force`.

import { InputError } from '#engine/base';
import { outputTo, refuseUnless, type Replaces, type Write } from '../files/write.ts';
import { EXIT, printError } from '../output.ts';

/** How each kind of report begins. */
const OPENINGS = [
  /^measure,side,item,total,per battle,low,high\n/,
  /^seed,winner,reason,turns,ships lost,rejected orders,trouble\n/,
  /^[^\n]+,battles,[^\n]+,drawn,drawn low,drawn high,median turns\n/,
  /^place,entrant,rating,low,high,battles,ships,against /,
  /^<!doctype html>\n<html lang="en"><head>[^\n]+ · Vectorlock<\/title><style>/,
  /^<\?xml [^\n]+\n<testsuites name="vectorlock" /,
];

const A_REPORT: Replaces = {
  test: (held) =>
    OPENINGS.some((opening) => opening.test(held.replace(/^\ufeff/, '').replaceAll('\r\n', '\n'))),
  otherwise: 'this file is not an earlier report',
};

/** Checks a report's file before the battles are fought, so that a wrong path costs no time. */
export function reportTo(file: string | undefined, force: boolean): Write | undefined {
  if (file === undefined) return undefined;
  const write = outputTo(file, force, A_REPORT);
  if (!force) refuseUnless(file, A_REPORT);
  return (text) => savingReport(() => write(text));
}

/** Tells of a report that cannot be saved, and lets the command go on: its figures may have taken hours. */
export function savingReport(save: () => void): void {
  try {
    save();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printError(error.message);
    process.exitCode = EXIT.badInput;
  }
}
