// Builds the messages that a seat is sent: its welcome, the steps that it has not yet had, and its
// status. A side's messages are made only from its view and from what it has itself done.
// `connection.ts` sends them.

import { omit } from 'es-toolkit';
import { count } from '#engine/base';
import {
  byId,
  judgeOrders,
  ordersFrom,
  seeThrow,
  view,
  type Order,
  type SideId,
} from '#engine/rules';
import { seeStep, type BattleHeader, type PlayerSeat } from '#engine/files';
import { REFEREE_SEAT } from '../seating/seats.ts';
import { shotsAtShips } from '../ordering/standing-fire.ts';
import { carriedOnFor, decides, lastFireOf } from './asking.ts';
import { endOfferFor } from './ending.ts';
import type { Wait } from './feed-messages.ts';
import { linksOf, numberFor, stateOf, type History } from './history.ts';
import { watching, type FeedMessage, type Message } from './protocol.ts';
import { skipsSince } from './skipping.ts';
import { heldBy, MOST_QUIET_TURNS, seatingOf } from './table.ts';
import type { DraftOf } from './talk.ts';
import { canRedo, undoable } from './undo.ts';
import { allUnready, unreadyOn } from './waiting-room.ts';
import { isAwaited, isPaused, isWaitingToStart, throwersOf } from './waiting.ts';

/** Who is at the other end of a connection: a seat, or somebody who watches a side or, with null, everything. */
export type Who = { readonly seat: string } | { readonly watches: SideId | null };

export function playerAt({ table }: History, who: Who): PlayerSeat | undefined {
  return table.players.find(({ id }) => 'seat' in who && id === who.seat);
}

function isReferee({ table }: History, who: Who): boolean {
  return table.refereed && 'seat' in who && who.seat === REFEREE_SEAT;
}

/** The side whose knowledge they have, or null for all of it; or nothing, if there is no such seat. */
export function viewpointOf(history: History, who: Who): SideId | null | undefined {
  if ('watches' in who) return who.watches;
  return isReferee(history, who) ? null : playerAt(history, who)?.side;
}

export function welcome(
  { engine, rulesRevision, scenario }: BattleHeader,
  { opening }: History,
  side: SideId | null,
): Message<'welcome'> {
  const { briefing, hints } =
    side === null
      ? { briefing: scenario.description, hints: undefined }
      : byId(scenario.sides, side);
  const told = { ...(briefing && { briefing }), ...(hints && { hints }) };
  return {
    type: 'welcome',
    engine,
    rulesRevision,
    name: scenario.name,
    ...told,
    opening: side === null ? opening : view(opening, side),
  };
}

/** The messages that bring a client up to date, if it has had everything up to the step numbered `after`. */
export function stepsAfter(history: History, side: SideId | null, after: number): FeedMessage[] {
  const steps: FeedMessage[] = [];
  let to = 0;
  for (const { frame, blind, tally } of linksOf(history)) {
    const step = numberFor(tally, side);
    if (side !== null && blind.includes(side)) continue;
    to = step <= after ? step : 0;
    if (to > 0) break;
    steps.push(
      side === null
        ? { type: 'wholeStep', step, ...omit(frame, ['seed', 'before', 'after']) }
        : { type: 'step', step, ...seeStep(frame, side) },
    );
  }
  const isRewound = after > 0 && numberFor(history.tally, side) > after + steps.length;
  return [...(isRewound ? [{ type: 'rewind', to } as const] : []), ...steps.reverse()];
}

export function seatStatus(
  history: History,
  who: Who,
  side: SideId | null,
  draftOf: DraftOf,
): Message<'status'> {
  const state = stateOf(history);
  const status = watching(numberFor(history.tally, side), state);
  if ('watches' in who) return status;
  const seat = playerAt(history, who);
  const unready = seat ? unreadyOn(history.table, seat.side) : allUnready(history.table);
  const endOffer = endOfferFor(history, side);
  const undoes = undoable(history, seat);
  return {
    ...status,
    ...(endOffer && { endOffer }),
    ...(unready.length > 0 && !state.outcome && { unready: unready.map(({ id }) => id) }),
    lastId: history.commands.get(who.seat)?.id ?? 0,
    canUndo: undoes !== undefined,
    ...(undoes && { undoes }),
    canRedo: canRedo(history, seat),
    ...(seat ? playerStatus(history, seat, draftOf) : refereeStatus(history)),
  };
}

type Standing = Pick<Message<'status'>, 'wait' | 'player' | 'referee'>;

function playerStatus(history: History, seat: PlayerSeat, draftOf: DraftOf): Standing {
  const state = stateOf(history);
  const { table } = history;
  const wanted = table.asked.findLast(({ side }) => side === seat.side);
  const throwers = wanted ? throwersOf(history, wanted) : [];
  const isOrdering = (each: PlayerSeat): boolean => !state.outcome && isAwaited(history, each);
  const waitOf = (): Wait => {
    if (state.outcome) return { for: 'nothing' };
    if (isOrdering(seat)) return { for: decides(seat, state, table) ? 'orders' : 'go' };
    return wanted && throwers.includes(seat)
      ? { for: 'dice', wanted: seeThrow(state, wanted) }
      : { for: 'others' };
  };
  // What a crewmate wrote before a ruling may no longer be possible. It is kept, in case the ruling is undone.
  const uncommittedOf = (mate: PlayerSeat): readonly Order[] | null => {
    const written = draftOf(mate) ?? heldBy(mate, table.returned);
    return written && judgeOrders(view(state, seat.side), written).accepted;
  };
  const wait = waitOf();
  const draft = wait.for === 'orders' ? draftOf(seat) : undefined;
  const carriedOn = wait.for === 'orders' ? carriedOnFor(history, seat)?.orders : undefined;
  const lastOrders = history.lastOrders.get(seat.id);
  const since = lastOrders ? numberFor(lastOrders, seat.side) : 0;
  const skipped = skipsSince(history, seat, since);
  const lastFire = state.phase === 'movement' ? lastFireOf(history, seat) : undefined;
  const targets = lastFire ? shotsAtShips(lastFire) : [];
  return {
    wait,
    player: {
      seat,
      given: heldBy(seat, table.given),
      returned: heldBy(seat, table.returned),
      standing: ordersFrom(table.standing, seat.side),
      ...(targets.length > 0 && { targets }),
      ...(carriedOn && { carriedOn }),
      ...(draft && { draft }),
      since,
      ...(skipped.length > 0 && { skipped }),
      crew: table.players
        .filter((each) => each.side === seat.side && each !== seat)
        .map((mate) => ({
          seat: mate,
          isAwaited: isOrdering(mate) || throwers.includes(mate),
          orders: heldBy(mate, table.given) ?? uncommittedOf(mate),
        })),
    },
  };
}

function refereeStatus(history: History): Standing {
  const state = stateOf(history);
  const { table } = history;
  const awaited = state.outcome ? [] : table.players.filter((each) => isAwaited(history, each));
  const wanted = table.asked.at(-1);
  const waitOf = (): Wait => {
    if (state.outcome) return { for: 'nothing' };
    if (awaited.length > 0 || isWaitingToStart(history)) return { for: 'others' };
    if (isPaused(history)) return { for: 'go' };
    return wanted ? { for: 'dice', wanted: seeThrow(state, wanted) } : { for: 'others' };
  };
  const wait = waitOf();
  const throwers = wanted && wait.for === 'dice' ? throwersOf(history, wanted) : [];
  return {
    wait,
    referee: {
      seating: seatingOf(table, history.bots),
      awaited: [...awaited, ...throwers].map(({ id }) => id),
      throws: count(table.thrown, (each) => each.throw !== null),
      lull: table.quietTurns < MOST_QUIET_TURNS ? 0 : table.quietTurns,
    },
  };
}
