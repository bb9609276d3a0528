import {
  BehaviorSubject,
  distinctUntilKeyChanged,
  filter,
  map,
  Observable,
  scan,
  Subject,
  tap,
} from 'rxjs';
import { must } from '../errors.ts';
import type { State } from '../model/state.ts';
import type { Change } from '../recording/format.ts';
import { fold, stateOf, type History, type Played } from './history.ts';

/** Asked once its turn has come, of the history as it then stands. */
type Decision = (history: History) => readonly Change[];

/** The core of a room: decisions in, and steps and snapshots out. Every live battle is folded here. */
export class Stream {
  /** The history after each change. A late subscriber gets the latest at once. */
  readonly history$: Observable<History>;
  readonly steps$: Observable<Played>;
  readonly snapshots$: Observable<State>;
  readonly #changes = new Subject<Change>();
  readonly #queue: Decision[] = [];
  #history: History;

  /** One that `forgets` keeps only its last step, so a long battle takes no more room than a short one. */
  constructor(
    start: History,
    { forgets = false, onChange }: { forgets?: boolean; onChange?: (change: Change) => void } = {},
  ) {
    this.#history = start;
    const latest = new BehaviorSubject(start);
    // Subscribed first, so that the history and the recording are current for every other subscriber.
    this.#changes
      .pipe(
        tap(onChange),
        scan((history, change) => fold(forgets ? forgotten(history) : history, change), start),
        tap((history) => (this.#history = history)),
      )
      .subscribe(latest);
    this.history$ = latest.asObservable();
    this.steps$ = this.#changes.pipe(
      filter(({ type }) => type === 'step'),
      map(() => must(this.#history.last, 'step').frame),
    );
    this.snapshots$ = this.history$.pipe(distinctUntilKeyChanged('last'), map(stateOf));
  }

  get history(): History {
    return this.#history;
  }

  /** Makes a decision. One that is asked for from inside a subscriber waits until all have seen the last. */
  take(decision: Decision): void {
    if (this.#queue.push(decision) > 1) return;
    try {
      for (let next = this.#queue[0]; next; this.#queue.shift(), next = this.#queue[0]) {
        for (const change of next(this.#history)) this.#changes.next(change);
      }
    } finally {
      this.#queue.length = 0;
    }
  }
}

function forgotten(history: History): History {
  const { last } = history;
  return last ? { ...history, opening: last.frame.after, last: undefined } : history;
}
