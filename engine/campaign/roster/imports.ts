// Brings ships, vehicles and characters into a campaign from a design, a crew's file, or anything else
// that imports. It serves both for starting a campaign and for adding to one.

import { upperFirst } from 'es-toolkit';
import { foldCase, InputError, namedApart, unusedName, type Problem } from '#engine/base';
import { ORDINARY_CREW, type Berth, type Rules } from '#engine/rules';
import {
  importShips,
  kindOfFile,
  loadCrew,
  membersOf,
  writtenWhole,
  type Fetching,
  type Imported,
  type Locate,
  type Source,
} from '#engine/files';
import type { Draft } from './draft.ts';
import { enrolShip } from './enrol.ts';
import { NO_WEAR, peopleOf, shipsOf } from './holdings.ts';

/** What a file holds. */
interface Contents extends Pick<Imported, 'ships' | 'vehicles'> {
  readonly members: readonly Berth[];
}

function contentsOf(source: Source, rules: Rules, { readFile, onWarning }: Fetching): Contents {
  if (kindOfFile(source) === 'crew')
    return { ships: [], vehicles: [], members: loadCrew(source, rules, onWarning) };
  const { ships, vehicles, people, errors } = importShips(source, { rules, readFile });
  if (errors.length > 0) throw new InputError(...errors);
  const notes: Problem[] = [...ships, ...vehicles, ...people].flatMap((each) => each.notes);
  for (const note of notes) onWarning?.(note);
  const files = people.map(({ file }) => ({
    count: 1,
    ...file,
    name: file.name ?? upperFirst(file.station),
  }));
  const apart = namedApart(files, () => undefined);
  return { ships, vehicles, members: membersOf(apart, rules, anywhereIn(source)) };
}

function anywhereIn({ file }: Source): Locate {
  return (_, message) => ({ file, message });
}

/**
 * Adds all that some files hold to a side, and gives the names of what was added. Characters join the
 * first ship of those files, or else the side's first. Somebody whom the side already has is not added again.
 */
export function enrolImports(
  draft: Draft,
  side: string,
  sources: readonly Source[],
  rules: Rules,
  fetching: Fetching,
): string[] {
  const added: string[] = [];
  const arrivals: string[] = [];
  const members: Berth[] = [];
  const freeName = (wanted: string): string =>
    unusedName(wanted, (name) =>
      draft.roster.some((each) => each.side === side && foldCase(each.name) === foldCase(name)),
    );
  for (const source of sources) {
    const contents = contentsOf(source, rules, fetching);
    members.push(...contents.members);
    for (const { design } of contents.ships) {
      const name = freeName(design.name);
      const ship = {
        side,
        name,
        design: writtenWhole(design, rules),
        crew: ORDINARY_CREW,
        members: [],
      };
      arrivals.push(enrolShip(draft, ship, rules, anywhereIn(source)));
      added.push(name);
    }
    for (const { design } of contents.vehicles) {
      const name = freeName(design.name);
      draft.add({ kind: 'vehicle', side, name, design, wear: NO_WEAR });
      added.push(name);
    }
  }
  const flagship = shipsOf(draft).find((each) => each.side === side && each.carrier === null);
  const ship = arrivals[0] ?? flagship?.id ?? null;
  const known = new Set(
    peopleOf(draft).flatMap((each) => (each.side === side ? foldCase(each.name) : [])),
  );
  for (const { name, station, design } of members) {
    if (known.has(foldCase(name)))
      draft.tell(side, `${name} is here already, and is left as they are.`);
    else {
      draft.add({ kind: 'person', side, name, design, home: { ship, station } });
      added.push(name);
    }
  }
  return added;
}
