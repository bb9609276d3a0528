import type { BattleEvent } from '../battle/events.ts';
import { ofType, type Order, type OrderOf } from '../battle/orders.ts';
import type { State } from '../battle/state.ts';
import type { View } from '../battle/view.ts';
import type { Roll } from '../dice/dice.ts';

/** A side's legal orders for a step, and the view that they were given from. */
export interface Command {
  readonly view: View;
  readonly orders: readonly Order[];
}

/** What a stage may read besides the state. */
export interface StageContext {
  readonly commands: readonly Command[];
  /** All their orders, side by side. */
  readonly orders: readonly Order[];
  /** The step's events so far. */
  readonly events: readonly BattleEvent[];
  /** The dice of one ship or flight, for one of the things that it does in this step. */
  readonly dice: (actor: string, action: string) => Roll;
}

/**
 * One part of a step. Each event that a generator yields is applied to `state` before it resumes,
 * so no rule has to keep its own copy of what an event does.
 */
export type Stage = (state: State, context: StageContext) => Iterable<BattleEvent>;

/** Every side's orders of one type. */
export function ordered<Type extends Order['type']>(
  { orders }: StageContext,
  type: Type,
): OrderOf<Type>[] {
  return ofType(orders, type);
}
