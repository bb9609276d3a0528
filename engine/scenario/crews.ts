import { ORDINARY_CREW, type Crew } from '../model/design.ts';
import type { Berth } from '../model/member.ts';
import { InputError } from '../errors.ts';
import { groupBy } from '../lists.ts';
import { fold, quote } from '../names.ts';
import type { Rules } from '../tables/rules.ts';
import { charactersOf, numberedAlike, spelt } from './characters.ts';
import { conform } from './document/conform.ts';
import { readDocument, within, type Locate } from './document/document.ts';
import { textOf, type Source } from './document/text.ts';
import type { MemberFile } from './figure-files.ts';
import { crewFileSchema, type UnitFile } from './files.ts';

/** The members of a crew. One with no name is called after its station. */
export function membersOf(
  files: readonly MemberFile[],
  rules: Rules,
  locate: Locate,
  spell = spelt,
): Berth[] {
  const all = charactersOf(files, rules, locate, spell).map(({ name, design, file, index }) => ({
    name:
      file.name === undefined ? file.station.charAt(0).toUpperCase() + file.station.slice(1) : name,
    design,
    file,
    index,
  }));
  const named = numberedAlike(all, ({ file }) => file.name === undefined);
  const [, second] =
    [...groupBy(named, ({ name }) => fold(name)).values()].find((alike) => alike.length > 1) ?? [];
  if (second)
    throw new InputError(
      locate(
        [second.index, 'name'],
        `another member of this crew is already called ${quote(second.name)}`,
      ),
    );
  return named.map(({ name, file: { station }, design }) => ({ name, station, design }));
}

/** Reads a crew's file. Throws an {@link InputError}. */
export function loadCrew(source: Source, rules: Rules): Berth[] {
  const document = readDocument(source.file, textOf(source));
  return membersOf(conform(document, crewFileSchema).crew, rules, within(document.problem, 'crew'));
}

/** A unit's crew in any of its forms, as plain figures and members. */
export function splitCrew(crew: UnitFile['crew']): {
  plain: Crew;
  members: string | readonly MemberFile[] | undefined;
} {
  if (typeof crew === 'string' || Array.isArray(crew))
    return { plain: ORDINARY_CREW, members: crew };
  const { members, ...plain } = crew;
  return { plain, members };
}
