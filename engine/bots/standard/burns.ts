// Lists the features of every burn that a ship could make against its enemy, and has the policy
// choose one. `policy/decisions.ts` says what each feature is.

import { across, ahead, cut, distance, length, must, subtract, type Hex } from '#engine/base';
import {
  burnLimit,
  burnDm,
  dealtWith,
  jinkAgainst,
  leavesPower,
  runningDm,
  takenWith,
  type Forecast,
} from '#engine/rules';
import { burnsUpTo, correctionToHold } from '../navigator.ts';
import type { Chooser, Features } from '../policy/decisions.ts';
import { rootOfShare, within } from '../policy/scaling.ts';
import { Bearing, bearingOfAll } from './course.ts';
import { hullSpared } from './defence.ts';
import type { Situation } from './situation.ts';
import { burnBack, reachOfFight, staysWithin } from './staying-in.ts';

/** The ranges that a ship may hold, besides Short, as multiples of Medium's farthest hex. */
const HELD = { medium: 0.5, mediumsEdge: 0.9, long: 2, far: 5 };

/** A share of damage counts for this many times a G, so that weights of one size suit both. */
const DAMAGE_SCALE = 4;

/** Running in a chase may multiply the enemy's damage. Past this, the policy need not know by how much. */
const MOST_TAKEN = 2;

export function chooseBurn(situation: Situation, chooser: Chooser): Hex {
  const { ship, course } = situation;
  const all = burnsUpTo(burnLimit(ship), course.bearing.line);
  const reach = all.length > 1 ? reachOfFight(situation) : undefined;
  const burns =
    reach === undefined ? all : all.filter((burn) => staysWithin(reach, burn, situation));
  if (reach !== undefined && burns.length === 0) return burnBack(reach, situation);
  const place = burns.length > 1 ? chooser.choose('burn', featuresOf(burns, situation)) : 0;
  return must(burns[place], 'burn');
}

function featuresOf(burns: readonly Hex[], situation: Situation): Features<'burn'>[] {
  const { view, ship, focus, course } = situation;
  const { bearing, closing, drift, next } = course;
  const { bands } = view.rules;
  const thrust = burnLimit(ship);
  const toShort = cut(correctionToHold(ship, focus.enemy, 0, Math.ceil(thrust / 2)), thrust);
  const toMedium = towardToHold(situation, HELD.medium);
  const toEdge = towardToHold(situation, HELD.mediumsEdge);
  const toLong = towardToHold(situation, HELD.long);
  const toFar = towardToHold(situation, HELD.far);
  const { friends, outward, others } = bearingsOf(situation);
  const takenAfter = takenShares(situation);
  const options: Features<'burn'>[] = [];
  const dealt = dealtShares(situation, burns);
  const steady = Math.max(0, focus.skill) + ship.actions.extraThrust;
  // The burns come ring by ring, and these figures are the same all round a ring.
  let g = -1;
  let spares = 0;
  let dodged = 0;
  for (const burn of burns) {
    if (length(burn) > g) {
      g = length(burn);
      spares = leavesPower(ship, burn, view.rules) ? 1 : 0;
      dodged = dodgedBy(situation, g);
    }
    const toward = bearing.along(burn);
    const aside = bearing.across(burn);
    const nextRange = distance(next, burn);
    options.push([
      DAMAGE_SCALE * takenAfter(burn),
      DAMAGE_SCALE * (dealt[options.length] ?? 0),
      g / 2,
      across(burn, bearing.line) / 2,
      Math.max(0, g - steady) / 2,
      spares,
      toward / 2,
      (toward * toward) / 8,
      (Math.abs(closing + toward) - Math.abs(closing)) / 2,
      (Math.abs(drift + aside) - Math.abs(drift)) / 2,
      distance(burn, toShort) / 2,
      Math.abs(toward - toMedium) / 2,
      Math.abs(toward - toEdge) / 2,
      Math.abs(toward - toLong) / 2,
      Math.abs(toward - toFar) / 2,
      nextRange <= bands.short ? 1 : 0,
      nextRange <= bands.medium ? 1 : 0,
      nextRange > bands.long ? 1 : 0,
      friends.along(burn) / 2,
      (outward * aside) / 2,
      others.along(burn) / 2,
      dodged,
    ]);
  }
  return options;
}

/** What a burn of so many G keeps from the missiles that are due. */
function dodgedBy(situation: Situation, g: number): number {
  const { flightsDue } = situation;
  if (flightsDue.length === 0) return 0;
  return DAMAGE_SCALE * rootOfShare(hullSpared(situation, flightsDue, { g }, { g: 0 }));
}

/** The G toward the enemy that would bring the ship to rest at so many times Medium range, braking with half its thrust. */
function towardToHold({ view, ship, course }: Situation, timesMedium: number): number {
  const thrust = burnLimit(ship);
  const braking = thrust / 2;
  const excess = course.range - timesMedium * view.rules.bands.medium;
  const speed = Math.sqrt((braking * braking) / 4 + 2 * braking * Math.abs(excess)) - braking / 2;
  return within(Math.sign(excess) * speed - course.closing, thrust);
}

/** Gives the damage of the ship's beams after any of these burns, as a share of the most. They come to a few DMs, which are looked up once. */
function dealtShares({ target }: Situation, burns: readonly Hex[]): number[] {
  const byDm = new Map<number, number>();
  const damages: number[] = [];
  let most = 0;
  for (const burn of burns) {
    const dm = target ? burnDm(target, burn) : 0;
    let damage = byDm.get(dm);
    if (damage === undefined)
      byDm.set(dm, (damage = target ? dealtWith(target, dm).meanDamage : 0));
    damages.push(damage);
    most = Math.max(most, damage);
  }
  return most === 0 ? damages : damages.map((damage) => damage / most);
}

/** Gives the share of the enemy's damage that is left after any burn. Most burns come to the same few jinks, which are looked up once. */
function takenShares({ threats, taken }: Situation): (burn: Hex) => number {
  if (taken === 0) return () => 0;
  const all: { threat: Forecast; byJink: number[] }[] = [];
  for (const threat of threats) all.push({ threat, byJink: [] });
  return (burn) => {
    let left = 0;
    for (const { threat, byJink } of all) {
      const jink = jinkAgainst(threat, burn);
      const running = runningDm(threat, burn);
      left +=
        running === 0
          ? (byJink[jink ?? 0] ??= takenWith(threat, jink, 0, 0).meanDamage)
          : takenWith(threat, jink, running, 0).meanDamage;
    }
    return Math.min(MOST_TAKEN, left / taken);
  };
}

/** The bearings of a ship's friends and of its other threats, and which way round the enemy is away from those friends. */
function bearingsOf({ ship, focus, threats, forces, course }: Situation): {
  friends: Bearing;
  outward: number;
  others: Bearing;
} {
  const friends = bearingOfAll(ship, forces.ships);
  const other = threats.find((threat) => threat !== focus)?.enemy ?? ship;
  return {
    friends,
    outward: -Math.sign(course.bearing.across(friends.line)),
    others: new Bearing(subtract(ahead(other), ahead(ship))),
  };
}
