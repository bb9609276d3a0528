// Changes the draft orders that a player is writing, when they use the orders panel, the map or a
// shortcut. The seat's `Client`, from the engine, checks each change.

import { add, type Hex } from '#engine/base';
import type { Order } from '#engine/rules';
import {
  actorOf,
  aimAll,
  attackWithAll,
  burnOf,
  mayGive,
  OrderBook,
  shipOf,
  type OrderSheet,
} from '#engine/play';
import { host } from './host.ts';
import { openSheet } from './screen.ts';
import type { Viewer } from './viewer.ts';

function write(viewer: Viewer, change: (orders: OrderBook, sheet: OrderSheet) => unknown): void {
  const sheet = openSheet(viewer.screen);
  const orders = host(viewer).seats?.wanted?.orders;
  if (!sheet || !orders) return;
  // The burn under the pointer would hide the one just ordered.
  if (sheet.view.phase === 'movement') viewer.update({ hover: null });
  change(orders, sheet);
}

export function give(viewer: Viewer, order: Order): void {
  write(viewer, (orders) => orders.give(order));
}

/** Makes any change to the draft. */
export function redraft(viewer: Viewer, change: Parameters<OrderBook['redraft']>[0]): void {
  write(viewer, (orders) => orders.redraft(change));
}

export function withdraw(viewer: Viewer, order: Order): void {
  write(viewer, (orders) => orders.withdraw(order));
}

export function clearOrders(viewer: Viewer): void {
  write(viewer, (orders) => orders.clear());
}

export function resetOrders(viewer: Viewer): void {
  write(viewer, (orders) => orders.reset());
}

export function adopt(viewer: Viewer, advised: readonly Order[]): void {
  write(viewer, (orders) => orders.adopt(advised));
}

export function steer(viewer: Viewer, course: Partial<OrderSheet['course']>): void {
  write(viewer, (orders) => orders.steer(course));
}

export function burn(viewer: Viewer, vector: Hex): void {
  write(
    viewer,
    (orders, sheet) =>
      mayGive(sheet, 'burn') && orders.give({ type: 'burn', unit: sheet.unit, burn: vector }),
  );
}

export function nudgeBurn(viewer: Viewer, step: Hex): void {
  write(viewer, (_, sheet) => burn(viewer, add(burnOf(sheet), step)));
}

export function aimAt(viewer: Viewer, target: string): void {
  write(viewer, (orders) =>
    orders.redraft((sheet) => aimAll(sheet.view, sheet.draft, shipOf(sheet), target)),
  );
}

export function attack(viewer: Viewer, target: string): void {
  write(viewer, (orders) =>
    orders.redraft((sheet) => attackWithAll(sheet.view, sheet.draft, actorOf(sheet), target)),
  );
}
