import type { Hex } from '../hex/hex.ts';
import type { Rules } from '../tables/rules.ts';
import type { Design } from './design.ts';
import type { Objective, World } from './setting.ts';
import type { Ship } from './ship.ts';
import type { Outcome, State } from './state.ts';

/** A value that events may be applied to: an immer draft, or a plain working copy. */
export type Working<T> = T extends Hex | Design | Rules | Objective | Outcome | readonly World[]
  ? T
  : T extends readonly (infer Item)[]
    ? Working<Item>[]
    : T extends object
      ? { -readonly [Key in keyof T]: Working<T[Key]> }
      : T;

export function copyShip(ship: Ship): Working<Ship> {
  return {
    ...ship,
    systems: ship.systems.map((system) => ({ ...system })),
    batteries: ship.batteries.map((battery) => ({ ...battery })),
    sensors: ship.sensors.map((sensor) => ({ ...sensor, tracks: [...sensor.tracks] })),
    moraleTested: [...ship.moraleTested],
    closeWith: [...ship.closeWith],
    dockedWith: [...ship.dockedWith],
    demanded: [...ship.demanded],
    dms: [...ship.dms],
    fired: [...ship.fired],
    hitThisTurn: [...ship.hitThisTurn],
    hitLastTurn: [...ship.hitLastTurn],
  };
}

/**
 * A plain copy of every part of a state that an event can change. Rules read this and never a
 * draft, through which each read costs 50 to 100 times as much.
 */
export function workingCopy(state: State): Working<State> {
  return {
    ...state,
    awaiting: [...state.awaiting],
    sides: state.sides.map((side) => ({
      ...side,
      onFile: [...side.onFile],
      contacts: side.contacts.map((file) => ({
        ...file,
        systemsSeen: file.systemsSeen && [...file.systemsSeen],
      })),
    })),
    units: state.units.map(copyShip),
    flights: state.flights.map((flight) => ({ ...flight, control: { ...flight.control } })),
  };
}
