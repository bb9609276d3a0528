// Lists the actions that a ship's sensor operator, engineer and captain could take this turn, with
// each one's chance and its effect on the damage dealt and taken. The numbers are shown to a player
// who is giving orders, and use only that side's view. The viewer and the terminal call it.

import { isEqual, sumBy, uniqWith } from 'es-toolkit';
import { ahead, distance, equal, length, sortedBy, type Body, type Hex } from '#engine/base';
import {
  attemptOf,
  burnIn,
  byId,
  dealtIn,
  edgesOf,
  findContact,
  forecastOf,
  isAction,
  leavesPower,
  meanOf,
  orderRefusal,
  resultsOf,
  SHIP_RULES,
  takenIn,
  type ActingStation,
  type ActionOrder,
  type Effect,
  type Forecast,
  type Order,
  type Task,
  type UnitId,
  type View,
} from '#engine/rules';
import { inbound, takenFromFlights, type Outlook } from '#engine/bots';
import { outlookFor } from './burn-odds.ts';
import { optionsFor } from './options.ts';

/** A station is offered this many of the nearest ships or flights for each action. Others can still be ordered. */
const MOST_OFFERED = 3;

/** An action that a station could take, and its odds as far as the side can know them. */
export interface ActionPreview {
  readonly order: ActionOrder;
  readonly station: ActingStation;
  /** It is among the orders given. */
  readonly chosen: boolean;
  /** Its throw, before anything that the captain gives. A flight is taken not to be guided, and a ship to burn as it last did. */
  readonly task: Task;
  /** The chances, from 0 to 1, that it succeeds, and that it damages the ship. */
  readonly chance: number;
  readonly mishap: number;
  /** What it adds to the mean damage that the ship's beams deal this turn, and that the ship takes. Failures are counted in. */
  readonly dealt: number;
  readonly taken: number;
  /** It is an overcharge for which the burn leaves no power. */
  readonly lacksPower: boolean;
  /** It is a spoof of a flight that will end this move in the ship's hex. */
  readonly isUrgent: boolean;
}

type Change = Pick<ActionPreview, 'dealt' | 'taken'>;

const NO_CHANGE: Change = { dealt: 0, taken: 0 };

function stationOf({ type }: ActionOrder): ActingStation {
  const station = SHIP_RULES.get(type)?.station;
  return station === 'sensors' || station === 'engineer' ? station : 'captain';
}

/** The actions open to a ship's stations in the movement phase, weighed with the burn and the other actions in `orders`. */
export function previewActions(
  view: View,
  unit: UnitId,
  orders: readonly Order[] = [],
): ActionPreview[] {
  if (!view.rules.actions.on || view.phase !== 'movement') return [];
  const { rules } = view;
  const own = orders.filter((order) => order.unit === unit);
  const chosen = own.filter(isAction);
  const others = own.filter((order) => !isAction(order));
  const outlook = outlookFor(view, unit, others);
  const burn = burnIn(own, unit);
  return uniqWith([...offersTo(outlook, others), ...chosen], isEqual)
    .filter((order) => orderRefusal(view, order, others) === undefined)
    .map((order) => {
      const tried = attemptOf(view, outlook.ship, order);
      const results = resultsOf(tried, rules);
      return {
        order,
        station: stationOf(order),
        chosen: chosen.some((each) => isEqual(each, order)),
        task: tried.task,
        chance: meanOf(results, ({ success }) => Number(success)),
        mishap: meanOf(results, ({ mishap }) => Number(mishap)),
        ...changeBy(outlook, order, burn, chosen),
        isUrgent:
          order.type === 'spoof' &&
          equal(ahead(byId(view.flights, order.flight)), ahead(outlook.ship)),
        lacksPower: order.type === 'overcharge' && !leavesPower(outlook.ship, burn, rules),
      };
    });
}

/** The legal actions, less those at ships and flights that are too far off, or too harmless, to be worth showing. */
function offersTo({ view, ship, threats }: Outlook, draft: readonly Order[]): ActionOrder[] {
  const inHand = { view, unit: ship.id, draft };
  const nearest = <Offer>(offers: readonly Offer[], aimedAt: (offer: Offer) => Body): Offer[] =>
    sortedBy(offers, (offer) => [distance(ahead(aimedAt(offer)), ahead(ship))]).slice(
      0,
      MOST_OFFERED,
    );
  const paints = optionsFor(inHand, 'paint').filter(
    ({ target }) => threats.length > 0 && byId(view.contacts, target).status === 'fighting',
  );
  const jams = optionsFor(inHand, 'jam');
  return [
    ...nearest(paints, ({ target }) => byId(view.contacts, target)),
    ...threats.flatMap(({ contact }) => jams.filter(({ target }) => target === contact.id)),
    ...(threats.length > 0 ? optionsFor(inHand, 'listen') : []),
    ...nearest(optionsFor(inHand, 'spoof'), ({ flight }) => byId(view.flights, flight)),
    ...optionsFor(inHand, 'overcharge'),
    ...optionsFor(inHand, 'overload'),
    ...optionsFor(inHand, 'lead'),
    ...optionsFor(inHand, 'rally'),
  ];
}

/** Leading the sensors or the engineer is worth what it adds to the action that they have chosen. */
function changeBy(
  outlook: Outlook,
  order: ActionOrder,
  burn: Hex,
  chosen: readonly ActionOrder[],
  led = 0,
): Change {
  const { view, ship } = outlook;
  if (order.type === 'overcharge' && !leavesPower(ship, burn, view.rules)) return NO_CHANGE;
  const results = resultsOf(attemptOf(view, ship, order), view.rules, led);
  const helped = order.type === 'lead' && chosen.find((each) => stationOf(each) === order.station);
  const changeOf = ({ dm, ...effect }: Effect): Change => {
    if (!helped) return directChange(outlook, order, { dm, ...effect }, burn);
    const after = changeBy(outlook, helped, burn, [], dm);
    const before = changeBy(outlook, helped, burn, []);
    return { dealt: after.dealt - before.dealt, taken: after.taken - before.taken };
  };
  return {
    dealt: meanOf(results, (effect) => changeOf(effect).dealt),
    taken: meanOf(results, (effect) => changeOf(effect).taken),
  };
}

function directChange(outlook: Outlook, order: ActionOrder, effect: Effect, burn: Hex): Change {
  const { view, ship } = outlook;
  const named = 'target' in order ? findContact(view, order.target) : undefined;
  const aimedAt = named && forecastOf(view, ship, named);
  const target = aimedAt ?? outlook.target;
  const threats: readonly Forecast[] = aimedAt ? [aimedAt] : outlook.threats;
  const { ours, theirs } = edgesOf(order, effect);
  const fromBeams = sumBy(
    threats,
    (each) => takenIn(each, burn, theirs).meanDamage - takenIn(each, burn).meanDamage,
  );
  const fromFlights = (led = 0): number =>
    takenFromFlights(outlook, inbound(view, ship), { g: length(burn), led }).meanDamage;
  return {
    dealt: target ? dealtIn(target, burn, ours).meanDamage - dealtIn(target, burn).meanDamage : 0,
    taken: fromBeams + fromFlights(theirs?.pilot) - fromFlights(),
  };
}
