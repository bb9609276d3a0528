// Lists the actions open to a ship's engineer, sensor operator and captain, with the exact odds of
// each after the ship's burn, and has the policy choose among them. `helm.ts` calls it when the
// house rule for actions is on.

import { maxBy } from 'es-toolkit';
import { length, type Hex } from '#engine/base';
import {
  attemptOf,
  byId,
  dealtIn,
  edgesOf,
  leavesPower,
  ledStationSchema,
  meanOf,
  mishapPoints,
  resultsOf,
  SHIP_RULES,
  STRAINED,
  turnsOf,
  type ActionOrder,
  type SensorAction,
  type Die,
  type Effect,
  type Forecast,
  type Push,
  type Ship,
  type View,
} from '#engine/rules';
import { hasFoes } from '../bot.ts';
import type { Chooser, DecisionName, Features } from '../policy/decisions.ts';
import { rootOfShare, shareOf } from '../policy/scaling.ts';
import { hullSpared, inbound, type InboundFlight } from './defence.ts';
import { damageTaken } from './outlook.ts';
import { canFight } from './retreat.ts';
import type { Situation } from './situation.ts';
import { pointsLeft } from './strength.ts';

/** A share of damage counts for this many times a plain yes or no, so that weights of one size suit both. */
const DAMAGE_SCALE = 6;

/** A station's options. To do nothing is an order that is undefined. */
class Options<Name extends DecisionName> {
  readonly #orders: (ActionOrder | undefined)[] = [];
  readonly #features: Features<Name>[] = [];

  add(order: ActionOrder | undefined, features: Features<Name>): void {
    this.#orders.push(order);
    this.#features.push(features);
  }

  chosenBy(chooser: Chooser, decision: Name): ActionOrder | undefined {
    return this.#orders[this.#orders.length > 1 ? chooser.choose(decision, this.#features) : 0];
  }

  guessedBy(chooser: Chooser, decision: Name, die: Die): ActionOrder | undefined {
    return this.#orders[this.#orders.length > 1 ? chooser.guess(decision, this.#features, die) : 0];
  }
}

/** A ship's situation once its burn is settled, with the points that its beams and the enemy's will then do. */
interface Turn {
  readonly situation: Situation;
  readonly burn: Hex;
  readonly dealt: number;
  readonly taken: number;
}

/** The actions of a ship's stations. The ship must be in the posture that it will have. */
export function chooseActions(
  situation: Situation,
  burn: Hex,
  chooser: Chooser,
  die: Die,
): ActionOrder[] {
  const { view, ship, target, threats } = situation;
  const dealt = target ? dealtIn(target, burn).meanDamage : 0;
  const turn = { situation, burn, dealt, taken: damageTaken(threats, burn) };
  const engineer = engineersOptions(turn).chosenBy(chooser, 'engineer');
  const sensors = sensorOptions(turn).guessedBy(chooser, 'sensors', die);
  const captain =
    rallyOf(view, ship) ?? leads(turn, { engineer, sensors }).chosenBy(chooser, 'lead');
  return [captain, sensors, engineer].filter((order) => order !== undefined);
}

/** With no enemy in contact there is little to choose: it spoofs any flight, and helps the sensors to find one. */
export function actionsAlone(view: View, ship: Ship): ActionOrder[] {
  // A lead in every other turn does more than a strained one in each.
  const isFresh = turnsOf(ship.actions.ledBefore, 'sensors') === 0;
  const isLooking = hasFoes(view) && !ship.brokenOff && isFresh;
  const lead: ActionOrder = { type: 'lead', unit: ship.id, station: 'sensors' };
  const captain = rallyOf(view, ship) ?? (isLooking ? lead : undefined);
  const spoof = spoofOf(view, ship, inbound(view, ship))?.order;
  return [captain, spoof].filter((order) => order !== undefined);
}

function isLegal(view: View, ship: Ship, order: ActionOrder): boolean {
  return (
    SHIP_RULES.get(order.type)?.refusal?.({ order, unit: ship, view, earlier: [] }) === undefined
  );
}

function rallyOf(view: View, ship: Ship): ActionOrder | undefined {
  if (!ship.brokenOff || !canFight(view, ship)) return undefined;
  const rally: ActionOrder = { type: 'rally', unit: ship.id };
  return isLegal(view, ship, rally) ? rally : undefined;
}

/** The order to spoof the most harmful flight that can be spoofed, and the share of the hull that it would take. */
function spoofOf(
  view: View,
  ship: Ship,
  flights: readonly InboundFlight[],
): { order: ActionOrder; harm: number } | undefined {
  if (flights.length === 0) return undefined;
  const spoofs = flights.map(({ flight, harm }) => ({
    order: { type: 'spoof', unit: ship.id, flight: flight.id } as const,
    harm,
  }));
  return maxBy(
    spoofs.filter(({ order }) => isLegal(view, ship, order)),
    ({ harm }) => harm,
  );
}

function chanceOf({ view, ship }: Situation, order: ActionOrder, of: 'success' | 'mishap'): number {
  return meanOf(resultsOf(attemptOf(view, ship, order), view.rules), (effect) =>
    effect[of] ? 1 : 0,
  );
}

/** The share that an action adds to the damage of the ship's beams, over all the ways that its throw can fall. */
function dealtBy({ situation, burn, dealt }: Turn, order: ActionOrder): number {
  const { view, ship, target } = situation;
  if (!target) return 0;
  const added = meanOf(resultsOf(attemptOf(view, ship, order), view.rules), (effect) => {
    const { ours } = edgesOf(order, effect);
    return ours ? dealtIn(target, burn, ours).meanDamage - dealt : 0;
  });
  return DAMAGE_SCALE * shareOf(added, dealt);
}

/** The share of all the enemy's damage that an action saves, by its effect on these threats. */
function savedBy(turn: Turn, order: ActionOrder, threats: readonly Forecast[]): number {
  const { view, ship } = turn.situation;
  if (turn.taken === 0) return 0;
  const before = damageTaken(threats, turn.burn);
  const saved = meanOf(resultsOf(attemptOf(view, ship, order), view.rules), (effect) => {
    const { theirs } = edgesOf(order, effect);
    return theirs ? before - damageTaken(threats, turn.burn, theirs) : 0;
  });
  return (DAMAGE_SCALE * saved) / turn.taken;
}

/** What a lead of the pilot keeps from the missiles that are due, by letting more of the burn count. */
function dodgedBy({ situation, burn }: Turn, lead: ActionOrder): number {
  const { view, ship, flightsDue } = situation;
  if (flightsDue.length === 0) return 0;
  const g = length(burn);
  const spared = meanOf(resultsOf(attemptOf(view, ship, lead), view.rules), ({ dm }) =>
    hullSpared(situation, flightsDue, { g, led: dm }, { g }),
  );
  return DAMAGE_SCALE * rootOfShare(spared);
}

function engineersOptions(turn: Turn): Options<'engineer'> {
  const { situation, burn } = turn;
  const { view, ship, target } = situation;
  const options = new Options<'engineer'>();
  options.add(undefined, [0, 0, 0, 0, 0, 0]);
  const risks = (order: ActionOrder & { type: Push }): [mishap: number, fatal: number] => {
    const system = byId(ship.systems, STRAINED[order.type]);
    const mishap = DAMAGE_SCALE * chanceOf(situation, order, 'mishap');
    return [mishap, mishapPoints(system, view.rules) >= pointsLeft(ship, system.id) ? mishap : 0];
  };
  const overcharge = { type: 'overcharge', unit: ship.id } as const;
  if (target && leavesPower(ship, burn, view.rules) && isLegal(view, ship, overcharge))
    options.add(overcharge, [1, 0, dealtBy(turn, overcharge), ...risks(overcharge), 0]);
  const overload = { type: 'overload', unit: ship.id } as const;
  // A ship that is plotting a jump will not burn next turn either.
  if (!ship.plotting && isLegal(view, ship, overload)) {
    const gained = meanOf(
      resultsOf(attemptOf(view, ship, overload), view.rules),
      ({ thrust }) => thrust,
    );
    options.add(overload, [0, 1, 0, ...risks(overload), gained]);
  }
  return options;
}

/** An overcharge's added damage is worth as much as a DM of 1 for each so many percent. */
const PERCENT_A_DM = 25;

/** What a station's throw is worth, counted in DMs or in G. Any success is worth at least 1. */
function worthOf({ success, dm, thrust, overcharge, mishap }: Effect): number {
  if (!success) return -Number(mishap);
  const damage = overcharge ? (overcharge.damagePercent - 100) / PERCENT_A_DM : 0;
  return Math.max(1, Math.abs(dm), thrust, damage);
}

/** What a lead adds to the worth of the action that its station has chosen. */
function helpOf({ view, ship }: Situation, lead: ActionOrder, action: ActionOrder): number {
  const { rules } = view;
  const tried = attemptOf(view, ship, action);
  const worthWith = (led: number): number => meanOf(resultsOf(tried, rules, led), worthOf);
  const led = meanOf(resultsOf(attemptOf(view, ship, lead), rules), ({ dm }) => worthWith(dm));
  return led - worthWith(0);
}

function sensorOptions(turn: Turn): Options<'sensors'> {
  const { situation } = turn;
  const { view, ship, target, threats, flightsDue } = situation;
  const options = new Options<'sensors'>();
  const strain = (action: SensorAction): number => turnsOf(ship.actions.sensedBefore, action);
  const listen = { type: 'listen', unit: ship.id } as const;
  // A guess takes poor options now and then, so those that can do no good at all are left out.
  const hasShot = target !== undefined;
  if (hasShot && isLegal(view, ship, listen))
    options.add(listen, [0, 0, 1, 0, 0, 0, 0, dealtBy(turn, listen), strain('listen')]);
  const paint = target && ({ type: 'paint', unit: ship.id, target: target.contact.id } as const);
  if (paint && isLegal(view, ship, paint))
    options.add(paint, [1, 0, 0, 0, dealtBy(turn, paint), 0, 0, 0, strain('paint')]);
  for (const threat of threats) {
    const jam = { type: 'jam', unit: ship.id, target: threat.contact.id } as const;
    if (threat.theirs.length > 0 && isLegal(view, ship, jam))
      options.add(jam, [0, 1, 0, 0, 0, savedBy(turn, jam, [threat]), 0, 0, strain('jam')]);
  }
  const spoof = spoofOf(view, ship, flightsDue);
  if (spoof) {
    const spared = Math.min(1, spoof.harm) * chanceOf(situation, spoof.order, 'success');
    options.add(spoof.order, [
      0,
      0,
      0,
      1,
      0,
      0,
      DAMAGE_SCALE * rootOfShare(spared),
      0,
      strain('spoof'),
    ]);
  }
  return options;
}

function leads(
  turn: Turn,
  chosen: Readonly<Record<'engineer' | 'sensors', ActionOrder | undefined>>,
): Options<'lead'> {
  const { ship, threats } = turn.situation;
  const options = new Options<'lead'>();
  for (const station of ledStationSchema.options) {
    const order = { type: 'lead', unit: ship.id, station } as const;
    const hasAction = station === 'engineer' || station === 'sensors';
    const action = hasAction ? chosen[station] : undefined;
    options.add(order, [
      station === 'gunner' ? 1 : 0,
      station === 'pilot' ? 1 : 0,
      station === 'sensors' ? 1 : 0,
      station === 'engineer' ? 1 : 0,
      hasAction ? 0 : dealtBy(turn, order),
      station === 'pilot' ? savedBy(turn, order, threats) : 0,
      action ? 1 : 0,
      action ? 2 * helpOf(turn.situation, order, action) : 0,
      turnsOf(ship.actions.ledBefore, station),
      station === 'pilot' ? dodgedBy(turn, order) : 0,
    ]);
  }
  return options;
}
