import type { Die } from '../../dice/dice.ts';
import { must } from '../../errors.ts';
import {
  add,
  DIRECTIONS,
  distance,
  dot,
  length,
  scale,
  subtract,
  ZERO,
  type Hex,
} from '../../hex/hex.ts';
import { ahead, type Body } from '../../hex/motion.ts';
import { along, cut, divide } from '../../hex/rounding.ts';
import { flatMap } from '../../lists.ts';
import { GROUND } from '../../model/map.ts';
import type { World } from '../../model/setting.ts';
import { workingThrust, type Ship } from '../../model/ship.ts';
import type { Contact, View } from '../../model/view.ts';
import { withPosture } from '../../orders/legality.ts';
import type { Order } from '../../orders/orders.ts';
import { assumedShip, reckon } from '../../space/assumptions.ts';
import { isLive, locksOn } from '../../space/fire/targets.ts';
import { burnIn, thrustOf } from '../../space/movement.ts';
import { worldBetween } from '../../space/worlds.ts';
import { burnOrders, lit, shipsInFight } from '../bot.ts';
import { runAway } from '../flee.ts';
import { correctionToHold, holdRange, intercept, LOOSELY } from '../navigator.ts';
import type { Doctrine } from './doctrine.ts';
import { bestJink, placeInCrossfire } from './jinking.ts';
import { planGuiding } from './missiles.ts';
import { outlookOf } from './outlook.ts';
import { answerDemand, planDemand, takePrize } from './parley.ts';
import { planClosing, planComputer, planInterrupts } from './passing.ts';
import { bestRange } from './range.ts';
import { shouldBreakOff } from './retreat.ts';
import { stationsOf } from './stations.ts';
import { pickFocus } from './targeting.ts';
import { planBracing } from './willpower.ts';

/** A search gives each of its waypoints this many turns. */
const TURNS_A_LEG = 6;
const TURNS_A_CORNER = 4;
/** A dark ship waits this many turns for an enemy that it has never sensed. */
const TURNS_OF_PATIENCE = 10;

/** A ship that cannot be caught is let go once it is this far past the range wanted. */
const LET_GO_HEXES = 20;

/** How much a drift across the line of fire counts, to a ship with a place in a crossfire. */
const KEEPING_PLACE = 0.5;

/** Where ships jink, it covers this many of the last hexes to its range braking at only 1G. */
const GENTLE_HEXES = 24;

/** What a side's ships go by in one movement phase. */
interface Plan {
  readonly view: View;
  readonly doctrine: Doctrine;
  readonly focus: Contact | undefined;
  readonly enemy: Ship | undefined;
  readonly toss: () => boolean;
}

export function planMovement(view: View, die: Die, doctrine: Doctrine): Order[] {
  const focus = pickFocus(view, doctrine);
  // One toss serves the whole side, so that the order of its ships changes nothing.
  let tossed: boolean | undefined;
  const toss = (): boolean => (tossed ??= die(2) === 1);
  const plan = { view, doctrine, focus, enemy: focus && assumedShip(view, focus), toss };
  return flatMap(shipsInFight(view), (ship) => {
    const answer = answerDemand(view, ship);
    if (answer) return answer;
    const errand = errandOf(plan, ship);
    if (!errand) return fight(plan, ship);
    if (!view.rules.actions.on) return errand;
    const outlook = outlookOf(view, errand.reduce(withPosture, ship), focus);
    return [...errand, ...stationsOf(outlook, true)(burnIn(errand, ship.id)).orders];
  });
}

/** The orders of a ship that has anything to do but fight the side's chosen enemy. */
function errandOf({ view, doctrine, focus }: Plan, ship: Ship): Order[] | undefined {
  const { escape, reach } = view.objective;
  if (ship.brokenOff || escape === ship.id) return runAway(view, ship, doctrine.escape);
  // A ship over its own troops stays there, until an enemy ship shows itself.
  if (ship.inOrbit && view.figures.some(({ map }) => map === GROUND) && !(focus && isLive(focus)))
    return [];
  const boarding = takePrize(view, ship);
  if (boarding) return boarding;
  if (reach && workingThrust(ship) > 0)
    return burnOrders(ship, intercept(lit(ship), { at: reach.at, vector: ZERO }));
  if (!Object.values(view.stances).includes('hostile')) return [];
  const stubborn = doctrine.stubborn || view.objective.repel === ship.id;
  if (!stubborn && shouldBreakOff(view, ship)) return runAway(view, ship);
  if (!focus || !isLive(focus))
    return [...search(view, ship, focus), ...planComputer(ship, undefined)];
  return ship.dark && isWalkingIn(view, ship, focus) ? [] : undefined;
}

function fight(plan: Plan, ship: Ship): Order[] {
  const { view, doctrine } = plan;
  const [focus, enemy] = [must(plan.focus, 'enemy'), must(plan.enemy, 'enemy')];
  const { burn, actions } = manoeuvre(plan, ship, focus, enemy);
  const orders = [
    ...burnOrders(ship, burn),
    ...planGuiding(view, ship, focus),
    ...planComputer(ship, focus),
    ...planBracing(view, ship),
  ];
  orders.push(...planInterrupts(view, ship, focus, orders, doctrine));
  return [
    ...orders,
    ...(doctrine.aloof ? [] : planClosing(view, ship, focus, enemy)),
    ...planDemand(view, ship, focus, enemy, orders),
    ...actions,
  ];
}

/** A fighting ship's burn, and the actions of its stations that go with it. */
function manoeuvre(
  { view, doctrine, toss }: Plan,
  ship: Ship,
  focus: Contact,
  enemy: Ship,
): { burn: Hex; actions: readonly Order[] } {
  const { rules } = view;
  // Short of a lock there is no fight to have, so it goes in as near as it must.
  const blind = !ship.dark && locksOn(ship, focus) === 0;
  const best = doctrine.range ?? bestRange(ship, enemy, rules) ?? rules.bands.medium;
  const range = blind ? Math.min(best, distance(ship.at, focus.at) >> 1) : best;
  const isUnseen = focus.burn === null || (rules.jinking.on && view.turn === 1);
  const manoeuvres = workingThrust(enemy) > 0 && (focus.thrustSeen > 0 || isUnseen);
  const share = (whole: Hex): Hex => (manoeuvres ? halfOf(whole, toss) : whole);
  const place =
    rules.jinking.on && doctrine.crossfire ? placeInCrossfire(view, ship, enemy, range) : undefined;
  const wanted = engage(ship, enemy, { range, place, isGentle: rules.jinking.on }, share);
  if (!rules.jinking.on && !rules.actions.on) return { burn: wanted, actions: [] };
  const outlook = outlookOf(view, lit(ship), focus);
  const stations = stationsOf(outlook, length(wanted) >= thrustOf(ship));
  const line = subtract(ahead(enemy), ahead(ship));
  const course = {
    burn: wanted,
    line,
    sideways: place ? KEEPING_PLACE : range > rules.bands.short ? LOOSELY : 1,
  };
  const burn = rules.jinking.on ? bestJink(outlook, stations, enemy, course, range) : wanted;
  return { burn, actions: stations(burn).orders };
}

/** An ambush holds while the enemy, still out of good range, is coming nearer by itself. */
function isWalkingIn(view: View, ship: Ship, enemy: Contact): boolean {
  const isFar = distance(ahead(ship), ahead(enemy)) > view.rules.bands.medium;
  const underAttack = ship.systems.some(({ damage }) => damage > 0);
  return !underAttack && isFar && isClosing(ship, enemy);
}

/** Two captains who each made the whole of a small correction would swing about the range for ever. */
function halfOf(correction: Hex, toss: () => boolean): Hex {
  if (length(correction) !== 1) return divide(correction, 2);
  return toss() ? correction : ZERO;
}

/** Where a ship means to lie: at a range or, in a crossfire, at a place from the enemy. */
interface Goal {
  readonly range: number;
  readonly place: Hex | undefined;
  /** It comes in slowly, so as to have G to spare for jinking. */
  readonly isGentle: boolean;
}

function correctionFor(ship: Ship, enemy: Ship, { range, place, isGentle }: Goal): Hex {
  const thrust = thrustOf(ship);
  const [body, gap] = place
    ? [{ at: add(enemy.at, place), vector: enemy.vector }, 0]
    : [enemy, range];
  if (!isGentle || thrust === 0) return correctionToHold(ship, body, gap, thrust);
  if (distance(ahead(ship), ahead(body)) - gap <= GENTLE_HEXES)
    return correctionToHold(ship, body, gap, 1);
  // To brake hard for this nearer point is to reach those last hexes at the speed that 1G can stop in them.
  return correctionToHold(
    ship,
    body,
    gap + Math.floor((GENTLE_HEXES * (thrust - 1)) / thrust),
    thrust,
  );
}

function engage(ship: Ship, enemy: Ship, goal: Goal, share: (correction: Hex) => Hex): Hex {
  const { range } = goal;
  const thrust = thrustOf(ship);
  const bearing = subtract(ahead(enemy), ahead(ship));
  // A jink takes it nowhere, so only the rest of its burn counts.
  const theirs = goal.isGentle ? along(enemy.burn, bearing) : enemy.burn;
  const running =
    length(bearing) > range + thrust && dot(theirs, bearing) > 0 && !isClosing(ship, enemy);
  if (running) {
    // A stern chase with no edge in thrust gains nothing, and a ship that escapes concedes.
    if (length(theirs) >= thrust && length(bearing) > range + LET_GO_HEXES) return ZERO;
    // It will go on burning away, so allow for its next burn too.
    const fleeing = { at: subtract(enemy.at, theirs), vector: add(enemy.vector, theirs) };
    return cut(correctionToHold(ship, fleeing, range, thrust), thrust);
  }
  const correction = correctionFor(ship, enemy, goal);
  // An enemy that keeps backing out of the band will not be reached by halves.
  const isOutOfReach = length(bearing) > Math.max(2 * range, range + thrust);
  if (goal.isGentle && isOutOfReach && dot(theirs, bearing) > 0 && dot(correction, bearing) > 0)
    return cut(add(correction, theirs), thrust);
  return cut(length(correction) <= 2 * thrust ? share(correction) : correction, thrust);
}

function isClosing(ship: Ship, enemy: Body): boolean {
  return distance(ahead(ship, 2), ahead(enemy, 2)) < distance(ahead(ship), ahead(enemy));
}

/**
 * Flies to where a lost contact should be, or to the middle of the map if there never was one, and
 * then round that point in a widening spiral.
 */
function search(view: View, ship: Ship, lost: Contact | undefined): Order[] {
  const turns = view.turn - (lost?.lostTurn ?? 0);
  if (ship.dark && turns <= TURNS_OF_PATIENCE) return [];
  const centre = lost ? reckon(view, lost) : { at: ZERO, vector: ZERO };
  const leg = Math.max(0, Math.floor(turns / TURNS_A_LEG) - 1);
  const heading = DIRECTIONS[(leg + placeInLine(view, ship)) % DIRECTIONS.length] ?? ZERO;
  const at = add(centre.at, scale(heading, leg * view.rules.bands.medium));
  const world = worldBetween(view.worlds, at, at);
  const waypoint = world
    ? { at: roundThe(world, view.turn), vector: ZERO }
    : { at, vector: centre.vector };
  return burnOrders(ship, holdRange(lit(ship), waypoint, 0));
}

/** Ships fan out by name, so that their order in the scenario changes nothing. */
function placeInLine({ units }: View, { name }: Ship): number {
  return units.filter((other) => other.name < name).length;
}

/** A search that leads into a world goes round it instead, to look behind it. */
function roundThe({ at, radius }: World, turn: number): Hex {
  const corner = DIRECTIONS[Math.floor(turn / TURNS_A_CORNER) % DIRECTIONS.length] ?? ZERO;
  return add(at, scale(corner, 2 * radius + 2));
}
