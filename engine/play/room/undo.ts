// Works out the changes that an undo or a redo makes in a room. A player goes back by their own
// decisions, so that they learn nothing of anybody else's. The referee goes back by steps.
// `actions.ts` and `game.ts` call it.

import { isEqual } from 'es-toolkit';
import { changeSchema, type Change, type PlayerSeat } from '#engine/files';
import { overlap } from '../seating/seats.ts';
import { wasAskedIn } from './asking.ts';
import type { Undoable } from './feed-messages.ts';
import { linksOf, stateOf, type History, type Link } from './history.ts';
import { isThrowing, NOT_BEGUN, reopened } from './table.ts';

/** The change that takes back the last thing that a player did or, with no player, the last thing that anybody did. */
export function undoing(history: History, player?: PlayerSeat): Change | undefined {
  const { last, table } = history;
  // Orders and throws from before an edit are older than the edit, so the referee undoes the edit first.
  const older = !player && last?.frame.edit ? last.table : NOT_BEGUN;
  const isBound = player && !table.playersUndo;
  if (isBound && isThrowing(table, player.side)) return undefined;
  const thrown = table.thrown.findLast(
    (each) =>
      each.side === (player ?? each).side && !older.thrown.some((old) => isEqual(old, each)),
  );
  if (thrown) {
    const asked = table.asked.filter(({ side }) => side !== thrown.side);
    return {
      type: 'table',
      set: { thrown: table.thrown.filter((each) => each !== thrown), asked },
      redo: true,
    };
  }
  const given = table.given.findLast(
    (each) =>
      overlap(each.seat, player ?? each.seat) && !older.given.some((old) => isEqual(old, each)),
  );
  if (given) {
    const { seat } = given;
    const set = reopened(
      table,
      (side) => side === seat.side,
      (each) => each === seat,
    );
    return { type: 'table', set: player ? set : { ...set, pace: 'stopped' }, redo: true };
  }
  if (isBound) return undefined;
  for (const link of linksOf(history)) {
    if (!player || wasAskedIn(link, player, table))
      return { type: 'rewind', keep: link.length - 1, redo: true };
  }
  return undefined;
}

function frameAfter(history: History, steps: number): Link['frame'] | undefined {
  for (const link of linksOf(history)) if (link.length === steps + 1) return link.frame;
  return undefined;
}

/** What an undo by a player, or else by the referee, would take back. */
export function undoable(history: History, player?: PlayerSeat): Undoable | undefined {
  const change = undoing(history, player);
  if (!change) return undefined;
  const undone = change.type === 'rewind' ? frameAfter(history, change.keep) : undefined;
  const { turn, round, phase } = undone?.before ?? stateOf(history);
  const isThrow = change.type === 'table' && !('given' in change.set);
  const what = undone ? (undone.edit ? 'ruling' : 'step') : isThrow ? 'throw' : 'orders';
  return { what, turn, round, phase };
}

export function canRedo({ undone, table }: History, player?: PlayerSeat): boolean {
  return undone !== undefined && (!player || table.playersUndo);
}

/** Plays what was undone again, with the same dice: one step, or for a player all up to its next decision. */
export function* redoing(history: History, player?: PlayerSeat): Iterable<Change> {
  let { seed } = history;
  for (let each = history.undone; each; each = each.next) {
    if (each.frame.seed !== seed)
      yield { type: 'reseed', seed: (seed = each.frame.seed), redo: true };
    // Parsing the change makes its line the same whether or not the battle has been saved and loaded.
    yield changeSchema.parse({ type: 'step', ...each.frame, redo: true });
    if (!player || !each.next || wasAskedIn(each.next, player, history.table)) return;
  }
}
