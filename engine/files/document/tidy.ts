// Makes the loaders forgiving of how a file is typed. Guided by a JSON Schema, it puts keys and
// names in their proper spelling, and turns text into numbers and booleans. `conform.ts` runs it
// before zod checks the file.

import type { z } from 'zod';
import { foldCase, match, quote, readNumber, twoWaysRefusal, unknownName } from '#engine/base';
import { type Path } from './document.ts';
import { isMapping } from './mapping.ts';

/** The JSON Schema that says how a value should be tidied. */
export type Guide = z.core.JSONSchema.JSONSchema;

/** Told of each word that the schema does not know. */
type Complain = (path: Path, message: string) => void;

/**
 * A value as its schema would have it written: keys and names in their proper spelling, numbers and
 * switches read from their text, and empty values left out. What will not fit is left for zod.
 */
export function tidy(value: unknown, guide: Guide, path: Path, complain: Complain): unknown {
  if (guide.anyOf) {
    const hasNumber = guide.anyOf.some(({ type }) => type === 'integer');
    const fitting = guide.anyOf.findLast((option) => fits(value, option, hasNumber));
    return fitting ? tidy(value, fitting, path, complain) : value;
  }
  if (typeof value === 'string') return tidyWord(value.trim(), guide, path, complain);
  if (Array.isArray(value) && guide.type === 'array') {
    return value.map((item: unknown, index) =>
      tidy(item, guideOf(guide.prefixItems?.[index] ?? guide.items), [...path, index], complain),
    );
  }
  return isMapping(value) && guide.type === 'object'
    ? tidyMapping(value, guide, path, complain)
    : value;
}

function fits(value: unknown, { type }: Guide, hasNumber: boolean): boolean {
  if (typeof value !== 'string') return type === (Array.isArray(value) ? 'array' : 'object');
  if (type === 'string' && hasNumber) return readNumber(value.trim()) === undefined;
  if (type === 'integer') return true;
  return type === 'boolean' ? SWITCHES.has(foldCase(value)) : type === 'string';
}

function guideOf(part: Guide['items']): Guide {
  return typeof part === 'object' && !Array.isArray(part) ? part : {};
}

function wordsOf(guide: Guide): string[] | undefined {
  const words = guide.enum ?? (typeof guide.const === 'string' ? [guide.const] : undefined);
  return words?.map(String);
}

function tidyMapping(
  mapping: Readonly<Record<string, unknown>>,
  guide: Guide,
  path: Path,
  complain: Complain,
): Record<string, unknown> {
  const keys = guide.properties
    ? Object.keys(guide.properties)
    : wordsOf(guideOf(guide.propertyNames));
  const entries = Object.entries(mapping).flatMap(([typed, value]): [string, unknown][] => {
    const key = keys ? match(typed, keys) : typed.trim();
    if (key === undefined) {
      complain([...path, typed], slipIn(typed) ?? unknownName('key', typed, keys ?? []));
      return [];
    }
    if (value === null || (typeof value === 'string' && value.trim() === '')) return [];
    const part = guideOf(guide.properties?.[key] ?? guide.additionalProperties);
    return [[key, tidy(value, part, [...path, key], complain)]];
  });
  return Object.fromEntries(entries);
}

/** Explains an unknown key that is really a mistake of punctuation, which YAML has read as a key. */
function slipIn(key: string): string | undefined {
  if (key.includes(':')) return `${quote(key)} needs a space after its colon`;
  return /^-?\d+\)?$/.test(key)
    ? 'a hex or vector goes in square brackets, such as [3, -2]'
    : undefined;
}

const SWITCHES = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

function tidyWord(word: string, guide: Guide, path: Path, complain: Complain): unknown {
  if (guide.type === 'boolean') return SWITCHES.get(foldCase(word)) ?? word;
  const refused = guide.type === 'integer' ? twoWaysRefusal(word) : undefined;
  if (refused !== undefined) complain(path, refused);
  if (guide.type === 'integer' || guide.type === 'number') return readNumber(word) ?? word;
  const words = wordsOf(guide);
  if (!words) return word.normalize();
  const known = match(word, words);
  if (known === undefined) complain(path, unknownName(guide.title ?? 'word', word, words));
  return known;
}
