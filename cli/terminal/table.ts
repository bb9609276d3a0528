import { setImmediate } from 'node:timers/promises';
import type { Order, Orders } from '../../engine/battle/orders.ts';
import type { State } from '../../engine/battle/state.ts';
import { view, type View } from '../../engine/battle/view.ts';
import { InputError, must } from '../../engine/errors.ts';
import { draftFor, ownDraft, unitsToOrder } from '../../engine/play/choices.ts';
import type { Game } from '../../engine/recording/game.ts';
import { playNext, waitOf, type Sitting, type Wait } from '../../engine/recording/sitting.ts';

/** A person at work on one step's orders. */
export interface Desk {
  readonly view: View;
  /** The ship or figure being ordered. */
  unit: string;
  draft: readonly Order[];
}

const WANTED: Readonly<Record<Exclude<Wait['for'], 'orders'>, string>> = {
  dice: 'type what the dice showed, or press Enter to have them rolled',
  referee: 'press Enter to go on',
  nothing: 'the battle is over',
};

/** A game in the terminal, and the people at it. Commands change this, and it prints nothing. */
export class Table {
  readonly game: Game;
  sitting: Sitting;
  wait: Wait = { for: 'nothing' };
  /** The side whose knowledge is shown, or null for the referee's. */
  viewpoint: string | null;
  /** How many times play has gone on or back. */
  moves = 0;
  isClosed = false;

  readonly #save: () => void;
  #desk: Desk | undefined;
  #pending: Orders | undefined = {};

  constructor(game: Game, sitting: Sitting, viewpoint: string | null, save: () => void) {
    this.game = game;
    this.sitting = sitting;
    this.viewpoint = viewpoint;
    this.#save = save;
  }

  get snapshot(): State | View {
    return this.viewpoint === null ? this.game.state : view(this.game.state, this.viewpoint);
  }

  get desk(): Desk {
    if (this.wait.for === 'orders') return must(this.#desk, 'desk');
    throw new InputError(`no orders are wanted just now: ${WANTED[this.wait.for]}`);
  }

  /** Has play go on from here, at the next `catchUp`. `drafts` are orders to start people off with. */
  proceed(sitting: Sitting, drafts: Orders = {}): void {
    this.sitting = sitting;
    this.#pending = drafts;
  }

  /** Plays on until somebody is needed or the table is closed, saving each step. */
  async catchUp(): Promise<void> {
    const [game, drafts] = [this.game, this.#pending];
    if (!drafts) return;
    this.#pending = undefined;
    this.moves += 1;
    this.#save();
    let wait = waitOf(game, this.sitting);
    for (; !wait; wait = waitOf(game, this.sitting)) {
      this.sitting = playNext(game, this.sitting);
      this.#save();
      // Ctrl-C is heard only between steps.
      await setImmediate();
      if (this.isClosed) return;
    }
    this.wait = wait;
    const side = wait.for === 'orders' ? wait.side : wait.for === 'dice' ? wait.wanted.side : null;
    if (!this.sitting.refereed) this.viewpoint = side ?? this.viewpoint;
    this.#desk = wait.for === 'orders' ? this.#seat(wait.side, drafts) : undefined;
  }

  /** Ctrl-C stops any running on, and otherwise leaves the table. */
  interrupt(): void {
    if (this.sitting.pace === 'running' && !this.game.state.outcome)
      this.sitting = { ...this.sitting, pace: 'stopped' };
    else this.isClosed = true;
  }

  /** The orders in hand. */
  get drafts(): Orders {
    return this.#desk ? { [this.#desk.view.side]: this.#desk.draft } : {};
  }

  /** The same, but only if a person has changed them. */
  get ownDrafts(): Orders {
    return this.#desk ? ownDraft(this.#desk.view, this.#desk.draft) : {};
  }

  #seat(side: string, drafts: Orders): Desk {
    const known = view(this.game.state, side);
    const ships = unitsToOrder(known).map(({ id }) => id);

    const unit = ships.find((id) => id === this.#desk?.unit) ?? ships[0] ?? '';
    return { view: known, unit, draft: draftFor(known, drafts) };
  }
}
