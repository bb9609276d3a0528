import type { Order } from '../battle/orders.ts';
import type { Ship } from '../battle/ship.ts';
import type { Contact, View } from '../battle/view.ts';
import type { Die } from '../dice/dice.ts';
import { length, type Hex } from '../hex/hex.ts';

/** A side's captain: a function of its view and its own dice, with no memory between steps. */
export type Bot = (view: View, die: Die) => readonly Order[];

export function shipsInFight(view: View): Ship[] {
  return view.units.filter(({ status }) => status === 'fighting');
}

/** The enemies that a side believes to be in the fight, lost contacts included. */
export function enemies(view: View): Contact[] {
  return view.contacts.filter(({ status }) => status === 'fighting');
}

/** The ship as it will be once it has left the dark, for planning its burn. */
export function lit(ship: Ship): Ship {
  return ship.dark ? { ...ship, dark: false } : ship;
}

/** The orders that make a burn, leaving the dark first if the ship is in it. */
export function burnOrders({ id: unit, dark }: Ship, burn: Hex): Order[] {
  const orders: Order[] = dark ? [{ type: 'runDark', unit, dark: false }] : [];
  return length(burn) > 0 ? [...orders, { type: 'burn', unit, burn }] : orders;
}
