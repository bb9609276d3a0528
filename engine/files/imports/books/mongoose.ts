// Imports a ship whose YAML or JSON keys are in Mongoose Traveller's terms. It may have been typed
// from a book, or come from Callisto or from either layout of traveller-combat-vtt. `conversion.ts`
// then turns it into a design.

import { foldCase, quote } from '#engine/base';
import { isMapping } from '../../document/mapping.ts';
import { craftInItem, isKindOfCraft, type Carried } from '../carried.ts';
import { costIn } from '../figures.ts';
import { nameOfMapping, type EntryLog } from '../import-log.ts';
import { mountingsInItem } from './armament.ts';
import {
  bookByHull,
  computerIn,
  computerOfBandwidth,
  gradeIn,
  GRADES,
  type Book,
  type BookShip,
  type Mounting,
} from './book-ship.ts';
import { fieldOf, listAt, numberAt, textAt } from './fields.ts';

/**
 * Whether a value is a ship in a book's terms. A design of our own differs in having `tons`, a
 * number for its computer, and keys for its sensors.
 */
export function isInBookTerms(value: unknown): boolean {
  if (!isMapping(value) || fieldOf(value, 'sides', 'batteries') !== undefined) return false;
  if (fieldOf(value, 'tons') === undefined)
    return Object.keys(value).some((key) => ['displacement', 'tonnage'].includes(foldCase(key)));
  const isWorded =
    /\//.test(textAt(value, 'computer') ?? '') ||
    gradeIn(textAt(value, 'sensors') ?? '', 'mongoose');
  return fieldOf(value, 'book') !== undefined || Boolean(isWorded);
}

const READ = new Set(
  `name book tons tonnage displacement tl techLevel thrust maneuver jump drives armour hull structure fuel cargo computer sensors stealth screens
  weapons turrets barbettes bays craft smallCraft cost costs $schema id format description`
    .split(/\s+/)
    .map(foldCase),
);

export function bookShipOf(value: unknown, line: EntryLog): BookShip {
  /** Reads a number. If one is given but cannot be read, that is an error, unless it matters little to a fight. */
  const figure = (what: string, isMinor: boolean, ...paths: string[]): number | undefined => {
    const found = numberAt(value, ...paths);
    const text = textAt(value, ...paths);
    if (found !== undefined || text === undefined || /^(?:none|no|false)$/i.test(text))
      return found;
    if (!isMinor) throw line.refusal(`its ${what}, ${quote(text)}, is not a number`);
    line.slip(`its ${what}, ${quote(text)}, is not a number, and is left out`, paths.at(-1));
    return undefined;
  };
  const tons = figure('tonnage', false, 'tons', 'tonnage', 'displacement');
  if (tons === undefined) throw line.refusal('it gives no tonnage');
  const isCallisto = fieldOf(value, 'displacement') !== undefined;
  const computer = textAt(value, 'computer.model', 'computer.processing', 'computer') ?? '';
  const sensors = textAt(value, 'sensors.grade', 'sensors');
  const hull = figure('hull', true, 'hull.hullPoints', 'hull');
  const book = bookNamedIn(value) ?? bookByHull(hull, tons) ?? 'mongoose';
  const grade = gradeIn(sensors ?? '', book);
  if (sensors !== undefined && !grade)
    line.slip(`its sensors, ${quote(sensors)}, are none of ${GRADES.join(', ')}`, 'sensors');
  line.ignore(
    Object.keys(isMapping(value) ? value : {})
      .filter((key) => !READ.has(foldCase(key)))
      .slice(0, 50),
  );
  const price = textAt(value, 'cost', 'costs.base') ?? '';
  return {
    book,
    name: nameOfMapping(value),
    tons,
    tl: figure('TL', true, 'tl', 'techLevel'),
    thrust: figure('thrust', false, 'thrust', 'maneuver', 'drives.manoeuvre.thrust'),
    jump: figure('jump', false, 'jump', 'drives.jump.rating') ?? 0,
    armour: figure('armour', false, 'armour.rating', 'armour'),
    hull,
    structure: figure('structure', true, 'structure'),
    fuel: figure('fuel', true, 'fuel.total', 'fuel'),
    cargo: figure('cargo', true, 'cargo.tonnage', 'cargo'),
    computer:
      isCallisto && /^\d+$/.test(computer)
        ? computerOfBandwidth(Number(computer))
        : computerIn(computer),
    sensors: grade,
    stealth: !/^(?:none|no|false|)$/i.test(textAt(value, 'stealth') ?? ''),
    mesonScreen: /meson/i.test(JSON.stringify(fieldOf(value, 'screens') ?? '')),
    mounts: mountsOf(value, line),
    craft: listAt(value, 'craft', 'smallCraft').flatMap((each) => carriedOf(each, line)),
    cost: numberAt({ price: /cr/i.test(price) ? '' : price }, 'price') ?? costIn(price).cost,
  };
}

function bookNamedIn(ship: unknown): Book | undefined {
  const named = textAt(ship, 'book');
  if (named === undefined) return undefined;
  return /cepheus/i.test(named) ? 'cepheus' : 'mongoose';
}

/**
 * Reads a ship's mounts, from its `weapons` if it has any. One layout lists its turrets twice, and
 * its other mounts only among its `weapons`.
 */
function mountsOf(ship: unknown, line: EntryLog): Mounting[] {
  const weapons = listAt(ship, 'weapons');
  const others = [
    ...listAt(ship, 'turrets').map((each) => [each, 'turret'] as const),
    ...listAt(ship, 'barbettes').map((each) => [each, 'barbette'] as const),
    ...listAt(ship, 'bays').map((each) => [each, 'bay'] as const),
  ];
  const all = weapons.length > 0 ? weapons.map((each) => [each, ''] as const) : others;
  return all.flatMap(([each, listed]) =>
    typeof each === 'string'
      ? mountingsInItem(each.slice(0, 2000), line)
      : mountingOf(each, listed, line),
  );
}

function mountingOf(weapon: unknown, listed: string, line: EntryLog): Mounting[] {
  if (fieldOf(weapon, 'mount.battery') !== undefined) {
    line.unused('a point-defence battery has no effect in these rules');
    return [];
  }
  const bay = textAt(weapon, 'mount.bay');
  const isTurret = fieldOf(weapon, 'mount.turret') !== undefined;
  const words = foldCase(
    bay ? `${bay} bay` : isTurret ? 'turret' : `${listed} ${textAt(weapon, 'mount', 'size') ?? ''}`,
  );
  const each = listAt(weapon, 'weapons', 'guns').map((gun) =>
    typeof gun === 'string' ? gun : textAt(gun, 'kind', 'type', 'name'),
  );
  const named = mountIn(words) ?? mountIn(foldCase(each.join(' ')));
  if (!named)
    line.slip(
      `the mount ${quote(textAt(weapon, 'mount', 'size') ?? '')} is not known, so it is taken for a turret`,
      'weapons',
    );
  const mount = named ?? 'turret';
  const size = /small|medium|large/.exec(words)?.[0];
  const only = textAt(weapon, 'kind', 'weapon', ...(mount === 'turret' ? [] : ['type']));
  const guns =
    each.length > 0 || only === undefined
      ? each.flatMap((typed) => (typed ? [[typed, 1] as const] : []))
      : [[only, numberAt(weapon, 'mount.turret') ?? 1] as const];
  return [{ mount, size, count: numberAt(weapon, 'quantity', 'count') ?? 1, guns }];
}

function mountIn(folded: string): Mounting['mount'] | undefined {
  if (/turret|fixed/.test(folded)) return 'turret';
  return (['barbette', 'bay', 'spinal'] as const).find((each) => folded.includes(each));
}

/** The craft of one entry, which may be a hangar that holds one kind or a list of them. */
function carriedOf(entry: unknown, line: EntryLog): Carried[] {
  if (typeof entry === 'string') return craftInItem(entry.slice(0, 2000), line);
  const count = numberAt(entry, 'quantity', 'count') ?? 1;
  if (fieldOf(entry, 'craft') !== undefined)
    return listAt(entry, 'craft')
      .flatMap((each) => carriedOf(each, line))
      .map((each) => ({ ...each, count: each.count * count }));
  const names = ['type', 'name'].flatMap((key) => textAt(entry, key) ?? []);
  const kind = names.find(isKindOfCraft) ?? names.at(-1);
  return kind === undefined ? [] : [{ kind, count, tons: numberAt(entry, 'tonnage', 'tons') }];
}
