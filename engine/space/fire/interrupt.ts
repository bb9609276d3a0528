import type { BattleEvent } from '../../battle/events.ts';
import { ofType } from '../../battle/orders.ts';
import { refereeDms } from '../../battle/referee-dm.ts';
import { handicaps, workingThrust, type Ship } from '../../battle/ship.ts';
import { unitById, type State } from '../../battle/state.ts';
import { attempt, task, type Task } from '../../dice/task.ts';
import type { Rules } from '../../tables/rules.ts';
import type { StageContext } from '../stage.ts';
import { layBattery, shoot } from './fire.ts';

export function interruptTask(ship: Ship, rules: Rules): Task {
  const dms = [{ name: 'thrust', value: workingThrust(ship) }, ...refereeDms(ship, 'interrupt')];
  return task({ base: rules.fire.interrupt, shifts: handicaps(ship, rules), dms }, rules);
}

/** A battery that makes its task fires as the ships pass. One that fails is free in the fire phase. */
export function* interruptMoves(state: State, context: StageContext): Iterable<BattleEvent> {
  for (const { view, orders } of context.commands) {
    for (const order of ofType(orders, 'interrupt')) {
      const { unit, battery } = order;
      const made = interruptTask(unitById(state, unit), state.rules);
      const thrown = attempt(made, context.dice(unit, battery)('interrupt', 2), state.rules);
      yield { type: 'InterruptTried', unit, battery, throw: thrown };
      if (thrown.success) yield shoot(state, context, layBattery(state, view, order));
    }
  }
}
