import { Observable, Subject, type Subscription } from 'rxjs';
import { must } from '../errors.ts';
import type { Reason } from '../model/order-kind.ts';
import { isView, type Snapshot } from '../model/view.ts';
import type { Step } from '../play/step.ts';
import { readFaces } from '../play/table-dice.ts';
import type { Frame } from '../recording/replay.ts';
import { snapshotAfter } from '../room/history.ts';
import type { Action, FeedMessage, Message, RoomRequest, Transport } from '../room/protocol.ts';
import { applySideEvents } from '../views/evolve-view.ts';
import { OrderBook, type Drafts } from './order-book.ts';

/** A step as a client has it: with a side's events and views, or with the referee's. */
export type SeenFrame = Frame<Snapshot, Omit<Message<'step' | 'wholeStep'>, 'type'>> &
  Pick<Step, 'thrown' | 'edit'>;

/** One seat's picture of a battle, folded from its feed alone. It has never the seed, and a side's has never the state. */
export class Client {
  /** Fires whenever anything here has changed. */
  readonly changes$: Observable<void>;
  /** The orders that its player is writing. */
  readonly orders: OrderBook;
  readonly #changes = new Subject<void>();
  readonly #transport: Transport;
  readonly #subscription: Subscription;
  readonly #played: SeenFrame[] = [];
  /** The commands that have been sent and not yet answered, by their ids. */
  readonly #sent = new Map<number, { request: RoomRequest; resolve: (reason: Reason) => void }>();
  #frames: readonly SeenFrame[] | undefined;
  #welcome: Message<'welcome'> | undefined;
  #status: Message<'status'> | undefined;
  #id = 0;

  /** Joins the room at the other end of a transport, with any half-written orders that were kept. */
  constructor(transport: Transport, drafts?: Drafts) {
    this.changes$ = this.#changes.asObservable();
    this.orders = new OrderBook(this, this.#changes, drafts);
    this.#transport = transport;
    this.#subscription = transport.feed$.subscribe((message) => this.#take(message));
    this.rejoin();
  }

  /** Until the room has answered, nothing else here can be read. */
  get isJoined(): boolean {
    return this.#status !== undefined;
  }

  /** The battle's name and opening, and the side's briefing and hints. */
  get welcome(): Message<'welcome'> {
    return must(this.#welcome, 'welcome yet');
  }

  /** What the room wants of this seat, and what it may do. */
  get status(): Message<'status'> {
    return must(this.#status, 'status yet');
  }

  /** The steps that stand, each with the snapshots on either side of it. */
  get frames(): readonly SeenFrame[] {
    return (this.#frames ??= [...this.#played]);
  }

  /** A side's view, or the state for a seat that sees everything. */
  get snapshot(): Snapshot {
    return this.#played.at(-1)?.after ?? this.welcome.opening;
  }

  /** After a transport has been cut, asks for whatever it has missed, and repeats what has had no answer. */
  rejoin(): void {
    this.#transport.send({ type: 'join', ...(this.#status && { after: this.#status.step }) });
    for (const { request } of this.#sent.values()) this.#transport.send(request);
  }

  /** Asks the room to do something at this step, or at an earlier one that it was meant for. Gives the reason, if it is refused. */
  send(action: Action, step = this.status.step): Promise<Reason> {
    const id = (this.#id = Math.max(this.#id, this.status.lastId) + 1);
    const request = { type: 'command', id, step, action } as const;
    const answer = new Promise<Reason>((resolve) => this.#sent.set(id, { request, resolve }));
    this.#transport.send(request);
    return answer;
  }

  /** Does what the room wants: gives the orders in hand, lets play go on, or makes a throw. With no dice typed, the battle's own make it. */
  async commit(dice = ''): Promise<Reason> {
    const { wait } = this.status;
    if (wait.for === 'go') return this.send({ type: 'go' });
    if (wait.for !== 'dice') return this.send({ type: 'commit', orders: this.orders.hand() });
    const { side, actor, purpose } = wait.wanted;
    const faces = dice.trim() === '' ? null : readFaces(dice, wait.wanted);
    return this.send({ type: 'throw', side, actor, purpose, faces });
  }

  close(): void {
    this.#subscription.unsubscribe();
  }

  #take(message: FeedMessage): void {
    switch (message.type) {
      case 'welcome':
        [this.#welcome, this.#played.length] = [message, 0];
        break;
      case 'step':
      case 'wholeStep':
        this.#played.push(frameOf(this.snapshot, message));
        break;
      case 'rewind':
        this.#played.length = this.#played.findLastIndex(({ step }) => step <= message.to) + 1;
        break;
      case 'refused':
        this.#settle((id) => id === message.id, message.reason);
        return;
      case 'status':
        this.#status = message;
        this.#settle((id) => id <= message.lastId, undefined);
        this.#changes.next();
        return;
    }
    this.#frames = undefined;
  }

  #settle(isMeant: (id: number) => boolean, reason: Reason): void {
    for (const [id, { resolve }] of this.#sent)
      if (isMeant(id) && this.#sent.delete(id)) resolve(reason);
  }
}

function frameOf(before: Snapshot, step: Message<'step' | 'wholeStep'>): SeenFrame {
  if (step.type === 'step' && isView(before))
    return { ...step, before, after: applySideEvents(before, step.events) };
  if (step.type === 'wholeStep' && !isView(before))
    return { ...step, before, after: snapshotAfter(before, step.events) };
  throw new Error('This step is from another feed');
}
