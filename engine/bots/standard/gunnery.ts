import type { Order } from '../../battle/orders.ts';
import type { Battery, Ship } from '../../battle/ship.ts';
import { byId } from '../../battle/state.ts';
import type { Contact, View } from '../../battle/view.ts';
import { highest } from '../../lists.ts';
import { assumedShip } from '../../space/assumptions.ts';
import { aim, type FireOrder } from '../../space/fire/aim.ts';
import { markOf } from '../../space/fire/odds.ts';
import { isFlight, isLive, solve } from '../../space/fire/targets.ts';
import { orderRefusal } from '../../space/legality.ts';
import { oddsOf } from '../../systems/odds.ts';
import { enemies, shipsInFight } from '../bot.ts';
import { inbound } from './defence.ts';
import { isInMissileReach } from './missiles.ts';
import { hullLeft, pickFocus, worth, type Prize } from './targeting.ts';

/** How much better another target must be to draw a battery off the side's chosen one. */
const FOCUS_BONUS = 1.5;

interface Option {
  readonly order: FireOrder;
  readonly value: number;
  readonly meanDamage: number;
}

/** What each target can still take, after the shots already laid on it: points, or missiles. */
type Ledger = Map<string, number>;

/** Gives each battery the shot of most worth, the best first, until the ship's shots run out. */
export function planFire(view: View): Order[] {
  const focus = pickFocus(view);
  const ledger: Ledger = new Map(view.flights.map(({ id, missiles }) => [id, missiles]));
  const contacts = enemies(view)
    .filter(isLive)
    .map((target): Prize => {
      const enemy = assumedShip(view, target);
      ledger.set(target.id, hullLeft(enemy));
      return { target, worth: worth(enemy, view.rules) * (target === focus ? FOCUS_BONUS : 1) };
    });
  return shipsInFight(view).flatMap((ship) => {
    const prizes = [...contacts, ...inbound(view, ship)].filter(
      ({ target }) => !('refused' in solve(view, ship, target.id)),
    );
    return layBatteries(view, ship, prizes, ledger);
  });
}

function layBatteries(view: View, ship: Ship, prizes: readonly Prize[], ledger: Ledger): Order[] {
  const options = ship.batteries
    .flatMap((battery) => prizes.flatMap((prize) => bestOption(view, ship, battery, prize) ?? []))
    .sort((a, b) => b.value - a.value);
  const orders: Order[] = [];
  // A target that is as good as finished gets only the shots that have nothing else to do.
  for (const overkill of [false, true]) {
    for (const { order, meanDamage } of options) {
      const left = ledger.get(order.target) ?? 0;
      const laid = orders.some((other) => other.type === 'fire' && other.battery === order.battery);
      if (laid || (left < 0.5 && !overkill) || orderRefusal(view, order, orders) !== undefined)
        continue;
      orders.push(order);
      ledger.set(order.target, left - meanDamage);
    }
  }
  return orders;
}

/** A battery's best shot at one target, plain, pinpoint or called on the power plant, if any does anything. */
export function bestOption(
  view: View,
  ship: Ship,
  battery: Battery,
  prize: Prize,
  type: FireOrder['type'] = 'fire',
): Option | undefined {
  const { target } = prize;
  const plain = { type, unit: ship.id, battery: battery.id, target: target.id };
  const uncalled: FireOrder[] = isFlight(target) ? [plain] : [plain, { ...plain, pinpoint: true }];
  const gain = isFlight(target) ? 0 : gainOfCalling(target);
  const called =
    gain > 0 ? uncalled.map((order): FireOrder => ({ ...order, location: 'power' })) : [];
  const options = [...uncalled, ...called].flatMap((order): Option[] => {
    const aimed = aim(view, ship, battery, order);
    if ('refused' in aimed) return [];
    const { attack } = aimed;
    if (attack.kind === 'strike' && !isFlight(target) && !isInMissileReach(view, ship, target))
      return [];
    const { meanDamage, meanFirstHit } = oddsOf(attack, markOf(view, target), view.rules);
    const value = (meanDamage + (order.location ? gain * meanFirstHit : 0)) * prize.worth;
    return meanDamage > 0 ? [{ order, meanDamage, value }] : [];
  });
  return highest(options, ({ value }) => value);
}

/** A hit that falls by chance also costs the enemy guns and sensors, so it counts for this many on the hull. */
const WORTH_OF_A_STRAY_HIT = 3;

/** How much more a point of damage is worth on a ship's power plant than wherever it may fall. */
function gainOfCalling({ level, systems }: Contact): number {
  if (level !== 'identified' || !systems) return 0;
  const left = (id: string): number => {
    const { points, damage } = byId(systems, id);
    return Math.max(1, points[0] - damage);
  };
  return Math.min(WORTH_OF_A_STRAY_HIT, left('hull') / left('power') / WORTH_OF_A_STRAY_HIT - 1);
}
