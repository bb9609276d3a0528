// Whom a captain does not shoot at.

import { equal } from '../../hex/hex.ts';
import type { Deck } from '../../model/map.ts';
import { penaltyOf } from '../../model/ship.ts';
import type { Contact, SeenFlight, View } from '../../model/view.ts';
import { ofType, type Order } from '../../orders/orders.ts';
import { reckon } from '../../space/assumptions.ts';
import { findContact } from '../../space/fire/targets.ts';
import { liesHoveTo, shipsInFight, wasSeenHoveTo } from '../bot.ts';
import { isUnit } from './targeting.ts';

function deckOf({ maps, side }: View, { id }: Contact): Deck | undefined {
  return maps
    .filter((map) => map.kind === 'deck')
    .find(({ ship, parties }) => ship === id && parties.includes(side));
}

/** It is hove to, and has not thrown the side's boarders back. */
export function isSubmitting(view: View, contact: Contact): boolean {
  return liesHoveTo(view, contact) && deckOf(view, contact)?.contested !== false;
}

/** A ship that is to be captured, and is disabled or has lost all its G to its hit track. More fire could only destroy it. */
function isLamedPrize(view: View, contact: Contact): boolean {
  const { systems, design, status } = contact;
  if (!isUnit(contact, view.objective.capture)) return false;
  if (status === 'disabled') return true;
  return systems !== null && penaltyOf({ systems }) >= Math.max(1, design?.thrust ?? 0);
}

/** Whether a ship that is still an enemy is to come to no harm this turn. */
export function isSpared(view: View, contact: Contact): boolean {
  return (
    isSubmitting(view, contact) ||
    view.units.some(({ demanding }) => demanding === contact.id) ||
    deckOf(view, contact)?.contested === true ||
    isLamedPrize(view, contact)
  );
}

/** One of the side's own flights, which may be about to strike a ship that it spares. */
export function isAtTheYielded(view: View, flight: SeenFlight): boolean {
  const target = flight.control && findContact(view, flight.control.contact);
  if (!target) return false;
  // There is no telling when it will come upon a contact that is lost.
  if (target.lostTurn !== null && wasSeenHoveTo(view, target)) return true;
  const isThere = flight.control.guided || equal(flight.at, reckon(view, target).at);
  return isThere && isSpared(view, target);
}

export function planAborts(view: View): Order[] {
  const flights = view.flights.filter((flight) => isAtTheYielded(view, flight));
  const [ship] = flights.length > 0 ? shipsInFight(view) : [];
  return ship ? flights.map(({ id }) => ({ type: 'abort', unit: ship.id, flight: id })) : [];
}

/** Movement orders, less any attack on a ship that is spared, or that they tell to surrender. */
export function givingQuarter(view: View, orders: Order[]): Order[] {
  const demanded = ofType(orders, 'demand').map(({ target }) => target);
  return orders.filter((order) => {
    if (order.type !== 'interrupt' && order.type !== 'guide') return true;
    const target = findContact(view, order.target);
    return !target || !(demanded.includes(target.id) || isSpared(view, target));
  });
}
