// Parses YAML or JSON into a `Document`, which can find the line of any of its values. The loaders
// pass its `Locate` function down as they read, so that an error names the file and line of the
// mistake.

import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document as Yaml,
  type YAMLError,
} from 'yaml';
import { foldCase, InputError, match, quote, unknownName, type Problem } from '#engine/base';
import { isMapping } from './mapping.ts';
import { NOT_UTF8 } from './text.ts';

/** The keys and indexes that lead to a value. */
export type Path = readonly PropertyKey[];

/** A parsed YAML or JSON file that can say on which line any part of it stands. */
export interface Document {
  /** Every scalar is text or null: only the schema knows whether `007` is a name or a number. */
  readonly value: unknown;
  readonly problem: Locate;
}

/** What a mapping has under a key, however that was typed. */
export function valueAt(value: unknown, key: string): unknown {
  const entries = isMapping(value) ? Object.entries(value) : [];
  return entries.find(([typed]) => foldCase(typed) === key)?.[1];
}

/** Parses YAML or JSON text. `first` is the line of its file on which the text starts. */
export function readDocument(file: string, text: string, first = 1): Document {
  const garbled = text.indexOf('\uFFFD');
  if (garbled >= 0) {
    const line = first - 1 + text.slice(0, garbled).split('\n').length;
    throw new InputError({ file, line, message: NOT_UTF8 });
  }
  const lineCounter = new LineCounter();
  const at = (offset: number, message: string): Problem => ({
    file,
    line: first - 1 + Math.max(1, lineCounter.linePos(offset).line),
    message,
  });
  try {
    const yaml = parseDocument(text, {
      schema: 'failsafe',
      customTags: ['null'],
      merge: true,
      lineCounter,
      prettyErrors: false,
      logLevel: 'error',
      // The library's own check takes time with the square of the number of keys.
      uniqueKeys: false,
    });
    const [error] = yaml.errors;
    if (error) throw new InputError(at(error.pos[0], explain(error)));
    const repeat = repeatedKey(yaml);
    if (repeat) throw new InputError(at(repeat.offset, `${quote(repeat.key)} is given twice`));
    const value: unknown = yaml.toJS();
    return { value, problem: (path, message) => at(offsetOf(yaml, path), message) };
  } catch (error) {
    if (error instanceof InputError || !(error instanceof Error)) throw error;
    // Bad aliases, and nesting deep enough to exhaust the stack, are thrown and not listed.
    throw new InputError({ file, message: `this is not valid YAML: ${error.message}` });
  }
}

function explain({ code, message }: YAMLError): string {
  if (code === 'MULTIPLE_DOCS') return 'a file holds one scenario, and a second starts here';
  const hint =
    code === 'BLOCK_AS_IMPLICIT_KEY'
      ? '; check the indentation, and put text that has a colon in quotes'
      : '';
  return `this is not valid YAML: ${message.slice(0, 200)}${hint}`;
}

function repeatedKey(yaml: Yaml): { key: string; offset: number } | undefined {
  let repeat: { key: string; offset: number } | undefined;
  visit(yaml, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key) || typeof key.value !== 'string') continue;
        if (seen.has(foldCase(key.value)))
          repeat ??= { key: key.value, offset: key.range?.[0] ?? 0 };
        seen.add(foldCase(key.value));
      }
    },
  });
  return repeat;
}

/** Where a path leads, or as far along it as the file goes. */
function offsetOf(yaml: Yaml, path: Path): number {
  let node: unknown = yaml.contents;
  let offset = yaml.contents?.range?.[0] ?? 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(yaml);
    let mark: unknown;
    if (isMap(node)) {
      const pair = node.items.find(({ key }) => foldCase(String(key)) === foldCase(String(step)));
      [mark, node] = [pair?.key, pair?.value];
    } else if (isSeq(node) && typeof step === 'number') {
      mark = node = node.items[step];
    }
    if (!isNode(mark)) break;
    offset = mark.range?.[0] ?? offset;
  }
  return offset;
}

/** Makes a problem that is placed at the line which a path leads to. */
export type Locate = (path: Path, message: string) => Problem;

/** Places problems by paths that start from one part of a document, and not from its top. */
export function within(locate: Locate, ...base: Path): Locate {
  return (path, message) => locate([...base, ...path], message);
}

/** Returns a function that makes an error at any key of one part of the document. */
export function refuser(
  locate: Locate,
  ...base: Path
): (key: PropertyKey, message: string) => InputError {
  return (key, message) => new InputError(locate([...base, key], message));
}

/** Runs `work`, and gives any `InputError` that it throws the file and line that `locate` points to. */
export function placing<T>(locate: Locate, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(locate([], error.message)) : error;
  }
}

/** The key of the table's row that a typed name means. Throws an {@link InputError} if there is none. */
export function keyIn(table: object, what: string, typed: string, locate: Locate): string {
  const keys = Object.keys(table);
  const key = match(typed, keys);
  if (key === undefined) throw new InputError(locate([], unknownName(what, typed, keys)));
  return key;
}
