import { BehaviorSubject, type Observable } from 'rxjs';
import type { Order, Orders } from '../battle/orders.ts';
import { byId, type State } from '../battle/state.ts';
import { view } from '../battle/view.ts';
import { BOTS, type BotId } from '../bots/bots.ts';
import { InputError } from '../errors.ts';
import { choose } from '../names.ts';
import { Battle, type Step } from '../play/battle.ts';
import { captainsDie } from '../play/captains.ts';
import { hasChoice, suggestOrders } from '../play/choices.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { readRecording } from './reader.ts';
import { Recorder } from './recorder.ts';
import { opening, replay, type Frame } from './replay.ts';

/** Who commands a side. */
export type Seat = 'person' | BotId;
/** Seats under their sides' ids. A side that is left out has its scenario's bot. */
export type Seats = Readonly<Record<string, Seat>>;

type Played = Frame<State, Step & { readonly seed: string }>;

/** A battle that people and bots play a step at a time, with its history, undo and its recording. */
export class Game {
  readonly scenario: Scenario;
  /** The state before the first step. */
  readonly opening: State;
  /** The steps that stand, after each change. A late subscriber gets the latest at once. */
  readonly frames$: Observable<readonly Played[]>;

  readonly #frames: BehaviorSubject<readonly Played[]>;
  readonly #seats: ReadonlyMap<string, Seat>;
  readonly #recorder: Recorder;
  #text: string;
  #seed: string;
  #undone: readonly Played[] = [];

  /** A new game of a scenario. */
  static start(scenario: Scenario, seed: string, seats: Seats = {}): Game {
    return new Game(new Recorder(scenario, seed).header, seats);
  }

  /** Goes on from the end of a recording, given as its text. */
  constructor(text: string, seats: Seats = {}, file = 'recording') {
    const recording = readRecording(text, file);
    if (recording.kind === 'side') {
      throw new InputError({
        file,
        message: "one side's recording holds too little to play on from",
      });
    }
    const ids = recording.scenario.sides.map(({ id }) => id);
    this.scenario = recording.scenario;
    this.opening = opening(recording);
    this.#frames = new BehaviorSubject<readonly Played[]>([...replay(recording)]);
    this.frames$ = this.#frames.asObservable();
    this.#seats = new Map(
      Object.entries(seats).map(([side, seat]) => [choose('side', side, ids), seat]),
    );
    this.#recorder = Recorder.after(recording);
    this.#seed = recording.nextSeed;
    const end = `"${recording.hash}"}`;
    this.#text = `${text.slice(0, text.lastIndexOf(end))}${end}\n`;
  }

  /** The steps that stand, each with the snapshots on either side of it. */
  get frames(): readonly Played[] {
    return this.#frames.value;
  }

  /** The latest snapshot. */
  get state(): State {
    return this.frames.at(-1)?.after ?? this.opening;
  }

  /** The whole recording so far, which is also the save. */
  get recording(): string {
    return this.#text;
  }

  /** The hash of that recording's last line. */
  get hash(): string {
    return this.#recorder.hash;
  }

  /** The sides whose person has something to decide in the next step. */
  get deciders(): string[] {
    return this.#decidersIn(this.state);
  }

  get canUndo(): boolean {
    return this.#lastDecision() >= 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Who commands a side. */
  seatOf(side: string): Seat {
    return this.#seats.get(side) ?? byId(this.scenario.sides, side).bot;
  }

  /** Plays the next step. A side left out gets its bot's orders or, for a person, sensible ones. */
  play(orders: Orders = {}): void {
    const { state } = this;
    const filled = state.awaiting
      .filter((side) => !Object.hasOwn(orders, side))
      .map((side) => [side, this.#ordersFor(state, side)] as const);
    this.#submit({ ...Object.fromEntries(filled), ...orders });
    this.#undone = [];
  }

  /** Takes back the last step that a person decided, and all since. Gives that step's orders. */
  undo(): Orders | undefined {
    const keep = this.#lastDecision();
    if (keep < 0) return undefined;
    const undone = [...this.frames.slice(keep), ...this.#undone];
    this.rewind(keep);
    this.#undone = undone;
    return undone[0]?.orders;
  }

  /** Plays what was undone again, up to the next decision. The same orders get the same dice. */
  redo(): void {
    for (let [next] = this.#undone; next; [next] = this.#undone) {
      if (next.seed !== this.#seed) this.#changeSeed(next.seed);
      this.#undone = this.#undone.slice(1);
      this.#submit(next.orders);
      if (this.deciders.length > 0) return;
    }
  }

  /** Takes back all but the first `keep` steps. */
  rewind(keep: number): void {
    const first = this.frames[keep];
    if (!first) return;
    this.#text += this.#recorder.rewind(keep);
    this.#seed = first.seed;
    this.#undone = [];
    this.#frames.next(this.frames.slice(0, keep));
  }

  /** Gives the steps to come other dice. */
  reseed(seed: string): void {
    this.#changeSeed(seed);
    this.#undone = [];
  }

  #changeSeed(seed: string): void {
    this.#text += this.#recorder.reseed(seed);
    this.#seed = seed;
  }

  #decidersIn(state: State): string[] {
    return state.awaiting.filter(
      (side) => this.seatOf(side) === 'person' && hasChoice(view(state, side)),
    );
  }

  #lastDecision(): number {
    return this.frames.findLastIndex(({ before }) => this.#decidersIn(before).length > 0);
  }

  #ordersFor(state: State, side: string): readonly Order[] {
    const [seat, known] = [this.seatOf(side), view(state, side)];
    return seat === 'person'
      ? suggestOrders(known)
      : BOTS[seat].play(known, captainsDie(this.#seed, state, side));
  }

  #submit(orders: Orders): void {
    const before = this.state;
    const battle = new Battle(before, this.#seed);
    const played: Played[] = [];
    battle.steps$.subscribe((step) =>
      played.push({ ...step, seed: this.#seed, before, after: battle.state }),
    );
    battle.submit(orders);
    for (const step of played) this.#text += this.#recorder.step(step);
    this.#frames.next([...this.frames, ...played]);
  }
}
