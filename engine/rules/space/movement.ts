// The `burn` order, the limits on a burn, and the stage of the movement phase that moves every
// ship.

import { add, ahead, disc, hexSchema, length, ZERO, type Hex } from '#engine/base';
import type { UnitId } from '../model/ids.ts';
import { shipOrder, type AnyOrder } from '../model/order-kind.ts';
import type { World } from '../model/setting.ts';
import { isOnMap, workingThrust, type Ship } from '../model/ship.ts';
import type { State } from '../model/state.ts';
import { busyRefusal } from './busy.ts';
import type { StageContext } from './stage.ts';
import { pullAt, worldBetween } from './worlds.ts';

/** The longest burn that a ship may make. */
export function burnLimit(ship: Ship): number {
  return burnBar(ship) === undefined ? thrustOf(ship) : 0;
}

/** The G that a ship's drive has this turn. An overload adds nothing to one that has since failed. */
function thrustOf(ship: Ship): number {
  const thrust = workingThrust(ship);
  return thrust > 0 ? thrust + ship.actions.extraThrust : 0;
}

function burnBar(ship: Ship): string | undefined {
  const { dark, plotting, hoveTo, dockedWith } = ship;
  if (dark) return 'a ship running dark cannot burn';
  if (plotting) return 'a ship cannot burn in a turn that it plots a jump';
  if (hoveTo) return 'a ship that is hove to cannot burn';
  return dockedWith.length > 0 ? 'a docked ship cannot burn' : busyRefusal(ship);
}

/** Every burn that a ship may make, as the rule that checks an order sees it. */
export function legalBurns(ship: Ship): Hex[] {
  return disc(burnLimit(ship));
}

export const BURN = shipOrder({
  type: 'burn',
  fields: { burn: hexSchema },
  phases: ['movement'],
  station: 'pilot',
  options: ({ type, unit }) => legalBurns(unit).map((burn) => ({ type, unit: unit.id, burn })),
  refusal({ order: { burn }, unit: ship }) {
    const limit = burnLimit(ship);
    if (length(burn) <= limit) return undefined;
    return burnBar(ship) ?? `that is a ${length(burn)}G burn, and the ship has ${limit}G`;
  },
});

/** The burn that some orders give to a ship. */
export function burnIn(orders: readonly AnyOrder[], ship: UnitId): Hex {
  return BURN.among(orders).find(({ unit }) => unit === ship)?.burn ?? ZERO;
}

/** What gravity will add to a ship's vector after its next move, if it makes this burn. */
export function pullOn(worlds: readonly World[], ship: Ship, burn: Hex): Hex {
  return ship.inOrbit && length(burn) === 0 ? ZERO : pullAt(worlds, ahead(ship));
}

/** A ship moves by its vector, and only then do its burn and gravity change that vector. */
export function moveShips(state: State, context: StageContext): void {
  const burns = new Map(BURN.among(context.orders).map(({ unit, burn }) => [unit, burn]));
  for (const ship of state.units) {
    if (!isOnMap(ship)) continue;
    const { id: unit } = ship;
    const world = worldBetween(state.worlds, ship.at, ahead(ship));
    if (world) {
      context.emit({ type: 'Crashed', unit, world: world.name });
      context.emit({ type: 'StatusChanged', unit, status: 'destroyed' });
      continue;
    }
    // The sum copies the caller's array, and turns any -0 in it into 0.
    const burn = add(ZERO, burns.get(unit) ?? ZERO);
    const pull = pullOn(state.worlds, ship, burn);
    const vector = add(add(ship.vector, burn), pull);
    const moved = { type: 'ShipMoved', unit, at: ahead(ship), vector, burn } as const;
    context.emit(length(pull) > 0 ? { ...moved, pull } : moved);
  }
}
