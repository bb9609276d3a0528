// One battle that a program drives. It plays on by itself until one of the program's sides has something
// to decide, and then says what those sides know. `environment.ts` keeps many of them.

import { omit } from 'es-toolkit';
import { InputError, quote } from '#engine/base';
import {
  hasWon,
  type BattleEvent,
  type Order,
  type Orders,
  type SideId,
  type Simulation,
  type View,
} from '#engine/rules';
import { BOTS, botsStandingIn, captainsDie, stepFillingIn, type Bot } from '#engine/bots';
import { NumberedTurn, type ShipNumbers } from './numbers.ts';

/** What is the same for every battle of an environment. */
export interface Arena {
  /** The sides that the program plays. */
  readonly driven: readonly SideId[];
  /** The bot of each other side. */
  readonly botOf: (side: SideId) => Bot;
  readonly mostThrust: number;
}

/** With `views` the program is asked in every step. With `numbers` it is asked in the movement phase, and `standard` plays the rest. */
export type Observing = 'views' | 'numbers';

/** What one of the program's sides is told after a step. */
interface SideReport {
  /** 1 in the step that wins the battle, -1 in one that loses it, and otherwise 0. */
  readonly reward: number;
  readonly isAwaited: boolean;
  readonly rejected: readonly { readonly order: unknown; readonly reason: string }[];
  readonly view?: Omit<View, 'rules'>;
  readonly ships?: Record<string, ShipNumbers>;
}

export interface Observation {
  readonly turn: number;
  readonly phase: string;
  /** How many of the engine's steps have been played since the last observation. */
  readonly steps: number;
  readonly isOver: boolean;
  /** It is over only because it has reached its limit of turns. */
  readonly isTruncated: boolean;
  readonly sides: Record<SideId, SideReport>;
}

export class DrivenBattle {
  readonly #arena: Arena;
  readonly #simulation: Simulation;
  readonly #seed: string;
  readonly #observing: Observing;
  #turns = new Map<SideId, NumberedTurn>();
  #steps = 0;
  #rejections: Extract<BattleEvent, { type: 'OrderRejected' }>[] = [];

  /** The simulation must have been started with this seed. */
  constructor(arena: Arena, simulation: Simulation, seed: string, observing: Observing) {
    this.#arena = arena;
    this.#simulation = simulation;
    this.#seed = seed;
    this.#observing = observing;
    this.#playOn();
  }

  get seed(): string {
    return this.#seed;
  }

  clone(seed = this.#seed): DrivenBattle {
    return new DrivenBattle(this.#arena, this.#simulation.clone(seed), seed, this.#observing);
  }

  viewOf(side: SideId): View {
    return this.#simulation.borrowView(side);
  }

  /** Plays a step with these orders by side, or these options by ship. `standard` decides whatever is left out. */
  step(orders: Orders, choices: Readonly<Record<string, readonly number[]>>): void {
    if (this.#simulation.outcome) throw new InputError('The battle is over.');
    const turns = [...this.#turns];
    const choosing = turns.flatMap(([, turn]) => turn.units);
    const idle = Object.keys(choices).find((unit) => !choosing.includes(unit));
    if (idle !== undefined)
      throw new InputError(
        `${quote(idle)} has nothing to choose in this step. Those that have are ${JSON.stringify(choosing)}.`,
      );
    const chosen = turns.map(([side, turn]): [SideId, readonly Order[]] => [
      side,
      turn.ordersFor(choices),
    ]);
    this.#steps = 0;
    this.#rejections = [];
    this.#play({ ...Object.fromEntries(chosen), ...orders });
    this.#playOn();
  }

  /** It borrows from the battle, and so must be written out before the next step. */
  observe(): Observation {
    const { turn, phase, outcome, awaiting } = this.#simulation.borrowState();
    const reportTo = (side: SideId): SideReport => ({
      reward: !outcome || outcome.winner === null ? 0 : hasWon(outcome, side) ? 1 : -1,
      isAwaited: !outcome && awaiting.includes(side),
      rejected: this.#rejections
        .filter((event) => event.side === side)
        .map(({ order, reason }) => ({ order, reason })),
      ...(this.#observing === 'views'
        ? { view: omit(this.viewOf(side), ['rules']) }
        : { ships: this.#turns.get(side)?.ships ?? {} }),
    });
    return {
      turn,
      phase,
      steps: this.#steps,
      isOver: outcome !== null,
      isTruncated: outcome?.reason === 'turn-limit',
      sides: Object.fromEntries(this.#arena.driven.map((side) => [side, reportTo(side)])),
    };
  }

  #play(given: Orders): void {
    const { driven, botOf } = this.#arena;
    const standIn = botsStandingIn(this.#seed, (side) =>
      driven.includes(side) ? BOTS.standard.play : botOf(side),
    );
    for (const event of stepFillingIn(this.#simulation, given, standIn))
      if (event.type === 'OrderRejected') this.#rejections.push(event);
    this.#turns = new Map();
    this.#steps += 1;
  }

  #playOn(): void {
    while (!this.#simulation.outcome && !this.#isAsking()) {
      const usual = [...this.#turns].map(([side, turn]) => [side, turn.ordersFor({})] as const);
      this.#play(Object.fromEntries(usual));
    }
  }

  /** Whether the program has anything to decide in this step. It works out the numbers, if those are wanted. */
  #isAsking(): boolean {
    const state = this.#simulation.borrowState();
    const awaited = this.#arena.driven.filter((side) => state.awaiting.includes(side));
    if (this.#observing === 'views') return awaited.length > 0;
    if (state.phase !== 'movement') return false;
    for (const side of awaited) {
      const die = captainsDie(this.#seed, state, side);
      this.#turns.set(side, new NumberedTurn(this.viewOf(side), die, this.#arena.mostThrust));
    }
    return [...this.#turns.values()].some(({ units }) => units.length > 0);
  }
}
