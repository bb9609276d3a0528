import { clamp } from 'es-toolkit';
import { length, subtract, ZERO, type Hex } from '../hex/hex.ts';
import { ahead, nearestPass } from '../hex/motion.ts';
import { remembered } from '../lists.ts';
import type { Overcharge } from '../model/actions.ts';
import type { Ship } from '../model/ship.ts';
import type { Contact, View } from '../model/view.ts';
import { assumedShip } from '../space/assumptions.ts';
import { attackOf, gunsOf } from '../space/fire/aim.ts';
import { hardBurnDm, jinkOf, pilotsSkill } from '../space/fire/jinking.ts';
import { lockRefusal, locksOn } from '../space/fire/targets.ts';
import { worldBetween } from '../space/worlds.ts';
import type { AttackOdds, ShipDefender, Shot } from '../systems/attack.ts';
import { asDefender } from '../systems/defender.ts';
import { oddsOf } from '../systems/odds.ts';
import { systemOf } from '../systems/systems.ts';
import { bandAt, type FireBand } from '../tables/bands.ts';
import { weaponOf, type Rules } from '../tables/rules.ts';

// What two ships' beams will do to each other this turn, as one of them can foresee it while it gives its movement orders.

/** A ship's beams at one target. */
export interface Prospect {
  /** The chance of its best battery's plain shot, from 0 to 1. */
  readonly hit: number;
  /** Of all its batteries, each with whichever of a plain and a pinpoint shot does more. */
  readonly meanDamage: number;
}

const NO_SHOT: Prospect = { hit: 0, meanDamage: 0 };

/** What the stations can still change about a shot. */
export interface Edge {
  readonly dm?: number;
  /** Added to the skill of the ship's own pilot. */
  readonly pilot?: number;
  readonly overcharge?: Overcharge | null;
}

/** Alike batteries, laid on one target. */
interface Guns {
  count: number;
  readonly shot: Shot;
  readonly defender: ShipDefender;
  readonly known: Map<number, Prospect>;
}

export interface Forecast {
  readonly rules: Rules;
  readonly ship: Ship;
  readonly contact: Contact;
  /** The ship that the contact is taken to be. It burns as it was last seen to. */
  readonly enemy: Ship;
  readonly line: Hex;
  readonly band: FireBand;
  readonly ours: readonly Guns[];
  readonly theirs: readonly Guns[];
  /** What is settled already: the pilot's skill, the enemy's jink, and each side's DM. */
  readonly skill: number;
  readonly theirJink: number | null;
  readonly ourDm: number;
  readonly theirDm: number;
}

/** An enemy is taken to have this many types of sensor locked on, if it has so many. */
const ASSUMED_LOCKS = 2;

/** The coming fire phase or, if `passing`, the moment in the move when the two are nearest. */
export function forecastOf(view: View, ship: Ship, contact: Contact, passing = false): Forecast {
  const { rules, worlds } = view;
  const enemy = assumedShip(view, contact);
  const line = passing ? nearestPass(ship, enemy) : subtract(ahead(ship), ahead(enemy));
  const reach = bandAt(length(line), rules.bands);
  const band = reach === 'interplanetary' ? 'extreme' : reach;
  const [from, to] = passing ? [ship.at, enemy.at] : [ahead(ship), ahead(enemy)];
  const isClear = reach !== 'interplanetary' && !worldBetween(worlds, from, to);
  const locks = locksOn(ship, contact);
  const fires = isClear && !ship.dark && !ship.brokenOff && !lockRefusal(length(line), locks);
  const ours = { band, locks, hitLastTurn: ship.hitLastTurn.includes(contact.id) };
  const theirs = {
    band,
    locks: Math.min(ASSUMED_LOCKS, enemy.sensors.length),
    // A ship keeps no note of when it was hit, and one that has been will most often be again.
    hitLastTurn: ship.systems.some(({ damage }) => damage > 0),
  };
  return {
    rules,
    ship,
    contact,
    enemy,
    line,
    band,
    ours: fires ? gunsLaid(ship, enemy, ours, rules) : [],
    theirs: isClear && enemy.status === 'fighting' ? gunsLaid(enemy, ship, theirs, rules) : [],
    skill: pilotsSkill(ship, rules),
    theirJink: jinkOf(contact.burn ?? ZERO, line, band, rules),
    ourDm: passing && rules.snapShot.on ? rules.snapShot.dm : 0,
    theirDm: hardBurnDm(length(enemy.burn), pilotsSkill(enemy, rules), rules),
  };
}

/** What the ship's beams will do, if it burns so many G. */
export function dealtIn(forecast: Forecast, g: number, edge: Edge = {}): Prospect {
  const { ours, ourDm, skill, theirJink, rules } = forecast;
  const dm = ourDm + (edge.dm ?? 0) + hardBurnDm(g, skill + (edge.pilot ?? 0), rules);
  return prospectOf(ours, dm, theirJink, 0, edge.overcharge ?? null, rules);
}

/** What the enemy's will, if the ship makes this burn. */
export function takenIn(forecast: Forecast, burn: Hex, edge: Edge = {}): Prospect {
  const { theirs, theirDm, line, band, rules } = forecast;
  const jink = jinkOf(burn, line, band, rules);
  return prospectOf(theirs, theirDm + (edge.dm ?? 0), jink, edge.pilot ?? 0, null, rules);
}

/** Alike shots at alike ships have the very same odds, which so stand for them here. */
const knownOf = remembered<AttackOdds, Map<number, Prospect>>(() => new Map());

function gunsLaid(
  ship: Ship,
  target: Ship,
  { band, locks, hitLastTurn }: Pick<Shot, 'band' | 'locks' | 'hitLastTurn'>,
  rules: Rules,
): Guns[] {
  const defender = asDefender(target, rules);
  const laying = { band, locks, hitLastTurn, pinpoint: false };
  const byGroup = new Map<number, Guns>();
  for (const battery of gunsOf(ship, rules)) {
    const alike = byGroup.get(battery.group);
    if (alike) alike.count += 1;
    if (alike || weaponOf(rules, battery.weapon).kind !== 'beam') continue;
    const shot = attackOf(ship, battery, laying, rules);
    if ('refused' in shot || shot.kind !== 'shot') continue;
    const known = knownOf(oddsOf(shot, defender, rules));
    byGroup.set(battery.group, { count: 1, shot, defender, known });
  }
  return [...byGroup.values()];
}

/** No throw is changed by a DM past this, and holding to it keeps each question's key a small number. */
const MOST = 15;
const SPAN = 2 * MOST + 2;

function prospectOf(
  all: readonly Guns[],
  anyDm: number,
  anyJink: number | null,
  anyDodge: number,
  overcharge: Overcharge | null,
  rules: Rules,
): Prospect {
  const [dm, dodge] = [clamp(anyDm, -MOST, MOST), clamp(anyDodge, -MOST, MOST)];
  const jink = anyJink === null ? null : Math.min(anyJink, MOST);
  const charge = overcharge ? 1 + overcharge.dice + SPAN * overcharge.damagePercent : 0;
  const key = dm + SPAN * (dodge + SPAN * ((jink ?? -1) + SPAN * charge));
  let { hit, meanDamage } = NO_SHOT;
  for (const { count, shot, defender, known } of all) {
    let each = known.get(key);
    if (!each) {
      const changed = { ...shot, jink, overcharge, dms: [...shot.dms, { name: '', value: dm }] };
      each = bestOf(changed, { ...defender, pilot: defender.pilot + dodge }, rules);
      known.set(key, each);
    }
    hit = Math.max(hit, each.hit);
    meanDamage += count * each.meanDamage;
  }
  return { hit, meanDamage };
}

function bestOf(shot: Shot, defender: ShipDefender, rules: Rules): Prospect {
  const system = systemOf(rules);
  const { hit, meanDamage } = system.odds(shot, defender, rules);
  const pinpoint = { ...shot, pinpoint: true };
  if (system.refusal(shot.weapon, pinpoint, rules) !== undefined) return { hit, meanDamage };
  return {
    hit,
    meanDamage: Math.max(meanDamage, system.odds(pinpoint, defender, rules).meanDamage),
  };
}
