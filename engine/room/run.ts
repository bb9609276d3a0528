import { omit } from 'es-toolkit';
import { BOTS } from '../bots/bots.ts';
import { captainsDie } from '../bots/die.ts';
import type { Die } from '../dice/dice.ts';
import { InputError, must } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Edit } from '../model/edits.ts';
import type { SideId } from '../model/ids.ts';
import { byId, type Outcome, type State } from '../model/state.ts';
import type { View } from '../model/view.ts';
import { choose } from '../names.ts';
import type { Order, Orders } from '../orders/orders.ts';
import type { Step } from '../play/step.ts';
import { Chain } from '../recording/chain.ts';
import { headerOf } from '../recording/format.ts';
import type { Frame } from '../recording/replay.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { setUp } from '../scenario/set-up.ts';
import { view } from '../views/view.ts';
import { Battle } from './battle.ts';

/** Gives a side's orders. Unlike a bot, it may take its time: it can be a person or another program. */
export type Captain = (view: View, die: Die) => readonly Order[] | Promise<readonly Order[]>;

/** Thrown by a captain that cannot go on. Its side loses the battle, and the recording keeps the reason. */
export class Forfeit extends Error {
  override readonly name = 'Forfeit';
}

/** How to run a battle. */
export interface RunOptions {
  readonly seed: string;
  /** Captains to use in place of the scenario's bots, under their sides' ids. */
  readonly captains?: Readonly<Record<string, Captain>>;
  /** Given each line of the recording. The battle waits for it, and stops if it fails. */
  readonly write?: ((line: string) => void | Promise<void>) | undefined;
  /** Given each step once it has been written. */
  readonly onStep?: ((frame: Frame<State, Step>) => void | Promise<void>) | undefined;
}

/** How a battle that was run ended. */
export interface RunResult extends Outcome {
  readonly seed: string;
  readonly turns: number;
  /** The hash of the recording's last line, whether or not it was written anywhere. */
  readonly hash: string;
  readonly rejectedOrders: number;
  readonly state: State;
}

/** Plays a scenario to its end, gathering each step's orders from the sides' captains. */
export async function runBattle(scenario: Scenario, options: RunOptions): Promise<RunResult> {
  const { seed, write, onStep } = options;
  if (typeof seed !== 'string')
    throw new InputError('A battle needs a seed, and it must be a string.');
  const captains = readCaptains(scenario, options.captains);
  const [header, chain] = [headerOf(scenario, seed), new Chain()];
  const battle = new Battle(setUp(scenario), seed);
  // The subscriber only collects: rxjs would swallow a write that failed inside it.
  const played: Frame<State, Step>[] = [];
  battle.steps$.subscribe((step) => played.push(step));
  let rejectedOrders = 0;

  const first = chain.seal(header);
  await write?.(first);
  while (!battle.state.outcome) {
    const before = battle.state;
    const { orders, forfeits } = await ask(
      before,
      seed,
      (side) => captains.get(side) ?? BOTS[byId(scenario.sides, side).bot].play,
    );
    if (forfeits.length === 0) battle.submit(orders);
    else battle.edit(forfeitOf(forfeits));
    const step = must(played.pop(), 'step played');
    rejectedOrders += step.events.filter(({ type }) => type === 'OrderRejected').length;
    const line = chain.seal({ type: 'step', ...omit(step, ['before', 'after']) });
    await write?.(line);
    await onStep?.(step);
  }
  const { state } = battle;
  return {
    seed,
    turns: state.turn,
    ...must(state.outcome, 'outcome'),
    hash: chain.hash,
    rejectedOrders,
    state,
  };
}

/** Captains that may come from untyped code, under their sides' ids. */
export function readCaptains(
  { sides }: Scenario,
  given: RunOptions['captains'] = {},
): Map<string, Captain> {
  if (Object.values(given).some((captain) => typeof captain !== 'function')) {
    throw new InputError('A captain must be a function, such as BOTS.flee.play.');
  }
  const ids = sides.map(({ id }) => id);
  return new Map(
    Object.entries(given).map(([side, captain]) => [choose('side', side, ids), captain]),
  );
}

type Excuse = readonly [side: SideId, reason: string];

/** Every captain is heard out, so that none gains by failing sooner than another. */
async function ask(
  state: State,
  seed: string,
  captainOf: (side: SideId) => Captain,
): Promise<{ orders: Orders; forfeits: Excuse[] }> {
  const answers = await Promise.all(
    state.awaiting.map(async (side) => {
      try {
        return {
          side,
          orders: await captainOf(side)(view(state, side), captainsDie(seed, state, side)),
        };
      } catch (error) {
        if (error instanceof Forfeit) return { side, orders: [], reason: error.message };
        throw error;
      }
    }),
  );
  return {
    orders: Object.fromEntries(answers.map(({ side, orders }) => [side, orders])),
    forfeits: answers.flatMap(({ side, reason }): Excuse[] =>
      reason === undefined ? [] : [[side, reason]],
    ),
  };
}

function forfeitOf(excuses: readonly Excuse[]): Edit {
  const reason = excuses.map(([side, why]) => `${side} forfeits: ${why}`).join(' ');
  return {
    type: 'forfeit',
    sides: excuses.map(([side]) => side),
    reason: reason.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, LIMITS.textLength),
  };
}
