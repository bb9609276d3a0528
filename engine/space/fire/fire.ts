import type { BattleEvent } from '../../battle/events.ts';
import { ofType, type OrderOf } from '../../battle/orders.ts';
import type { Battery, Ship } from '../../battle/ship.ts';
import { byId, unitBehind, unitById, type State } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { must } from '../../errors.ts';
import { systemOf } from '../../systems/systems.ts';
import { launchFlights, type Launch } from '../missiles/launch.ts';
import type { StageContext } from '../stage.ts';
import { aim, type Aim } from './aim.ts';
import { isFlight } from './targets.ts';

/** Every shot is thrown, and every flight launched, before any damage falls. */
export function* fireBatteries(state: State, context: StageContext): Iterable<BattleEvent> {
  const launches: Launch[] = [];
  for (const { view, orders } of context.commands) {
    for (const order of ofType(orders, 'fire')) {
      const ship = unitById(state, order.unit);
      const battery = byId(ship.batteries, order.battery);
      const { attack, range, band, target } = aimLegal(view, ship, battery, order);
      const real = isFlight(target)
        ? must(
            state.flights.find(({ tag }) => tag === target.id),
            'such flight',
          )
        : unitBehind(state, view.side, target.id);
      const laid = { target: real.id, aimedAt: target.id };
      if (attack.kind === 'strike') {
        launches.push({ ship, battery, ...laid });
        continue;
      }
      yield {
        type: 'ShotFired',
        unit: ship.id,
        battery: battery.id,
        weapon: battery.weapon,
        ...laid,
        range,
        band,
        pinpoint: attack.pinpoint,
        ...systemOf(state.rules).attack(attack, state.rules, context.dice(ship.id, battery.id)),
      };
    }
  }
  yield* launchFlights(state, launches);
}

function aimLegal(view: View, ship: Ship, battery: Battery, order: OrderOf<'fire'>): Aim {
  const aimed = aim(view, ship, battery, order);
  if ('refused' in aimed) throw new Error(`An illegal order was let through: ${aimed.refused}`);
  return aimed;
}
