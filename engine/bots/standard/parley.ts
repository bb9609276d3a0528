import { add, distance, equal, subtract } from '../../hex/hex.ts';
import { ahead } from '../../hex/motion.ts';
import { isOnMap, workingThrust, type Ship } from '../../model/ship.ts';
import { isHostile } from '../../model/stance.ts';
import type { Contact, View } from '../../model/view.ts';
import { orderRefusal } from '../../orders/legality.ts';
import type { Order, OrderOf } from '../../orders/orders.ts';
import { assumedShip, reckon } from '../../space/assumptions.ts';
import { isOvermatched } from '../../space/parley/hails.ts';
import { pullAt } from '../../space/worlds.ts';
import { burnOrders, enemies, lit } from '../bot.ts';
import { canJump } from '../flee.ts';
import { holdRange } from '../navigator.ts';
import { isSubmitting } from './quarter.ts';
import { isUnit } from './targeting.ts';

/** It heaves to for a stronger neutral. To an enemy it strikes, once its nerve is gone and it cannot jump. */
export function answerDemand(view: View, ship: Ship): Order[] | undefined {
  const { id: unit, demand, brokenOff, hoveTo } = ship;
  if (!demand || !isStillThere(view, ship, demand.side)) return undefined;
  if (isHostile(view, demand.side)) {
    return brokenOff && !canJump(ship, view.rules) ? [{ type: 'strike', unit }] : undefined;
  }
  if (brokenOff || Object.values(view.stances).includes('hostile')) return undefined;
  return hoveTo ? [] : [{ type: 'heaveTo', unit, on: true }];
}

/** A demand binds only while its maker's side has a ship in the fight, in contact and within Long range. */
function isStillThere({ contacts, rules }: View, ship: Ship, maker: string): boolean {
  return contacts.some(
    ({ side, status, level, at }) =>
      side === maker &&
      status === 'fighting' &&
      level !== 'none' &&
      distance(ship.at, at) <= rules.bands.long,
  );
}

/** It makes one demand of a ship that it overmatches, with a warning shot if its beams are not yet in good range. */
export function planDemand(
  view: View,
  ship: Ship,
  focus: Contact,
  enemy: Ship,
  earlier: readonly Order[],
): Order[] {
  const known = focus.level === 'identified' && !ship.demanded.includes(focus.id);
  if (!known || !isOvermatched(enemy, ship, view.rules)) return [];
  const demand: Order = { type: 'demand', unit: ship.id, target: focus.id };
  const far = distance(ahead(ship), ahead(focus)) > view.rules.bands.medium;
  const warnings = far ? ship.batteries.map(({ id }) => ({ ...demand, battery: id })) : [];
  const order = [...warnings, demand].find(
    (each) => orderRefusal(view, each, earlier) === undefined,
  );
  return order ? [order] : [];
}

/** Once its prize is out of the fight, adrift or hove to, it matches courses, docks and, if the crew will fight, boards. */
export function takePrize(view: View, ship: Ship): Order[] | undefined {
  const prize = findPrize(view) ?? lastToSubmit(view);
  if (!prize || workingThrust(ship) === 0) return undefined;
  const { at, vector } = reckon(view, prize);
  const next = ahead({ at, vector });
  // Until they share a hex, gravity pulls the two differently.
  const drift = subtract(pullAt(view.worlds, next), pullAt(view.worlds, ahead(ship)));
  const target = { at: subtract(at, drift), vector: add(vector, drift) };
  const burn = holdRange(lit(ship), target, 0);
  const orders = burnOrders(ship, burn);
  const dock: OrderOf<'dock'> = { type: 'dock', unit: ship.id, target: prize.id };
  const matched = equal(add(ship.vector, burn), vector);
  if (matched && orderRefusal(view, dock, orders) === undefined) orders.push(dock);
  const board: Order = { ...dock, type: 'board' };
  const alongside = orders.includes(dock) || ship.dockedWith.includes(prize.id);
  return alongside && orderRefusal(view, board, orders) === undefined ? [...orders, board] : orders;
}

/** A wreck that has never been identified may be the prize, so it is worth a look. */
function findPrize(view: View): Contact | undefined {
  const { capture } = view.objective;
  if (capture === undefined) return undefined;
  const mayBeIt = (wreck: Contact): boolean =>
    wreck.design === null &&
    wreck.status !== 'fighting' &&
    isOnMap(wreck) &&
    capture.startsWith(`${wreck.side}/`);
  const prize = view.contacts.find((each) => isUnit(each, capture)) ?? view.contacts.find(mayBeIt);
  if (!prize || !isOnMap(prize)) return undefined;
  if (prize.status !== 'fighting' || isSubmitting(view, prize)) return prize;
  if (!view.rules.boarding.contested) return undefined;
  return workingThrust(assumedShip(view, prize)) === 0 ? prize : undefined;
}

/** With nobody else left to fight, an enemy that lies hove to is taken, as it will not be shot. */
function lastToSubmit(view: View): Contact | undefined {
  const left = enemies(view);
  return left.every((contact) => isSubmitting(view, contact)) ? left[0] : undefined;
}
