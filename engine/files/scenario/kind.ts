// The kinds of file that the program reads, and the simple tests that tell them apart by their
// first characters or their keys. The loaders use these to say that a file is of the wrong kind,
// and `identify.ts` builds on them.

import { difference } from 'es-toolkit';
import { foldCase, InputError, match } from '#engine/base';
import { tablesSchema } from '#engine/rules';
import { valueAt, type Document } from '../document/document.ts';
import { isMapping } from '../document/mapping.ts';
import type { Source } from '../document/text.ts';
import { designFileSchema, houseRulesFileSchema, scenarioFileSchema } from './files.ts';
import { STOCK_HOUSE_RULES } from './stock-files.ts';

export type FileKind =
  | 'scenario'
  | 'design'
  | 'crew'
  | 'house-rules'
  | 'aftermath'
  | 'campaign'
  | 'recording'
  | 'policy';

const KIND_NAMES: Readonly<Record<FileKind, string>> = {
  scenario: 'a scenario',
  design: 'a design',
  crew: 'a crew',
  'house-rules': 'a house-rules file',
  aftermath: 'an aftermath',
  campaign: 'a campaign',
  recording: 'a recording',
  policy: 'a trained bot',
};

export function otherKindError(file: string, kind: FileKind, wanted: FileKind): InputError {
  return new InputError({
    file,
    message: `this is ${KIND_NAMES[kind]}, not ${KIND_NAMES[wanted]}`,
  });
}

/** Whether text starts as a recording does. */
export function isRecording(text: string): boolean {
  return /^\s*\{"format":\d+,"kind":"(?:battle|side)"/.test(text);
}

/** Whether text starts as one side's recording does. */
export function isSideRecording(text: string): boolean {
  return /^\s*\{"format":\d+,"kind":"side"/.test(text);
}

/** Whether a parsed file says that it is a trained policy. */
export function isPolicy(value: unknown): boolean {
  return valueAt(value, 'kind') === 'policy';
}

/** Whether text starts as a campaign's log does. */
export function isCampaign(text: string): boolean {
  return /^\s*\{"format":\d+,"kind":"campaign"/.test(text);
}

function startOfFile({ content }: Source): string {
  const start = content.slice(0, 100);
  return typeof start === 'string' ? start : new TextDecoder().decode(start);
}

export function startsAsRecording(source: Source): boolean {
  return isRecording(startOfFile(source));
}

export function startsAsCampaign(source: Source): boolean {
  return isCampaign(startOfFile(source));
}

/** Whether a value has a key that only a scenario or a design has, and that it cannot do without. */
export function hasSidesOrTons(value: unknown): boolean {
  return ['sides', 'tons'].some((key) => valueAt(value, key) !== undefined);
}

/**
 * Whether a value looks like house rules. Some tables share their names with a design's keys, and a
 * scenario has `houseRules` too, so the other keys decide.
 */
function isHouseRules(value: unknown): boolean {
  if (Array.isArray(value)) return value.slice(0, 100).some(isHouseRulesEntry);
  if (!isMapping(value) || hasSidesOrTons(value)) return false;
  const kind = valueAt(value, 'kind');
  if (typeof kind === 'string') return foldCase(kind) === 'houserules';
  const keys = Object.keys(value).slice(0, 100);
  const among = (shape: object): string[] => keys.filter((key) => match(key, Object.keys(shape)));
  const own = among(houseRulesFileSchema.shape);
  const tables = among(tablesSchema.shape);
  const design = among(designFileSchema.shape);
  if (tables.length === 0)
    return valueAt(value, 'houserules') !== undefined && own.length === keys.length;
  return difference(tables, design).length >= keys.length - own.length;
}

function isHouseRulesEntry(entry: unknown): boolean {
  return typeof entry === 'string'
    ? match(entry, [...STOCK_HOUSE_RULES.keys()]) !== undefined
    : isMapping(entry) && isHouseRules(entry);
}

/** Guesses from its keys whether a parsed file is house rules, a design or a scenario. */
export function kindOfValue(value: unknown): FileKind {
  if (isPolicy(value)) return 'policy';
  if (isHouseRules(value)) return 'house-rules';
  const keys = isMapping(value) ? Object.keys(value).slice(0, 100) : [];
  const known = (shape: object): number =>
    keys.filter((key) => match(key, Object.keys(shape))).length;
  return known(designFileSchema.shape) > known(scenarioFileSchema.shape) ? 'design' : 'scenario';
}

/** A document that should be of one kind. If it is plainly of another, or of none, the error says so. */
export function refuseOtherKind(
  wanted: 'scenario' | 'design',
  file: string,
  document: Document,
): Document {
  const { value } = document;
  const kind = kindOfValue(value);
  if (kind !== wanted && (kind === 'house-rules' || kind === 'policy' || hasSidesOrTons(value)))
    throw otherKindError(file, kind, wanted);
  return document;
}
