import { distance, isOnMap, sortedBy } from '#engine/model';
import { isFlight, shipOf, type OrderSheet, type Target } from '#engine/play';
import { plural } from '#engine/words';
import { shipsOf } from '../model/story.ts';

export function nameOf({ view }: OrderSheet, target: Target): string {
  return isFlight(target)
    ? `${plural(target.missiles, 'missile')} ${target.id}`
    : (shipsOf(view).get(target.id)?.name ?? target.id);
}

/** Ships in the fight come first, then flights, then wrecks; and the nearest first among each. */
export function inOrder<T extends Target>(sheet: OrderSheet, targets: readonly T[]): T[] {
  const { at } = shipOf(sheet);
  const rank = (target: Target): number =>
    isFlight(target) ? 1 : target.status === 'fighting' ? 0 : 2;
  return sortedBy(targets, (target) => [rank(target), distance(at, target.at)]);
}

export function contactOptions(
  sheet: OrderSheet,
  say: (name: string) => string,
): [string, string][] {
  return inOrder(sheet, sheet.view.contacts.filter(isOnMap)).map((contact) => [
    contact.id,
    say(nameOf(sheet, contact)),
  ]);
}
