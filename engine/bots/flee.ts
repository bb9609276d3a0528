import type { Order } from '../battle/orders.ts';
import type { Ship } from '../battle/ship.ts';
import type { View } from '../battle/view.ts';
import { reckon } from '../space/assumptions.ts';
import { burnOrders, enemies, lit, shipsInFight } from './bot.ts';
import { flee } from './navigator.ts';
import { planFire } from './standard/gunnery.ts';

/** Breaks off at once, runs from every enemy that it knows of, and fires only at flights. */
export function fleeing(view: View): Order[] {
  if (view.phase === 'fire') return planFire(view);
  return view.phase === 'movement' ? shipsInFight(view).flatMap((ship) => runAway(view, ship)) : [];
}

export function runAway(view: View, ship: Ship): Order[] {
  const threats = enemies(view).map((contact) => reckon(view, contact));
  const running = burnOrders(ship, flee(lit(ship), threats));
  return ship.brokenOff ? running : [{ type: 'breakOff', unit: ship.id }, ...running];
}
