// The cards of the three stations that take one action a turn: the sensors, the engineer and the captain.

import { compact, maxBy } from 'es-toolkit';
import { remembered } from '#engine/base';
import {
  isAction,
  orderRefusal,
  repairable,
  SHIP_RULES,
  type ActingStation,
  type ActionOrder,
  type Order,
} from '#engine/rules';
import {
  allOrders,
  optionsFor,
  previewActions,
  shipOf,
  withTargets,
  type ActionPreview,
  type OrderSheet,
} from '#engine/play';
import { actionHeadline, amount, capital, explainAction, restOf, whole } from '#engine/narration';
import { withdraw } from '../drafting.ts';
import { giving, nameIn, standingBy, unusualCards, type Card } from './card.ts';
import { workerAt } from './crewmates.ts';

const previewsOn = remembered((sheet: OrderSheet) =>
  previewActions(sheet.view, sheet.unit, withTargets(sheet)),
);

function offersTo(sheet: OrderSheet, station: ActingStation): ActionPreview[] {
  return previewsOn(sheet).filter((offer) => offer.station === station);
}

/** What an action adds to the exchange of beams, or else its chance. */
function figureOf({ order, dealt, taken, chance }: ActionPreview): string {
  if (amount(Math.max(dealt, -taken, 0)) === '0')
    return order.type === 'spoof' || order.type === 'rally' ? `${whole(chance)} chance` : 'no gain';
  return dealt >= -taken ? `+${amount(dealt)} damage` : `blocks ${amount(taken)} damage`;
}

function cardOf(sheet: OrderSheet, offer: ActionPreview, look: Partial<Card> = {}): Card {
  const { order } = offer;
  return {
    ...giving(sheet, order),
    icon: order.type === 'lead' ? order.station : order.type,
    verb: capital(order.type),
    figure: figureOf(offer),
    reasons: `${explainAction(order, shipOf(sheet), sheet.view)} ${actionHeadline(offer)}.`,
    ...look,
  };
}

/** The ships that the sensors could paint or jam. */
export function sensorTargets(sheet: OrderSheet): string[] {
  const aimed = offersTo(sheet, 'sensors').flatMap(({ order }) =>
    'target' in order ? order.target : [],
  );
  return [...new Set(aimed)];
}

/** There is a card for each kind of action. It is aimed at the ship that is `pickedOnScope`, or else as it was ordered, or else where it does most. */
export function sensorCards(sheet: OrderSheet, pickedOnScope: string | undefined): Card[] {
  const offers = offersTo(sheet, 'sensors');
  const best = (type: ActionOrder['type']): ActionPreview | undefined => {
    const alike = offers.filter(({ order }) => order.type === type);
    return (
      alike.find(({ order }) => 'target' in order && order.target === pickedOnScope) ??
      alike.find(({ chosen }) => chosen) ??
      maxBy(alike, ({ dealt, taken, isUrgent }) => dealt - taken + Number(isUrgent))
    );
  };
  const cards = compact((['paint', 'jam', 'listen', 'spoof'] as const).map(best)).map((offer) => {
    const { order } = offer;
    if ('target' in order && sensorTargets(sheet).length < 2) return cardOf(sheet, offer);
    if ('target' in order)
      return cardOf(sheet, offer, {
        verb: `${capital(order.type)} ${nameIn(sheet, order.target)}`,
      });
    if (order.type === 'listen') return cardOf(sheet, offer, { figure: 'beats jamming' });
    return cardOf(sheet, offer, { verb: 'Spoof missiles' });
  });
  return [...cards, ...unusualCards(sheet, 'sensors')];
}

export function engineerCards(sheet: OrderSheet): Card[] {
  const ship = shipOf(sheet);
  const offers = offersTo(sheet, 'engineer');
  const pushes = offers.map((offer) => {
    if (offer.order.type === 'overload') return cardOf(sheet, offer, { figure: 'more thrust' });
    return cardOf(sheet, offer, offer.lacksPower ? { figure: 'no power', isSpoilt: true } : {});
  });
  const isPush = (order: Order): boolean =>
    isAction(order) && SHIP_RULES.get(order.type)?.station === 'engineer';
  const pushed = offers.find(({ chosen }) => chosen)?.order;
  const hasRepair = repairable(ship).length > 0;
  const rest: Card = {
    key: 'rest',
    icon: hasRepair ? 'engineer' : 'rest',
    verb: hasRepair ? 'Repair' : 'Rest',
    figure: 'no risk',
    reasons: `${capital(restOf(ship, 'engineer'))}. That also clears the strain of pushing it.`,
    ...standingBy(sheet, (orders) => !orders.some(isPush)),
    choose: (viewer) => pushed && withdraw(viewer, pushed),
  };
  return [...pushes, rest, ...unusualCards(sheet, 'engineer')];
}

/** `isSummoned` is whether the ship has just been told to surrender, or to heave to. */
export function captainCards(sheet: OrderSheet, isSummoned: boolean): Card[] {
  const leads = offersTo(sheet, 'captain').map((offer) => {
    const { order } = offer;
    if (order.type !== 'lead') return cardOf(sheet, offer);
    const [action] = allOrders(sheet).filter(
      (each) =>
        each.unit === sheet.unit &&
        isAction(each) &&
        SHIP_RULES.get(each.type)?.station === order.station,
    );
    return cardOf(sheet, offer, {
      verb: `Lead ${workerAt(sheet, order.station)}`,
      ...(action && { figure: `will ${action.type}` }),
    });
  });
  const answers: Order[] = [
    ...optionsFor(sheet, 'board').slice(0, 1),
    ...(isSummoned ? [{ type: 'heaveTo', unit: sheet.unit, on: true } as const] : []),
  ];
  const offers = answers.filter((order) => orderRefusal(sheet.view, order, []) === undefined);
  return [...leads, ...unusualCards(sheet, 'captain', offers)];
}
