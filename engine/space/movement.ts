import type { BattleEvent } from '../battle/events.ts';
import type { World } from '../battle/setting.ts';
import { isOnMap, workingThrust, type Ship } from '../battle/ship.ts';
import { unitById, type State } from '../battle/state.ts';
import { add, disc, length, ZERO, type Hex } from '../hex/hex.ts';
import { ahead } from '../hex/motion.ts';
import { ordered, type StageContext } from './stage.ts';
import { pullAt, worldBetween } from './worlds.ts';

/** The longest burn that a ship may make. */
export function burnLimit(ship: Ship): number {
  return burnBar(ship) === undefined ? workingThrust(ship) : 0;
}

function burnBar({ dark, plotting, hoveTo, dockedWith }: Ship): string | undefined {
  if (dark) return 'a ship running dark cannot burn';
  if (plotting) return 'a ship cannot burn in a turn that it plots a jump';
  if (hoveTo) return 'a ship that is hove to cannot burn';
  return dockedWith.length > 0 ? 'a docked ship cannot burn' : undefined;
}

/** Every burn that a ship may make, as the rule that checks an order sees it. */
export function legalBurns(ship: Ship): Hex[] {
  return disc(burnLimit(ship));
}

export function burnRefusal(ship: Ship, burn: Hex): string | undefined {
  const limit = burnLimit(ship);
  if (length(burn) <= limit) return undefined;
  return burnBar(ship) ?? `that is a ${length(burn)}G burn, and the ship has ${limit}G`;
}

export function* changePosture(state: State, context: StageContext): Iterable<BattleEvent> {
  for (const { unit, dark } of ordered(context, 'runDark')) {
    if (unitById(state, unit).dark !== dark) yield { type: 'DarkChanged', unit, dark };
  }
  for (const { unit, job } of ordered(context, 'assignComputer')) {
    if (unitById(state, unit).computerJob !== job) yield { type: 'ComputerAssigned', unit, job };
  }
  for (const { unit } of ordered(context, 'orbit')) {
    if (!unitById(state, unit).inOrbit) yield { type: 'EnteredOrbit', unit };
  }
  for (const { unit } of ordered(context, 'breakOff')) {
    if (!unitById(state, unit).brokenOff) yield { type: 'BrokeOff', unit };
  }
  for (const { unit, on } of ordered(context, 'heaveTo')) {
    if (unitById(state, unit).hoveTo !== on) yield { type: 'HoveTo', unit, on };
  }
  for (const { unit } of ordered(context, 'strike')) {
    yield { type: 'StatusChanged', unit, status: 'struck' };
  }
}

/** What gravity will add to a ship's vector after its next move, if it makes this burn. */
export function pullOn(worlds: readonly World[], ship: Ship, burn: Hex): Hex {
  return ship.inOrbit && length(burn) === 0 ? ZERO : pullAt(worlds, ahead(ship));
}

/** A ship moves by its vector, and only then do its burn and gravity change that vector. */
export function* moveShips(state: State, context: StageContext): Iterable<BattleEvent> {
  const burns = new Map(ordered(context, 'burn').map(({ unit, burn }) => [unit, burn]));
  for (const ship of state.units) {
    if (!isOnMap(ship)) continue;
    const { id: unit } = ship;
    const world = worldBetween(state.worlds, ship.at, ahead(ship));
    if (world) {
      yield { type: 'Crashed', unit, world: world.name };
      yield { type: 'StatusChanged', unit, status: 'destroyed' };
      continue;
    }
    // The sum copies the caller's array, and turns any -0 in it into 0.
    const burn = add(ZERO, burns.get(unit) ?? ZERO);
    const pull = pullOn(state.worlds, ship, burn);
    const vector = add(add(ship.vector, burn), pull);
    const moved = { type: 'ShipMoved', unit, at: ahead(ship), vector, burn } as const;
    yield length(pull) > 0 ? { ...moved, pull } : moved;
  }
}
