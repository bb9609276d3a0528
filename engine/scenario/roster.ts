import type { Design } from '../battle/design.ts';
import { InputError, must } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { groupBy } from '../lists.ts';
import { fold, quote } from '../names.ts';
import type { Document, Path } from './document/document.ts';
import type { DesignFile, SideFile } from './files.ts';
import { missionOf, shipFinder } from './missions.ts';
import type { Scenario } from './scenario.ts';
import { stanceFinder } from './stances.ts';

type Side = Scenario['sides'][number];
type FindDesign = (given: string | DesignFile, path: Path) => Design;

const COLOURS = ['blue', 'red', 'green', 'yellow'];

/** Gives every side an id and every unit a name, and resolves the contacts that refer to them. */
export function nameSides(
  document: Document,
  files: readonly SideFile[],
  findDesign: FindDesign,
): Side[] {
  const taken = new Set(files.flatMap(({ id, name }) => fold(id ?? name ?? '')));
  const spare = [...COLOURS, ...files.map((_, index) => `side-${index + 1}`)].filter(
    (id) => !taken.has(fold(id)),
  );
  const sides = files.map((file, index) => {
    const id = file.id ?? file.name?.toLowerCase().replace(/[\s/=]+/g, '-') ?? spare.shift() ?? '';
    const units = nameUnits(document, file, ['sides', index, 'units'], findDesign);
    return {
      id,
      name: file.name ?? id.charAt(0).toUpperCase() + id.slice(1),
      bot: file.bot,
      units,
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
  findDesign: FindDesign,
): Side['units'] {
  const units = side.units.map((unit, index) => ({
    ...unit,
    design: findDesign(unit.design, [...path, index, 'design']),
  }));
  const namesakes = groupBy(units, ({ name, design }) => fold(name ?? design.name));
  const named = units.map((unit) => {
    const { design, crew, at, vector, dark, orbit, activeSensor } = unit;
    const alike = namesakes.get(fold(design.name)) ?? [];
    const numbered = (): string =>
      `${design.name.slice(0, LIMITS.nameLength - 5)} ${alike.indexOf(unit) + 1}`;
    const name = unit.name ?? (alike.length > 1 ? numbered() : design.name);
    return { name, design, crew, at, vector, dark, orbit, activeSensor };
  });
  refuseRepeats(
    document,
    named.map(({ name }) => name),
    'unit on this side',
    (index) => [...path, index, 'name'],
  );
  return named;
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
