// Finds the orders that another order of the same side cancels, as when the pilot's burn leaves no
// power for the engineer's overcharge. Players who share a side are warned of them before they
// commit. This has nothing to do with undoing a step.

import {
  burnIn,
  byId,
  judgeOrders,
  leavesPower,
  ofType,
  withPosture,
  type Order,
  type Rejection,
  type View,
} from '#engine/rules';

/** Those of a side's orders that will come to nothing because of its others, each with the reason. */
function undoneOrders(view: View, orders: readonly Order[]): Rejection[] {
  const { accepted, rejected } = judgeOrders(view, orders);
  const powerless = ofType(accepted, 'overcharge').filter(({ unit }) => {
    const own = accepted.filter((order) => order.unit === unit);
    const ship = own.reduce(withPosture, byId(view.units, unit));
    return !leavesPower(ship, burnIn(own, unit), view.rules);
  });
  return [
    ...rejected,
    ...powerless.map((order) => ({ order, reason: 'the burn leaves it no power' })),
  ];
}

/** One seat's orders, and the rest of its side's. */
export interface SharedOrders {
  readonly view: View;
  readonly draft: readonly Order[];
  readonly others: readonly Order[];
}

/** What a seat should know before it commits: which of its own orders are undone, and which of its crewmates' it undoes. */
export function undoneFor({ view, draft, others }: SharedOrders): Rejection[] {
  const undoneAnyway = undoneOrders(view, others).map(({ order }) => order);
  return undoneOrders(view, [...draft, ...others]).filter(
    ({ order }) => !undoneAnyway.includes(order),
  );
}
