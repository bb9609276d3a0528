import type { Edit } from '../battle/edits.ts';
import type { BattleEvent } from '../battle/events.ts';
import { evolve } from '../battle/evolve.ts';
import { ordersFrom, type Orders } from '../battle/orders.ts';
import type { State } from '../battle/state.ts';
import { view } from '../battle/view.ts';
import { workingCopy, type Working } from '../battle/working.ts';
import type { Dice } from '../dice/dice.ts';
import { InputError } from '../errors.ts';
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
  return advance(workingCopy(state), orders, dice);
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

/** Decides a step on a working copy, which it leaves as the state after that step. */
export function advance(state: Working<State>, orders: Orders, dice: Dice): BattleEvent[] {
  if (state.outcome) throw new Error('The battle is over');
  const events: BattleEvent[] = [];
  const commands = state.sides.flatMap(({ id: side }): Command[] => {
    const given = ordersFrom(orders, side);
    if (given.length === 0) return [];
    const known = view(state, side);
    const { accepted, rejected } = checkOrders(known, given);
    for (const rejection of rejected) events.push({ type: 'OrderRejected', side, ...rejection });
    return [{ view: known, orders: accepted }];
  });
  const { turn, phase } = state;
  const context: StageContext = {
    commands,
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
