import type { Edit } from '../battle/edits.ts';
import type { BattleEvent } from '../battle/events.ts';
import { evolve } from '../battle/evolve.ts';
import { ordersFrom, type Orders } from '../battle/orders.ts';
import type { State } from '../battle/state.ts';
import { view } from '../battle/view.ts';
import { workingCopy, type Working } from '../battle/working.ts';
import type { Dice } from '../dice/dice.ts';
import { InputError } from '../errors.ts';
import { gather } from '../lists.ts';
import { editRefusal } from '../referee/refusals.ts';
import { rule } from '../referee/rulings.ts';
import { checkOrders } from '../space/legality.ts';
import { STAGES } from '../space/phases.ts';
import type { Command, StageContext } from '../space/stage.ts';

/**
 * The events of the state's next step. This is where the rules are, and the only place that throws
 * dice. An illegal order becomes an `OrderRejected` event, and the rest go ahead.
 */
export function decide(state: State, orders: Orders, dice: Dice): BattleEvent[] {
  const working = workingCopy(state);
  const given = gather(state.sides, ({ id }): Command[] => {
    const own = ordersFrom(orders, id);
    return own.length > 0 ? [{ view: view(working, id), orders: own }] : [];
  });
  return advance(working, given, dice);
}

/** The events of a referee's edit. Throws an {@link InputError} if it cannot be made. */
export function decideEdit(state: State, edit: Edit): BattleEvent[] {
  const refused = editRefusal(state, edit);
  if (refused !== undefined) throw new InputError(refused);
  const working = workingCopy(state);
  const events: BattleEvent[] = [];
  for (const event of rule(working, edit)) {
    evolve(working, event);
    events.push(event);
  }
  return events;
}

/** Decides a step on a working copy, which it leaves as the state after that step. The views must be of that copy. */
export function advance(
  state: Working<State>,
  given: readonly Command[],
  dice: Dice,
): BattleEvent[] {
  if (state.outcome) throw new Error('The battle is over');
  const events: BattleEvent[] = [];
  const commands = given.map(({ view: known, orders }): Command => {
    const { accepted, rejected } = checkOrders(known, orders);
    for (const each of rejected) events.push({ type: 'OrderRejected', side: known.side, ...each });
    return { view: known, orders: accepted };
  });
  const { turn, phase } = state;
  const context: StageContext = {
    commands,
    orders: gather(commands, ({ orders }) => orders),
    events,
    dice:
      (actor, action) =>
      (purpose, count, faces = 6) =>
        dice.roll({ turn, phase, actor, purpose: `${action} ${purpose}` }, count, faces),
  };
  for (const stage of STAGES[phase]) {
    for (const event of stage(state, context)) {
      evolve(state, event);
      events.push(event);
    }
  }
  return events;
}
