import { isSurfaceOrder, type Order } from '../battle/orders.ts';
import type { View } from '../battle/view.ts';
import { sortedBy } from '../lists.ts';
import { orderRefusal, phaseRefusal } from '../space/legality.ts';
import { surfaceRefusal } from '../surface/legality.ts';

/** An order that cannot be carried out, and why. */
export interface Rejection {
  readonly order: Order;
  readonly reason: string;
}

/**
 * Parts a side's orders into those that it may give and those that it may not. It reads only the
 * view, so no refusal can give away a secret. Of two that clash, the earlier stands.
 */
export function siftOrders(
  view: View,
  orders: readonly Order[],
): { accepted: Order[]; rejected: Rejection[] } {
  const accepted: Order[] = [];
  const rejected: Rejection[] = [];
  if (orders.length === 0) return { accepted, rejected };
  const byUnit = new Map<string, Order[]>();
  // Posture decides what else a ship may do, wherever it stands in the list.
  for (const order of orders.some(isPosture)
    ? sortedBy(orders, (each) => [isPosture(each) ? 0 : 1])
    : orders) {
    let earlier = byUnit.get(order.unit);
    if (!earlier) byUnit.set(order.unit, (earlier = []));
    const reason = isSurfaceOrder(order)
      ? (phaseRefusal(view, order) ?? surfaceRefusal(view, order, accepted))
      : orderRefusal(view, order, earlier);
    if (reason === undefined) {
      accepted.push(order);
      earlier.push(order);
    } else {
      rejected.push({ order, reason });
    }
  }
  return { accepted, rejected };
}

const POSTURES: ReadonlySet<Order['type']> = new Set([
  'runDark',
  'breakOff',
  'plotJump',
  'orbit',
  'heaveTo',
  'strike',
  'undock',
]);

function isPosture({ type }: Order): boolean {
  return POSTURES.has(type);
}
