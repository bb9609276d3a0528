// Works out what kind of file something is from its contents. It also opens scenarios and house
// rules, with a plain error if the file is of another kind. It builds on the simpler tests in
// `kind.ts`, and knows the imported forms too. The loaders, the `check` command and the viewer call
// it on the files that they are given.

import { foldCase, InputError } from '#engine/base';
import { readDocument, type Document } from '../document/document.ts';
import { isMapping } from '../document/mapping.ts';
import { isAftermath, textOf, type Source } from '../document/text.ts';
import { itemsIn } from '../imports/entries.ts';
import { foreignIn } from '../imports/keyed.ts';
import { isPasted } from '../imports/mixture.ts';
import { ungarbled } from '../imports/pasted-text.ts';
import {
  hasSidesOrTons,
  isPolicy,
  kindOfValue,
  otherKindError,
  refuseOtherKind,
  startsAsCampaign,
  startsAsRecording,
  type FileKind,
} from './kind.ts';

function isCrew({ value }: Document): boolean {
  return (
    isMapping(value) &&
    Object.entries(value).some(([key, part]) => foldCase(key) === 'crew' && Array.isArray(part))
  );
}

/** What a file is meant to be, judged by its keys so that one with a mistake in it is still known. */
export function kindOfFile(source: Source): FileKind {
  if (startsAsRecording(source)) return 'recording';
  if (startsAsCampaign(source)) return 'campaign';
  const text = textOf(source);
  if (/^\s*\{"(?:turn|type)":[^\n]*"hash":"/.test(text))
    throw new InputError({
      file: source.file,
      message: 'this is a recording without its first line, which holds the scenario',
    });
  if (isAftermath(text)) return 'aftermath';
  if (/^sides *:/im.test(text)) return 'scenario';
  if (/^tons *:/im.test(text)) return 'design';
  if (isPasted(text)) return kindOfImport(itemsIn(source));
  const document = readDocument(source.file, ungarbled(text));
  if (isCrew(document)) return 'crew';
  const foreign = foreignIn(document);
  return foreign.length > 0 ? kindOfImport(foreign) : kindOfValue(document.value);
}

function kindOfImport(items: readonly { readonly kind: string }[]): FileKind {
  return items.every(({ kind }) => kind === 'person') ? 'crew' : 'design';
}

/** Parses a file that should be a scenario, and says so plainly if it is of another kind. */
export function readScenario(source: Source): Document {
  const { file } = source;
  const refuse = (kind: FileKind): InputError => otherKindError(file, kind, 'scenario');
  if (startsAsRecording(source)) throw refuse('recording');
  if (startsAsCampaign(source)) throw refuse('campaign');
  const text = textOf(source);
  if (isAftermath(text))
    throw new InputError({
      file,
      message: 'this is an aftermath; name it as the "after" of a scenario, or give it to --after',
    });
  if (isPasted(text)) throw refuse('design');
  const document = readDocument(file, text);
  if (foreignIn(document).length > 0) throw refuse('design');
  if (isCrew(document)) throw refuse('crew');
  return refuseOtherKind('scenario', file, document);
}

/** Reads a file that should hold house rules. A file that is not plainly of another kind is taken for them, so that its slips are told. */
export function readHouseRules(source: Source): Document {
  const { file } = source;
  const refuse = (kind: FileKind): InputError => otherKindError(file, kind, 'house-rules');
  if (startsAsRecording(source)) throw refuse('recording');
  if (startsAsCampaign(source)) throw refuse('campaign');
  const text = textOf(source);
  if (isAftermath(text)) throw refuse('aftermath');
  if (isPasted(text)) throw refuse('design');
  const document = readDocument(file, text);
  if (foreignIn(document).length > 0) throw refuse('design');
  if (hasSidesOrTons(document.value) || isPolicy(document.value))
    throw refuse(kindOfValue(document.value));
  if (isCrew(document)) throw refuse('crew');
  return document;
}
