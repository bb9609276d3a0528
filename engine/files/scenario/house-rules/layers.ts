// Reads house rules in any of the forms that they are given in: a stock name, a path, a file, or
// the tables themselves. Each becomes one or more layers of changes, which `lay-on.ts` merges over
// the rules' tables.

import { pick } from 'es-toolkit';
import { InputError, LIMITS, quote } from '#engine/base';
import { tablesSchema } from '#engine/rules';
import { conform, tidied } from '../../document/conform.ts';
import { valueAt, within, type Document, type Locate } from '../../document/document.ts';
import { isMapping } from '../../document/mapping.ts';
import type { Source } from '../../document/text.ts';
import { houseRulesFileSchema } from '../files.ts';
import { fetchNamed, type Fetching } from '../fetching.ts';
import { readHouseRules, readScenario } from '../identify.ts';
import { STOCK_HOUSE_RULES } from '../stock-files.ts';

type Tables = Readonly<Record<string, unknown>>;

/** A stock name, a path for `readFile`, a file, or the tables themselves; or a list of those, laid on in order. */
export type HouseRules = string | Source | Tables | readonly (string | Source | Tables)[];

/** Some changes to the tables, with their keys spelt as the tables have them. */
export interface Layer {
  readonly tables: Tables;
  /** Where they were written. Its paths start from the tables, and not from the top of the file. */
  readonly locate: Locate;
  /** The stock set that they are, if they are one. */
  readonly stock?: string;
}

const unplaced: Locate = (_, message) => ({ message });

/** The layers of house rules that a program or a command line gives. */
export function layersGiven(given: HouseRules | undefined, fetching: Fetching = {}): Layer[] {
  return entriesOf({ value: given, problem: unplaced }).flatMap((entry) =>
    isSource(entry.value) ? layersInFile(entry.value) : layersOf(entry, fetching),
  );
}

/** The layers of what a file has under `houseRules`. */
export function layersWritten(part: Document, fetching: Fetching): Layer[] {
  return entriesOf(part).flatMap((entry) => layersOf(entry, fetching));
}

/** The stock names and the paths in a scenario's `houseRules`. */
export function houseRulesNamedBy(scenario: Source): string[] {
  const entries = [valueAt(readScenario(scenario).value, 'houserules')].flat();
  return entries.filter((entry) => typeof entry === 'string');
}

function isSource(value: unknown): value is Source {
  if (!isMapping(value) || typeof value.file !== 'string') return false;
  return typeof value.content === 'string' || value.content instanceof Uint8Array;
}

function entriesOf({ value, problem }: Document): Document[] {
  if (value === undefined) return [];
  if (!Array.isArray(value)) return [{ value, problem }];
  if (value.length > LIMITS.houseRules) {
    const message = `${value.length} sets of house rules are past the limit of ${LIMITS.houseRules}`;
    throw new InputError(problem([], message));
  }
  return value.map((entry: unknown, index) => ({ value: entry, problem: within(problem, index) }));
}

function layersOf(entry: Document, fetching: Fetching): Layer[] {
  const { value, problem } = entry;
  if (isMapping(value)) return [layerOf(entry)];
  if (typeof value !== 'string') {
    const message = 'each entry of "houseRules" must be a stock name, a path or tables';
    throw new InputError(problem([], message));
  }
  const source = fetchNamed('house rules', STOCK_HOUSE_RULES, value.trim(), fetching, problem);
  const [stock] = [...STOCK_HOUSE_RULES].find(([, own]) => own === source) ?? [];
  return layersInFile(source).map((layer) => ({ ...layer, stock }));
}

function layerOf(part: Document): Layer {
  const tables = tidied(part, tablesSchema, part.value, []);
  return { tables: isMapping(tables) ? tables : {}, locate: part.problem };
}

/**
 * A house-rules file may not name another file, so that it means the same wherever it is named
 * from, and can make no cycle.
 */
const NO_FILES: Fetching = {
  readFile(path) {
    throw new InputError(
      `a house-rules file can name stock sets, but not another file; give ${quote(path)} beside it, in a list`,
    );
  },
};

/** What a file has under `houseRules` comes first, so that its own tables can build on a stock set. */
function layersInFile(source: Source): Layer[] {
  const document = readHouseRules(source);
  if (Array.isArray(document.value)) return layersWritten(document, NO_FILES);
  const { problem } = document;
  const file = conform(document, houseRulesFileSchema);
  const under = { value: file.houseRules, problem: within(problem, 'houseRules') };
  const own = layerOf({ value: pick(file, tablesSchema.keyof().options), problem });
  return [...layersWritten(under, NO_FILES), own];
}
