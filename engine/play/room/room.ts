// The `Room`, which runs a live battle for its players and referee. It ties this folder together:
// `connection.ts` takes commands, `actions.ts` judges them, `waiting.ts` plays on when nobody is
// awaited, and `stream.ts` applies each change. docs/reference/rooms.md describes its use.

import { isEqual } from 'es-toolkit';
import { map, noop, Observable, skip } from 'rxjs';
import { choose, count, parsed, type Problem } from '#engine/base';
import type { SideId, State } from '#engine/rules';
import {
  Chain,
  newRecording,
  sideLines,
  type BattleHeader,
  type Change,
  type PlayerSeat,
  type Scenario,
  type Seating,
} from '#engine/files';
import { decideAction } from './actions.ts';
import { connect } from './connection.ts';
import type { Who } from './feed.ts';
import { linksOf, numberFor, stateOf, type History, type Played } from './history.ts';
import { load } from './load.ts';
import { OutsideBots, type AskBot } from './outside-bots.ts';
import { actionSchema, type Action, type Transport } from './protocol.ts';
import { Stream } from './stream.ts';
import { seatingOf } from './table.ts';
import { Talk } from './talk.ts';
import { allUnready } from './waiting-room.ts';
import { isAwaited, isPaused, isWaitingToStart, nextChange, throwersOf } from './waiting.ts';

/** How a room is opened. */
export interface RoomOptions {
  /** What errors call its recording. */
  readonly file?: string;
  /**
   * Called before each step that the room would play by itself. The room goes on when `resume` is
   * called, which by default is at once.
   */
  readonly pause?: (resume: () => void) => void;
  /** Has its bots think elsewhere, as in another thread. By default they think here, and nothing else happens meanwhile. */
  readonly askBot?: AskBot;
}

/** The one authority over a battle. Commands come in from its seats; steps, snapshots and a feed for each seat go out. */
export class Room {
  readonly scenario: Scenario;
  /** What was wrong with the recording that it goes on from, such as a torn last line. */
  readonly warnings: readonly Problem[];
  /** Each step from the time of subscribing, with the snapshots on either side of it. */
  readonly steps$: Observable<Played>;
  /** The state after each step or undo. A late subscriber gets the latest at once. */
  readonly snapshots$: Observable<State>;
  /** Fires whenever its recording has grown. */
  readonly changes$: Observable<void>;
  /** Fires whenever a seat's draft has changed. See {@link Room.saveDrafts}. */
  readonly drafts$: Observable<void>;
  readonly #header: BattleHeader;
  readonly #stream: Stream;
  readonly #talk: Talk;
  readonly #chain: Chain;
  /** The recording that it began with, and then each line added. */
  readonly #pieces: string[];
  readonly #pause: NonNullable<RoomOptions['pause']>;
  readonly #outsideBots: OutsideBots | undefined;
  #isUnderWay = false;
  #isPausing = false;
  /** A cache of `frames`, which is filled only when they are asked for. */
  #frames: readonly Played[] = [];

  /** A room for a new battle. */
  static start(
    scenario: Scenario,
    seed: string,
    seating?: Partial<Seating>,
    options?: RoomOptions,
  ): Room {
    const room = new Room(newRecording(scenario, seed), options);
    if (seating) room.act({ type: 'arrange', seating });
    return room;
  }

  /** Goes on from the end of a recording, given as its text, with its seats and any pending orders and throws. */
  constructor(text: string, { file = 'recording', pause, askBot }: RoomOptions = {}) {
    const { header, history, ...read } = load(text, file);
    this.scenario = header.scenario;
    this.warnings = read.warnings;
    this.#header = header;
    this.#talk = new Talk(history.table.drafts);
    this.#chain = read.chain;
    this.#pieces = [read.text];
    this.#pause = pause ?? ((resume) => resume());
    this.#stream = new Stream(history, {
      onChange: (change) => this.#pieces.push(this.#chain.seal(change)),
    });
    this.steps$ = this.#stream.steps$;
    this.snapshots$ = this.#stream.snapshots$;
    const bots = askBot && new OutsideBots(askBot, () => this.proceed());
    if (bots) this.snapshots$.subscribe({ next: (state) => bots.keepTo(state), error: noop });
    this.#outsideBots = bots;
    this.changes$ = this.#stream.history$.pipe(
      skip(1),
      map(() => undefined),
    );
    this.drafts$ = this.#talk.drafts$.pipe(
      skip(1),
      map(() => undefined),
    );
  }

  /** Whether it was begun from one side's recording, so that its enemy is only assumed. */
  get isWhatIf(): boolean {
    return this.#header.whatIf === true;
  }

  /** The state before the first step. */
  get opening(): State {
    return this.#stream.history.opening;
  }

  /** The latest snapshot. */
  get state(): State {
    return stateOf(this.#stream.history);
  }

  /** The steps that have been played and not undone, each with the snapshots on either side of it. */
  get frames(): readonly Played[] {
    const { history } = this.#stream;
    if (this.#frames.at(-1) !== history.last?.frame)
      this.#frames = Array.from(linksOf(history), ({ frame }) => frame).reverse();
    return this.#frames;
  }

  get seating(): Seating {
    return seatingOf(this.history.table, this.history.bots);
  }

  /** Whether orders or dice are wanted of any player. */
  get isWaitingForPlayers(): boolean {
    return this.awaited.length > 0;
  }

  /** The seats of which orders, dice or leave to go on are wanted. */
  get awaited(): PlayerSeat[] {
    const { history, state } = this;
    const { players, asked } = history.table;
    const throwers = asked.flatMap((wanted) => throwersOf(history, wanted));
    return state.outcome
      ? []
      : players.filter((seat) => isAwaited(history, seat) || throwers.includes(seat));
  }

  /** Whether its people join one at a time, and say when to start. The `gather` action makes it so. */
  get hasWaitingRoom(): boolean {
    return this.history.table.waitingRoom !== null;
  }

  /** Whether the next step waits for a side in the waiting room to start. */
  get isWaitingToStart(): boolean {
    return !this.state.outcome && isWaitingToStart(this.history);
  }

  /** @internal The seats that have yet to say that they are ready. */
  get unready(): PlayerSeat[] {
    return this.state.outcome ? [] : allUnready(this.history.table);
  }

  /** Whether the next step waits for its referee's leave, and for no orders. */
  get isPaused(): boolean {
    return isPaused(this.history) && !this.isWaitingForPlayers;
  }

  /** The whole recording so far, which is also the save. */
  get recording(): string {
    return this.#pieces.join('');
  }

  /** The hash of the recording's last line. */
  get hash(): string {
    return this.#chain.hash;
  }

  /** A function that gives whatever has been added to the recording since it was last called: at first, all of it. */
  tail(): () => string {
    let taken = 0;
    return () => this.#pieces.slice(taken, (taken = this.#pieces.length)).join('');
  }

  /** A recording of only what one side has known so far. */
  recordingFor(side: SideId): string {
    return [...sideLines(this.#header, this.frames, side)].join('');
  }

  /** The places in `frames` of the steps that a side saw anything of. */
  stepsSeenBy(side: SideId | null): number[] {
    const seen = [...linksOf(this.#stream.history)].filter(
      ({ blind }) => side === null || !blind.includes(side),
    );
    return seen.map(({ length }) => length - 1).reverse();
  }

  /** Text that changes whenever a side has something new to answer: another step, or another throw. It rests on nothing hidden from that side. */
  questionFor(side: SideId): string {
    const { tally, table } = this.history;
    const throws = count([...table.thrown, ...table.asked], (each) => each.side === side);
    return `${numberFor(tally, side)} ${throws}`;
  }

  /** A transport to a player's seat, by its id, or to `REFEREE_SEAT`. */
  connect(seat: string): Transport {
    return this.#connect({ seat });
  }

  /** A transport that only watches: what one side sees or, with null, everything. */
  watch(side: SideId | null): Transport {
    const ids = this.scenario.sides.map(({ id }) => id);
    return this.#connect({ watches: side === null ? null : choose('side', side, ids) });
  }

  /** Does what a referee could, whether or not there is one. Throws an {@link InputError} if it cannot be done. */
  act(action: Action): void {
    const read = parsed('', actionSchema, action);
    const decision = (history: History): Change[] =>
      decideAction(history, read, { draftOf: this.#talk.draftsAt(history) });
    // Inside a subscriber the action is queued, and its refusal would be thrown to another caller,
    // so it is checked now as well.
    if (this.#stream.isBusy) decision(this.history);
    this.#stream.take(decision);
    if (this.#isUnderWay) this.proceed();
  }

  /** Adds to the recording the orders that seats have written and not committed, so that a room loaded from it has them. */
  saveDrafts(): void {
    this.#stream.take(({ table }) => {
      const drafts = this.#talk.drafts$.value;
      return isEqual(drafts, table.drafts) ? [] : [{ type: 'table', set: { drafts }, redo: true }];
    });
  }

  /** Sets the room going: from now on it plays whenever nobody is awaited. Any message from a seat does the same. */
  proceed(): void {
    this.#isUnderWay = true;
    if (this.#isPausing) return;
    this.#isPausing = true;
    this.#pause(() => {
      this.#stream.take((history) => {
        this.#isPausing = false;
        const change = nextChange(history, this.#outsideBots?.ordersOf.bind(this.#outsideBots));
        if (change?.type === 'step') this.proceed();
        return change ? [change] : [];
      });
    });
  }

  /** @internal */
  get history(): History {
    return this.#stream.history;
  }

  #connect(who: Who): Transport {
    return connect(
      {
        stream: this.#stream,
        talk: this.#talk,
        header: this.#header,
        proceed: this.proceed.bind(this),
      },
      who,
    );
  }
}
