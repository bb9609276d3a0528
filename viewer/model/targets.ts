// Sorts a ship's possible targets, for the orders panel and the gunner's console.

import { distance, sortedBy } from '#engine/base';
import { isFlight, type Target } from '#engine/rules';
import { shipOf, type OrderSheet } from '#engine/play';

/** Ships in the fight come first, then flights, then wrecks; and the nearest first among each. */
export function inOrder<T extends Target>(sheet: OrderSheet, targets: readonly T[]): T[] {
  const { at } = shipOf(sheet);
  const rank = (target: Target): number =>
    isFlight(target) ? 1 : target.status === 'fighting' ? 0 : 2;
  return sortedBy(targets, (target) => [rank(target), distance(at, target.at)]);
}

/** The ships and flights that some orders are aimed at, each once, in the order in which they are shown. */
export function targetsAmong(
  sheet: OrderSheet,
  orders: readonly { readonly target: string }[],
): Target[] {
  const ids = new Set(orders.map(({ target }) => target));
  const { contacts, flights } = sheet.view;
  return inOrder(
    sheet,
    [...contacts, ...flights].filter(({ id }) => ids.has(id)),
  );
}
