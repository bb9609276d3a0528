// Decides whom a room is waiting for: a seat's orders, a throw, or the referee. Once it waits for
// nobody, `nextChange` fills in the missing orders and plays the next step.

import { isEqual } from 'es-toolkit';
import { must } from '#engine/base';
import {
  isInRound,
  judgeOrders,
  ordersFrom,
  readOrders,
  seededDice,
  seeThrow,
  stepOf,
  tableDiceFor,
  view,
  type Order,
  type SideId,
  type State,
  type StepInput,
  type View,
  type WantedThrow,
} from '#engine/rules';
import { fillInOrders, nextStepOf, type BotChoice } from '#engine/bots';
import type { Change, PlayerSeat, Table } from '#engine/files';
import { hasChoice, suggestOrders } from '../ordering/choices.ts';
import { postOfThrow } from '../seating/posts.ts';
import { commandedByPeople, holds, isWholeSide, overlap, worksOnlyGuns } from '../seating/seats.ts';
import { holdsPost } from '../seating/shares.ts';
import { decides, standingFireOf, wasAskedIn } from './asking.ts';
import { linksOf, stateOf, type History } from './history.ts';
import { answerAsBot } from './outside-bots.ts';
import { heldBy, isThrowing, takesPauses } from './table.ts';
import { allUnready, unreadyOn } from './waiting-room.ts';

/**
 * Where people join one at a time, those on a side may hold none of what it has to decide, as a marine does
 * in space. So that no turn or round is played without them, any one of them must then let it go on.
 */
function isAskedToGoOn(history: History, { side, isBot }: PlayerSeat): boolean {
  const state = stateOf(history);
  const { table } = history;
  if (!table.waitingRoom || isBot || unreadyOn(table, side).length > 0) return false;
  const people = table.players.filter((seat) => seat.side === side && !seat.isBot);
  const isAsked = (seat: PlayerSeat): boolean =>
    decides(seat, state, history.table) || table.given.some((each) => overlap(each.seat, seat));
  if (people.some(isAsked) || !hasChoice(view(state, side))) return false;
  // They are asked at the side's first choice in each turn or round, and not again until the next.
  for (const { frame } of linksOf(history)) {
    if (periodOf(frame.before) !== periodOf(state)) break;
    if (!frame.edit && hasChoice(view(frame.before, side))) return false;
  }
  return state.phase !== 'movement' || !people.some((seat) => hasJustFired(history, seat));
}

/** A gunner's turn runs from one fire phase to the next, so one who gave orders in the last has let the move go on. */
function hasJustFired(history: History, seat: PlayerSeat): boolean {
  for (const link of linksOf(history))
    if (link.frame.phase === 'fire' && !link.frame.edit)
      return worksOnlyGuns(seat) && wasAskedIn(link, seat, history.table);
  return false;
}

function periodOf({ turn, round, phase }: State): string {
  return isInRound(phase) ? `${turn} ${round}` : String(turn);
}

/**
 * Whether the next step waits for a side to start. A whole side says so by committing, so a step in which
 * it has nothing to commit, such as the opening sweep, does not wait for it.
 */
export function isWaitingToStart(history: History): boolean {
  const state = stateOf(history);
  return allUnready(history.table).some(
    (seat) => !isWholeSide(seat) || decides(seat, state, history.table),
  );
}

/** Whether the room is waiting for this seat to give orders, or to let play go on. */
export function isAwaited(history: History, seat: PlayerSeat): boolean {
  const state = stateOf(history);
  const { given, pace } = history.table;
  if (given.some((each) => overlap(each.seat, seat))) return false;
  if (!decides(seat, state, history.table) && !isAskedToGoOn(history, seat)) return false;
  if (isThrowing(history.table, seat.side) || standingFireOf(history, seat)) return false;
  if (pace !== 'running') return true;
  // Running on flies a person's ships for them, but never opens fire for them.
  const known = view(state, seat.side);
  return suggestOrders(known).some(
    (order) =>
      ('battery' in order || order.type === 'attack') &&
      holds(seat, known, order, history.table.players),
  );
}

/** Whether the referee must be asked before the next step. */
export function isPaused(history: History): boolean {
  const state = stateOf(history);
  const { refereed, players, pace, pausesEveryPhase } = history.table;
  const isPlace = pausesEveryPhase || state.phase === 'movement' || state.phase === 'move';
  if (!refereed || !(pace === 'stopped' || (pace === 'walking' && isPlace))) return false;
  if (takesPauses(history.table)) return true;
  // With no player to wait for, a step that was undone would be played again at once, and a battle held open would never end.
  return (
    (pace === 'stopped' || state.playOn) &&
    !players.some((seat) => decides(seat, state, history.table))
  );
}

/** The seats that are asked for a throw: the one whose job it is, or else all of its side's. */
export function throwersOf(history: History, wanted: WantedThrow): PlayerSeat[] {
  const state = stateOf(history);
  const crew = history.table.players.filter(({ side }) => side === wanted.side);
  if (crew.length < 2) return crew;
  const post = postOfThrow(view(state, wanted.side), seeThrow(state, wanted), crew);
  const holder = post && crew.find((seat) => holdsPost(seat, post));
  return holder ? [holder] : crew;
}

/** What a side's bot orders for the next step. */
function botOrders(bot: BotChoice, state: State, seed: string, side: SideId): readonly Order[] {
  return answerAsBot({ bot, view: view(state, side), seed });
}

/** Gives a bot's orders, or nothing while it is still thinking. */
type Bots = (...asked: Parameters<typeof botOrders>) => readonly Order[] | undefined;

/** The orders to fire that stand for those seats that have given none. */
function standingFor(history: History): Table['given'] {
  const { players, given } = history.table;
  return players.flatMap((seat) => {
    const orders = heldBy(seat, given) ? undefined : standingFireOf(history, seat);
    return orders ? { seat, orders } : [];
  });
}

/** A side's orders for the next step. What none of its seats has spoken for is filled in, as far as it can be obeyed. */
function ordersOf(history: History, known: View, bots: Bots): readonly Order[] | undefined {
  const { side } = known;
  const state = stateOf(history);
  const { table } = history;
  const given = [...table.given, ...standingFor(history)].filter(({ seat }) => seat.side === side);
  if (given.length === 0 && !table.players.some((seat) => seat.side === side)) {
    const bot = must({ ...history.bots, ...table.bots }[side], `bot for ${side}`);
    return bots(bot, state, history.seed, side);
  }
  const own = given.flatMap(({ orders }) => orders);
  // A seat that holds the whole side leaves nothing to fill in.
  if (given.some(({ seat }) => isWholeSide(seat))) return own;
  const filled = [
    ...(state.phase === 'sensors' ? ordersFrom(table.standing, side) : []),
    ...suggestOrders(known),
  ].filter((order) => !given.some(({ seat }) => holds(seat, known, order, history.table.players)));
  const { accepted } = judgeOrders(known, [...own, ...filled]);
  return [...own, ...accepted.filter((order) => filled.includes(order))];
}

/** What a room does next by itself, if anything: it asks for a throw, or plays a step. */
export function nextChange(history: History, bots: Bots = botOrders): Change | undefined {
  const state = stateOf(history);
  const { refereed, pace, tableDice, thrown, asked } = history.table;
  if (state.outcome) return undefined;
  const dice = seededDice(history.seed);
  const step = (input: StepInput): Change => ({ type: 'step', ...stepOf(state, input, dice) });
  // With no referee to end it, a battle that was held open would go on for ever.
  if (state.playOn && !refereed) return step({ orders: {}, edit: { type: 'playOn', on: false } });
  if (isPaused(history) || isWaitingToStart(history)) return undefined;
  if (history.table.players.some((seat) => isAwaited(history, seat))) return undefined;
  const bySide = fillInOrders({}, nextStepOf(state), (known) => ordersOf(history, known, bots));
  const isBotThinking = Object.keys(bySide).length < state.awaiting.length;
  if (isBotThinking) return undefined;
  const orders = readOrders(bySide, state.sides);
  const sides = tableDice.filter(
    (side) =>
      !(pace === 'running' && state.phase === 'sensors') &&
      !thrown.some((each) => each.side === side && !each.throw),
  );
  const people = commandedByPeople(history.table.players, state);
  const { wanted, used } = tableDiceFor(state, orders, dice, {
    sides,
    throwsEverything: history.table.throwsEverything,
    people,
    thrown: thrown.flatMap((each) => each.throw ?? []),
  });
  if (!wanted) return step({ orders, people, thrown: used });
  if (isEqual(wanted, asked.at(-1))) return undefined;
  return {
    type: 'table',
    set: { asked: [...asked.filter(({ side }) => side !== wanted.side), wanted] },
    redo: true,
  };
}
