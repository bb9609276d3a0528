import { freeze } from 'immer';
import { concatMap, map, scan, shareReplay, startWith, Subject, type Observable } from 'rxjs';
import type { Edit } from '../battle/edits.ts';
import type { BattleEvent } from '../battle/events.ts';
import { applyEvents } from '../battle/evolve.ts';
import type { Transition } from '../battle/observe.ts';
import type { Orders } from '../battle/orders.ts';
import type { State } from '../battle/state.ts';
import { seededDice, type Dice } from '../dice/dice.ts';
import { InputError } from '../errors.ts';
import { readEdit, readOrders, readThrown } from './read-orders.ts';
import { stepOf, type Step, type StepInput } from './step.ts';
import type { TableThrow } from './table-dice.ts';

/** A battle in play, as a stream of events and of the frozen snapshots that they fold into. */
export class Battle {
  /** Each step from the time of subscribing, with the snapshots on either side of it. */
  readonly steps$: Observable<Step & Transition>;
  /** Each event from the time of subscribing. When one arrives, its whole step has been applied. */
  readonly events$: Observable<BattleEvent>;
  /** The state after each step. A late subscriber gets the latest at once. */
  readonly snapshots$: Observable<State>;

  readonly #steps = new Subject<Step & Pick<Transition, 'before'>>();
  readonly #queue: StepInput[] = [];
  readonly #dice: Dice;
  #state: State;
  #playing = false;

  /** Starts from any state, with dice from a seed or with dice of your own. */
  constructor(start: State, dice: string | Dice) {
    this.#dice = typeof dice === 'string' ? seededDice(dice) : dice;
    this.#state = freeze(start, true);
    const folded$ = this.#steps.pipe(
      scan((state, step) => applyEvents(state, step.events), this.#state),
      startWith(this.#state),
      shareReplay(1),
    );
    // Subscribed first, so that `state` is current for every other subscriber.
    folded$.subscribe((state) => (this.#state = state));
    this.snapshots$ = folded$;
    this.steps$ = this.#steps.pipe(map((step) => ({ ...step, after: this.#state })));
    this.events$ = this.steps$.pipe(concatMap(({ events }) => events));
    if (start.outcome) this.#steps.complete();
  }

  /** The latest snapshot. */
  get state(): State {
    return this.#state;
  }

  /**
   * Plays the next step with these orders, and any dice from the table. Called from inside a subscriber, it waits until every
   * subscriber has seen the current step, and is dropped if the battle has ended by then.
   */
  submit(orders: Orders = {}, thrown: readonly TableThrow[] = []): void {
    this.#take({ orders: readOrders(orders, this.#state.sides), thrown: readThrown(thrown) });
  }

  /** Makes a referee's edit, as a step of its own. Throws an {@link InputError} if it cannot be made. */
  edit(edit: Edit): void {
    this.#take({ orders: {}, edit: readEdit(edit) });
  }

  #take(input: StepInput): void {
    if (this.#state.outcome && !this.#playing) throw new InputError('The battle is over.');
    this.#queue.push(input);
    if (this.#playing) return;
    this.#playing = true;
    try {
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) this.#play(next);
    } finally {
      this.#queue.length = 0;
      this.#playing = false;
    }
  }

  #play(input: StepInput): void {
    const { outcome } = this.#state;
    if (outcome) return;
    this.#steps.next({ ...stepOf(this.#state, input, this.#dice), before: this.#state });
    if (this.#state.outcome) this.#steps.complete();
  }
}
