import { InputError, type Problem } from '../errors.ts';
import { match } from '../names.ts';
import { isMapping, readDocument, type Document } from './document/document.ts';
import { textOf, type Source } from './document/text.ts';
import { designFileSchema, scenarioFileSchema } from './files.ts';
import { isProfile, readProfile } from './profile/profile.ts';

export type FileKind = 'scenario' | 'design' | 'recording';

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

/** What a file is meant to be, judged by its keys so that one with a mistake in it is still known. */
export function kindOfFile(source: Source): FileKind {
  if (startsAsRecording(source)) return 'recording';
  const text = textOf(source);
  return isProfile(text) ? 'design' : kindOfValue(readDocument(source.file, text).value);
}

function kindOfValue(value: unknown): FileKind {
  const keys = isMapping(value) ? Object.keys(value).slice(0, 100) : [];
  const known = (shape: object): number =>
    keys.filter((key) => match(key, Object.keys(shape))).length;
  return known(designFileSchema.shape) > known(scenarioFileSchema.shape) ? 'design' : 'scenario';
}

/** Parses a file that should be of one kind, and says so plainly if it is of another. */
export function readAs(
  wanted: 'scenario' | 'design',
  source: Source,
  onWarning?: (warning: Problem) => void,
): Document {
  const { file } = source;
  const refuse = (kind: FileKind): InputError =>
    new InputError({ file, message: `this is a ${kind}, not a ${wanted}` });
  if (startsAsRecording(source)) throw refuse('recording');
  const text = textOf(source);
  if (isProfile(text)) {
    if (wanted === 'scenario') throw refuse('design');
    return readProfile(file, text, onWarning);
  }
  const document = readDocument(file, text);
  const kind = kindOfValue(document.value);
  const unmistakable =
    isMapping(document.value) && ('sides' in document.value || 'tons' in document.value);
  if (kind !== wanted && unmistakable) throw refuse(kind);
  return document;
}
