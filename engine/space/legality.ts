import {
  isSurfaceOrder,
  ofType,
  PHASE_OF_ORDER,
  type Order,
  type OrderOf,
} from '../battle/orders.ts';
import type { Battery, Ship } from '../battle/ship.ts';
import type { View } from '../battle/view.ts';
import { shipWith } from '../battle/working.ts';
import { length } from '../hex/hex.ts';
import { ahead } from '../hex/motion.ts';
import { count } from '../lists.ts';
import { weaponOf } from '../tables/rules.ts';
import { repairable } from './damage-control.ts';
import { aim, type FireOrder } from './fire/aim.ts';
import { bears, shotsLeft } from './fire/shot-limit.ts';
import { contactRefusal, findContact } from './fire/targets.ts';
import { gravityRefusal, jumpRefusal, plotRefusal } from './jump.ts';
import { abortRefusal } from './missiles/abort.ts';
import { guideRefusal } from './missiles/guiding.ts';
import { testsDue } from './morale.ts';
import { burnRefusal } from './movement.ts';
import { boardRefusal, dockRefusal } from './parley/docking.ts';
import { demandRefusal, hailRefusal } from './parley/hails.ts';
import { braceRefusal } from './willpower.ts';

export function phaseRefusal(view: View, { type }: Order): string | undefined {
  const phase = PHASE_OF_ORDER[type];
  // A ship may heave to in the very turn that a flight reaches it.
  if (type === 'abort' && view.phase === 'fire') return undefined;
  return phase === view.phase ? undefined : `that order belongs to the ${phase} phase`;
}

/** Why a ship cannot be given an order after these earlier ones, or nothing if it can. */
export function orderRefusal(
  view: View,
  order: Order,
  earlier: readonly Order[],
): string | undefined {
  const found = view.units.find(({ id }) => id === order.unit);
  if (!found) return 'this side has no such unit';
  if (found.status !== 'fighting') return 'that ship is out of the fight';
  const untimely = phaseRefusal(view, order);
  if (untimely !== undefined || isSurfaceOrder(order))
    return untimely ?? 'that is no order for a ship';
  if (earlier.some(({ type }) => type === 'strike')) return 'the ship is striking';
  const ship = earlier.reduce(withPosture, found);
  if (order.type === 'fire' || order.type === 'interrupt')
    return fireRefusal(view, ship, order, earlier);
  if (order.type === 'abort') return abortRefusal(view, order);
  if (order.type === 'guide') {
    const guided = ofType(earlier, 'guide');
    if (guided.some(({ flight }) => flight === order.flight))
      return 'that flight is already guided';
    return guideRefusal(view, ship, order) ?? shotLimitRefusal(view, ship, earlier);
  }
  if (earlier.some(({ type }) => type === order.type)) return 'the ship already has such an order';
  switch (order.type) {
    case 'burn':
      return burnRefusal(ship, order.burn);
    case 'switchActiveSensor':
      return order.on ? activeSensorRefusal(ship) : undefined;
    case 'lock':
      return order.targets.every((id) => findContact(view, id))
        ? undefined
        : 'there is no such contact';
    case 'plotJump':
      return plotRefusal(ship, view.rules);
    case 'jump':
      return jumpRefusal(found, view.rules) ?? gravityRefusal(view.worlds, ahead(found));
    case 'brace':
      return braceRefusal(ship, view.rules);
    case 'orbit':
      return length(ship.vector) === 0 ? undefined : 'only a ship at rest can be set in orbit';
    case 'offerClose':
      return contactRefusal(view, order.target);
    case 'hail':
      return hailRefusal(view, ship, order.target);
    case 'demand':
      return demandRefusal(view, ship, order.target) ?? warningRefusal(view, ship, order, earlier);
    case 'dock':
      return dockRefusal(view, ship, order.target);
    case 'board':
      return boardRefusal(view, ship, order.target);
    case 'undock':
      return ship.dockedWith.length > 0 ? undefined : 'the ship is not docked';
    case 'repair':
      return repairable(ship).some(({ id }) => id === order.system)
        ? undefined
        : 'only a system that is out, and is not the hull, can be repaired';
    case 'testMorale':
      return testsDue(ship, view.rules).length > 0 ? undefined : 'no test of morale is due';
    case 'assignComputer':
    case 'runDark':
    case 'breakOff':
    case 'heaveTo':
    case 'strike':
      return undefined;
  }
}

export function withPosture(ship: Ship, order: Order): Ship {
  if (order.type === 'runDark') return shipWith(ship, { dark: order.dark });
  if (order.type === 'heaveTo') return shipWith(ship, { hoveTo: order.on });
  if (order.type === 'undock') return shipWith(ship, { dockedWith: [] });
  if (order.type === 'orbit') return shipWith(ship, { inOrbit: true });
  if (order.type === 'plotJump') return shipWith(ship, { plotting: true });
  if (order.type === 'assignComputer') return shipWith(ship, { computerJob: order.job });
  return order.type === 'breakOff' ? shipWith(ship, { brokenOff: true }) : ship;
}

function fireRefusal(
  view: View,
  ship: Ship,
  order: FireOrder,
  earlier: readonly Order[],
): string | undefined {
  const battery = ship.batteries.find(({ id }) => id === order.battery);
  if (!battery) return 'the ship has no such battery';
  const aimed = aim(view, ship, battery, order);
  return 'refused' in aimed ? aimed.refused : crewingRefusal(view, ship, battery, earlier);
}

/** Why a battery that could be laid on its target cannot be fired after these orders. */
export function crewingRefusal(
  view: View,
  ship: Ship,
  battery: Battery,
  earlier: readonly Order[],
): string | undefined {
  const used = ship.fired.slice();
  for (const order of earlier) {
    const laid = batteryOf(order);
    if (laid !== undefined) used.push(laid);
  }
  if (used.includes(battery.id)) return 'a battery fires once a turn';
  if (!bears(ship, battery, used)) return 'no more of those batteries can bear this turn';
  return shotLimitRefusal(view, ship, earlier);
}

/** A warning shot is laid as any other is, and uses its battery. */
function warningRefusal(
  view: View,
  ship: Ship,
  { unit, target, battery }: OrderOf<'demand'>,
  earlier: readonly Order[],
): string | undefined {
  if (battery === undefined) return undefined;
  const weapon = ship.batteries.find(({ id }) => id === battery)?.weapon;
  if (weapon !== undefined && weaponOf(view.rules, weapon).kind !== 'beam') {
    return 'a warning shot needs a beam';
  }
  return fireRefusal(view, ship, { type: 'fire', unit, battery, target }, earlier);
}

function batteryOf(order: Order): string | undefined {
  return 'battery' in order ? order.battery : undefined;
}

function shotLimitRefusal(view: View, ship: Ship, earlier: readonly Order[]): string | undefined {
  const ordered = count(
    earlier,
    (order) => order.type === 'guide' || batteryOf(order) !== undefined,
  );
  if (ordered < shotsLeft(ship, view.rules)) return undefined;
  const limit = ship.shots + shotsLeft(ship, view.rules);
  return `the ship has no shots left this turn: its gunners and bridge can take ${limit}`;
}

function activeSensorRefusal(ship: Ship): string | undefined {
  if (ship.dark) return 'a ship running dark cannot use its active sensor';
  return ship.design.sensors.activeEms ? undefined : 'the ship has no active sensor';
}
