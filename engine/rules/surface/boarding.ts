// The start and end of a boarding. The `board` order of the movement phase makes a deck map and
// puts both sides' people on it. They fight in surface rounds, after each of which `judgeBoardings`
// sees whether either side has won the ship.

import { maxBy } from 'es-toolkit';
import { count, equal, foldCase, LIMITS, type Place } from '#engine/base';
import type { RuleEvent } from '../model/events.ts';
import { holdsField, isPerson, isPresent, type Condition, type Figure } from '../model/figure.ts';
import { ID, type SideId } from '../model/ids.ts';
import { AIRLOCK, BRIDGE, ENGINEERING, placesOf, signAt, type Deck } from '../model/map.ts';
import type { FigurePlacement } from '../model/new-figure.ts';
import { unitId } from '../model/new-ship.ts';
import { shipOrder } from '../model/order-kind.ts';
import { isOnMap, isWorking, type Ship } from '../model/ship.ts';
import { isAllied, isHostile } from '../model/stance.ts';
import { byId, unitById, type State } from '../model/state.ts';
import type { View } from '../model/view.ts';
import {
  defendersOf,
  hasPartyToSend,
  partyChoices,
  partyFrom,
  partyRefusal,
  whoSchema,
  type Hand,
} from '../space/complement.ts';
import { LAUNCH } from '../space/craft.ts';
import { atEachContact, findContact } from '../space/fire/targets.ts';
import { interiorArmour } from '../space/interior.ts';
import { capture, dockRefusal, partnerOf } from '../space/parley/docking.ts';
import { makeHostile } from '../space/parley/stances.ts';
import type { Emitter, StageContext } from '../space/stage.ts';
import { changed } from '../systems/casualties.ts';
import { becomes } from '../systems/conditions.ts';
import { kitOf } from '../systems/fitting.ts';
import { deckPlan } from './deck-plan.ts';

const POST_SIGNS: Readonly<Record<Hand['post'], string>> = {
  bridge: BRIDGE,
  engineering: ENGINEERING,
  quarters: 'Q',
  hold: 'H',
  troops: 'QH',
};
/** Where people go whose own post is full, or is not on the plan. */
const ANY_ROOM = 'BCEMJQH.';

/** Where inspectors are found: in the hold, or else in the corridors. */
const SEARCHED_ROOMS = ['H', '.', AIRLOCK];

export function contestedDecks({ maps }: Pick<State, 'maps'>): Deck[] {
  return maps.filter((map) => map.kind === 'deck').filter(({ contested }) => contested);
}

/** A party goes across to an enemy or a neutral that the ship is docked with, or is docking with. */
function boardRefusal(view: View, ship: Ship, target: string): string | undefined {
  const other = findContact(view, target);
  if (!view.rules.boarding.contested) return 'boardings are not fought out in this battle';
  if (!other || isAllied(view, other.side)) return 'a friend cannot be boarded';
  if (other.status !== 'fighting' && other.status !== 'disabled')
    return 'nobody will fight for that ship';
  if (ship.partySent) return 'its boarding party has already gone';
  if (view.maps.some((map) => map.kind === 'deck' && map.ship === ship.id))
    return 'its people are needed aboard';
  if (!hasPartyToSend(ship, view.rules)) return 'it has nobody to spare for a boarding party';
  return ship.dockedWith.includes(target) ? undefined : dockRefusal(view, ship, target);
}

export const BOARD = shipOrder({
  type: 'board',
  warlike: true,
  fields: { target: ID.contact, who: whoSchema },
  phases: ['movement'],
  station: 'captain',
  options: atEachContact,
  variations: [partyChoices],
  refusal({ order, unit, view, earlier }) {
    if (LAUNCH.among(earlier).some(({ party }) => party))
      return 'its boarding party is going by boat';
    if (earlier.some(({ type }) => type === 'inspect'))
      return 'its boarding party is going in peace';
    return boardRefusal(view, unit, order.target) ?? partyRefusal(unit, order.who, view.rules);
  },
});

/** A party enters the airlock of an enemy that its ship is docked with, and the defenders take their posts. */
export function boardShips(state: State, context: StageContext): void {
  for (const { unit, target: aimedAt, who } of BOARD.among(context.orders)) {
    const ship = unitById(state, unit);
    const prize = partnerOf(state, ship, aimedAt);
    const resists = prize.status === 'fighting' || prize.status === 'disabled';
    if (ship.status !== 'fighting' || !ship.dockedWith.includes(aimedAt) || !resists) continue;
    const party = partyFrom(state, ship, who);
    context.emitAll(makeHostile(state, ship.side, prize.side));
    context.emit({ type: 'PartySent', unit, target: prize.id, aimedAt, ...(who && { who }) });
    beginFight(state, prize, party, false, context);
  }
}

/** A party that came aboard in peace has spread through the ship by the time that the fight begins. */
export function fightFromInside(state: State, ship: Ship, host: Ship, out: Emitter): void {
  out.emitAll(makeHostile(state, ship.side, host.side));
  beginFight(state, host, partyFrom(state, ship, ship.party), true, out);
}

function beginFight(
  state: State,
  prize: Ship,
  { home, hands }: ReturnType<typeof partyFrom>,
  isInside: boolean,
  out: Emitter,
): void {
  const { side } = home;
  const old = state.maps.filter((map) => map.kind === 'deck').find((map) => map.ship === prize.id);
  const base = old ?? newDeck(state, prize);
  const deck = { ...base, contested: true, parties: [...new Set([...base.parties, side])] };
  out.emit({ type: 'BoardingBegan', side, map: deck, ...(isInside && { isInside }) });
  for (const hand of old ? [] : defendersOf(prize, state.rules))
    out.emitAll(post(state, deck, prize, hand, [POST_SIGNS[hand.post], ANY_ROOM]));
  for (const hand of hands) {
    const posted = post(state, deck, home, hand, isInside ? SEARCHED_ROOMS : [AIRLOCK]);
    out.emitAll(posted);
    if (hand.member && posted.length > 0 && !isInside)
      out.emit(changed(home.id, hand.member, 'party', { away: true }));
  }
}

function newDeck(state: State, ship: Ship): Deck {
  return {
    kind: 'deck',
    id: `deck-${count(state.maps, ({ kind }) => kind === 'deck') + 1}`,
    name: ship.design.name,
    rows: deckPlan(ship.design),
    ship: ship.id,
    owner: ship.side,
    parties: [],
    armour: interiorArmour(ship.design),
    uncovered: [],
    gravity: isWorking(ship, 'power'),
    contested: true,
  };
}

/**
 * Places a person in the emptiest hex of the first of these rooms that has space. Anybody for whom
 * there is no space takes no part.
 */
function post(
  state: State,
  deck: Deck,
  { id: ship, side, name: shipName, design, members }: Ship,
  hand: Hand,
  rooms: readonly string[],
): RuleEvent[] {
  const crowd = (at: Place): number =>
    count(
      state.figures,
      (figure) => figure.map === deck.id && holdsField(figure) && equal(figure.at, at),
    );
  const at = rooms
    .map((signs) => maxBy(placesOf(deck, signs), (place) => -crowd(place)))
    .find((place) => place && crowd(place) < state.rules.boarding.peopleAHex);
  if (!at || state.figures.length >= LIMITS.figures) return [];
  const taken = new Set([...state.units, ...state.figures].map(({ id }) => foldCase(id)));
  let { name } = hand;
  for (let number = 1; taken.has(foldCase(unitId(side, name))); number++) {
    name = `${hand.name.slice(0, 40)} of ${shipName.slice(0, 40)}${number > 1 ? ` ${number}` : ''}`;
  }
  const hasBerth =
    hand.member !== undefined ||
    (design.people !== undefined && !members.some((member) => member.name === hand.name));
  const posting: FigurePlacement = {
    kind: 'person',
    name,
    design: hand.design,
    at,
    ...(hasBerth && { berth: { ship, name: hand.name } }),
  };
  return [{ type: 'FigurePlaced', side, map: deck.id, posting, kit: kitOf(posting, state.rules) }];
}

/** A ship with no power has no gravity. */
export function feelGravity(state: State): RuleEvent[] {
  return contestedDecks(state).flatMap(({ id, ship, gravity }): RuleEvent[] => {
    const on = isWorking(unitById(state, ship), 'power');
    return on === gravity ? [] : [{ type: 'GravityChanged', map: id, on }];
  });
}

/** Whoever alone holds the bridge and engineering, or outlasts the other side, has the ship. */
export function judgeBoardings(state: State, out: Emitter): void {
  for (const deck of contestedDecks(state)) {
    const ship = unitById(state, deck.ship);
    const aboard = state.figures.filter(({ map }) => map === deck.id);
    const result = resultOf(state, deck, ship, aboard.filter(holdsField));
    if (!result) continue;
    out.emit({ type: 'BoardingEnded', map: deck.id, ...result });
    const { holder } = result;
    if (holder !== null && holder !== ship.side && holder !== ship.captor)
      out.emitAll(capture(ship, holder));
    const fate: Condition = ship.status === 'destroyed' ? 'dead' : 'surrendered';
    const isLost = (figure: Figure): boolean =>
      fate === 'dead'
        ? isPresent(figure) && figure.status !== 'destroyed'
        : holdsField(figure) &&
          holder !== null &&
          isHostile(byId(state.sides, holder), figure.side);
    for (const person of aboard.filter(isPerson).filter(isLost)) out.emit(becomes(person, fate));
  }
}

type Result = Pick<Extract<RuleEvent, { type: 'BoardingEnded' }>, 'holder' | 'reason'>;

function resultOf(
  state: State,
  deck: Deck,
  ship: Ship,
  standing: readonly Figure[],
): Result | undefined {
  if (!isOnMap(ship) || ship.captor !== null)
    return { holder: ship.status === 'escaped' ? ship.side : ship.captor, reason: 'over' };
  const own = byId(state.sides, ship.side);
  const boarders = [...new Set(standing.map(({ side }) => side))].filter((side) =>
    isHostile(own, side),
  );
  const [first] = boarders;
  if (first === undefined) return { holder: ship.side, reason: 'outlasted' };
  if (ship.status === 'struck') return { holder: first, reason: 'over' };
  const isFoe = (side: SideId, other: Figure): boolean =>
    isHostile(byId(state.sides, side), other.side);
  if (!standing.some((other) => isFoe(first, other))) return { holder: first, reason: 'outlasted' };
  const holder = boarders.find((side) =>
    [BRIDGE, ENGINEERING].every((room) => {
      const there = standing.filter(({ at }) => signAt(deck, at) === room);
      return (
        there.some((figure) => figure.side === side) && !there.some((other) => isFoe(side, other))
      );
    }),
  );
  return holder === undefined ? undefined : { holder, reason: 'held' };
}
