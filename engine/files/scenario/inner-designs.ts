// Handles designs that lie inside another file: a scenario's ships, and a ship's craft. Each may be
// in any form that a design's own file may be, so it is converted to our keys before the outer file
// is checked. `draft.ts` and `load-design.ts` call it.

import { foldCase, InputError } from '#engine/base';
import { conform } from '../document/conform.ts';
import { valueAt, within, type Document } from '../document/document.ts';
import { isMapping } from '../document/mapping.ts';
import { fetchNamed, looksLikePath, type Fetching } from './fetching.ts';
import { designFileSchema } from './files.ts';
import { isProfileText, pickFrom, splitPick } from '../imports/entries.ts';
import { loggedLine, type Note } from '../imports/import-log.ts';
import { foreignIn } from '../imports/keyed.ts';
import { STOCK_DESIGNS } from './stock-files.ts';

/** Gives the value that is to stand in place of a part of a document. */
type Rewrite = (part: Document) => unknown;

/** Rewrites what a mapping has under some keys, however they were typed. */
function under(keys: readonly string[], rewrite: Rewrite): Rewrite {
  return ({ value, problem }) =>
    isMapping(value)
      ? Object.fromEntries(
          Object.entries(value).map(([key, part]) => [
            key,
            keys.includes(foldCase(key))
              ? rewrite({ value: part, problem: within(problem, key) })
              : part,
          ]),
        )
      : value;
}

/** Rewrites each entry of a list. */
function eachOf(rewrite: Rewrite): Rewrite {
  return ({ value, problem }) =>
    Array.isArray(value)
      ? value.map((part: unknown, index) =>
          rewrite({ value: part, problem: within(problem, index) }),
        )
      : value;
}

/** A ship written in a book's or another program's terms, in ours. Nothing, if it is not such a ship. */
function translated(design: Document, { onWarning }: Fetching): unknown {
  const [entry] = isMapping(design.value) ? foreignIn(design) : [];
  if (!entry) return undefined;
  const place = design.problem([], `this is a ${entry.kind}, not a ship`);
  if (entry.kind !== 'ship') throw new InputError(place);
  const notes: Note[] = [];
  const { value } = entry.read((line) => ({
    ...loggedLine(place.file ?? '', line, '', notes),
    problem: (message) => design.problem([], message),
    refusal: (message) => new InputError(design.problem([], message)),
  }));
  for (const note of notes) onWarning?.(note);
  return value;
}

/** The design in a profile's text, or in the file at a path. */
function fetched(given: string, { problem }: Document, fetching: Fetching): unknown {
  const [path, ship] = splitPick(given);
  const found = isProfileText(given)
    ? pickFrom({ file: 'the profile', content: given }, 'ship', undefined)
    : pickFrom(fetchNamed('design', STOCK_DESIGNS, path, fetching, problem), 'ship', ship);
  const { document, notes } = found.read();
  for (const note of notes) fetching.onWarning?.(note);
  // It is checked here, so that a mistake is told at its own file's line.
  conform(document, designFileSchema);
  return document.value;
}

/** A craft's design in our own keys, fetched or converted if need be. A stock id is left as it is. */
function craftDesign(design: Document, fetching: Fetching): unknown {
  const { value } = design;
  const isElsewhere = typeof value === 'string' && (looksLikePath(value) || isProfileText(value));
  const own = isElsewhere
    ? fetched(value.trim(), design, fetching)
    : (translated(design, fetching) ?? value);
  if ((valueAt(own, 'craft') ?? null) !== null)
    throw new InputError(design.problem([], 'a craft cannot carry craft of its own'));
  return own;
}

/** A design, with that of each of its craft written in place in our own keys, unless it is a stock one. */
export function withCraftInPlace(design: Document, fetching: Fetching): Document {
  const rewrite = under(
    ['craft'],
    eachOf(under(['design'], (each) => craftDesign(each, fetching))),
  );
  return { ...design, value: rewrite(design) };
}

/** A scenario, with each design that is written in it put in our own keys. */
export function withDesignsTranslated(scenario: Document, fetching: Fetching): Document {
  const design = under(
    ['design'],
    (each) => translated(each, fetching) ?? withCraftInPlace(each, fetching).value,
  );
  const rewrite = under(['sides'], eachOf(under(['units', 'landed'], eachOf(design))));
  return { ...scenario, value: rewrite(scenario) };
}
