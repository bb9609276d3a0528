// Carries a gunner's last orders to fire on into a later turn, or finds that they no longer make
// sense. `room/asking.ts` uses it to spare a player a second commit. It reads only the side's views.

import { isEqual } from 'es-toolkit';
import {
  findContact,
  gunsOf,
  judgeOrders,
  ofType,
  orderRefusal,
  previewFire,
  weaponOf,
  withEffort,
  type Battery,
  type FireOrder,
  type Order,
  type Ship,
  type View,
} from '#engine/rules';
import { bestShot, breaksParley, hasFlightToAbort, suggestOrders } from './choices.ts';

/** A fire phase in which a player gave orders. */
export interface LastFire {
  readonly view: View;
  readonly orders: readonly Order[];
}

/** The shots at ships among some orders, which are the ones that can stand. */
export function shotsAtShips({ view, orders }: LastFire): FireOrder[] {
  return ofType(orders, 'fire').filter(({ target }) => findContact(view, target));
}

/** A player's last orders to fire, carried on into this fire phase. */
export interface StandingFire {
  readonly orders: readonly Order[];
  /** Whether they all still make sense. If not, the player is asked, and starts from these. */
  readonly makesSense: boolean;
}

/** What becomes of one battery: its order, if it is not to hold its fire, and whether its player must be asked. */
interface Laying {
  readonly order: Order | undefined;
  readonly needsAsking?: boolean;
}

export function standingFire(last: LastFire, view: View, ships: readonly Ship[]): StandingFire {
  const offered = { then: suggestOrders(last.view), now: suggestOrders(view) };
  const chosenTargets = shotsAtShips(last).map(({ target }) => target);
  const layings = ships.flatMap((ship) =>
    gunsOf(ship, view.rules)
      .filter(({ id }) => !ship.fired.includes(id))
      .map((battery) => {
        const orderIn = (all: readonly Order[]): FireOrder | undefined =>
          ofType(all, 'fire').find((shot) => shot.unit === ship.id && shot.battery === battery.id);
        return layingOf(last.view, view, battery, {
          given: orderIn(last.orders),
          offeredThen: orderIn(offered.then),
          offeredNow: orderIn(offered.now),
          chosenTargets,
        });
      }),
  );
  const aborts = ofType(offered.now, 'abort').filter(({ unit }) =>
    ships.some(({ id }) => id === unit),
  );
  const { accepted, rejected } = judgeOrders(view, [
    ...layings.flatMap(({ order }) => order ?? []),
    ...aborts,
  ]);
  const needsAsking =
    rejected.length > 0 || layings.some((laying) => laying.needsAsking) || hasFlightToAbort(view);
  return { orders: accepted, makesSense: !needsAsking };
}

/** What a battery was ordered, beside what was filled in for it then and would be now. */
interface Precedent {
  readonly given: FireOrder | undefined;
  readonly offeredThen: FireOrder | undefined;
  readonly offeredNow: FireOrder | undefined;
  /** The ships that any of the player's batteries fired at. */
  readonly chosenTargets: readonly string[];
}

function layingOf(then: View, now: View, battery: Battery, precedent: Precedent): Laying {
  const { given, offeredThen, offeredNow, chosenTargets } = precedent;
  const isOwnChoice = !isEqual(given, offeredThen);
  const isAtFlight = offeredNow !== undefined && !findContact(now, offeredNow.target);
  const afresh = { order: offeredNow, needsAsking: true };
  if (!given && isOwnChoice) {
    // Missiles that were saved stay saved. To hold a beam's fire is a choice to be made afresh.
    return weaponOf(now.rules, battery.weapon).kind === 'missile' ? { order: undefined } : afresh;
  }
  if (!given || !findContact(then, given.target)) {
    // With no ship of its own to stay on, a battery joins the others, but opens fire on nobody new.
    const isAllowed = !offeredNow || isAtFlight || chosenTargets.includes(offeredNow.target);
    return isAllowed ? { order: offeredNow } : afresh;
  }
  const shot = shotAgain(then, now, given);
  if (!shot) return offeredNow || isOwnChoice ? afresh : { order: undefined };
  if (isOwnChoice) return { order: shot, needsAsking: isAtFlight };
  // A gunner who took the orders offered also leaves the aim, the missiles and their defence to the crew.
  const isLeftToCrew = !offeredNow || isAtFlight || offeredNow.target === given.target;
  return { order: isLeftToCrew ? offeredNow : shot };
}

/** A shot as it would be taken now, unless its target is beaten, is in a parley, or cannot be hurt by it. */
function shotAgain(then: View, now: View, given: FireOrder): Order | undefined {
  const { unit, battery, target, location, pinpoint = false } = given;
  const wasBestAim =
    !location && pinpoint === (bestShot(then, unit, battery, target).order.pinpoint ?? false);
  // An extra effort is made only when a player says so.
  const shot = wasBestAim ? bestShot(now, unit, battery, target).order : withEffort(given, false);
  const odds = previewFire(now, shot);
  const isWorthIt =
    findContact(now, target)?.status === 'fighting' &&
    !breaksParley(now, shot) &&
    !('refused' in odds) &&
    odds.meanDamage > 0;
  return isWorthIt ? shot : undefined;
}

/** Suggested orders, with each paint moved to the ship that the painter's own guns will stay on. */
export function paintingTargets(
  view: View,
  orders: readonly Order[],
  targets: readonly Order[],
): Order[] {
  return orders.map((order) => {
    if (order.type !== 'paint') return order;
    const marks = ofType(targets, 'fire').filter(({ unit }) => unit === order.unit);
    const [first] = marks;
    if (!first || marks.some(({ target }) => target === order.target)) return order;
    const moved = { ...order, target: first.target };
    const isInFight = findContact(view, first.target)?.status === 'fighting';
    return isInFight && orderRefusal(view, moved, []) === undefined ? moved : order;
  });
}
