import { uniq } from 'es-toolkit';
import { InputError, type Problem } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { quote } from '../../names.ts';
import { readNumber, twoWaysRefusal } from '../../numbers.ts';
import { UPP_DIGITS } from '../../tables/people.ts';
import { valueAt, type Document } from '../document/document.ts';

/** Something that an import assumed, had no use for, or took to be a slip in the original. */
export interface Note extends Problem {
  readonly kind: 'assumed' | 'unused' | 'slip';
}

/** One ship of a file, found but not yet read. */
export interface Entry {
  readonly name: string;
  /** The line on which it starts. */
  readonly line: number;
  /** Gives the design file that says the same. */
  read(lineAt: LineAt): Document;
}

const LONGEST_QUOTE = 160;

/** A line of the file, on which notes are made and errors are placed. */
export interface Line extends Record<Note['kind'], (message: string) => void> {
  /** One note for a number of things that play no part. */
  ignore(things: readonly string[]): void;
  problem(message: string): Problem;
  refusal(message: string): InputError;
}

/** Lines are counted from 1. */
export type LineAt = (line: number) => Line;

/** A line whose notes are kept in `notes`, and whose errors quote its `text`. */
export function loggedLine(file: string, line: number, text: string, notes: Note[]): Line {
  const note = (kind: Note['kind'], message: string): void => {
    notes.push({ kind, file, line, message });
  };
  const problem = (message: string): Problem => {
    const quoted = quote(text.trim().replace(/\s+/g, ' '), LONGEST_QUOTE);
    const join = message.endsWith('?') ? ' That is' : ',';
    return { file, line, message: `${message}${join} in the line ${quoted}` };
  };
  return {
    assumed: (message) => note('assumed', message),
    unused: (message) => note('unused', message),
    slip: (message) => note('slip', message),
    ignore(things) {
      if (things.length > 0) note('unused', `no effect in these rules: ${uniq(things).join(', ')}`);
    },
    problem,
    refusal: (message) => new InputError(problem(message)),
  };
}

const GROUPS = String.raw`[1-9]\d{0,2}(?: \d{3}){1,3}`;

/** A space parts thousands only where no second number could stand: in a key's value, or a pair of points. */
const SPACED_THOUSANDS = new RegExp(
  [
    String.raw`(?<=(?:= ?|\bDisp[a-z]{0,9}\.? ?[-:]? ?))${GROUPS}(?![\d/]| ?[*x×]| \d)`,
    String.raw`(?<=: {0,20})${GROUPS}(?= ?/ ?\d)`,
    String.raw`(?<=\d ?/ ?)${GROUPS}(?= ?[,;]| {0,20}$| {1,20}[a-z]+ ?=)`,
  ].join('|'),
  'gi',
);

/** Lines without the marks that mail and forums put before them, and with commas between their thousands. */
export function unquoted(lines: readonly string[]): string[] {
  return lines.map((line) =>
    line
      .replace(/^(?:\s{0,8}(?:[A-Za-z]{0,4}>|[|:](?=\s|$)))+/, '')
      .replace(/\[\/?(?:code|quote|b)\]/gi, '')
      .replace(/(?<== ?)["“']([\d.,]+)["”']/g, '$1')
      .replace(/(?<=\d)['’`\u2009\u202f](?=\d{3}(?!\d))/g, ',')
      .replace(SPACED_THOUSANDS, (digits) => digits.replaceAll(' ', ','))
      .trimEnd(),
  );
}

/** A name as a design can have it. */
export function nameFrom(text: string): string {
  return text
    .slice(0, 4 * LIMITS.nameLength)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^[ ,;*_-]+|[ ,;(*_-]+$/g, '')
    .slice(0, LIMITS.nameLength)
    .trim();
}

/** A number, which may have commas between its thousands. */
export const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+`;

export function toNumber(digits: string): number {
  return Number(digits.replaceAll(',', ''));
}

/** As in `TL13`, `TL-D` and `Tech Level 13`. */
export const TECH_LEVEL = /\b(?:TL|Tech(?:nology)?[ -]?Level) ?[-=:]? ?(\d{1,2}|[A-HJ-M])\b/i;

/** A number, or one of the letters that stand for those from 10 up. An I or an O is no such letter. */
export function readCode(code: string): number | undefined {
  if (/^\d+$/.test(code)) return Number(code);
  const value = UPP_DIGITS.indexOf(code.toUpperCase());
  return code.length === 1 && value >= 0 ? value : undefined;
}

export function nameOfMapping(value: unknown): string {
  const name = valueAt(value, 'name');
  return (typeof name === 'string' && nameFrom(name)) || 'Ship';
}

/** Digits with any points and commas among them, which `figureOf` reads or refuses. */
export const FIGURE = String.raw`\.?\d+(?:[.,]\d+)*`;

/** A tonnage or points. Before a k a comma may be a decimal one, as in 1,4 kt, so 1,250 kt is refused. */
export function figureOf(digits: string, line: Line, inThousands = false): number {
  const plain = inThousands ? digits.replace(/^(\d+),(\d{1,2})$/, '$1.$2') : digits;
  const value =
    inThousands && plain.includes(',') && !plain.includes('.') ? undefined : readNumber(plain);
  const refused = inThousands ? undefined : twoWaysRefusal(digits);
  if (refused !== undefined) throw line.refusal(refused);
  if (value === undefined)
    throw line.refusal(
      `${quote(digits)} could be read two ways; put commas only between thousands, and a point before a fraction`,
    );
  return inThousands ? Math.round(1000 * value) : value;
}
