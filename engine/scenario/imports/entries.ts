import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { sortedBy } from '../../lists.ts';
import { fold, quote, unknownName } from '../../names.ts';
import { MOST_PROBLEMS } from '../document/conform.ts';
import { readDocument, type Document } from '../document/document.ts';
import { textOf, type Source } from '../document/text.ts';
import { refuseOtherKind, startsAsRecording } from '../kind.ts';
import { callistoShipsIn } from './callisto.ts';
import { Clerk, nameOfMapping, unquoted, type Entry, type Note } from './clerk.ts';
import { highGuardShipsIn, profilesAmong } from './high-guard.ts';
import { profilesIn } from './profile/profile.ts';

/** The ships that a file's text has as profiles of either kind. YAML and JSON may quote a profile, and are not searched. */
export function profiledShipsIn(text: string): Entry[] {
  if (/^sides *:/im.test(text) || /^\s*(?:\{|\[\s*\{)/.test(text)) return [];
  const lines = unquoted(text.split('\n'));
  const profiles = profilesIn(lines);
  const [first, ...rest] = profiles;
  if (!first)
    return /^tons *:/im.test(text) && /^tl *:/im.test(text) ? [] : highGuardShipsIn(lines);
  const read = (clerk: Clerk): Document => {
    for (const { index } of profilesAmong(lines).slice(0, MOST_PROBLEMS))
      clerk.note(
        'unused',
        index + 1,
        'a High Guard profile among craft profiles is left out; import it by itself',
      );
    return first.read(clerk);
  };
  return [{ ...first, read }, ...rest];
}

/** Text with no key of a design was most likely meant for a profile, and the YAML parser's words would not help. */
function documentIn(file: string, text: string, first: number): Document {
  if (/\b(?:tons|tl|sides|displacement|format|name|thrust|batteries)["']? *:/i.test(text))
    return readDocument(file, text, first);
  const lines = text.split('\n');
  const offset = lines.findIndex((line) => line.trim() !== '');
  const message = `no ship starts at ${quote(lines[offset]?.trim() ?? '')}; a craft profile needs its "CraftID:" line, a High Guard ship its string of codes, and a design "tl:" and "tons:"`;
  throw new InputError({ file, line: first + offset, message });
}

/** Designs of our own, with `---` between any two, or Callisto's ships. */
function writtenShipsIn(file: string, text: string): Entry[] {
  let line = 1;
  return text.split(/^---[ \t]*$/m).flatMap((part) => {
    const first = line;
    line += part.split('\n').length - 1;
    if (!/^[ \t]*[^\s#]/m.test(part)) return [];
    const document = documentIn(file, part, first);
    const theirs = callistoShipsIn(document);
    return theirs.length > 0
      ? theirs
      : {
          name: nameOfMapping(document.value),
          read: () => refuseOtherKind('design', file, document),
        };
  });
}

/** A ship that has been read, with what was said of it on the way. */
interface Reading {
  readonly document: Document;
  readonly notes: readonly Note[];
}

/** One of the ships in a file. */
interface FoundShip {
  readonly name: string;
  read(): Reading;
}

/** The ships of a file in any form that can be imported. Each is read only when it is asked for. */
export function shipsIn(source: Source): FoundShip[] {
  const { file } = source;
  if (startsAsRecording(source))
    throw new InputError({ file, message: 'this is a recording, not a design' });
  const text = textOf(source);
  const profiled = profiledShipsIn(text);
  if (profiled.length > LIMITS.shipsAFile || text.split(/^---/m).length > LIMITS.shipsAFile + 1)
    throw tooMany(file);
  const entries = profiled.length > 0 ? profiled : writtenShipsIn(file, text);
  if (entries.length > LIMITS.shipsAFile) throw tooMany(file);
  if (entries.length === 0) throw new InputError({ file, message: 'this file is empty' });
  const lines = text.split('\n');
  return entries.map((entry) => ({
    name: entry.name,
    read() {
      const clerk = new Clerk(file, lines);
      return {
        document: entry.read(clerk),
        notes: sortedBy(clerk.notes, ({ kind, line = 0 }) => [NOTE_ORDER.indexOf(kind), line]),
      };
    },
  }));
}

const NOTE_ORDER: readonly Note['kind'][] = ['slip', 'assumed', 'unused'];

function tooMany(file: string): InputError {
  return new InputError({
    file,
    message: `this is past the limit of ${LIMITS.shipsAFile.toLocaleString('en')} ships a file`,
  });
}

/** The ship that a name, a part of one, or a number from 1 picks. With none, the file must have only one. */
export function pickShip(
  ships: readonly FoundShip[],
  wanted: string | undefined,
  file: string,
): FoundShip {
  const typed = fold(wanted ?? '');
  const exact = ships.filter(
    ({ name }, index) => fold(name) === typed || String(index + 1) === typed,
  );
  const [ship, rival] =
    exact.length > 0 ? exact : ships.filter(({ name }) => fold(name).includes(typed));
  if (ship && !rival) return ship;
  const names = ships.map(({ name }) => name);
  const message = ship
    ? `this file has ${wanted === undefined ? `${ships.length} ships` : `more than one ${quote(wanted)}`}; put # and a name or a number after its path, as in ${quote(`#${ship.name}`)} or "#2"`
    : unknownName('ship', wanted ?? '', names);
  throw new InputError({ file, message });
}

/** A path, and what follows any `#` after its extension. */
export function splitPick(given: string): [path: string, ship: string | undefined] {
  const [, path = given, ship] = /^(.*?\.\w+)#(.+)$/.exec(given) ?? [];
  return [path, ship];
}

/** Whether what is given for a design is a profile itself, and not the name of a file. */
export function isProfileText(given: string): boolean {
  return !/^[^\n]*\.[a-z]+(?:#.*)?$/i.test(given) && profiledShipsIn(given).length > 0;
}
