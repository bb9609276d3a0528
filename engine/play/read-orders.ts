import { z } from 'zod';
import { editSchema, type Edit } from '../battle/edits.ts';
import { ordersFrom, ordersSchema, type Order, type Orders } from '../battle/orders.ts';
import type { View } from '../battle/view.ts';
import { InputError } from '../errors.ts';
import { unknownName } from '../names.ts';
import { complaint } from '../scenario/document/conform.ts';
import { siftOrders, type Rejection } from '../turn/legality.ts';
import { tableThrowSchema, type TableThrow } from './table-dice.ts';

export function parsed<T>(name: string, schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { issues = [] } = schema.safeParse(value, { reportInput: true }).error ?? {};
  // A value that breaks two limits is told only of the last, which is the stricter.
  const problems = new Map(
    issues.map((issue) => [[name, ...issue.path].join('.'), complaint(issue)]),
  );
  throw new InputError(...[...problems].map((parts) => parts.join(' ')));
}

/** A copy of orders that may come from untyped code. What is not an order at all is an error. */
export function readOrders(orders: Orders, sides: View['sides']): Orders {
  const read = parsed('orders', ordersSchema, orders);
  const ids = sides.map(({ id }) => id);
  const stranger = Object.keys(read).find((side) => !ids.includes(side));
  if (stranger !== undefined) throw new InputError(unknownName('side', stranger, ids));
  return read;
}

export function readEdit(edit: Edit): Edit {
  return parsed('edit', editSchema, edit);
}

export function readThrown(thrown: readonly TableThrow[]): TableThrow[] {
  return parsed('thrown', z.array(tableThrowSchema), thrown).filter(({ faces }) => faces !== null);
}

/**
 * Parts a side's orders into those that a battle would take and those that it would refuse. Like a
 * battle, it throws an {@link InputError} for what is not an order at all.
 */
export function checkOrders(
  view: View,
  orders: readonly Order[],
): { accepted: Order[]; rejected: Rejection[] } {
  return siftOrders(view, ordersFrom(readOrders({ [view.side]: orders }, view.sides), view.side));
}
