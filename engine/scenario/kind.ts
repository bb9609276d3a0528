import { InputError } from '../errors.ts';
import { match } from '../names.ts';
import { isMapping, type Document } from './document/document.ts';
import type { Source } from './document/text.ts';
import { designFileSchema, scenarioFileSchema } from './files.ts';

export type FileKind = 'scenario' | 'design' | 'crew' | 'aftermath' | 'recording';

/** Whether text starts as a recording does. */
export function isRecording(text: string): boolean {
  return /^\s*\{"format":\d+,"kind":"(?:battle|side)"/.test(text);
}

/** Whether text starts as one side's recording does. */
export function isSideRecording(text: string): boolean {
  return /^\s*\{"format":\d+,"kind":"side"/.test(text);
}

export function startsAsRecording({ content }: Source): boolean {
  const start = content.slice(0, 100);
  return isRecording(typeof start === 'string' ? start : new TextDecoder().decode(start));
}

export function kindOfValue(value: unknown): FileKind {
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
  if (isMapping(value) && kind !== wanted && ('sides' in value || 'tons' in value))
    throw new InputError({ file, message: `this is a ${kind}, not a ${wanted}` });
  return document;
}
