// Reads numbers as people type them, in files, in command options and at the terminal, and writes
// large ones. The file loaders, the importers and `cli/` call it.

import { quote } from './names.ts';

const NUMBER = /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?|\.\d+)(?:e[+-]?\d{1,2})?$/i;

/** A number as people type it, with commas between thousands or a typographic minus, or as JSON has it. */
export function readNumber(word: string): number | undefined {
  const plain = word.replace(/^[−–]/, '-');
  return NUMBER.test(plain) ? Number(plain.replaceAll(',', '')) + 0 : undefined;
}

/** Why a number such as 1.400 is refused, if it is one: in much of the world it means fourteen hundred. */
export function twoWaysRefusal(word: string): string | undefined {
  return /^[+−–-]?[1-9]\d{0,2}\.\d{3}$/.test(word)
    ? `${quote(word)} could be read two ways; write it with no point`
    : undefined;
}

/** A sum of money, such as Cr12,500. */
export function credits(amount: number): string {
  return `Cr${withCommas(amount)}`;
}

/** A whole number with commas between its thousands. The first call of `toLocaleString` takes 10 ms, and this does not. */
export function withCommas(whole: number): string {
  return String(whole).replace(/\B(?=(?:\d{3})+$)/g, ',');
}
