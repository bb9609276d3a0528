// Defines a card, which is one choice on a player's console, and the cards that any station can have.
// The other files in this folder work out each station's cards from the order sheet.

import { isEqual, uniqWith } from 'es-toolkit';
import { isAction, SHIP_RULES, type Order, type Station } from '#engine/rules';
import type { OrderSheet } from '#engine/play';
import { briefName, capital, castOf, describeOrder } from '#engine/narration';
import { give, withdraw } from '../drafting.ts';
import type { Viewer } from '../viewer.ts';
import type { IconName } from './icons.ts';

export interface Card {
  readonly key: string;
  readonly icon: IconName;
  readonly verb: string;
  /** The one thing to know about it, in a word or two. */
  readonly figure?: string | undefined;
  /** All that there is to know about it, which is a tap away. */
  readonly reasons: string;
  /** It is among the orders that Commit would give. */
  readonly isInDraft: boolean;
  /** It is what the bot would do. */
  readonly isAdvised: boolean;
  /** A crewmate's choice has spoilt it. */
  readonly isSpoilt?: boolean;
  /** It is on or off by itself, and is not one of several that rule each other out. */
  readonly isSwitch?: boolean;
  readonly choose: (viewer: Viewer) => void;
}

/** Whether a card is in the draft and whether it is advised, by one test of the orders of the unit in hand. */
export function standingBy(
  { draft, filledIn, unit }: OrderSheet,
  isAmong: (orders: readonly Order[]) => boolean,
): Pick<Card, 'isInDraft' | 'isAdvised'> {
  const own = (orders: readonly Order[]): Order[] => orders.filter((order) => order.unit === unit);
  return { isInDraft: isAmong(own(draft)), isAdvised: isAmong(own(filledIn)) };
}

/** The parts of a card that gives just one order. */
export function giving(
  sheet: OrderSheet,
  order: Order,
): Pick<Card, 'key' | 'isInDraft' | 'isAdvised' | 'choose'> {
  return {
    key: JSON.stringify(order),
    ...standingBy(sheet, (orders) => orders.some((each) => isEqual(each, order))),
    choose: (viewer) => give(viewer, order),
  };
}

export function nameIn({ view }: Pick<OrderSheet, 'view'>, id: string): string {
  return briefName(castOf(view, view), id);
}

/** The orders for which a station has cards of its own, or which are the crew's routine. */
const USUAL: readonly Order['type'][] = ['burn', 'fire', 'interrupt', 'guide', 'move', 'attack'];

/** Any more are among the viewer's orders. */
const MOST_UNUSUAL = 2;

/**
 * A card for each unusual order that a station has or is advised, such as to dock, and for any `offers`.
 * So nothing of the kind is committed unseen. A tap switches one on or off.
 */
export function unusualCards(
  sheet: OrderSheet,
  station: Station,
  offers: readonly Order[] = [],
): Card[] {
  const orders = [...sheet.draft, ...sheet.filledIn, ...offers].filter(
    (order) =>
      order.unit === sheet.unit &&
      !USUAL.includes(order.type) &&
      !isAction(order) &&
      (SHIP_RULES.get(order.type)?.station ?? 'marine') === station,
  );
  return uniqWith(orders, isEqual)
    .slice(0, MOST_UNUSUAL)
    .map((order) => {
      const words = capital(describeOrder(sheet.view, order));
      const card = giving(sheet, order);
      return {
        ...card,
        icon: 'order',
        verb: words.replace(/ at \(.*|[:,].*/, ''),
        reasons: `${words}. A tap switches it on or off.`,
        isSwitch: true,
        choose: (viewer) => (card.isInDraft ? withdraw : give)(viewer, order),
      };
    });
}
