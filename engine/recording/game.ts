import { map, startWith, Subject, type Observable } from 'rxjs';
import type { Edit } from '../battle/edits.ts';
import { applyEvents } from '../battle/evolve.ts';
import type { Order, Orders } from '../battle/orders.ts';
import { byId, type State } from '../battle/state.ts';
import { view } from '../battle/view.ts';
import { botIdSchema, BOTS, type BotId } from '../bots/bots.ts';
import { captainsDie } from '../bots/die.ts';
import { seededDice } from '../dice/dice.ts';
import { InputError, type Problem } from '../errors.ts';
import { choose } from '../names.ts';
import { hasChoice, suggestOrders } from '../play/choices.ts';
import { readEdit, readOrders, readThrown } from '../play/read-orders.ts';
import { stepOf, type Step, type StepInput } from '../play/step.ts';
import { throwWanted, type TableThrow, type WantedThrow } from '../play/table-dice.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { BattleHeader } from './format.ts';
import { readRecording } from './reader.ts';
import { Recorder } from './recorder.ts';
import type { SideRecording } from './recording.ts';
import { opening, replay, type Frame } from './replay.ts';
import { sideLines } from './side.ts';
import { whatIf } from './what-if.ts';

/** Who commands a side. */
export type Seat = 'person' | BotId;
/** Seats under their sides' ids. A side that is left out has its scenario's bot. */
export type Seats = Readonly<Record<string, Seat>>;

/** How far undo and redo go. */
type Reach = 'decision' | 'step';

type Played = Frame<State, Step & { readonly seed: string }>;

/** A battle that people and bots play a step at a time, with its history, undo and its recording. */
export class Game {
  readonly scenario: Scenario;
  /** What was wrong with the recording that it goes on from, such as a torn last line. */
  readonly warnings: readonly Problem[];
  /** The state before the first step. */
  readonly opening: State;
  /** The steps that stand, after each change. A late subscriber gets the latest at once. */
  readonly frames$: Observable<readonly Played[]>;

  readonly #changes = new Subject<void>();
  readonly #played: Played[];
  /** A copy of those, made only when it is asked for, so that a step costs the same however many came before. */
  #frames: readonly Played[] | undefined;
  readonly #seats = new Map<string, Seat>();
  readonly #header: BattleHeader;
  readonly #recorder: Recorder;
  /** The recording that it began with, and then each line added. */
  readonly #pieces: string[];
  #seed: string;
  #undone: readonly Played[] = [];

  /** A new game of a scenario. */
  static start(scenario: Scenario, seed: string, seats: Seats = {}): Game {
    return new Game(new Recorder(scenario, seed).header, seats);
  }

  /**
   * A new game from after `keep` steps of one side's recording. The enemy is what that side ever
   * learned of it, and is otherwise assumed.
   */
  static whatIf(recording: SideRecording, keep: number, seed: string, seats: Seats = {}): Game {
    const { scenario, start } = whatIf(recording, keep, seed);
    return new Game(new Recorder(scenario, seed, start).header, seats);
  }

  /** Goes on from the end of a recording, given as its text. */
  constructor(text: string, seats: Seats = {}, file = 'recording') {
    const recording = readRecording(text, file);
    if (recording.kind === 'side') {
      throw new InputError({
        file,
        message: "one side's recording cannot be played on, but a what-if can start from it",
      });
    }
    this.warnings = recording.warnings;
    this.scenario = recording.scenario;
    this.opening = opening(recording);
    this.#played = [...replay(recording)];
    this.frames$ = this.#changes.pipe(
      startWith(undefined),
      map(() => this.frames),
    );
    this.seat(seats);
    this.#header = recording;
    this.#recorder = Recorder.after(recording);
    this.#seed = recording.nextSeed;
    const end = `"${recording.hash}"}`;
    this.#pieces = [`${text.slice(0, text.lastIndexOf(end))}${end}\n`];
  }

  /** The steps that stand, each with the snapshots on either side of it. */
  get frames(): readonly Played[] {
    return (this.#frames ??= [...this.#played]);
  }

  /** The last of them. */
  get lastFrame(): Played | undefined {
    return this.#played.at(-1);
  }

  /** The latest snapshot. */
  get state(): State {
    return this.lastFrame?.after ?? this.opening;
  }

  /** The whole recording so far, which is also the save. */
  get recording(): string {
    return this.#pieces.join('');
  }

  /** A function that gives whatever has been added to the recording since it was last called: at first, all of it. */
  tail(): () => string {
    let taken = 0;
    return () => this.#pieces.slice(taken, (taken = this.#pieces.length)).join('');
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

  /** A recording of only what one side has known so far. */
  recordingFor(side: string): string {
    return [...sideLines(this.#header, this.frames, side)].join('');
  }

  /** Gives some sides to other commanders, from the next step on. */
  seat(seats: Seats): void {
    const ids = this.scenario.sides.map(({ id }) => id);
    for (const [side, seat] of Object.entries(seats)) {
      this.#seats.set(
        choose('side', side, ids),
        choose('seat', seat, ['person', ...botIdSchema.options]),
      );
    }
  }

  /** Who commands a side. */
  seatOf(side: string): Seat {
    return this.#seats.get(side) ?? byId(this.scenario.sides, side).bot;
  }

  /**
   * Plays the next step, with any dice from the table. A side left out gets its bot's orders or, for
   * a person, sensible ones.
   */
  play(orders: Orders = {}, thrown: readonly TableThrow[] = []): void {
    this.#take({ orders: this.#filledIn(orders), thrown: readThrown(thrown) });
    this.#undone = [];
  }

  /** The next throw that `play` would need from these sides' players, after those already thrown. */
  throwWanted(
    orders: Orders,
    sides: readonly string[],
    thrown: readonly TableThrow[] = [],
  ): WantedThrow | undefined {
    if (sides.length === 0) return undefined;
    return throwWanted(this.state, this.#filledIn(orders), seededDice(this.#seed), {
      sides,
      thrown,
    });
  }

  /** Makes a referee's edit, even after the end. Throws an {@link InputError} if it cannot be made. */
  edit(edit: Edit): void {
    this.#take({ orders: {}, edit: readEdit(edit) });
    this.#undone = [];
  }

  /** Takes back the last decision and all since, or just the last step. Gives that step's orders. */
  undo(reach: Reach = 'decision'): Orders | undefined {
    const keep = reach === 'step' ? this.frames.length - 1 : this.#lastDecision();
    if (keep < 0) return undefined;
    const undone = [...this.frames.slice(keep), ...this.#undone];
    this.rewind(keep);
    this.#undone = undone;
    return undone[0]?.orders;
  }

  /** Plays what was undone again, up to the next decision or by one step, with the same dice. */
  redo(reach: Reach = 'decision'): void {
    for (let [next] = this.#undone; next; [next] = this.#undone) {
      if (next.seed !== this.#seed) this.#changeSeed(next.seed);
      this.#undone = this.#undone.slice(1);
      this.#take(next);
      const [following] = this.#undone;
      if (reach === 'step' || (following && this.#isDecision(following))) return;
    }
  }

  /** Takes back all but the first `keep` steps. */
  rewind(keep: number): void {
    const first = this.frames[keep];
    if (!first) return;
    this.#pieces.push(this.#recorder.rewind(keep));
    this.#seed = first.seed;
    this.#undone = [];
    this.#played.length = keep;
    this.#changed();
  }

  /** Gives the steps to come other dice. */
  reseed(seed: string): void {
    this.#changeSeed(seed);
    this.#undone = [];
  }

  #changeSeed(seed: string): void {
    this.#pieces.push(this.#recorder.reseed(seed));
    this.#seed = seed;
  }

  #decidersIn(state: State): string[] {
    return state.awaiting.filter(
      (side) => this.seatOf(side) === 'person' && hasChoice(view(state, side)),
    );
  }

  /** A step that a person had a hand in: by orders, dice or an edit. */
  #isDecision({ before, edit, thrown }: Played): boolean {
    return (edit ?? thrown) !== undefined || this.#decidersIn(before).length > 0;
  }

  #lastDecision(): number {
    return this.#played.findLastIndex((frame) => this.#isDecision(frame));
  }

  #filledIn(orders: Orders): Orders {
    const { state } = this;
    if (state.outcome) throw new InputError('The battle is over.');
    const filled = state.awaiting
      .filter((side) => !Object.hasOwn(orders, side))
      .map((side) => [side, this.#ordersFor(state, side)] as const);
    return readOrders({ ...Object.fromEntries(filled), ...orders }, state.sides);
  }

  #ordersFor(state: State, side: string): readonly Order[] {
    const [seat, known] = [this.seatOf(side), view(state, side)];
    return seat === 'person'
      ? suggestOrders(known)
      : BOTS[seat].play(known, captainsDie(this.#seed, state, side));
  }

  #take(input: StepInput): void {
    const [before, seed] = [this.state, this.#seed];
    const step = stepOf(before, input, seededDice(seed));
    const after = applyEvents(before, step.events);
    this.#pieces.push(this.#recorder.step(step));
    this.#played.push({ ...step, seed, before, after });
    this.#changed();
  }

  #changed(): void {
    this.#frames = undefined;
    this.#changes.next();
  }
}
