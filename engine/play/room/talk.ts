// Holds what crewmates share that is no part of the battle: their drafts of orders, and the hexes
// that they point at. Each room has one `Talk`, which its connections read and write.

import { BehaviorSubject, Subject } from 'rxjs';
import { judgeOrders, view, type Order, type SideId } from '#engine/rules';
import type { PlayerSeat, Table } from '#engine/files';
import { holds } from '../seating/seats.ts';
import { stateOf, type History } from './history.ts';
import type { Message } from './protocol.ts';
import { draftKey } from './shared-with-clients.ts';

/** The orders that a seat is writing for the next step, if it has shown any. */
export type DraftOf = (seat: PlayerSeat) => readonly Order[] | undefined;

/** What passes between crewmates and is no part of the battle. A recording has a draft only once its host has saved it. */
export class Talk {
  /** Each seat's latest draft, if it has not committed since. */
  readonly drafts$: BehaviorSubject<Table['drafts']>;
  /** The hexes that are pointed at. The referee's have no side, and are sent to everybody. */
  readonly points$ = new Subject<{ side: SideId | null; message: Message<'pointed'> }>();

  constructor(saved: Table['drafts']) {
    this.drafts$ = new BehaviorSubject(saved);
  }

  draftsAt(history: History): DraftOf {
    const state = stateOf(history);
    return (seat) => {
      const draft = this.drafts$.value.find((each) => each.seat === seat.id);
      if (draft?.time !== draftKey(state)) return undefined;
      const known = view(state, seat.side);
      return draft.orders.filter((order) => holds(seat, known, order, history.table.players));
    };
  }

  /** Keeps as much of a draft as could be obeyed. */
  show(history: History, seat: PlayerSeat, orders: readonly Order[]): void {
    const state = stateOf(history);
    const { accepted } = judgeOrders(view(state, seat.side), orders);
    const isSeated = (id: string): boolean => history.table.players.some((each) => each.id === id);
    const others = this.drafts$.value.filter(
      (each) => each.seat !== seat.id && isSeated(each.seat),
    );
    this.drafts$.next([...others, { seat: seat.id, time: draftKey(state), orders: accepted }]);
  }

  /** Drops the draft of a seat that has committed. */
  forget(seat: string): void {
    const drafts = this.drafts$.value;
    if (drafts.some((each) => each.seat === seat))
      this.drafts$.next(drafts.filter((each) => each.seat !== seat));
  }
}
