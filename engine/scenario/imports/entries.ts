import { InputError } from '../../errors.ts';
import { sortedBy } from '../../lists.ts';
import { fold, quote, unknownName } from '../../names.ts';
import type { Document } from '../document/document.ts';
import { textOf, type Source } from '../document/text.ts';
import { startsAsRecording } from '../kind.ts';
import { loggedLine, type Note } from './import-log.ts';
import { entriesIn, isPastedShips } from './mixture.ts';

/** One of the ships in a file. */
interface FoundShip {
  readonly name: string;
  /** Its own lines of the file. */
  readonly text: string;
  /** Gives its design, with what was said of it on the way. */
  read(): { document: Document; notes: readonly Note[] };
}

/** The ships of a file in any form that can be imported. Each is read only when it is asked for. */
export function shipsIn(source: Source): FoundShip[] {
  const { file } = source;
  if (startsAsRecording(source))
    throw new InputError({ file, message: 'this is a recording, not a design' });
  const text = textOf(source);
  const entries = entriesIn(file, text);
  if (entries.length === 0) throw new InputError({ file, message: 'this file is empty' });
  const lines = text.split('\n');
  return entries.map((entry, index) => ({
    name: entry.name,
    text: lines.slice(entry.line - 1, (entries[index + 1]?.line ?? Infinity) - 1).join('\n'),
    read() {
      const notes: Note[] = [];
      const document = entry.read((line) => loggedLine(file, line, lines[line - 1] ?? '', notes));
      return {
        document,
        notes: sortedBy(notes, ({ kind, line = 0 }) => [NOTE_ORDER.indexOf(kind), line]),
      };
    },
  }));
}

const NOTE_ORDER: readonly Note['kind'][] = ['slip', 'assumed', 'unused'];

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
  return !/^[^\n]*\.[a-z]+(?:#.*)?$/i.test(given) && isPastedShips(given);
}
