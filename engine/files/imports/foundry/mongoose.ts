// Reads a spacecraft of Foundry VTT's Mongoose system, `mgt2e`. Its fittings are items of the type
// `hardware`, and each weapon mount lists its guns by the ids of other items.

import { quote } from '#engine/base';
import { isMapping } from '../../document/mapping.ts';
import {
  computerIn,
  computerOfBandwidth,
  gradeIn,
  type BookShip,
  type Mounting,
} from '../books/book-ship.ts';
import { fieldOf, numberAt, textAt } from '../books/fields.ts';
import { craftIn } from '../carried.ts';
import { nameOfMapping, type EntryLog } from '../import-log.ts';
import { figuresOf, inCredits, itemsOf, workingParts, type Item } from './actor.ts';

const isFitting = ({ figures }: Item, system: string): boolean =>
  textAt(figures, 'hardware.system') === system;

export function mongooseShip(actor: unknown, line: EntryLog): BookShip {
  const system = figuresOf(actor);
  const all = itemsOf(actor);
  const parts = workingParts(actor, line);
  const fitted = (kind: string): Item[] => parts.filter((part) => isFitting(part, kind));
  const stat = (path: string): number | undefined => numberAt(system, `spacecraft.${path}`);
  /** A rating on the sheet is worked out from the fittings, and is stale if the sheet has not been opened since. */
  const rating = (kind: string, path: string): number | undefined =>
    all.some((part) => isFitting(part, kind))
      ? Math.max(
          0,
          ...fitted(kind).map(
            ({ figures }) => numberAt(figures, 'hardware.rating') ?? stat(path) ?? 0,
          ),
        )
      : stat(path);
  const tons = stat('dtons');
  if (!tons) throw line.refusal('there is no tonnage');
  const bandwidth = stat('computer.processing');
  const mounts = fitted('weapon').flatMap((mount) => mountingOf(mount, parts));
  noteLooseGuns(all, line);
  if (Object.keys(fieldOf(system, 'docks') ?? {}).length > 0)
    line.unused(
      'the craft in its docks are actors of their own, and are not in this file',
      'craft',
    );
  return {
    book: 'mongoose',
    name: nameOfMapping(actor),
    tons,
    tl: [stat('tl'), numberAt(system, 'tl')].find(Boolean),
    thrust: rating('m-drive', 'mdrive'),
    jump: rating('j-drive', 'jdrive') ?? 0,
    armour: rating('armour', 'armour'),
    hull: numberAt(system, 'hits.max'),
    computer:
      fitted('computer')
        .map(({ name }) => computerIn(name))
        .find(Boolean) ?? (bandwidth ? computerOfBandwidth(bandwidth) : undefined),
    sensors: parts
      .filter((part) => isFitting(part, 'sensor') || /\bsensors?\b/i.test(part.name))
      .map(({ name }) => gradeIn(name, 'mongoose'))
      .find(Boolean),
    fuel: stat('fuel.max'),
    cargo: stat('cargo'),
    stealth: parts.some(({ name }) => /stealth/i.test(name)),
    mesonScreen: parts.some(({ name }) => /meson screen/i.test(name)),
    mounts,
    craft: fitted('dock').flatMap(({ name }) => craftIn([name], false)),
    cost: inCredits(stat('cost')),
  };
}

/** The ids of the guns in a mount, each with what the mount says of it. */
function gunsIn({ figures }: Item): [id: string, held: unknown][] {
  const guns = fieldOf(figures, 'hardware.weapons');
  return isMapping(guns) ? Object.entries(guns) : [];
}

/** A mount is named as in `turret3`, `fixed`, `barbette` or `bay.small`. */
function mountingOf(item: Item, parts: readonly Item[]): Mounting[] {
  const words = textAt(item.figures, 'hardware.mount') ?? '';
  const guns = gunsIn(item).flatMap(([id, held]) => {
    const gun = parts.find((part) => part.id === id);
    return gun ? [[gun.name, numberAt(held, 'quantity') ?? 1] as const] : [];
  });
  const mount = (['barbette', 'bay', 'spinal'] as const).find((each) => words.includes(each));
  const size = /small|medium|large/.exec(words)?.[0];
  const count = numberAt(item.figures, 'quantity') ?? 1;
  return guns.length > 0 ? [{ mount: mount ?? 'turret', size, count, guns }] : [];
}

function noteLooseGuns(items: readonly Item[], line: EntryLog): void {
  const mounted = new Set(items.flatMap(gunsIn).map(([id]) => id));
  for (const { id, name, figures } of items)
    if (textAt(figures, 'weapon.scale') === 'spacecraft' && !mounted.has(id))
      line.unused(`${quote(name)} is in no mount, so it is left out`, 'weapons');
}
