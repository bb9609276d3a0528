import { flatMap } from '../../lists.ts';
import type { Battery, Ship } from '../../model/ship.ts';
import { byId } from '../../model/state.ts';
import type { Contact, View } from '../../model/view.ts';
import type { Order } from '../../orders/orders.ts';
import { assumedShip } from '../../space/assumptions.ts';
import { aimBy, gunsOf, type FireOrder } from '../../space/fire/aim.ts';
import { defenderOf } from '../../orders/fire-odds.ts';
import { crewingRefusal } from '../../space/fire/shot-limit.ts';
import { isFlight, isLive, solveFor, type Solution } from '../../space/fire/targets.ts';
import { oddsOf } from '../../systems/odds.ts';
import { locationSchema, type Location } from '../../tables/damage.ts';
import { enemies, shipsInFight } from '../bot.ts';
import { inbound } from './defence.ts';
import type { Doctrine } from './doctrine.ts';
import { isInMissileReach } from './missiles.ts';
import { isSpared } from './quarter.ts';
import { FOCUS_BONUS, hullLeft, pickFocus, worth, type Prize } from './targeting.ts';

type Manner = Pick<FireOrder, 'type' | 'pinpoint' | 'location'>;
type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

function mannersOf(type: FireOrder['type']): Map<Location, Manner[]> {
  const calling = (called: Location): Manner[] =>
    [undefined, called].flatMap((location) =>
      [false, true].map((pinpoint) => ({ type, pinpoint, location })),
    );
  return new Map(locationSchema.options.map((location) => [location, calling(location)]));
}

const MANNERS = { fire: mannersOf('fire'), interrupt: mannersOf('interrupt') };

interface Option {
  readonly target: string;
  readonly manner: Manner;
  readonly value: number;
  readonly meanDamage: number;
}

/** What each target can still take, after the shots already laid on it: points, or missiles. */
type Ledger = Map<string, number>;

/** Gives each battery the shot of most worth, the best first, until the ship's shots run out. */
export function planFire(view: View, doctrine: Doctrine): Order[] {
  const focus = pickFocus(view, doctrine);
  const ledger: Ledger = new Map();
  for (const { id, missiles } of view.flights) ledger.set(id, missiles);
  const contacts = enemies(view)
    .filter((target) => isLive(target) && !isSpared(view, target))
    .map((target): Prize => {
      const enemy = assumedShip(view, target);
      ledger.set(target.id, hullLeft(enemy));
      return { target, worth: worth(enemy, view.rules) * (target === focus ? FOCUS_BONUS : 1) };
    });
  return flatMap(shipsInFight(view), (ship) =>
    layBatteries(view, ship, contacts.concat(inbound(view, ship)), ledger, doctrine),
  );
}

function layBatteries(
  view: View,
  ship: Ship,
  prizes: readonly Prize[],
  ledger: Ledger,
  doctrine: Doctrine,
): Order[] {
  const solutions = flatMap(prizes, (prize) => {
    const solution = solveFor(view, ship, prize.target);
    return 'refused' in solution ? [] : [{ solution, worth: prize.worth }];
  });
  // The batteries of a group are alike, so one does the sums for all.
  const byGroup: Option[][] = [];
  const options = flatMap(gunsOf(ship, view.rules), (battery) => {
    byGroup[battery.group] ??= flatMap(solutions, (solution) =>
      bestOption(view, ship, battery, solution, doctrine),
    );
    return byGroup[battery.group]?.map((option) => ({ battery, option })) ?? [];
  }).sort((a, b) => b.option.value - a.option.value);
  const orders: Order[] = [];
  // A battery that is laid, or cannot be, stays so.
  const settled = new Set<Battery>();
  // A target that is as good as finished gets only the shots that have nothing else to do.
  for (const overkill of [false, true]) {
    for (const { battery, option } of options) {
      if (settled.has(battery)) continue;
      const left = ledger.get(option.target) ?? 0;
      if (left < 0.5 && !overkill) continue;
      settled.add(battery);
      if (crewingRefusal(view, ship, battery, orders) !== undefined) continue;
      orders.push(orderFor(ship, battery, option));
      ledger.set(option.target, left - option.meanDamage);
    }
  }
  return orders;
}

export function orderFor(ship: Ship, battery: Battery, { manner, target }: Option): FireOrder {
  const { type, pinpoint, location } = manner;
  const order: Writable<FireOrder> = { type, unit: ship.id, battery: battery.id, target };
  if (pinpoint) order.pinpoint = true;
  if (location) order.location = location;
  return order;
}

/** A battery's best shot at one target, plain, pinpoint or called on the power plant, if any does anything. */
export function bestOption(
  view: View,
  ship: Ship,
  battery: Battery,
  { solution, worth }: { readonly solution: Solution; readonly worth: number },
  doctrine: Doctrine,
  type: FireOrder['type'] = 'fire',
): Option[] {
  const { target } = solution;
  const gain = isFlight(target) ? 0 : doctrine.call ? WORTH_OF_A_STRAY_HIT : gainOfCalling(target);
  const defender = defenderOf(view, target);
  let best: Option | undefined;
  for (const manner of MANNERS[type].get(doctrine.call ?? 'power') ?? []) {
    if ((manner.location && gain <= 0) || (manner.pinpoint && isFlight(target))) continue;
    const aimed = aimBy(solution, view, ship, battery, manner);
    if ('refused' in aimed) continue;
    const { attack } = aimed;
    const isChase = attack.kind === 'missiles' && !isFlight(target);
    if (isChase && !doctrine.lavish && !isInMissileReach(view, ship, target)) break;
    const { meanDamage, meanFirstHit } = oddsOf(attack, defender, view.rules);
    const value = (meanDamage + (manner.location ? gain * meanFirstHit : 0)) * worth;
    if (meanDamage > 0 && (!best || value > best.value))
      best = { target: target.id, manner, meanDamage, value };
    if (attack.kind === 'missiles') break;
  }
  return best ? [best] : [];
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
