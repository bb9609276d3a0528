import { InputError, must } from '../errors.ts';
import { fold, quote } from '../names.ts';
import { numberedAlike } from './characters.ts';
import { splitCrew } from './crews.ts';
import { within, type Document, type Path } from './document/document.ts';
import type { SideFile } from './files.ts';
import { missionOf, shipFinder } from './missions.ts';
import { figuresOf, type Setting } from './figures.ts';
import type { Scenario } from './scenario.ts';
import { stanceFinder } from './stances.ts';
import { partsOfShip, speltWear } from './wear.ts';

type Side = Scenario['sides'][number];

const COLOURS = ['blue', 'red', 'green', 'yellow'];

/** A side's ships and figures, before anything refers to them. */
export type Roster = Omit<Side, 'contacts' | 'stances' | 'objective' | 'onFile'>;

/** The id of each side: its own, or one from its name, or a colour. */
export function sideIds(files: readonly SideFile[]): string[] {
  const taken = new Set(files.flatMap(({ id, name }) => fold(id ?? name ?? '')));
  const spare = [...COLOURS, ...files.map((_, index) => `side-${index + 1}`)].filter(
    (id) => !taken.has(fold(id)),
  );
  return files.map(
    ({ id, name }) => id ?? name?.toLowerCase().replace(/[\s/=]+/g, '-') ?? spare.shift() ?? '',
  );
}

/** Gives every side an id and every unit a name. */
export function nameSides(
  document: Document,
  files: readonly SideFile[],
  setting: Setting,
): Roster[] {
  const ids = sideIds(files);
  const sides = files.map((file, index) => {
    const id = must(ids[index], 'side');
    const base = ['sides', index];
    const units = nameUnits(document, file, [...base, 'units'], setting);
    const written = figuresOf(file, base, setting, document.problem);
    const figures = written.map(({ placement }) => placement);
    if (units.length === 0 && figures.every(({ kind }) => kind === 'vehicle'))
      throw new InputError(
        document.problem(
          [...base, 'units'],
          'a side needs "units", or on a map "people" or "landed" ships',
        ),
      );
    refuseRepeats(
      document,
      [...units, ...figures].map(({ name }) => name),
      'unit on this side',
      (place) => [...base, ...(written[place - units.length]?.path ?? ['units', place]), 'name'],
    );
    return {
      id,
      name: file.name ?? id.charAt(0).toUpperCase() + id.slice(1),
      bot: file.bot,
      units,
      ...(figures.length > 0 && { figures }),
      ...(file.briefing !== undefined && { briefing: file.briefing }),
      ...(file.hints && { hints: file.hints }),
    };
  });
  refuseRepeats(
    document,
    sides.map(({ id }) => id),
    'side',
    (index) => ['sides', index, 'id'],
  );
  return sides;
}

/** Resolves the stances, contacts and objectives that refer to sides and their units. */
export function briefSides(
  document: Document,
  files: readonly SideFile[],
  sides: readonly Roster[],
): Side[] {
  const stancesOf = stanceFinder(document, files, sides);
  return sides.map((side, index) => {
    const [file, others] = [must(files[index], 'side'), sides.filter((other) => other !== side)];
    const contacts = findContacts(document, file.contacts, others, index);
    return {
      ...side,
      contacts,
      stances: stancesOf(side.id),
      ...missionOf(document, file, side, others, ['sides', index]),
    };
  });
}

/** A unit with no name takes its design's, with a number if that alone would not tell it apart. */
function nameUnits(
  document: Document,
  side: SideFile,
  path: Path,
  { rules, ownSystem, findDesign, findMembers }: Setting,
): Side['units'] {
  const units = side.units.map((unit, index) => {
    const design = findDesign(unit.design, [...path, index, 'design']);
    const { plain: crew, members: given } = splitCrew(unit.crew);
    const members =
      given &&
      findMembers(given, [...path, index, 'crew', ...(given === unit.crew ? [] : ['members'])]);
    const wear =
      unit.wear &&
      speltWear(
        unit.wear,
        partsOfShip(design, rules),
        ownSystem,
        within(document.problem, ...path, index, 'wear'),
      );
    return {
      ...unit,
      design,
      crew,
      members,
      wear,
      name: unit.name ?? design.name,
      isNamed: unit.name !== undefined,
    };
  });
  return numberedAlike(units, ({ isNamed }) => !isNamed).map(
    ({ name, design, crew, members, wear, at, vector, dark, orbit, activeSensor }) => ({
      name,
      design,
      crew,
      ...(members && { members }),
      ...(wear && { wear }),
      at,
      vector,
      dark,
      orbit,
      activeSensor,
    }),
  );
}

function refuseRepeats(
  document: Document,
  names: readonly string[],
  what: string,
  pathOf: (index: number) => Path,
): void {
  const seen = new Set<string>();
  names.forEach((name, index) => {
    if (seen.has(fold(name))) {
      throw new InputError(
        document.problem(pathOf(index), `another ${what} is already called ${quote(name)}`),
      );
    }
    seen.add(fold(name));
  });
}

function findContacts(
  document: Document,
  contacts: SideFile['contacts'],
  others: readonly Pick<Side, 'id' | 'units'>[],
  sideIndex: number,
): Side['contacts'] {
  if (contacts.length === 0) return [];
  const find = shipFinder(document, others, 'enemy ship');
  const pathOf = (index: number): Path => ['sides', sideIndex, 'contacts', index, 'unit'];
  const found = contacts.map(({ unit, level }, index) => ({
    unit: find(unit, pathOf(index)),
    level,
  }));
  refuseRepeats(
    document,
    found.map(({ unit }) => unit),
    'contact',
    pathOf,
  );
  return found.filter(({ level }) => level !== 'none');
}
