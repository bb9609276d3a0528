// Helps a person to give orders: it says whether there is anything to decide, suggests orders,
// amends a draft and picks the best shots. All of it reads only that person's view.
// `round-choices.ts` does the same for rounds. The viewer, the terminal and `OrderBook` call it.

import { maxBy } from 'es-toolkit';
import { length, sortedBy, ZERO } from '#engine/base';
import {
  asksEffort,
  burnLimit,
  byId,
  findContact,
  isAction,
  isInRound,
  judgeOrders,
  ofType,
  plotLeft,
  previewFire,
  SHIP_RULES,
  slotOf,
  withEffort,
  withPosture,
  type Figure,
  type FirePreview,
  type Order,
  type Refusal,
  type Ship,
  type ShotOrder,
  type UnitId,
  type View,
} from '#engine/rules';
import { advise, isAtTheYielded, isSafeBurn, liesHoveTo, shipsInFight } from '#engine/bots';
import { isPassWorthAShot } from './burn-odds.ts';
import { optionsFor } from './options.ts';
import { actorsOf, hasRoundChoice } from './round-choices.ts';

/** The ships or figures that can be given orders in this phase. */
export function unitsToOrder(view: View): (Figure | Ship)[] {
  return isInRound(view.phase) ? actorsOf(view) : shipsInFight(view);
}

/** Whether a step is worth stopping for. Sensor orders are given ahead, with the turn's others. */
export function hasChoice(view: View, units = unitsToOrder(view)): boolean {
  if (!view.awaited || units.length === 0) return false;
  if (isInRound(view.phase)) return hasRoundChoice(view, units);
  if (view.phase !== 'fire') return view.phase === 'movement';
  if (hasFlightToAbort(view)) return true;
  return units.some(({ id: unit }) => optionsFor({ view, unit }, 'fire').length > 0);
}

/** Whether one of the side's flights is still aimed at a ship that has yielded. */
export function hasFlightToAbort(view: View): boolean {
  return view.flights.some((flight) => isAtTheYielded(view, flight));
}

/** Whether every shot that these ships could take in a fire phase is sure to miss, and their gunners have nothing else to decide. */
export function isFireHopeless(view: View, units: readonly (Figure | Ship)[]): boolean {
  const isSureToMiss = (order: ShotOrder): boolean => {
    const odds = previewFire(view, order);
    return 'refused' in odds || (odds.hit === 0 && !odds.isGuess);
  };
  return (
    !hasFlightToAbort(view) &&
    units.every(({ id: unit }) => optionsFor({ view, unit }, 'fire').every(isSureToMiss))
  );
}

/**
 * Whether an order is an attack by or on a ship that is hove to or docked, or on one that has yet
 * to answer a demand.
 */
export function breaksParley(view: View, order: Order): boolean {
  const target =
    'target' in order &&
    order.type !== 'dock' &&
    order.type !== 'board' &&
    order.type !== 'inspect' &&
    findContact(view, order.target);
  if (!target) return false;
  return (
    liesHoveTo(target) ||
    byId(view.units, order.unit).hoveTo ||
    view.units.some(
      ({ dockedWith, demanding }) => demanding === target.id || dockedWith.includes(target.id),
    )
  );
}

/**
 * The orders that the standard bot would give, without those that only the person should decide.
 * A beam is kept for the fire phase, where its odds are exact, unless it would do more in passing.
 */
export function suggestOrders(view: View): Order[] {
  const orders = advise(view)
    .orders.filter((order) => !isGrave(view, order) && !breaksParley(view, order))
    .filter((order) => order.type !== 'interrupt' || isPassWorthAShot(view, order.unit))
    .map((order) => (asksEffort(order) ? withEffort(order, false) : order));
  if (view.phase !== 'movement') return orders;
  const { accepted } = judgeOrders(view, [
    ...shipsInFight(view).flatMap((ship) => goOnWithJump(view, ship)),
    ...orders,
  ]);
  const jumping = ofType(accepted, 'jump').map(({ unit }) => unit);
  return accepted.filter((order) => {
    const usesDrive = order.type === 'burn' || order.type === 'overload';
    if (!usesDrive) return true;
    const own = accepted.filter(({ unit }) => unit === order.unit);
    const canBurn = burnLimit(own.reduce(withPosture, byId(view.units, order.unit))) > 0;
    return canBurn && !jumping.includes(order.unit);
  });
}

/** To heave to for an inspection gives nothing up, and a ship that does not is fired on. */
function isGrave({ units }: View, order: Order): boolean {
  if (order.type === 'heaveTo' && byId(units, order.unit).inspection?.as === 'host') return false;
  return Boolean(SHIP_RULES.get(order.type)?.grave);
}

/**
 * The order that carries on a jump. A plot that has been begun is kept up until the ship next
 * burns, and once it is ready the jump is offered.
 */
function goOnWithJump({ worlds, rules }: View, ship: Ship): Order[] {
  const isKeptUp = ship.plotted > 0 && length(ship.burn) === 0 && isSafeBurn(worlds, ship, ZERO);
  if (!isKeptUp) return [];
  return [{ type: plotLeft(ship, rules) > 0 ? 'plotJump' : 'jump', unit: ship.id }];
}

/** Orders with one added or replaced, and any that it rules out dropped; or why it cannot be given. */
export function amend(view: View, orders: readonly Order[], order: Order): Order[] | Refusal {
  // A person does only one thing in a phase.
  const isSole = view.figures.some(({ id, kind }) => id === order.unit && kind === 'person');
  const others = orders.filter((other) =>
    isSole ? other.unit !== order.unit : slotOf(other) !== slotOf(order),
  );
  const { accepted, rejected } = judgeOrders(view, [...others, order]);
  const refusal = rejected.find((each) => each.order === order);
  return refusal ? { refused: refusal.reason } : accepted;
}

/** Orders as they are best read out: the stations' actions after the burn, whichever was changed last. */
export function actionsLast(orders: readonly Order[]): Order[] {
  return sortedBy(orders, (order) => [Number(isAction(order))]);
}

/** An order to fire, with its odds or the reason that it cannot be given. */
interface Laid {
  readonly order: ShotOrder;
  readonly odds: FirePreview | Refusal;
}

function meanDamage({ odds }: Laid): number {
  return 'refused' in odds ? -1 : odds.meanDamage;
}

/** A battery's plain or pinpoint shot at a target, whichever does more. */
export function bestShot(
  view: View,
  unit: UnitId,
  battery: string,
  target: string,
  type: ShotOrder['type'] = 'fire',
  others: readonly Order[] = [],
): Laid {
  const lay = (order: ShotOrder): Laid => ({ order, odds: previewFire(view, order, others) });
  const plain = lay({ type, unit, battery, target });
  return maxBy([plain, lay({ ...plain.order, pinpoint: true })], meanDamage);
}

/** Orders with every battery that a ship can bring to bear laid on one target, the best first. */
export function aimAll(
  view: View,
  orders: readonly Order[],
  ship: Ship,
  target: string,
  type: ShotOrder['type'] = 'fire',
): Order[] | Refusal {
  const shots = sortedBy(
    ship.batteries.map(({ id }) => bestShot(view, ship.id, id, target, type, orders)),
    (shot) => [-meanDamage(shot)],
  );
  const best = shots[0]?.odds ?? { refused: 'the ship is unarmed' };
  if ('refused' in best) return best;
  // Earlier orders stand, so a battery that cannot take this target keeps the one that it had.
  return judgeOrders(view, [...shots.map(({ order }) => order), ...orders]).accepted;
}
