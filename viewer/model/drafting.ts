import { ofType, type Order } from '../../engine/battle/orders.ts';
import type { Ship } from '../../engine/battle/ship.ts';
import { byId } from '../../engine/battle/state.ts';
import { add, ZERO, type Hex } from '../../engine/hex/hex.ts';
import { aimAll, amend, matterOf, suggestOrders } from '../../engine/play/choices.ts';
import { withStanding } from '../../engine/recording/sitting.ts';
import type { Refusal } from '../../engine/space/fire/targets.ts';
import { withPosture } from '../../engine/space/legality.ts';
import { now, openDesk, update, type Desk } from './screen.ts';

// Changes to the orders on the desk. The engine judges each one.

/** The orders drafted for the ship in hand. */
export function ordersOf({ draft, unit }: Desk): Order[] {
  return draft.filter((order) => order.unit === unit);
}

/** The ship in hand, in the posture that it has been ordered to take. */
export function shipOf(desk: Desk): Ship {
  return ordersOf(desk).reduce(withPosture, byId(desk.view.units, desk.unit));
}

export function burnOf(desk: Desk): Hex {
  return ofType(ordersOf(desk), 'burn')[0]?.burn ?? ZERO;
}

export function redraft(change: (desk: Desk) => readonly Order[] | Refusal): void {
  const desk = openDesk(now());
  if (!desk) return;
  const result = change(desk);
  update({
    // The burn under the pointer would hide the one just ordered.
    hover: desk.view.phase === 'movement' ? null : now().hover,
    desk:
      'refused' in result
        ? { ...desk, refusal: result.refused }
        : { ...desk, draft: result, refusal: null },
  });
}

export function give(order: Order): void {
  redraft(({ view, draft }) => amend(view, draft, order));
}

/** Drops whatever is ordered on the same matter. */
export function withdraw(order: Order): void {
  redraft(({ draft }) => draft.filter((other) => matterOf(other) !== matterOf(order)));
}

export function burn(vector: Hex): void {
  redraft(({ view, draft, unit }) => amend(view, draft, { type: 'burn', unit, burn: vector }));
}

export function nudgeBurn(step: Hex): void {
  const desk = openDesk(now());
  if (desk) burn(add(burnOf(desk), step));
}

export function aimAt(target: string): void {
  redraft((desk) => aimAll(desk.view, desk.draft, shipOf(desk), target));
}

export function holdFire(): void {
  redraft(({ draft, unit }) => draft.filter((order) => order.unit !== unit));
}

/** Gives the ship in hand its filled-in orders again. */
export function resetOrders(): void {
  redraft(({ view, draft, unit }) => [
    ...draft.filter((order) => order.unit !== unit),
    ...suggestOrders(view).filter((order) => order.unit === unit),
  ]);
}

export function standOrder({ view: { side } }: Desk, order: Order): void {
  update({ sitting: withStanding(now().sitting, side, order) });
}
