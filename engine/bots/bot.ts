// The `Bot` type, and the small helpers that the bots share: who the enemies are, and which orders
// a burn needs. A bot decides from its side's view alone.

import { length, type Hex } from '#engine/base';
import {
  hasYielded,
  isHostile,
  shipWith,
  unitId,
  type Contact,
  type Die,
  type Order,
  type Ship,
  type Sighting,
  type View,
} from '#engine/rules';

/** A side's captain: a function of its view and its own dice, with no memory between steps. */
export type Bot = (view: View, die: Die) => readonly Order[];

export function shipsInFight(view: View): Ship[] {
  return view.units.filter(({ status }) => status === 'fighting');
}

/** Whether a contact or a sighting is known to be the unit with this id. */
export function isUnit({ side, name }: Contact | Sighting, id: string | undefined): boolean {
  return name !== null && unitId(side, name) === id;
}

/** Whether a contact is the ship that the side must disable or capture, or might yet turn out to be. */
function mayBeQuarry({ objective: { disable, capture } }: View, contact: Contact): boolean {
  const mayBe = (id: string | undefined): boolean =>
    id !== undefined &&
    (contact.design === null ? id.startsWith(unitId(contact.side, '')) : isUnit(contact, id));
  return mayBe(disable) || mayBe(capture);
}

/** Whether a side has anybody to fight: a hostile side, or a unit that it must disable or capture. */
export function hasFoes({ stances, objective }: View): boolean {
  const hasQuarry = (objective.disable ?? objective.capture) !== undefined;
  return hasQuarry || Object.values(stances).includes('hostile');
}

/**
 * The ships that a side believes it has to fight, lost contacts included: those that are hostile, and
 * any neutral that may be the one that its objective names.
 */
export function enemies(view: View): Contact[] {
  return view.contacts.filter(
    (contact) =>
      contact.status === 'fighting' &&
      (isHostile(view, contact.side) || mayBeQuarry(view, contact)),
  );
}

/** The ship as it will be once nothing bars its drive, for planning its burn. */
export function lit(ship: Ship): Ship {
  const barred = ship.dark || ship.hoveTo || ship.dockedWith.length > 0;
  return barred ? shipWith(ship, { dark: false, hoveTo: false, dockedWith: [] }) : ship;
}

/** The orders that make a burn, after leaving the dark, getting under way and casting off. */
export function burnOrders({ id: unit, dark, hoveTo, dockedWith }: Ship, burn: Hex): Order[] {
  const orders: Order[] = dark ? [{ type: 'runDark', unit, dark: false }] : [];
  if (length(burn) === 0) return orders;
  if (hoveTo) orders.push({ type: 'heaveTo', unit, on: false });
  if (dockedWith.length > 0) orders.push({ type: 'undock', unit });
  // A room freezes its orders, and the burn may be one that the navigator keeps.
  return [...orders, { type: 'burn', unit, burn: [burn[0], burn[1]] }];
}

/**
 * Whether a contact was hove to when last seen, and is believed. A ship that has once hove to and
 * then got under way again is never believed after that.
 */
export function wasSeenHoveTo({ hoveTo, feignedTurn }: Contact): boolean {
  return hoveTo && feignedTurn === undefined;
}

/** Whether a ship is in contact, is hove to, and is believed. */
export function liesHoveTo(contact: Contact): boolean {
  return contact.lostTurn === null && wasSeenHoveTo(contact);
}

/** Whether a contact is an enemy that has neither yielded nor hove to. */
export function isFairGame(view: View, contact: Contact): boolean {
  return isHostile(view, contact.side) && !hasYielded(contact) && !liesHoveTo(contact);
}
