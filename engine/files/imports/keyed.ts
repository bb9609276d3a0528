// Recognises the items of an import that are written as keys and values, in YAML or JSON. It tells
// our own files from Foundry actors and ships in Mongoose's terms, and gives each to the right
// reader.

import { InputError, match, quote, type Problem } from '#engine/base';
import { readDocument, valueAt, within, type Document } from '../document/document.ts';
import { isMapping } from '../document/mapping.ts';
import { designFileSchema } from '../scenario/files.ts';
import { kindOfValue, otherKindError, refuseOtherKind } from '../scenario/kind.ts';
import { converted } from './books/conversion.ts';
import { bookShipOf, isInBookTerms } from './books/mongoose.ts';
import { foundryReader } from './foundry/foundry.ts';
import { nameOfMapping, type Entry, type EntryLog, type Reader } from './import-log.ts';
import { ungarbled } from './pasted-text.ts';

function readerOf(value: unknown): Reader | undefined {
  const ofBook: Reader = ['ship', (ship, line) => converted(bookShipOf(ship, line), line)];
  return foundryReader(value) ?? (isInBookTerms(value) ? ofBook : undefined);
}

/** A log whose errors name the item, since the line on which JSON starts has only a brace to quote. */
function placedAt(line: EntryLog, name: string): EntryLog {
  const problem = (message: string): Problem => ({
    ...line.problem(''),
    message: `in ${quote(name)}, ${message}`,
  });
  return { ...line, problem, refusal: (message) => new InputError(problem(message)) };
}

/** The entries of a document that holds another program's actor or ship, or a list of them. */
export function foreignIn({ value: all, problem }: Document): Entry[] {
  const values: readonly unknown[] = Array.isArray(all) ? all : [all];
  const readers = values.map(readerOf);
  if (!readers.some(Boolean)) return [];
  return values.map((value, index) => {
    const { line = 1 } = problem(Array.isArray(all) ? [index] : [], '');
    const [kind, read] = readers[index] ?? ['ship', undefined];
    return {
      kind,
      name: nameOfMapping(value),
      line,
      read(lineAt) {
        if (!read) throw lineAt(line).refusal('this is no ship or character');
        return read(value, placedAt(lineAt(line), nameOfMapping(value)));
      },
    };
  });
}

/** A crew's members, or some vehicles, as `import` writes them. */
function listedIn({ value, problem }: Document): Entry[] {
  if (['tons', 'sides'].some((key) => valueAt(value, key) !== undefined)) return [];
  return (
    [
      ['crew', 'person'],
      ['vehicles', 'vehicle'],
    ] as const
  ).flatMap(([key, kind]) => {
    const list = valueAt(value, key);
    return (Array.isArray(list) ? list : []).map((each: unknown, index) => ({
      kind,
      name: nameOfMapping(each),
      line: problem([key, index], '').line ?? 1,
      read: () => ({ value: each, problem: within(problem, key, index) }),
    }));
  });
}

function unknownForm(file: string, text: string, first: number): InputError {
  const lines = text.split('\n');
  const offset = Math.max(
    0,
    lines.findIndex((line) => line.trim() !== ''),
  );
  const message = `${quote(lines[offset]?.trim() ?? '')} starts nothing that can be imported: a ship's profile, paragraph, JSON or sheet with a size and a thrust, a design with "tl:" and "tons:", a vehicle's profile or paragraph, or a character with a UPP`;
  return new InputError({ file, line: first + offset, message });
}

/**
 * Parses YAML or JSON. If that fails and the text does not look like a design, the error says what
 * can be imported, since the parser's message would not help.
 */
function documentIn(file: string, text: string, first: number): Document {
  try {
    return readDocument(file, text, first);
  } catch (error) {
    const keys = new Set(
      text
        .toLowerCase()
        .match(
          /(?<=(?:^|[{,])[ \t]{0,8}["']?)(?:tons|tl|sides|displacement|tonnage|format|thrust|batteries|system)(?=["']? *:)/gm,
        ),
    );
    throw error instanceof InputError && keys.size < 2 && !keys.has('sides')
      ? unknownForm(file, text, first)
      : error;
  }
}

function isLikeADesign(value: unknown): boolean {
  const keys = isMapping(value) ? Object.keys(value) : [];
  const known = keys.slice(0, 100).filter((key) => match(key, Object.keys(designFileSchema.shape)));
  return (
    2 * known.length >= keys.length &&
    known.some((key) => !match(key, ['name', 'description', 'kind']))
  );
}

/** The entries of one YAML document or JSON value. Text that cannot be parsed is one ship that cannot be read. */
export function keyedIn(file: string, text: string, line: number): Entry[] {
  try {
    // Another program's prose is not kept, so a stray byte in it costs nothing. In our own files it would.
    const lenient = documentIn(file, ungarbled(text), line);
    const foreign = foreignIn(lenient);
    if (foreign.length > 0) return foreign;
    const document = text.includes('\uFFFD') ? readDocument(file, text, line) : lenient;
    const others = listedIn(document);
    if (others.length > 0) return others;
    if (kindOfValue(document.value) === 'house-rules')
      throw otherKindError(file, 'house-rules', 'design');
    refuseOtherKind('design', file, document);
    if (!isLikeADesign(document.value)) throw unknownForm(file, text, line);
    return [{ kind: 'ship', name: nameOfMapping(document.value), line, read: () => document }];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const read = (): never => {
      throw error;
    };
    return [{ kind: 'ship', name: 'Ship', line, read }];
  }
}
