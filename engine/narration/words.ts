// Small helpers for English and for numbers, such as plurals, lists and signs, which the rest of
// the narration shares.

import type { Hex } from '#engine/base';
import type { Status } from '#engine/rules';
export { systemName } from '#engine/rules';

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function hexes(count: number): string {
  return plural(count, 'hex', 'hexes');
}

export function hex([q, r]: Hex): string {
  return `(${q}, ${r})`;
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

export function percent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

export function list(items: readonly string[]): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} and ${items.at(-1) ?? ''}`;
}

/** `someOf` lists no more names than this. */
const MOST_NAMES = 3;

/** A list of names. A long one is cut short, and the rest counted, as in "3 more". */
export function someOf(names: readonly string[], rest = 'more'): string {
  return names.length <= MOST_NAMES
    ? list(names)
    : list([...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} ${rest}`]);
}

/** A system's name without the number that tells it from others of its kind. */
export function withoutNumber(name: string): string {
  return name.replace(/ \d+$/, '');
}

/** A status as a reader is told it. Files say `struck`, the sailor's word for surrendered. */
export function statusWord(status: Status): string {
  return status === 'struck' ? 'surrendered' : status;
}
