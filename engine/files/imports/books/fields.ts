// Helpers for picking values out of other programs' JSON, for the Mongoose and Foundry importers.
// Such files have keys that mean nothing here, and new versions add more, so they are read field by
// field and not by a schema.

import { foldCase, readNumber } from '#engine/base';
import { isMapping } from '../../document/mapping.ts';

/** What lies at the first of some dotted paths that leads anywhere, however their keys are spelt. */
export function fieldOf(value: unknown, ...paths: string[]): unknown {
  const follow = (from: unknown, key: string): unknown =>
    isMapping(from)
      ? Object.entries(from).find(([typed]) => foldCase(typed) === foldCase(key))?.[1]
      : undefined;
  return paths
    .map((path) => path.split('.').reduce(follow, value))
    .find((found) => found !== undefined && found !== null);
}

/** The text at the first of some dotted paths that has any. Every scalar in a parsed document is text. */
export function textAt(value: unknown, ...paths: string[]): string | undefined {
  const all = paths.map((path) => fieldOf(value, path));
  return all
    .find((found): found is string => typeof found === 'string' && found !== '')
    ?.slice(0, 2000);
}

/** The number at the first of some dotted paths that has one, with or without a unit, as in `2-G`. */
export function numberAt(value: unknown, ...paths: string[]): number | undefined {
  const figures = paths.map((path) => {
    const text = textAt(value, path) ?? '';
    return (
      readNumber(text) ??
      readNumber(/^[A-Z]{0,6}[ -]?(\d[\d,]*(?:\.\d+)?)[ -]?[A-Z]{0,5}$/i.exec(text)?.[1] ?? '')
    );
  });
  return figures.find((figure) => figure !== undefined);
}

export function listAt(value: unknown, ...paths: string[]): readonly unknown[] {
  const found = fieldOf(value, ...paths);
  return Array.isArray(found) ? found : found === undefined ? [] : [found];
}
