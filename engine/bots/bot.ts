import type { Die } from '../dice/dice.ts';
import { length, type Hex } from '../hex/hex.ts';
import { hasYielded, type Ship } from '../model/ship.ts';
import { isHostile } from '../model/stance.ts';
import type { Contact, View } from '../model/view.ts';
import { shipWith } from '../model/working.ts';
import type { Order } from '../orders/orders.ts';

/** A side's captain: a function of its view and its own dice, with no memory between steps. */
export type Bot = (view: View, die: Die) => readonly Order[];

export function shipsInFight(view: View): Ship[] {
  return view.units.filter(({ status }) => status === 'fighting');
}

/** The hostile ships that a side believes to be in the fight, lost contacts included. */
export function enemies(view: View): Contact[] {
  return view.contacts.filter(({ side, status }) => status === 'fighting' && isHostile(view, side));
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

/** A ship that heaves to and goes on shooting is not believed, that turn or the next. */
export function wasSeenHoveTo(
  { turn }: View,
  { hoveTo, feignedTurn = -Infinity }: Contact,
): boolean {
  return hoveTo && feignedTurn < turn - 1;
}

export function liesHoveTo(view: View, contact: Contact): boolean {
  return contact.lostTurn === null && wasSeenHoveTo(view, contact);
}

/** An enemy that has neither yielded nor hove to. */
export function isFairGame(view: View, contact: Contact): boolean {
  return isHostile(view, contact.side) && !hasYielded(contact) && !liesHoveTo(view, contact);
}
