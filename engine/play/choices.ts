import { isEqual, maxBy } from 'es-toolkit';
import type { Figure } from '../battle/figure.ts';
import { ordersFrom, type Order, type Orders } from '../battle/orders.ts';
import type { Ship } from '../battle/ship.ts';
import { byId, isInRound } from '../battle/state.ts';
import type { View } from '../battle/view.ts';
import { liesHoveTo, shipsInFight } from '../bots/bot.ts';
import { BOTS } from '../bots/bots.ts';
import { isSafeBurn } from '../bots/pilotage.ts';
import { isAtTheYielded } from '../bots/standard/quarter.ts';
import { length, ZERO } from '../hex/hex.ts';
import { sortedBy } from '../lists.ts';
import type { FireOrder } from '../space/fire/aim.ts';
import { previewFire, type FirePreview } from '../space/fire/odds.ts';
import { findContact, isLive, type Refusal, type Target } from '../space/fire/targets.ts';
import { orderRefusal } from '../space/legality.ts';
import { siftOrders } from '../turn/legality.ts';
import { actorsOf, hasRoundChoice } from './round-choices.ts';

// Help for a person who is giving orders. All of it reads only that person's view.

/** Everything that a side can see and might want to shoot at. */
export function targetsOf(view: View): Target[] {
  return [...view.contacts.filter(isLive), ...view.flights.filter(({ control }) => !control)];
}

/** Those that can be given orders in this phase. */
export function unitsToOrder(view: View): (Figure | Ship)[] {
  return isInRound(view.phase) ? actorsOf(view) : shipsInFight(view);
}

/** Whether a step is worth stopping for. Sensor orders are given ahead, with the turn's others. */
export function hasChoice(view: View): boolean {
  if (!view.awaited) return false;
  if (isInRound(view.phase)) return hasRoundChoice(view);
  if (view.phase !== 'fire') return view.phase === 'movement';
  if (view.flights.some((flight) => isAtTheYielded(view, flight))) return true;
  const targets = targetsOf(view);
  return shipsInFight(view).some(({ id: unit, batteries }) =>
    batteries.some(({ id: battery }) =>
      targets.some(
        ({ id: target }) =>
          orderRefusal(view, { type: 'fire', unit, battery, target }, []) === undefined,
      ),
    ),
  );
}

const PERSONAL: readonly Order['type'][] = [
  'brace',
  'breakOff',
  'plotJump',
  'jump',
  'demand',
  'heaveTo',
  'undock',
  'strike',
  'testMorale',
  'switchActiveSensor',
];

/** An attack by or on a ship that is hove to or docked, or on one that has yet to answer a demand. */
function breaksParley(view: View, order: Order): boolean {
  const target =
    'target' in order &&
    order.type !== 'dock' &&
    order.type !== 'board' &&
    findContact(view, order.target);
  if (!target) return false;
  return (
    liesHoveTo(view, target) ||
    byId(view.units, order.unit).hoveTo ||
    view.units.some(
      ({ dockedWith, demanding }) => demanding === target.id || dockedWith.includes(target.id),
    )
  );
}

/** What the standard captain would order, less what only the person should decide. */
export function suggestOrders(view: View): Order[] {
  const orders = BOTS.standard
    .play(view, () => 1)
    .filter((order) => !PERSONAL.includes(order.type) && !breaksParley(view, order))
    .map((order) =>
      'willpower' in order && order.willpower ? { ...order, willpower: false } : order,
    );
  if (view.phase !== 'movement') return orders;
  return siftOrders(view, [
    ...shipsInFight(view).flatMap((ship) => goOnPlotting(view, ship)),
    ...orders,
  ]).accepted;
}

/** The orders that a person starts from: as much of their own draft as still fits, or else the suggested ones. */
export function draftFor(view: View, drafts: Orders): Order[] {
  const draft = Object.hasOwn(drafts, view.side)
    ? ordersFrom(drafts, view.side)
    : suggestOrders(view);
  return siftOrders(view, draft).accepted;
}

/** A draft as orders to keep through an edit. One that is still as it was filled in is left to be filled in afresh. */
export function ownDraft(view: View, draft: readonly Order[]): Orders {
  return isEqual(draft, draftFor(view, {})) ? {} : { [view.side]: draft };
}

/** A plot that has been begun is kept up, until the ship next burns. */
function goOnPlotting({ worlds }: View, ship: Ship): Order[] {
  const plotting = ship.plotted > 0 && length(ship.burn) === 0 && isSafeBurn(worlds, ship, ZERO);
  return plotting ? [{ type: 'plotJump', unit: ship.id }] : [];
}

/** What an order settles. A later order on the same matter replaces it. */
export function matterOf(order: Order): string {
  const fires = order.type === 'fire' || order.type === 'interrupt';
  const part = fires
    ? order.battery
    : 'flight' in order
      ? order.flight
      : order.type === 'attack'
        ? order.weapon
        : '';
  return `${order.unit}\n${order.type}\n${part}`;
}

/** Orders with one added or replaced, and any that it rules out dropped; or why it cannot be given. */
export function amend(view: View, orders: readonly Order[], order: Order): Order[] | Refusal {
  // A person does only one thing in a phase.
  const isSole = view.figures.some(({ id, kind }) => id === order.unit && kind === 'person');
  const others = orders.filter((other) =>
    isSole ? other.unit !== order.unit : matterOf(other) !== matterOf(order),
  );
  const { accepted, rejected } = siftOrders(view, [...others, order]);
  const refusal = rejected.find((each) => each.order === order);
  return refusal ? { refused: refusal.reason } : accepted;
}

/** An order to fire, with its odds or the reason that it cannot be given. */
interface Laid {
  readonly order: FireOrder;
  readonly odds: FirePreview | Refusal;
}

function meanDamage({ odds }: Laid): number {
  return 'refused' in odds ? -1 : odds.meanDamage;
}

/** A battery's plain or pinpoint shot at a target, whichever does more. */
export function bestShot(
  view: View,
  unit: string,
  battery: string,
  target: string,
  type: FireOrder['type'] = 'fire',
): Laid {
  const lay = (order: FireOrder): Laid => ({ order, odds: previewFire(view, order) });
  const plain = lay({ type, unit, battery, target });
  return maxBy([plain, lay({ ...plain.order, pinpoint: true })], meanDamage);
}

/** Orders with every battery that a ship can bring to bear laid on one target, the best first. */
export function aimAll(
  view: View,
  orders: readonly Order[],
  ship: Ship,
  target: string,
): Order[] | Refusal {
  const shots = sortedBy(
    ship.batteries.map(({ id }) => bestShot(view, ship.id, id, target)),
    (shot) => [-meanDamage(shot)],
  );
  const best = shots[0]?.odds ?? { refused: 'the ship is unarmed' };
  if ('refused' in best) return best;
  // Earlier orders stand, so a battery that cannot take this target keeps the one that it had.
  return siftOrders(view, [...shots.map(({ order }) => order), ...orders]).accepted;
}
