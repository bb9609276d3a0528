// A player's or referee's end of a connection to a room. A `Client` builds its picture of the
// battle from the messages that it is sent, and sends its seat's commands back. The viewer and the
// terminal draw only what a client has.

import { isEqual } from 'es-toolkit';
import { Observable, Subject, type Subscription } from 'rxjs';
import { must, type Hex } from '#engine/base';
import {
  applySideEvents,
  isView,
  readFaces,
  type Reason,
  type Snapshot,
  type Step,
} from '#engine/rules';
import type { Frame } from '#engine/files';
import type { Action, FeedMessage, Message, Transport } from '../room/protocol.ts';
import { draftKey, snapshotAfter } from '../room/shared-with-clients.ts';
import { CommandQueue } from './command-queue.ts';
import { OrderBook, type Drafts } from './order-book.ts';

/** A step as a client has it: with a side's events and views, or with the referee's. */
export type SeenFrame = Frame<Snapshot, Omit<Message<'step' | 'wholeStep'>, 'type'>> &
  Pick<Step, 'thrown' | 'edit'>;

const CLOSED = 'this seat is no longer in the room';

type Story = Message<'welcome' | 'step' | 'wholeStep' | 'rewind'>;

/**
 * One seat's picture of a battle, built from its feed alone. No client ever has the seed, and a
 * side's client never has the whole state.
 */
export class Client {
  /** Fires whenever anything here has changed, and completes when it is closed. */
  readonly changes$: Observable<void>;
  /** The hexes that its crewmates and the referee point at. */
  readonly points$: Observable<Message<'pointed'>>;
  /** The orders that its player is writing. */
  readonly orders: OrderBook;
  readonly #changes = new Subject<void>();
  readonly #points = new Subject<Message<'pointed'>>();
  readonly #transport: Transport;
  #subscription: Subscription | undefined;
  readonly #played: SeenFrame[] = [];
  /** The messages since the last status, which count only once the next has come. */
  readonly #arriving: Story[] = [];
  readonly #commands: CommandQueue;
  #frames: readonly SeenFrame[] | undefined;
  #welcome: Message<'welcome'> | undefined;
  #status: Message<'status'> | undefined;
  /** The room may have missed a draft while the transport was cut, so each new connection checks that it has it. */
  #isFresh = true;
  #lastDraftId = 0;
  /**
   * The turn, round and phase (as a `draftKey`) of the last draft that was sent. It is cleared when
   * the room confirms that it has that draft.
   */
  #unconfirmedTime: string | undefined;
  #isClosed = false;

  /** Joins the room at the other end of a transport, with any half-written orders that were kept. */
  constructor(transport: Transport, drafts?: Drafts) {
    this.changes$ = this.#changes.asObservable();
    this.points$ = this.#points.asObservable();
    this.orders = new OrderBook(this, this.#changes, drafts, () => {
      this.#commands.withdrawCommitsOtherThan(this.orders.sheet?.draft);
      this.#showDraft();
    });
    this.#commands = new CommandQueue({
      send: (request) => transport.send(request),
      lastId: () => this.status.lastId,
      onChange: () => this.#changes.next(),
    });
    this.#transport = transport;
    this.rejoin();
  }

  /** Whether the room has answered. Until it has, nothing else here can be read. */
  get isJoined(): boolean {
    return this.#status !== undefined;
  }

  /** Whether it has been closed, or its seat has gone. */
  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Whether what it last committed has yet to be taken or refused, as while its transport is cut. */
  get isSending(): boolean {
    return this.#commands.isWaiting;
  }

  /** The battle's name and opening, and the side's briefing and hints. */
  get welcome(): Message<'welcome'> {
    return must(this.#welcome, 'welcome yet');
  }

  /** What the room wants of this seat, and what it may do. */
  get status(): Message<'status'> {
    return must(this.#status, 'status yet');
  }

  /** The steps that have been played and not undone, each with the snapshots on either side of it. */
  get frames(): readonly SeenFrame[] {
    return (this.#frames ??= [...this.#played]);
  }

  /** A side's view, or the state for a seat that sees everything. */
  get snapshot(): Snapshot {
    return this.#played.at(-1)?.after ?? this.welcome.opening;
  }

  /** After a transport has been cut, asks for whatever it has missed, and repeats what has had no answer. */
  rejoin(): void {
    this.#isFresh = true;
    // A feed that fails has only been cut, and can be listened to again.
    if (this.#subscription?.closed ?? true)
      this.#subscription = this.#transport.feed$.subscribe({
        next: (message) => this.#take(message),
        error: () => undefined,
        complete: () => this.close(),
      });
    const after = this.#lastHeard;
    this.#transport.send({ type: 'join', ...(after !== undefined && { after }) });
    this.#commands.repeat();
  }

  /** Asks the room to do something at this step, or at an earlier one that it was meant for. Gives the reason, if it is refused. */
  send(action: Action, step = this.status.step): Promise<Reason> {
    if (this.#isClosed) return Promise.resolve(CLOSED);
    return this.#commands.add(action, step);
  }

  /**
   * Does what the room is waiting for: gives the drafted orders, lets play go on, or makes a throw.
   * If no dice are typed, the program throws them from the battle's seed.
   */
  async commit(dice = ''): Promise<Reason> {
    const { wait } = this.status;
    if (wait.for === 'go') return this.send({ type: 'go' });
    if (wait.for !== 'dice') return this.send({ type: 'commit', orders: this.orders.hand() });
    const { side, actor, purpose } = wait.wanted;
    const faces = dice.trim() === '' ? null : readFaces(dice, wait.wanted);
    return this.send({ type: 'throw', side, actor, purpose, faces });
  }

  /** Shows its side a hex of space, or a place on a map. */
  point(at: Hex, map?: string): void {
    this.#transport.send({ type: 'point', at, map });
  }

  close(): void {
    this.#isClosed = true;
    this.#subscription?.unsubscribe();
    this.#commands.refuseAll(CLOSED);
    this.#changes.complete();
  }

  #showDraft(): void {
    const orders = this.orders.written;
    if (!orders) return;
    const draftId = ++this.#lastDraftId;
    this.#unconfirmedTime = draftKey(this.snapshot);
    this.#transport.send({ type: 'draft', step: this.status.step, orders, draftId });
  }

  /**
   * Keeps the orders on screen the same as those that the room would play. If they differ, the
   * room's copy wins, since the seat may be open on another device. The exception is when a newer
   * draft from this client has yet to reach the room.
   */
  #reconcileDraft(isNewSheet: boolean): void {
    const { player } = this.status;
    if (!player) return;
    const time = draftKey(this.snapshot);
    const isAhead = this.#unconfirmedTime === time;
    if (!isAhead && (player.given ?? player.draft)) {
      // Orders that have been given need no draft: the room hands them back itself.
      this.orders.follow(player.draft);
      return;
    }
    const isHandedBack = !isAhead && isEqual(this.orders.drafts.orders[time], player.returned);
    if (isNewSheet && !isHandedBack) this.#showDraft();
  }

  #take(message: FeedMessage): void {
    if (message.type === 'status') {
      for (const each of this.#arriving.splice(0)) this.#apply(each);
      const old = this.#status;
      this.#status = message;
      const isNewSheet =
        this.#isFresh || message.step !== old?.step || message.wait.for !== old.wait.for;
      this.#isFresh = false;
      this.#reconcileDraft(isNewSheet);
      this.#changes.next();
    } else if (message.type === 'drafted') {
      if (message.draftId === this.#lastDraftId) this.#unconfirmedTime = undefined;
    } else if (message.type === 'pointed') {
      this.#points.next(message);
    } else if (message.type === 'taken' || message.type === 'refused') {
      this.#commands.answer(message);
    } else {
      this.#arriving.push(message);
    }
  }

  /** The number of the last step that has arrived, even if the messages after it were cut off. */
  get #lastHeard(): number | undefined {
    const last = this.#arriving.at(-1);
    if (!last) return this.#status?.step;
    return last.type === 'welcome' ? 0 : last.type === 'rewind' ? last.to : last.step;
  }

  /** Applies one message to the list of steps. A step that arrives twice replaces its earlier copy. */
  #apply(message: Story): void {
    const kept =
      message.type === 'welcome' ? 0 : message.type === 'rewind' ? message.to : message.step - 1;
    this.#played.length = this.#played.findLastIndex(({ step }) => step <= kept) + 1;
    if (message.type === 'welcome') this.#welcome = message;
    else if (message.type !== 'rewind') this.#played.push(frameOf(this.snapshot, message));
    this.#frames = undefined;
  }
}

function frameOf(before: Snapshot, step: Message<'step' | 'wholeStep'>): SeenFrame {
  if (step.type === 'step' && isView(before))
    return { ...step, before, after: applySideEvents(before, step.events) };
  if (step.type === 'wholeStep' && !isView(before))
    return { ...step, before, after: snapshotAfter(before, step.events) };
  throw new Error('This step is from another feed');
}
