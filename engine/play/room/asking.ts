// Decides in which steps of a turn a seat is asked for orders, so that a player commits once a turn.
// A gunner is asked after the move, and everybody else before it. A player who is both is asked
// before it, and their targets stand. `waiting.ts` and `undo.ts` ask here.

import { remembered } from '#engine/base';
import { ordersFrom, view, type Order, type State } from '#engine/rules';
import type { PlayerSeat, Seating } from '#engine/files';
import { hasChoice, isFireHopeless, suggestOrders } from '../ordering/choices.ts';
import { isPassWorthAShot } from '../ordering/burn-odds.ts';
import { standingFire, type LastFire, type StandingFire } from '../ordering/standing-fire.ts';
import { holds, unitsOf, worksOnlyGuns } from '../seating/seats.ts';
import { linksOf, stateOf, type History, type Link } from './history.ts';
import { heldBy } from './table.ts';

/**
 * For a room's players and a state, whether each seat has something to decide. It is cached, since
 * it is asked very often.
 */
const deciders = remembered((players: readonly PlayerSeat[], state: State) =>
  remembered((seat: PlayerSeat): boolean => {
    const known = view(state, seat.side);
    const units = unitsOf(seat, known, players);
    if (seat.isBot && known.phase === 'sensors') return known.awaited && units.length > 0;
    if (!hasChoice(known, units)) return false;
    if (!worksOnlyGuns(seat) || isAlwaysAsked(seat)) return true;
    if (known.phase === 'movement') return units.some(({ id }) => isPassWorthAShot(known, id));
    return known.phase !== 'fire' || !isFireHopeless(known, units);
  }),
);

/** Whether a seat at a table has something to decide in the step that follows a state. */
export function decides(
  seat: PlayerSeat,
  state: State,
  { players }: Pick<Seating, 'players'>,
): boolean {
  return deciders(players, state)(seat);
}

function isAlwaysAsked({ isBot, isAlwaysAsked: wantsIt }: PlayerSeat): boolean {
  return isBot === true || wantsIt === true;
}

/** Whether a seat was asked for the orders of a step that has been played. */
export function wasAskedIn(
  { frame, committed }: Pick<Link, 'frame' | 'committed'>,
  seat: PlayerSeat,
  table: Pick<Seating, 'players'>,
): boolean {
  const hadNoSay = frame.phase === 'fire' && committed !== null && !committed.includes(seat.id);
  if (frame.edit) return frame.edit.type === 'endEarly';
  return !hadNoSay && decides(seat, frame.before, table);
}

/** The last fire phase in which a seat gave orders. */
export function lastFireOf(history: History, seat: PlayerSeat): LastFire | undefined {
  for (const { frame, committed } of linksOf(history)) {
    if (frame.phase !== 'fire' || !committed?.includes(seat.id)) continue;
    const known = view(frame.before, seat.side);
    const orders = ordersFrom(frame.orders, seat.side).filter((order) =>
      holds(seat, known, order, history.table.players),
    );
    return { view: known, orders };
  }
  return undefined;
}

function hasCommittedThisTurn(history: History, seat: PlayerSeat): boolean {
  for (const { frame, committed } of linksOf(history))
    if (!frame.edit)
      return (
        decides(seat, frame.before, history.table) &&
        committed !== null &&
        committed.includes(seat.id)
      );
  return false;
}

const standingFires = remembered<
  readonly PlayerSeat[],
  Link,
  Map<string, StandingFire | undefined>
>(() => new Map());

/** A seat's last orders to fire, carried on into this fire phase. A bot gives its own afresh. */
export function carriedOnFor(history: History, seat: PlayerSeat): StandingFire | undefined {
  const { last, table } = history;
  const state = stateOf(history);
  if (!last || state.phase !== 'fire' || seat.isBot || !decides(seat, state, table))
    return undefined;
  const known = standingFires(table.players, last);
  if (!known.has(seat.id)) known.set(seat.id, carryOn(history, seat));
  return known.get(seat.id);
}

function carryOn(history: History, seat: PlayerSeat): StandingFire | undefined {
  const known = view(stateOf(history), seat.side);
  const ships = unitsOf(seat, known, history.table.players).filter((unit) => unit.kind === 'ship');
  const lastFire = lastFireOf(history, seat);
  if (lastFire) return standingFire(lastFire, known, ships);
  // Ships that have broken off can fire only at flights, and need not be asked while none is a threat.
  const isIdle = ships.every(({ brokenOff }) => brokenOff) && suggestOrders(known).length === 0;
  return isIdle ? { orders: [], makesSense: true } : undefined;
}

/** The orders that stand for a seat in this fire phase, if it is not to be asked for any. */
export function standingFireOf(history: History, seat: PlayerSeat): readonly Order[] | undefined {
  // Orders that an undo or a ruling has handed back are their player's to give again.
  const mayStand =
    stateOf(history).phase === 'fire' &&
    !isAlwaysAsked(seat) &&
    !heldBy(seat, history.table.returned) &&
    hasCommittedThisTurn(history, seat);
  const carriedOn = mayStand ? carriedOnFor(history, seat) : undefined;
  return carriedOn?.makesSense ? carriedOn.orders : undefined;
}
