import { upperFirst } from 'es-toolkit';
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
  const all = charactersOf(files, rules, locate, spell).map((each) =>
    each.file.name === undefined ? { ...each, name: upperFirst(each.file.station) } : each,
  );
  const named = numberedAlike(all, ({ file }) => file.name === undefined);
  const [, second] =
    [...groupBy(named, ({ name }) => fold(name)).values()].find((alike) => alike.length > 1) ?? [];
  if (second) {
    const message = `another member of this crew is already called ${quote(second.name)}`;
    throw new InputError(locate([second.index, 'name'], message));
  }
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
  members: string | MemberFile[] | undefined;
} {
  if (typeof crew === 'string' || Array.isArray(crew))
    return { plain: ORDINARY_CREW, members: crew };
  const { members, ...plain } = crew;
  return { plain, members };
}
