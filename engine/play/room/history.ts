// A room hosts one battle for its players. This is the room's immutable state: the steps that
// stand, those that were undone and can be redone, and the `Table` of who is seated and what orders
// are in hand. `fold` gives the history that follows each change.

import { observe, type SideId, type State, type Step } from '#engine/rules';
import { checkIsNext, type Change, type Frame, type Seating, type Table } from '#engine/files';
import { snapshotAfter } from './shared-with-clients.ts';
import { afterEdit, afterPhase, beforePhase, NEW_TABLE, reopened } from './table.ts';

/** A step, with its dice and its snapshots. */
export type Played = Frame<State, Step & { readonly seed: string }>;

/** How many steps and rewinds there have been, and how many of those each side did not see. */
interface Tally {
  readonly all: number;
  readonly unseen: ReadonlyMap<SideId, number>;
}

/**
 * A step that has not been undone, as a node of a linked list that runs backward, so that adding
 * one costs the same however many came before.
 */
export interface Link {
  readonly frame: Played;
  /** The sides that saw nothing of it. */
  readonly blind: readonly SideId[];
  /** The orders in it that were given for players who had not committed. */
  readonly skipped: Table['given'];
  /** The ids of the seats that gave orders for it, or had them given. It is null for a step that waited for no seat. */
  readonly committed: readonly string[] | null;
  /** The tally and the table as this step left them. */
  readonly tally: Tally;
  readonly table: Table;
  readonly length: number;
  readonly previous: Link | undefined;
}

/** A step that can be redone, with the standing and pending orders that there were after it. */
interface Undone {
  readonly frame: Played;
  readonly committed: Link['committed'];
  readonly inHand: Pick<Table, 'standing' | 'returned'>;
  readonly next: Undone | undefined;
}

/** All that a room knows. */
export interface History {
  readonly opening: State;
  /** Each side's bot, as its scenario has it. */
  readonly bots: Seating['bots'];
  readonly last: Link | undefined;
  readonly undone: Undone | undefined;
  readonly seed: string;
  readonly table: Table;
  readonly tally: Tally;
  /** Each seat's last command. */
  readonly commands: ReadonlyMap<string, NonNullable<Change['by']>>;
  /** How the tally stood when each seat last gave orders. */
  readonly lastOrders: ReadonlyMap<string, Tally>;
}

export function newHistory(opening: State, seed: string, bots: History['bots'] = {}): History {
  const tally = { all: 0, unseen: new Map() };
  return {
    opening,
    bots,
    last: undefined,
    undone: undefined,
    seed,
    table: NEW_TABLE,
    tally,
    commands: new Map(),
    lastOrders: new Map(),
  };
}

export function stateOf({ last, opening }: History): State {
  return last?.frame.after ?? opening;
}

/** The steps that have been played and not undone, the latest first. */
export function* linksOf({ last }: History): Iterable<Link> {
  for (let link = last; link; link = link.previous) yield link;
}

/** A step's number for a side, or with null for the referee. It counts only what was seen, so a gap betrays nothing. */
export function numberFor({ all, unseen }: Tally, side: SideId | null): number {
  return all - (side === null ? 0 : (unseen.get(side) ?? 0));
}

/**
 * Applies one change to a history. It throws no dice and judges nothing, so a recording is loaded
 * by applying each of its lines.
 */
export function fold(history: History, change: Change): History {
  const { by } = change;
  const next = { ...history, ...effectOf(history, change) };
  if (!by) return next;
  const { commands, lastOrders, tally } = history;
  const isOrders = change.type === 'table' && change.set.given !== undefined;
  return {
    ...next,
    commands: new Map(commands).set(by.seat, by),
    lastOrders: isOrders ? new Map(lastOrders).set(by.seat, tally) : lastOrders,
  };
}

function effectOf(history: History, change: Change): Partial<History> {
  const undone = change.redo && history.undone;
  switch (change.type) {
    case 'step':
      return stepped(history, change);
    case 'rewind':
      return rewound(history, change);
    case 'reseed':
      return { seed: change.seed, undone };
    case 'table':
      return { table: { ...history.table, ...change.set }, undone };
  }
}

function stepped(history: History, change: Change & { readonly type: 'step' }): Partial<History> {
  const { last: previous, seed } = history;
  const { turn, phase, orders, thrown, people, edit, events } = change;
  const before = stateOf(history);
  checkIsNext(before, change);
  const after = snapshotAfter(before, events);
  const frame = {
    turn,
    phase,
    orders,
    ...(thrown && { thrown }),
    ...(people && { people }),
    ...(edit && { edit }),
    events,
    seed,
    before,
    after,
  };
  const blind = edit
    ? before.sides.map(({ id }) => id).filter((side) => observe(frame, side).length === 0)
    : [];
  const redone = change.redo && history.undone;
  const played = edit ? afterEdit(history.table, edit, blind) : afterPhase(history.table, frame);
  const table: Table = redone
    ? { ...played, ...(!edit && redone.inHand), pace: 'stopped' }
    : played;
  const tally = counted(history.tally, blind);
  const length = (previous?.length ?? 0) + 1;
  const skipped = edit ? [] : history.table.given.filter((each) => each.skipped);
  const committed = redone ? redone.committed : committedTo(history, frame);
  return {
    last: { frame, blind, skipped, committed, tally, table, length, previous },
    undone: redone?.next,
    table,
    tally,
  };
}

function committedTo({ table }: History, { edit }: Played): Link['committed'] {
  return edit || table.players.length === 0 ? null : table.given.map(({ seat }) => seat.id);
}

function rewound(
  history: History,
  { keep, redo }: Change & { readonly type: 'rewind' },
): Partial<History> {
  let { last, undone, table, seed } = history;
  let blind = history.opening.sides.map(({ id }) => id);
  for (; last && last.length > keep; last = last.previous) {
    const { frame, committed, blind: unseeing } = last;
    const inHand = { standing: table.standing, returned: reopened(table, () => true).returned };
    undone = { frame, committed, inHand, next: undone };
    table = frame.edit
      ? afterEdit(table, frame.edit, unseeing)
      : beforePhase(table, last.table, redo && frame);
    blind = blind.filter((side) => unseeing.includes(side));
    seed = frame.seed;
  }
  return { last, undone: redo && undone, table, seed, tally: counted(history.tally, blind) };
}

function counted({ all, unseen }: Tally, blind: readonly SideId[]): Tally {
  const more = blind.map((side) => [side, (unseen.get(side) ?? 0) + 1] as const);
  return { all: all + 1, unseen: more.length > 0 ? new Map([...unseen, ...more]) : unseen };
}
