// The cards of the gunner's console. After the move they are the targets, each with a plain and a
// pinpoint shot. Before it they are the snap shot, and when to aim.

import { compact, maxBy, sumBy } from 'es-toolkit';
import { equal, remembered, sortedBy } from '#engine/base';
import {
  gunsOf,
  isFlight,
  judgeOrders,
  ofType,
  previewFire,
  weaponOf,
  type FireOrder,
  type FirePreview,
  type Order,
  type Target,
} from '#engine/rules';
import {
  aimAll,
  allOrders,
  optionsFor,
  shipOf,
  snapOdds,
  suggested,
  worksOnlyGuns,
  type OrderSheet,
} from '#engine/play';
import {
  amount,
  describeSnapOdds,
  describeTargets,
  explainPreview,
  headline,
  whole,
} from '#engine/narration';
import { flightsDueOn, outlookOn } from '../burn-odds.ts';
import { clearOrders, redraft } from '../drafting.ts';
import { askAlways } from '../playing.ts';
import { targetsAmong } from '../targets.ts';
import { nameIn, standingBy, unusualCards, type Card } from './card.ts';

/** One target, and the ways to shoot at it. */
export interface TargetRow {
  readonly target: Target;
  readonly name: string;
  readonly cards: readonly Card[];
}

/** Any others can be chosen among the viewer's orders. */
const MOST_TARGETS = { ships: 2, flights: 1 };

/** What is filled in for a gunner is their last shot, carried on. The star is for the bot's shot, which may be another. */
const withAdvice = remembered((sheet: OrderSheet): OrderSheet => ({
  ...sheet,
  filledIn: ofType(suggested(sheet.view), 'fire'),
}));

function isBeam({ view }: OrderSheet, { weapon }: { readonly weapon: string }): boolean {
  return weaponOf(view.rules, weapon).kind !== 'missile';
}

/** Whether a target is a flight that has reached the ship, and will attack it after this fire phase. */
function isStriking(sheet: OrderSheet, { id }: Target): boolean {
  const { at } = shipOf(sheet);
  return flightsDueOn(sheet).some(({ flight }) => flight.id === id && equal(flight.at, at));
}

export function targetRows(sheet: OrderSheet): TargetRow[] {
  const ordered = ofType([...sheet.draft, ...sheet.filledIn], 'fire').map(({ target }) => target);
  const targets = sortedBy(targetsAmong(sheet, optionsFor(sheet, 'fire')), ({ id }) => [
    ordered.includes(id) ? 0 : 1,
  ]);
  const ships = targets.filter((each) => !isFlight(each) && each.status === 'fighting');
  const flights = sortedBy(targets.filter(isFlight), (flight) => [
    isStriking(sheet, flight) ? 0 : 1,
  ]);
  // The rows keep their places, whichever is chosen.
  const shown = [
    ...sortedBy(ships.slice(0, MOST_TARGETS.ships), ({ id }) => [Number(id.slice(1))]),
    ...flights.slice(0, MOST_TARGETS.flights),
  ];
  return shown.flatMap((target) => {
    const aims = isFlight(target) ? [false] : [false, true];
    const cards = aims.flatMap((pinpoint) => shotCard(sheet, target, pinpoint) ?? []);
    const name = isFlight(target) ? 'Missiles' : nameIn(sheet, target.id);
    return cards.length > 0 ? { target, name, cards } : [];
  });
}

/** A card lays every beam that can bear. Missiles follow to a new ship, if they were to be launched at all. */
function shotCard(sheet: OrderSheet, target: Target, pinpoint: boolean): Card | undefined {
  const { view, unit } = sheet;
  const guns = gunsOf(shipOf(sheet), view.rules);
  const beams = guns.filter((battery) => isBeam(sheet, battery));
  const main = (beams.length > 0 ? beams : guns).map(({ id }) => id);
  const shots = main.flatMap((battery): { order: FireOrder; odds: FirePreview }[] => {
    const order: FireOrder = { type: 'fire', unit, battery, target: target.id };
    const aimed = pinpoint ? { ...order, pinpoint } : order;
    const odds = previewFire(view, aimed);
    return 'refused' in odds ? [] : [{ order: aimed, odds }];
  });
  const best = maxBy(shots, ({ odds }) => odds.meanDamage);
  if (!best) return undefined;
  const isMain = (order: Order): boolean => order.type === 'fire' && main.includes(order.battery);
  const followed = (order: Order): Order =>
    order.type === 'fire' && order.unit === unit && !isFlight(target)
      ? { type: 'fire', unit, battery: order.battery, target: target.id }
      : order;
  const damage = amount(sumBy(shots, ({ odds }) => odds.meanDamage));
  const worth = isFlight(target) ? isStriking(sheet, target) && 'due' : damage;
  return {
    key: `${target.id} ${pinpoint}`,
    icon: pinpoint ? 'pinpoint' : 'fire',
    verb: pinpoint ? 'Pinpoint' : 'Fire',
    figure: compact([whole(best.odds.hit), worth]).join(' · '),
    reasons: [
      `At ${nameIn(sheet, target.id)}. The card has the chance to hit, and ${isFlight(target) ? 'says if the flight has reached us' : 'the mean damage of all that fire'}.`,
      `The best battery: ${headline(best.odds)}.`,
      ...explainPreview(best.odds),
    ].join(' '),
    ...standingBy(withAdvice(sheet), (orders) =>
      ofType(orders.filter(isMain), 'fire').some(
        (shot) => shot.target === target.id && (shot.pinpoint ?? false) === pinpoint,
      ),
    ),
    choose: (viewer) =>
      redraft(viewer, ({ draft }) => {
        const others = draft.filter((order) => order.unit !== unit || !isMain(order));
        const laid = shots.map(({ order }) => order);
        return judgeOrders(view, [...laid, ...others.map(followed)]).accepted;
      }),
  };
}

/** The cards that are not at any one target. */
export function holdingCards(sheet: OrderSheet): Card[] {
  const hold: Card = {
    key: 'hold',
    icon: 'hold',
    verb: 'Hold fire',
    reasons: 'No battery fires this turn.',
    ...standingBy(withAdvice(sheet), (orders) => orders.length === 0),
    choose: clearOrders,
  };
  return [hold, ...unusualCards(sheet, 'gunner')];
}

export function passingCards(sheet: OrderSheet): Card[] {
  const { view, unit, seat } = sheet;
  const odds =
    optionsFor(sheet, 'interrupt').length > 0 && snapOdds(outlookOn(sheet), allOrders(sheet));
  const isSnap = (order: Order): boolean => order.type === 'interrupt' && order.unit === unit;
  const snapping = standingBy(sheet, (orders) => orders.some(isSnap));
  const isAskedLater = worksOnlyGuns(seat) || seat.isAlwaysAsked === true;
  const waiting = (isAsked: boolean): Pick<Card, 'isInDraft' | 'choose'> => ({
    isInDraft: !snapping.isInDraft && isAsked === isAskedLater,
    choose(viewer) {
      redraft(viewer, ({ draft }) => draft.filter((order) => !isSnap(order)));
      if (isAsked !== isAskedLater) askAlways(viewer, isAsked);
    },
  });
  const later: Card = {
    key: 'later',
    icon: 'pinpoint',
    verb: 'Aim later',
    figure: odds ? `${amount(odds.waiting.meanDamage)} damage` : undefined,
    reasons: 'You choose the shots after the move, when their odds are exact.',
    isAdvised: !snapping.isAdvised && isAskedLater,
    ...waiting(true),
  };
  const stand: Card = {
    key: 'stand',
    icon: 'gunner',
    verb: 'Same targets',
    reasons: describeTargets(sheet, unit) ?? 'You are asked again only if they stop making sense.',
    isAdvised: !snapping.isAdvised && !isAskedLater,
    ...waiting(false),
  };
  const snap: Card[] = odds
    ? [
        {
          key: 'snap',
          icon: 'fire',
          verb: 'Snap shot',
          figure: `${amount(odds.passing.meanDamage)} damage`,
          reasons: describeSnapOdds(view, odds),
          ...snapping,
          choose: (viewer) =>
            redraft(viewer, ({ draft }) =>
              aimAll(view, draft, shipOf(sheet), odds.contact, 'interrupt'),
            ),
        },
      ]
    : [];
  return [...(worksOnlyGuns(seat) ? [] : [stand]), later, ...snap];
}
