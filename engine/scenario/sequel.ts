import { sumBy } from 'es-toolkit';
import { unitId } from '../battle/commission.ts';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { fold, mistyped, nameSchema, quote } from '../names.ts';
import { numberedAlike } from './characters.ts';
import { splitCrew } from './crews.ts';
import { conform } from './document/conform.ts';
import { readDocument } from './document/document.ts';
import { textOf, type Source } from './document/text.ts';
import { characterFileSchema } from './figure-files.ts';
import {
  aftermathFileSchema,
  type AftermathFile,
  type ScenarioFile,
  type SideFile,
} from './files.ts';

// A scenario that follows on from an earlier battle.

/** A member of a crew as somebody on the ground: the same person, less the station. */
const ashoreSchema = characterFileSchema.extend({ name: nameSchema }).strip();

export function loadAftermath(source: Source): AftermathFile {
  return conform(readDocument(source.file, textOf(source)), aftermathFileSchema);
}

/** Named people with a `count`, as an entry each under the numbered names that they fight by. */
function oneByOne(people: SideFile['people']): SideFile['people'] {
  // Too many are left as they are, for the loader to refuse.
  if (sumBy(people, ({ count }) => count) > LIMITS.figures) return people;
  const all = people.flatMap((entry) =>
    Array.from({ length: entry.name === undefined ? 1 : entry.count }, () => ({
      name: entry.name ?? '',
      entry,
    })),
  );
  return numberedAlike(all, ({ entry }) => entry.count > 1).map(({ name, entry }) =>
    entry.name === undefined ? entry : { ...entry, name, count: 1 },
  );
}

/** The names, with and without their sides, of some sides' ships and people. */
function namesIn(sides: readonly SideFile[]): Set<string> {
  return new Set(
    sides.flatMap((side) =>
      [...side.units, ...side.people].flatMap(({ name }) =>
        name === undefined ? [] : [name, unitId(side.id ?? side.name ?? '', name)].map(fold),
      ),
    ),
  );
}

/** A ship a letter away from one that is left over would otherwise be a new ship, unharmed. Numbers may differ. */
function slipAmong(
  entries: SideFile['units'],
  ships: readonly { readonly name: string }[],
): string | undefined {
  const letters = (name: string): string => fold(name).replace(/\d/g, '');
  const typed = entries.flatMap(({ name }) => name ?? []);
  const known = new Set(ships.map(({ name }) => letters(name)));
  const used = new Set(typed.map(letters));
  const spare = ships.map(({ name }) => name).filter((name) => !used.has(letters(name)));
  for (const name of typed.filter((each) => !known.has(letters(each)))) {
    const meant = name.length > 3 ? mistyped(name, spare) : undefined;
    if (meant) return `the aftermath has no ship ${quote(name)}; did you mean ${quote(meant)}?`;
  }
  return undefined;
}

/**
 * A scenario's file with each ship and person that the aftermath has under that name as it left them, and
 * without those that were lost. A side looks first among its own, if the aftermath has a side of its id.
 */
export function following(
  file: ScenarioFile,
  { sides: before }: AftermathFile,
  refuse: (message: string) => InputError,
): ScenarioFile {
  let found = 0;
  const written = file.sides.map((side) => ({ ...side, people: oneByOne(side.people) }));
  const sides = written.map((side) => {
    const own = before.filter(({ id }) => fold(id) === fold(side.id ?? side.name ?? ''));
    const among = own.length > 0 ? own : before;
    const carry = <
      Entry extends { readonly name?: string | undefined },
      Left extends { readonly name: string },
    >(
      entries: readonly Entry[],
      left: readonly Left[],
      join: (entry: Entry, earlier: Left) => Entry,
    ): Entry[] =>
      entries.flatMap((entry) => {
        const isIt = (name: string): boolean => fold(name) === fold(entry.name ?? '');
        const earlier = left.find(({ name }) => isIt(name));
        if (!earlier && !among.some(({ lost }) => lost.some(isIt))) return entry;
        found += 1;
        return earlier ? join(entry, earlier) : [];
      });
    const ships = among.flatMap(({ units }) => units);
    const slip = slipAmong(side.units, ships);
    if (slip) throw refuse(slip);
    const crews = ships.flatMap(({ crew }) => {
      const { members = [] } = splitCrew(crew);
      return typeof members === 'string' ? [] : members.map((member) => ashoreSchema.parse(member));
    });
    const units = carry(side.units, ships, (entry, { design, crew, wear }) => ({
      ...entry,
      design,
      crew,
      wear,
    }));
    const people = carry(
      side.people,
      [...among.flatMap((each) => each.people), ...crews],
      ({ at, in: vehicle }, earlier) => ({ ...earlier, at, in: vehicle }),
    );
    if (
      units.length + people.length + side.landed.length === 0 &&
      side.units.length + side.people.length > 0
    )
      throw refuse(
        `all of ${quote(side.name ?? side.id ?? 'a side')} was lost in the battle before, so this one cannot be fought`,
      );
    return { ...side, units, people };
  });
  if (found === 0)
    throw refuse('no ship or person of this scenario has a name that is in the aftermath');
  const [had, has] = [namesIn(written), namesIn(sides)];
  const isLeft = (name: string): boolean => has.has(fold(name)) || !had.has(fold(name));
  return {
    ...file,
    sides: sides.map((side) => ({
      ...side,
      contacts: side.contacts.filter(({ unit }) => isLeft(unit)),
      onFile: side.onFile.filter(isLeft),
    })),
  };
}
