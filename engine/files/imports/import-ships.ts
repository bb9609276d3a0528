// The entry point for importing. It reads every ship, vehicle and character in a file, and checks
// each as if it had been written in our own format. The `import` command and the viewer both call
// it.

import { omit } from 'es-toolkit';
import type { z } from 'zod';
import { InputError, must, type Problem } from '#engine/base';
import {
  STANDARD_RULES,
  stationsFor,
  vehicleSchema,
  withStandIns,
  type Design,
  type Rules,
  type VehicleDesign,
} from '#engine/rules';
import { charactersOf, speltVehicle } from '../scenario/characters.ts';
import { conform, MOST_PROBLEMS } from '../document/conform.ts';
import type { Source } from '../document/text.ts';
import { memberFileSchema, type MemberFile } from '../scenario/figure-files.ts';
import { designFileSchema, type DesignFile } from '../scenario/files.ts';
import { itemsIn, type Excerpt, type Found } from './entries.ts';
import type { BookTerms, Note } from './import-log.ts';
import { withCraftInPlace } from '../scenario/inner-designs.ts';
import { completeDesign, type DesignOptions } from '../scenario/load-design.ts';

interface Noted {
  /** What was assumed, what has no effect in these rules, and what looks like a slip. */
  readonly notes: readonly Note[];
  /** The text that it was read from. */
  readonly source: Excerpt;
}

/** A ship that has been imported. */
export interface ImportedShip extends Noted {
  readonly design: Design;
  /** The ship as a design file would have it, with only the damage points that the original printed. */
  readonly file: DesignFile;
  /** If it was converted, its figures as a file in its book's terms would have them. */
  readonly book?: BookTerms;
}

/** A vehicle that has been imported, as a scenario's `vehicles` would have it but for its place. */
export interface ImportedVehicle extends Noted {
  readonly design: VehicleDesign;
}

/** A character that has been imported, as a crew's file would have it, at the station that suits it. */
export interface ImportedPerson extends Noted {
  readonly file: Omit<MemberFile, 'count'> & { readonly count?: number };
}

/** All that a file holds. An item that cannot be read is told in `errors`, and its text left in `unread`. */
export interface Imported {
  ships: ImportedShip[];
  vehicles: ImportedVehicle[];
  people: ImportedPerson[];
  errors: Problem[];
  unread: string;
}

const personSchema = memberFileSchema.partial({ station: true });

/** Reads every ship, vehicle and character of a file, in any mixture of the forms in docs/reference/importing.md. Throws an {@link InputError} if it can read none. */
export function importShips(
  source: Source,
  { rules = STANDARD_RULES, readFile }: Pick<DesignOptions, 'rules' | 'readFile'> = {},
): Imported {
  const items = itemsIn(source);
  const errors = new Array<Problem>();
  const unread = new Array<string>();
  const all = <Item>(
    kind: Found['kind'],
    complete: (read: ReturnType<Found['read']>, rules: Rules) => Item,
  ): Item[] =>
    items.flatMap((found) => {
      try {
        return found.kind === kind ? [complete(found.read(), rules)] : [];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        errors.push(...error.problems);
        unread.push(found.text);
        return [];
      }
    });
  const ships = all('ship', (read) => shipOf(read, rules, readFile));
  const vehicles = all('vehicle', vehicleOf);
  const party = all('person', personOf);
  if (unread.length === items.length) throw new InputError(...errors.slice(0, MOST_PROBLEMS));
  return { ships, vehicles, people: atStations(party), errors, unread: unread.join('\n') };
}

/** Gives a station to each of a party that has none. Those who had none also take any station that would be left to an unnamed hand. */
function atStations(party: readonly ReturnType<typeof personOf>[]): ImportedPerson[] {
  const stations = stationsFor(party.map(({ file }) => file));
  const placed = party.map(({ file: { name, station, ...rest } }, index) => ({
    name,
    station: station ?? stations[index] ?? 'marine',
    ...(rest.count === 1 ? omit(rest, ['count']) : rest),
  }));
  const files = party.some(({ file }) => file.station) ? placed : withStandIns(placed);
  return party.map((each, index) => ({ ...each, file: must(files[index], 'person') }));
}

function shipOf(
  { document, notes: own, source }: ReturnType<Found['read']>,
  rules: Rules,
  readFile: DesignOptions['readFile'],
): ImportedShip {
  const notes = [...own];
  const onWarning = (note: Problem): void => void notes.push({ kind: 'assumed', ...note });
  const written = conform(withCraftInPlace(document, { readFile, onWarning }), designFileSchema);
  const design = completeDesign(written, rules, document.problem);
  const file = { ...written, gunners: design.gunners };
  return { design, file, notes, source, ...(document.book && { book: document.book }) };
}

export function vehicleOf(
  { document, notes, source }: ReturnType<Found['read']>,
  rules: Rules,
): ImportedVehicle {
  return {
    design: speltVehicle(conform(document, vehicleSchema), rules, document.problem),
    notes,
    source,
  };
}

function personOf(
  { document, notes, source }: ReturnType<Found['read']>,
  rules: Rules,
): Noted & { file: z.infer<typeof personSchema> } {
  const file = conform(document, personSchema);
  charactersOf([file], rules, (path, message) => document.problem(path.slice(1), message));
  return { file, notes, source };
}
