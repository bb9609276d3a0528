import type { Edit } from '../battle/edits.ts';
import type { BattleEvent } from '../battle/events.ts';
import { evolve } from '../battle/evolve.ts';
import { ordersFrom, type Orders } from '../battle/orders.ts';
import type { State } from '../battle/state.ts';
import { view } from '../battle/view.ts';
import { workingCopy } from '../battle/working.ts';
import type { Dice } from '../dice/dice.ts';
import { InputError } from '../errors.ts';
import { gather } from '../lists.ts';
import { editRefusal } from '../referee/refusals.ts';
import { rule } from '../referee/rulings.ts';
import { advance } from '../turn/advance.ts';
import type { Command } from '../space/stage.ts';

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
