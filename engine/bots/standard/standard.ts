import type { Order } from '../../battle/orders.ts';
import type { View } from '../../battle/view.ts';
import type { Die } from '../../dice/dice.ts';
import { gather } from '../../lists.ts';
import { testsDue } from '../../space/morale.ts';
import { shipsInFight } from '../bot.ts';
import { planFire } from './gunnery.ts';
import { planMovement } from './helm.ts';
import { pickFocus } from './targeting.ts';

/** Flies like a competent captain. docs/bots.md gives its doctrine. */
export function standard(view: View, die: Die): Order[] {
  switch (view.phase) {
    case 'movement':
      return planMovement(view, die);
    case 'fire':
      return planFire(view);
    case 'missiles':
      return [];
    case 'sensors':
      return planSensors(view);
  }
}

/** A ship that is not hiding uses its active sensor, and keeps a lock for the side's chosen target.
Its captain faces whatever tests of morale are due. */
function planSensors(view: View): Order[] {
  const focus = view.contacts.length > 1 ? pickFocus(view) : undefined;
  return gather(shipsInFight(view), (ship) => {
    const { id: unit, dark, activeSensor, design } = ship;
    const orders: Order[] = focus ? [{ type: 'lock', unit, targets: [focus.id] }] : [];
    if (!dark && !activeSensor && design.sensors.activeEms) {
      orders.push({ type: 'switchActiveSensor', unit, on: true });
    }
    if (testsDue(ship, view.rules).length > 0) orders.push({ type: 'testMorale', unit });
    return orders;
  });
}
