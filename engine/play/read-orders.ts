import { ordersFrom, ordersSchema, type Order, type Orders } from '../battle/orders.ts';
import type { View } from '../battle/view.ts';
import { InputError } from '../errors.ts';
import { unknownName } from '../names.ts';
import { checkOrders, type Rejection } from '../space/legality.ts';

/** A copy of orders that may come from untyped code. What is not an order at all is an error. */
export function readOrders(orders: Orders, sides: View['sides']): Orders {
  const parsed = ordersSchema.safeParse(orders);
  if (!parsed.success) {
    throw new InputError(
      ...parsed.error.issues.map(({ path, message }) => `orders.${path.join('.')}: ${message}`),
    );
  }
  const ids = sides.map(({ id }) => id);
  const stranger = Object.keys(parsed.data).find((side) => !ids.includes(side));
  if (stranger !== undefined) throw new InputError(unknownName('side', stranger, ids));
  return parsed.data;
}

/**
 * Parts a side's orders into those that a battle would take and those that it would refuse. Like a
 * battle, it throws an {@link InputError} for what is not an order at all.
 */
export function vetOrders(
  view: View,
  orders: readonly Order[],
): { accepted: Order[]; rejected: Rejection[] } {
  return checkOrders(view, ordersFrom(readOrders({ [view.side]: orders }, view.sides), view.side));
}
