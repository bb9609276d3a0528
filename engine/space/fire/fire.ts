import type { BattleEvent } from '../../battle/events.ts';
import { ofType } from '../../battle/orders.ts';
import { byId, unitBehind, unitById, type State } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { must } from '../../errors.ts';
import type { Mark } from '../../systems/attack.ts';
import { markOfShip } from '../../systems/marks.ts';
import { credit, operatorAt } from '../../systems/stations.ts';
import { systemOf } from '../../systems/systems.ts';
import { launchFlights, type Launch } from '../missiles/launch.ts';
import type { StageContext } from '../stage.ts';
import { afterDodge, gunnerSpends, gunnersWillRefusal } from '../willpower.ts';
import { aim, type Aim, type FireOrder } from './aim.ts';
import { isFlight } from './targets.ts';

/** A legal order to fire, with the real ship or flight behind its target. */
interface Laid extends Launch {
  readonly aimed: Aim;
  readonly mark: Mark;
}

/** Every shot is thrown, and every flight launched, before any damage falls. */
export function* fireBatteries(state: State, context: StageContext): Iterable<BattleEvent> {
  const launches: Launch[] = [];
  for (const { view, orders } of context.commands) {
    for (const order of ofType(orders, 'fire')) {
      const laid = layBattery(state, view, order);
      if (laid.aimed.attack.kind === 'strike') launches.push(laid);
      else yield* shoot(state, context, laid);
    }
  }
  yield* launchFlights(state, launches);
}

export function layBattery(state: State, view: View, order: FireOrder): Laid {
  const ship = unitById(state, order.unit);
  const battery = byId(ship.batteries, order.battery);
  // A gunner who works two batteries may have spent the last on the first.
  const willpower =
    order.willpower === true && gunnersWillRefusal(ship, battery, state.rules) === undefined;
  const aimed = aim(view, ship, battery, order.willpower ? { ...order, willpower } : order);
  if ('refused' in aimed) throw new Error(`An illegal order was let through: ${aimed.refused}`);
  const { target } = aimed;
  const real = isFlight(target)
    ? must(
        state.flights.find(({ tag }) => tag === target.id),
        'such flight',
      )
    : unitBehind(state, view.side, target.id);
  const mark = 'missiles' in real ? real : markOfShip(real, state.rules);
  return { ship, battery, aimed, mark, band: aimed.band, target: real.id, aimedAt: target.id };
}

export function* shoot(state: State, context: StageContext, laid: Laid): Iterable<BattleEvent> {
  const { rules } = state;
  const { ship, battery, target, aimedAt, aimed, mark } = laid;
  const { attack, range, band } = aimed;
  const made = systemOf(rules).attack(attack, mark, rules, context.dice(ship.id, battery.id));
  yield {
    type: 'ShotFired',
    unit: ship.id,
    ...credit(operatorAt(ship, 'gunner', rules, battery.id)),
    battery: battery.id,
    weapon: battery.weapon,
    target,
    aimedAt,
    range,
    band,
    pinpoint: attack.kind === 'shot' && attack.pinpoint,
    ...made,
  };
  if (attack.kind === 'shot' && attack.willpower) yield gunnerSpends(ship, battery.id, rules);
  yield* afterDodge(state, target, made);
}
