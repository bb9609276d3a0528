import type { BattleEvent } from '../battle/events.ts';
import { evolve } from '../battle/evolve.ts';
import { isInRound, type State } from '../battle/state.ts';
import type { Working } from '../battle/working.ts';
import type { Dice } from '../dice/dice.ts';
import { gather } from '../lists.ts';
import { siftOrders } from './legality.ts';
import { STAGES } from './phases.ts';
import type { Command, StageContext } from '../space/stage.ts';

/** Decides a step on a working copy, which it leaves as the state after that step. The views must be of that copy. */
export function advance(
  state: Working<State>,
  given: readonly Command[],
  dice: Dice,
): BattleEvent[] {
  if (state.outcome) throw new Error('The battle is over');
  const events: BattleEvent[] = [];
  const commands = given.map(({ view: known, orders }): Command => {
    const { accepted, rejected } = siftOrders(known, orders);
    for (const each of rejected) events.push({ type: 'OrderRejected', side: known.side, ...each });
    return { view: known, orders: accepted };
  });
  const { turn, phase } = state;
  const round = isInRound(phase) ? state.round : 0;
  const context: StageContext = {
    commands,
    orders: gather(commands, ({ orders }) => orders),
    events,
    dice:
      (actor, action) =>
      (purpose, count, faces = 6) =>
        dice.roll({ turn, phase, round, actor, purpose: `${action} ${purpose}` }, count, faces),
  };
  for (const stage of STAGES[phase]) {
    for (const event of stage(state, context)) {
      evolve(state, event);
      events.push(event);
    }
  }
  return events;
}
