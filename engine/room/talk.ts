import { BehaviorSubject, Subject } from 'rxjs';
import type { SideId } from '../model/ids.ts';
import { judgeOrders } from '../orders/legality.ts';
import type { Order } from '../orders/orders.ts';
import { holds, type PlayerSeat } from '../play/seats.ts';
import { view } from '../views/view.ts';
import { numberFor, stateOf, type History } from './history.ts';
import type { Message } from './protocol.ts';

/** The orders that a seat is writing for the next step, if it has shown any. */
export type DraftOf = (seat: PlayerSeat) => readonly Order[] | undefined;

/** What passes between crewmates and is no part of the battle, so that no recording has it. */
export class Talk {
  /** Under each seat's id. */
  readonly drafts$ = new BehaviorSubject<
    ReadonlyMap<string, { readonly step: number; readonly orders: readonly Order[] }>
  >(new Map());
  /** The referee's have no side, and are for everybody. */
  readonly points$ = new Subject<{ side: SideId | null; message: Message<'pointed'> }>();

  draftsAt(history: History): DraftOf {
    return (seat) => {
      const draft = this.drafts$.value.get(seat.id);
      if (draft?.step !== numberFor(history.tally, seat.side)) return undefined;
      const known = view(stateOf(history), seat.side);
      return draft.orders.filter((order) => holds(seat, known, order));
    };
  }

  /** Keeps as much of a draft as could be obeyed. */
  show(history: History, seat: PlayerSeat, orders: readonly Order[]): void {
    const draft = {
      step: numberFor(history.tally, seat.side),
      orders: judgeOrders(view(stateOf(history), seat.side), orders).accepted,
    };
    this.drafts$.next(new Map(this.drafts$.value).set(seat.id, draft));
  }
}
