// Keeps the draft of the orders that a player is writing, and checks each change against their
// side's view. Each `Client` has one `OrderBook`. The viewer and the terminal show its
// `OrderSheet`, in which the unit "in hand" is the selected one.

import { isEqual, omit } from 'es-toolkit';
import { Subject } from 'rxjs';
import { z } from 'zod';
import { InputError, must, remembered, ZERO, type Hex, type Matches } from '#engine/base';
import {
  byId,
  ID,
  isInRound,
  isView,
  judgeOrders,
  ofType,
  orderSchema,
  readOrders,
  slotOf,
  withPosture,
  type ContactId,
  type Figure,
  type Order,
  type Reason,
  type Refusal,
  type Ship,
  type Snapshot,
  type UnitId,
  type View,
} from '#engine/rules';
import type { PlayerSeat } from '#engine/files';
import { amend, suggestOrders } from '../ordering/choices.ts';
import { paintingTargets } from '../ordering/standing-fire.ts';
import type { Message } from '../room/protocol.ts';
import { draftKey } from '../room/shared-with-clients.ts';
import { holds, isWholeSide, NOT_HELD, unitsOf } from '../seating/seats.ts';

export const draftsSchema = z.object({
  orders: z.record(z.string(), z.array(orderSchema)),
  courses: z.record(
    z.string(),
    z.object({ contact: ID.contact.optional(), range: z.int().min(0) }),
  ),
});

/** All that a player has written and not yet sent. It is plain JSON. */
export interface Drafts {
  /** Half-written orders, under the time that they are for. */
  readonly orders: Readonly<Record<string, readonly Order[]>>;
  /** The contact that each ship navigates by, and the range that it holds. */
  readonly courses: Readonly<
    Record<string, { readonly contact?: ContactId; readonly range: number }>
  >;
}

type Course = Drafts['courses'][string];

/** A player at work on one step's orders. */
export interface OrderSheet {
  readonly view: View;
  /** The units that the seat can order. `unit` is the selected one. */
  readonly units: readonly (Figure | Ship)[];
  readonly unit: UnitId;
  readonly draft: readonly Order[];
  /** The orders that the draft started as, before its player changed anything. */
  readonly filledIn: readonly Order[];
  /** What the rest of its side is going to order, as far as is known: its crewmates' drafts, and what will be filled in. */
  readonly others: readonly Order[];
  readonly seat: PlayerSeat;
  /** Every seat of its side, its own included. */
  readonly seats: readonly PlayerSeat[];
  readonly standing: readonly Order[];
  /** The shots that the seat's guns will stay on. There are none if it is always asked. */
  readonly targets: readonly Order[];
  readonly course: Course;
  /** Why the last order tried was not taken. */
  readonly refusal: string | null;
}

type Player = NonNullable<Message<'status'>['player']>;

/**
 * The suggested orders for a view. They are cached, since a sheet is opened again at each change to
 * a crewmate's draft.
 */
export const suggested = remembered((view: View) => suggestOrders(view));

interface Seated {
  readonly status: Message<'status'>;
  readonly snapshot: Snapshot;
}

/** The orders that a seat's player is writing. Each change is judged by the view, and gives the reason if it is refused. */
export class OrderBook {
  readonly #client: Seated;
  readonly #changes: Subject<void>;
  readonly #onWritten: () => void;
  #drafts: Drafts;
  #unit: UnitId | undefined;
  /** The time, as `draftKey` gives it, at which that unit was selected. */
  #selectedAt: string | undefined;
  #sheet: { readonly at: Seated['status']; readonly sheet: OrderSheet | null } | undefined;

  constructor(
    client: Seated,
    changes: Subject<void>,
    drafts: Drafts = { orders: {}, courses: {} },
    onWritten: () => void,
  ) {
    this.#client = client;
    this.#changes = changes;
    this.#drafts = drafts;
    this.#onWritten = onWritten;
  }

  get drafts(): Drafts {
    return this.#drafts;
  }

  /**
   * The sheet of orders, or null unless the room wants this seat's. They start as its own draft, or
   * those handed back, or suggested ones.
   */
  get sheet(): OrderSheet | null {
    const { status } = this.#client;
    if (this.#sheet?.at !== status) this.#sheet = { at: status, sheet: this.#open() };
    return this.#sheet.sheet;
  }

  /** The draft, if its player has changed it. */
  get written(): readonly Order[] | undefined {
    return this.#drafts.orders[draftKey(this.#client.snapshot)] && this.sheet?.draft;
  }

  /** @internal Takes the room's word for what the seat has written for this step, on whichever device, or that it has no draft. */
  follow(orders: readonly Order[] | undefined): void {
    const time = draftKey(this.#client.snapshot);
    if (isEqual(orders, this.#drafts.orders[time])) return;
    const otherTimes = omit(this.#drafts.orders, [time]);
    this.#drafts = {
      ...this.#drafts,
      orders: { ...otherTimes, ...(orders && { [time]: orders }) },
    };
    this.#sheet = undefined;
  }

  /** Selects a unit, if it is one that can be ordered. */
  select(unit: UnitId): void {
    if (!this.sheet?.units.some(({ id }) => id === unit)) return;
    this.#unit = unit;
    this.#selectedAt = draftKey(this.sheet.view);
    this.#show({ unit, course: this.#courseOf(unit), refusal: null });
  }

  /** Adds an order, in place of any in the same slot, and drops any that it rules out. */
  give(order: Order): Reason {
    return this.redraft(({ view, draft }) => amend(view, draft, order));
  }

  /** Drops whatever is ordered in the same slot. */
  withdraw(order: Order): Reason {
    return this.redraft(({ draft }) => draft.filter((other) => slotOf(other) !== slotOf(order)));
  }

  /** Drops the orders of the selected unit. */
  clear(): Reason {
    return this.redraft(({ draft, unit }) => draft.filter((order) => order.unit !== unit));
  }

  /** Replaces the selected unit's orders with the suggested ones. */
  reset(): Reason {
    return this.redraft(({ view, draft, unit }) => [
      ...draft.filter((order) => order.unit !== unit),
      ...this.#own(view, suggested(view)).filter((order) => order.unit === unit),
    ]);
  }

  /** Puts those of a side's orders that are this seat's to give in place of the whole draft. */
  adopt(orders: readonly Order[]): Reason {
    return this.redraft(({ view }) => judgeOrders(view, this.#own(view, orders)).accepted);
  }

  /**
   * Sets the contact that the selected unit navigates by, or the range that it holds, for this turn
   * and those to come.
   */
  steer(changes: Partial<Course>): void {
    if (!this.sheet) return;
    const course = { ...this.sheet.course, ...changes };
    this.#drafts = {
      ...this.#drafts,
      courses: { ...this.#drafts.courses, [this.sheet.unit]: course },
    };
    this.#show({ course });
  }

  /** Makes any change to the draft. Throws an {@link InputError} for what is not an order at all. */
  redraft(change: (sheet: OrderSheet) => readonly Order[] | Refusal): Reason {
    const { sheet } = this;
    if (!sheet) return 'no orders are wanted just now';
    const draft = change(sheet);
    const isHeld = 'refused' in draft || this.#own(sheet.view, draft).length === draft.length;
    if ('refused' in draft || !isHeld) {
      const refusal = 'refused' in draft ? draft.refused : NOT_HELD;
      this.#show({ refusal });
      return refusal;
    }
    readOrders({ [sheet.view.side]: draft }, sheet.view.sides);
    this.#drafts = {
      ...this.#drafts,
      orders: { ...this.#drafts.orders, [draftKey(sheet.view)]: draft },
    };
    this.#show({ draft, refusal: null });
    this.#onWritten();
    return undefined;
  }

  /**
   * Returns the draft, to be committed. Drafts that were kept for any other turn or phase are
   * dropped, since they no longer apply.
   */
  hand(): readonly Order[] {
    const { sheet } = this;
    if (sheet) this.#drafts = { ...this.#drafts, orders: { [draftKey(sheet.view)]: sheet.draft } };
    return sheet?.draft ?? [];
  }

  #open(): OrderSheet | null {
    const { status, snapshot: view } = this.#client;
    if (status.wait.for !== 'orders' || !status.player || !isView(view)) return null;
    const { seat, draft: kept, returned, standing, carriedOn } = status.player;
    const targets = seat.isAlwaysAsked ? [] : (status.player.targets ?? []);
    const seats = seatsOfSide(status.player);
    const units = unitsOf(seat, view, seats);
    const allowed = (orders: readonly Order[]): readonly Order[] =>
      judgeOrders(view, this.#own(view, orders)).accepted;
    const filledIn = allowed(carriedOn ?? paintingTargets(view, suggested(view), targets));
    const written = this.#drafts.orders[draftKey(view)] ?? kept ?? returned;
    const draft = written ? allowed(written) : filledIn;
    const unit = this.#firstInHand(view, units, filledIn);
    const others = ordersOfOthers(status.player, view);
    const course = this.#courseOf(unit);
    return {
      view,
      units,
      unit,
      draft,
      filledIn,
      others,
      seat,
      seats,
      standing,
      targets,
      course,
      refusal: null,
    };
  }

  /** The unit that was last selected, unless an attack phase has just opened in which it has no enemy to attack and another has. */
  #firstInHand(view: View, units: OrderSheet['units'], filledIn: readonly Order[]): UnitId {
    const attackers = ofType(filledIn, 'attack').map(({ unit }) => unit);
    const isNewPhase = this.#selectedAt !== draftKey(view);
    const able = units.filter(({ id }) => attackers.includes(id));
    const among = isNewPhase && able.length > 0 ? able : units;
    return must(among.find(({ id }) => id === this.#unit) ?? among[0], 'unit to order').id;
  }

  #courseOf(unit: UnitId): Course {
    const { jinking, bands } = this.#client.snapshot.rules;
    const range = jinking.on ? Math.ceil((bands.short + bands.medium) / 2) : 1;
    return this.#drafts.courses[unit] ?? { range };
  }

  #own(view: View, orders: readonly Order[]): Order[] {
    const player = must(this.#client.status.player, 'player');
    return orders.filter((order) => holds(player.seat, view, order, seatsOfSide(player)));
  }

  #show(changes: Partial<OrderSheet>): void {
    this.#sheet = { at: this.#client.status, sheet: this.sheet && { ...this.sheet, ...changes } };
    this.#changes.next();
  }
}

/** A player's seat, and those of its crewmates. */
export function seatsOfSide({ seat, crew }: Player): PlayerSeat[] {
  return [seat, ...crew.map((mate) => mate.seat)];
}

/** What a seat's crewmates have written, and what will be filled in for whoever has written nothing. */
export function ordersOfOthers(player: Player, view: View): Order[] {
  const { seat, crew } = player;
  if (isWholeSide(seat) || !view.awaited) return [];
  const spoken = [seat, ...crew.flatMap((mate) => (mate.orders ? mate.seat : []))];
  return [
    ...crew.flatMap(({ orders }) => orders ?? []),
    ...suggested(view).filter(
      (order) => !spoken.some((each) => holds(each, view, order, seatsOfSide(player))),
    ),
  ];
}

/** Those of a side's orders that are the sheet's to give. */
export function heldBy({ seat, seats, view }: OrderSheet, orders: readonly Order[]): Order[] {
  return orders.filter((order) => holds(seat, view, order, seats));
}

/** The whole side's orders as they stand, on which the odds of each depend. */
export function allOrders({ draft, others }: OrderSheet): readonly Order[] {
  return others.length === 0 ? draft : [...draft, ...others];
}

/** Those orders, and the shots that will follow the move, by which a forecast knows the guns' target. */
export function withTargets(sheet: OrderSheet): readonly Order[] {
  return sheet.targets.length === 0 ? allOrders(sheet) : [...allOrders(sheet), ...sheet.targets];
}

/** Whether this seat may give an order of this type to the selected unit. */
export function mayGive({ seat, seats, view, unit }: OrderSheet, type: Order['type']): boolean {
  return holds(seat, view, { type, unit }, seats);
}

/** The orders drafted for the selected unit, at any of its stations. */
export function ordersOf(sheet: OrderSheet): Order[] {
  return allOrders(sheet).filter((order) => order.unit === sheet.unit);
}

/** The selected ship, in the posture that it has been ordered to take. */
export function shipOf(sheet: OrderSheet): Ship {
  if (isInRound(sheet.view.phase)) throw new InputError('that is for a ship, in its own phases');
  return ordersOf(sheet).reduce(withPosture, byId(sheet.view.units, sheet.unit));
}

/** The selected ship or figure. */
export function actorOf({ units, unit }: OrderSheet): Figure | Ship {
  return byId(units, unit);
}

export function burnOf(sheet: OrderSheet): Hex {
  return ofType(ordersOf(sheet), 'burn')[0]?.burn ?? ZERO;
}

/** Does not compile if a schema here and its type have come to differ. */
export type SchemaChecks = [Matches<typeof draftsSchema, Drafts>];
