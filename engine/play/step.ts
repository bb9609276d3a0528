import { freeze } from 'immer';
import type { Dice } from '../dice/dice.ts';
import type { Edit } from '../model/edits.ts';
import type { Phase, State } from '../model/state.ts';
import type { BattleEvent } from '../orders/events.ts';
import type { Orders } from '../orders/orders.ts';
import { decide, decideEdit } from './decide.ts';
import { withTableDice, type TableThrow } from './table-dice.ts';

/** All that goes into a step: the sides' orders for a phase, or else an edit by the referee. */
export interface StepInput {
  readonly orders: Orders;
  /** Dice thrown at the table, which take the place of the battle's own. */
  readonly thrown?: readonly TableThrow[] | undefined;
  readonly edit?: Edit | undefined;
}

/** One phase as it was played, or one edit: what was ordered, and what came of it. */
export interface Step extends StepInput {
  readonly turn: number;
  readonly phase: Phase;
  readonly events: readonly BattleEvent[];
}

/** The step that some input makes of a state. It has `thrown` or `edit` only if there is any. */
export function stepOf(state: State, { orders, thrown = [], edit }: StepInput, dice: Dice): Step {
  const { turn, phase } = state;
  if (edit) return freeze({ turn, phase, orders: {}, edit, events: decideEdit(state, edit) }, true);
  const events = decide(state, orders, withTableDice(dice, thrown));
  return freeze({ turn, phase, orders, ...(thrown.length > 0 && { thrown }), events }, true);
}
