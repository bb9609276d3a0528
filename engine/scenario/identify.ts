import { InputError } from '../errors.ts';
import { readDocument, type Document } from './document/document.ts';
import { textOf, type Source } from './document/text.ts';
import { callistoShipsIn } from './imports/callisto.ts';
import { profiledShipsIn } from './imports/entries.ts';
import { kindOfValue, refuseOtherKind, startsAsRecording, type FileKind } from './kind.ts';

/** What a file is meant to be, judged by its keys so that one with a mistake in it is still known. */
export function kindOfFile(source: Source): FileKind {
  if (startsAsRecording(source)) return 'recording';
  const text = textOf(source);
  if (/^sides *:/im.test(text)) return 'scenario';
  if (/^tons *:/im.test(text) || profiledShipsIn(text).length > 0) return 'design';
  const document = readDocument(source.file, text);
  return callistoShipsIn(document).length > 0 ? 'design' : kindOfValue(document.value);
}

/** Parses a file that should be a scenario, and says so plainly if it is of another kind. */
export function readScenario(source: Source): Document {
  const { file } = source;
  const refuse = (kind: FileKind): InputError =>
    new InputError({ file, message: `this is a ${kind}, not a scenario` });
  if (startsAsRecording(source)) throw refuse('recording');
  const text = textOf(source);
  if (profiledShipsIn(text).length > 0) throw refuse('design');
  const document = readDocument(file, text);
  if (callistoShipsIn(document).length > 0) throw refuse('design');
  return refuseOtherKind('scenario', file, document);
}
