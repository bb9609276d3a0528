import { crewOf, type Figure, type Person } from '../battle/figure.ts';
import { ofType, type Order, type OrderOf, type SurfaceOrder } from '../battle/orders.ts';
import type { Ship } from '../battle/ship.ts';
import { byId } from '../battle/state.ts';
import type { View } from '../battle/view.ts';
import { bracingRefusal, spendingRefusal } from '../battle/will.ts';
import { count } from '../lists.ts';
import { crewingRefusal } from '../space/legality.ts';
import { systemOf } from '../systems/systems.ts';
import { aimOrder } from './aim.ts';
import { parryingWeapon } from './attacks.ts';
import { mountRefusal, moveRefusal } from './moving.ts';
import { aimTrick } from './psionics/aim.ts';
import { workRefusal } from './work.ts';

/** Whether a figure can be given any order at all. */
export function canAct({ maps }: Pick<View, 'maps'>, figure: Figure): boolean {
  const map = byId(maps, figure.map);
  if (map.kind === 'deck' && !map.contested) return false;
  return figure.kind === 'person' ? figure.condition === 'fit' : figure.status === 'fighting';
}

/** Why an order for a round cannot be given after the side's earlier ones, or nothing if it can. */
export function surfaceRefusal(
  view: View,
  order: SurfaceOrder,
  all: readonly Order[],
): string | undefined {
  const earlier = all.filter(({ unit }) => unit === order.unit);
  const ship = view.units.find(({ id }) => id === order.unit);
  if (ship)
    return order.type === 'attack'
      ? orbitRefusal(view, ship, order, earlier)
      : 'that is no order for a ship';
  const figure = view.figures.find(({ id }) => id === order.unit);
  if (!figure) return 'this side has no such unit';
  if (!canAct(view, figure))
    return figure.kind === 'person' && figure.condition === 'stunned'
      ? 'it is stunned this round'
      : 'it is out of the fight';
  if (figure.kind !== 'person' && order.type === 'attack')
    return gunRefusal(view, figure, order, earlier);
  if (earlier.length > 0) return 'it already has an order for this phase';
  if (figure.kind !== 'person')
    return order.type === 'move'
      ? order.willpower
        ? spendingRefusal(null)
        : moveRefusal(view, figure, order)
      : 'that is an order for a person';
  if (order.type === 'withdraw') return undefined;
  if (order.type === 'dismount')
    return figure.riding === null ? 'it is not in a vehicle' : undefined;
  if (figure.riding !== null) return 'it is in a vehicle, and must first get out';
  if (order.type === 'move') return moveRefusal(view, figure, order) ?? willRefusal(figure, order);
  if (order.type === 'mount') return mountRefusal(view, figure, order.vehicle, all);
  if (figure.posture === 'evade') return 'an evader can do nothing else';
  if (figure.mending > 0) return 'it is regenerating, and can do nothing else';
  switch (order.type) {
    case 'trick': {
      const aimed = aimTrick(view, figure, order);
      return 'refused' in aimed ? aimed.refused : undefined;
    }
    case 'attack':
      return aimRefusal(view, order);
    case 'work':
      return workRefusal(view, figure, order) ?? willRefusal(figure, order);
    case 'parry':
      if (!systemOf(view.rules).surface.parryIsOrdered(view.rules))
        return 'under these rules a parry needs no order';
      return parryingWeapon(figure, undefined, view) === undefined
        ? 'it has no blade in hand'
        : undefined;
  }
}

function willRefusal({ will }: Person, order: OrderOf<'move' | 'work'>): string | undefined {
  if (!order.willpower) return undefined;
  if (order.type === 'work')
    return order.job === 'force' ? spendingRefusal(will) : 'that job takes no throw';
  return order.posture === 'hide' ? spendingRefusal(will) : bracingRefusal(will);
}

function aimRefusal(view: View, order: OrderOf<'attack'>): string | undefined {
  const aimed = aimOrder(view, order);
  return 'refused' in aimed ? aimed.refused : undefined;
}

/** Each weapon of a vehicle takes one of its crew, and a landed ship has the shots that it would in space. */
function gunRefusal(
  view: View,
  craft: Exclude<Figure, { kind: 'person' }>,
  order: OrderOf<'attack'>,
  earlier: readonly Order[],
): string | undefined {
  if (ofType(earlier, 'attack').some(({ weapon }) => weapon === order.weapon))
    return 'a weapon fires once a round';
  const hands =
    craft.kind === 'vehicle'
      ? crewOf(view.figures, craft).length
      : craft.gunners +
        view.rules.fire.extraShots -
        count(craft.arms, ({ readyRound }) => readyRound > view.round);
  return (
    aimRefusal(view, order) ?? (earlier.length < hands ? undefined : 'nobody is left to fire it')
  );
}

function orbitRefusal(
  view: View,
  ship: Ship,
  order: OrderOf<'attack'>,
  earlier: readonly Order[],
): string | undefined {
  if (ship.status !== 'fighting') return 'that ship is out of the fight';
  const asFire = ofType(earlier, 'attack').map(({ unit, weapon: battery, target }): Order => ({
    type: 'fire',
    unit,
    battery,
    target,
  }));
  return (
    aimRefusal(view, order) ??
    crewingRefusal(view, ship, byId(ship.batteries, order.weapon), asFire)
  );
}
