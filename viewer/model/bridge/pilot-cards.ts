// The cards of the pilot's console: a few useful burns. Any other is chosen on the map.

import { compact, maxBy, uniqBy } from 'es-toolkit';
import { add, ahead, distance, equal, length, ZERO, type Body, type Hex } from '#engine/base';
import {
  attemptOf,
  burnIn,
  dealtIn,
  edgesOf,
  isOnMap,
  meanOf,
  ofType,
  reckon,
  resultsOf,
  steadyThrust,
  type Forecast,
} from '#engine/rules';
import { enemies, flee, holdRange, jinkAt, matchVectors } from '#engine/bots';
import { burnOdds, burnOf, ordersOf, shipOf, type OrderSheet } from '#engine/play';
import { hex } from '#engine/narration';
import { oddsAfter, outlookOn } from '../burn-odds.ts';
import { burn } from '../drafting.ts';
import { nameIn, standingBy, unusualCards, type Card } from './card.ts';

type Manoeuvre = Pick<Card, 'verb' | 'icon'> & { readonly burn: Hex; readonly does: string };

const MOST_BURNS = 4;

/** Where the ship that the pilot flies against is taken to be. */
function quarryOf(sheet: OrderSheet): Body | undefined {
  const { target, threats } = outlookOn(sheet);
  const contact = (target ?? threats[0])?.contact ?? sheet.view.contacts.find(isOnMap);
  return contact && reckon(sheet.view, contact);
}

function manoeuvresOf(sheet: OrderSheet): Manoeuvre[] {
  const { view, course } = sheet;
  const ship = shipOf(sheet);
  const quarry = quarryOf(sheet);
  const coast: Manoeuvre = { verb: 'Coast', icon: 'coast', burn: ZERO, does: 'Keeps the vector.' };
  if (!quarry) return [coast];
  const threats = enemies(view).map((each) => reckon(view, each));
  const steady: Manoeuvre = view.rules.jinking.on
    ? {
        verb: 'Jink',
        icon: 'jink',
        burn: jinkAt(ship, quarry, course.range, steadyThrust(ship, view.rules)),
        does: 'Burns across the line of fire, as hard as does not spoil our own aim.',
      }
    : {
        verb: 'Match',
        icon: 'jink',
        burn: matchVectors(ship, quarry),
        does: 'Matches its vector.',
      };
  return [
    coast,
    steady,
    { verb: 'Close', icon: 'close', burn: holdRange(ship, quarry, 0), does: 'Makes for its hex.' },
    { verb: 'Flee', icon: 'away', burn: flee(ship, threats), does: 'Opens the range.' },
  ];
}

export function pilotCards(sheet: OrderSheet): Card[] {
  const advised = burnIn(sheet.filledIn, sheet.unit);
  const named = uniqBy(manoeuvresOf(sheet), (each) => String(each.burn));
  const bots: Manoeuvre = {
    verb: 'Advised',
    icon: 'pilot',
    burn: advised,
    does: 'The bot’s burn.',
  };
  const all = named.some((each) => equal(each.burn, advised)) ? named : [bots, ...named];
  const burns = all.slice(0, MOST_BURNS).map(({ does, burn: offered, ...look }): Card => ({
    ...look,
    key: look.verb,
    figure: `${length(offered)}G`,
    reasons: [
      `${does} Burn ${hex(offered)}.`,
      ...oddsAfter(sheet, offered).map(([who, odds]) => `${who}: ${odds}.`),
    ].join(' '),
    ...standingBy(sheet, (orders) => equal(burnIn(orders, sheet.unit), offered)),
    choose: (viewer) => burn(viewer, offered),
  }));
  return [...burns, ...unusualCards(sheet, 'pilot')];
}

/** The chance that a ship's beams, or the missiles that are due, hit after the burn in hand. */
export interface Exposure {
  readonly who: string;
  readonly verb: 'hit' | 'hits';
  readonly hit: number;
  readonly isOurs: boolean;
}

/** The odds of the enemy or the missiles that would do most harm, and the ship's own with whatever the captain's lead is likely to add. */
export function exposuresOf(sheet: OrderSheet): Exposure[] {
  const outlook = outlookOn(sheet);
  const chosen = burnOf(sheet);
  const { theirs, missiles } = burnOdds(outlook, chosen);
  const dangers = [
    ...theirs.map((odds) => ({ ...odds, who: nameIn(sheet, odds.contact), verb: 'hits' as const })),
    ...(missiles ? [{ ...missiles, who: 'Missiles', verb: 'hit' as const }] : []),
  ];
  const worst = maxBy(dangers, ({ coasting }) => coasting.meanDamage);
  const { view, ship, target } = outlook;
  const [lead] = ofType(ordersOf(sheet), 'lead');
  const hitWith = (aimed: Forecast): number =>
    lead
      ? meanOf(
          resultsOf(attemptOf(view, ship, lead), view.rules),
          (effect) => dealtIn(aimed, chosen, edgesOf(lead, effect).ours).hit,
        )
      : dealtIn(aimed, chosen).hit;
  return compact<Exposure | undefined>([
    worst && { who: worst.who, verb: worst.verb, hit: worst.burning.hit, isOurs: false },
    target && { who: 'We', verb: 'hit', hit: hitWith(target), isOurs: true },
  ]);
}

/** The range after this turn's move, and after the next, which is the first that the burn in hand can change. */
export function describeNextRange(sheet: OrderSheet): string | undefined {
  const ship = shipOf(sheet);
  const quarry = quarryOf(sheet);
  const then = add(ahead(ship, 2), burnOf(sheet));
  return (
    quarry && `Range ${distance(ahead(ship), ahead(quarry))}→${distance(then, ahead(quarry, 2))}`
  );
}
