import { isOnMap } from '../../engine/battle/ship.ts';
import { distance } from '../../engine/hex/hex.ts';
import { sortedBy } from '../../engine/lists.ts';
import { plural } from '../../engine/narration/words.ts';
import { isFlight, type Target } from '../../engine/space/fire/targets.ts';
import { shipOf } from '../model/drafting.ts';
import type { Desk } from '../model/screen.ts';
import { shipsOf } from '../model/story.ts';

export function nameOf({ view }: Desk, target: Target): string {
  return isFlight(target)
    ? `${plural(target.missiles, 'missile')} ${target.id}`
    : (shipsOf(view).get(target.id)?.name ?? target.id);
}

/** Ships in the fight come first, then flights, then wrecks; and the nearest first among each. */
export function inOrder<T extends Target>(desk: Desk, targets: readonly T[]): T[] {
  const { at } = shipOf(desk);
  const rank = (target: Target): number =>
    isFlight(target) ? 1 : target.status === 'fighting' ? 0 : 2;
  return sortedBy(targets, (target) => [rank(target), distance(at, target.at)]);
}

export function contactOptions(desk: Desk, say: (name: string) => string): [string, string][] {
  return inOrder(desk, desk.view.contacts.filter(isOnMap)).map((contact) => [
    contact.id,
    say(nameOf(desk, contact)),
  ]);
}
