import type { Order } from '../battle/orders.ts';
import type { Ship } from '../battle/ship.ts';
import type { View } from '../battle/view.ts';
import type { Die } from '../dice/dice.ts';
import { ZERO } from '../hex/hex.ts';
import { orderRefusal } from '../space/legality.ts';
import { legalBurns } from '../space/movement.ts';
import { burnOrders, lit, shipsInFight } from './bot.ts';

/** Makes any legal burn, and fires each battery half the time, at any legal target. */
export function random(view: View, die: Die): Order[] {
  return shipsInFight(view).flatMap((ship) => {
    if (view.phase === 'movement')
      return burnOrders(ship, pick(legalBurns(lit(ship)), die) ?? ZERO);
    return view.phase === 'fire' ? fireAtRandom(view, ship, die) : [];
  });
}

function fireAtRandom(view: View, ship: Ship, die: Die): Order[] {
  const orders: Order[] = [];
  for (const { id: battery } of ship.batteries) {
    if (die(2) === 1) continue;
    const legal = [...view.contacts, ...view.flights]
      .map(({ id: target }): Order => ({ type: 'fire', unit: ship.id, battery, target }))
      .filter((order) => orderRefusal(view, order, orders) === undefined);
    const order = pick(legal, die);
    if (order) orders.push(order);
  }
  return orders;
}

function pick<T>(items: readonly T[], die: Die): T | undefined {
  return items[die(items.length) - 1];
}
