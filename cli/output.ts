// Printing to standard output and standard error, and the exit codes, for all the commands. Control
// characters are escaped, so that text from a file cannot send commands to the terminal.

import { describeProblem, type Problem } from '#engine/base';
import { shellWords } from './shell.ts';

export const EXIT = { failedCheck: 1, badInput: 2, interrupted: 130 } as const;

/** One UTF-16 unit as JSON would escape it. */
function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Escapes the characters that a terminal would act on, and those that XML cannot hold. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, unicodeEscape);
}

/** JSON for another program. Python and Java on Windows read a pipe in the machine's code page, which would garble a ship's id. */
export function asciiJson(value: object): string {
  return JSON.stringify(value).replace(/[\u0080-\uffff]/g, unicodeEscape);
}

export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${printable(lines.join('\n'))}\n`);
}

/** The escapes that `printable` writes are JSON's own, so the document's meaning is unchanged. */
export function printJson(document: unknown): void {
  print([JSON.stringify(document)]);
}

export function printError(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function warn(warning: Problem): void {
  printError(describeProblem({ ...warning, message: `warning: ${warning.message}` }));
}

/** Rows with their columns lined up: words to the left, and from some column on figures to the right. */
export function columns(rows: readonly (readonly string[])[], firstFigure = Infinity): string[] {
  const widths: number[] = [];
  const width = (column: number): number =>
    (widths[column] ??= Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) =>
        column < firstFigure ? cell.padEnd(width(column)) : cell.padStart(width(column)),
      )
      .join('  ')
      .trimEnd(),
  );
}

/** One of this program's commands, safe to paste into a shell. */
export function commandLine(words: readonly string[]): string {
  return shellWords(['vectorlock', ...words]);
}
