// The questions that the standard bot asks of a rules system. Each system's tactics answer them,
// and `system-tactics.ts` chooses the ones in force.

import type { Place } from '#engine/base';
import type { Figure, Order, Person, Ship, UnitId, View } from '#engine/rules';

/** An order, with its worth on the same scale as a shot's. */
interface WeighedOrder {
  readonly order: Order;
  readonly worth: number;
}

export interface SystemTactics {
  /** The orders of this system's own that a ship gives in the movement phase. */
  planMovement(view: View, ship: Ship): Order[];
  /** A side's orders to fire, with extra efforts where they are worth making. */
  withEfforts(view: View, orders: Order[]): Order[];
  /** Whether somebody on a map should make an extra effort. `gain` gives the worth that it would add. */
  isWorthEffort(view: View, unit: UnitId, gain: () => number): boolean;
  /** The best thing that somebody could do in place of an attack. */
  bestDeed(view: View, person: Person): WeighedOrder | undefined;
  /** The worth of what a figure could do to an enemy from a place, with no weapon. */
  worthUnarmed(view: View, figure: Figure, at: Place, target: string): number;
}
