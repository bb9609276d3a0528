import { UNKNOWN } from '../battle/side-events.ts';
import { unitBehind, type State } from '../battle/state.ts';
import type { View } from '../battle/view.ts';
import { stanceBetween } from './mission.ts';
import { markers, type Marker } from './plot.ts';

/** Who is who in one step. */
export interface Cast {
  /** The ships as they stand after the step. */
  readonly ships: ReadonlyMap<string, Marker>;
  /** A ship or a flight, as it would be named in the middle of a sentence. */
  readonly name: (id: string) => string;
  /** The same, to start a sentence. A ship's own name is never changed. */
  readonly subject: (id: string) => string;
  /** The tag by which every side knows a flight. */
  readonly tag: (flight: string) => string;
  readonly side: (id: string) => string;
  readonly areAllied: (a: string, b: string) => boolean;
  /** The id under which a side's contact stands among `ships`. */
  readonly behind: (side: string, contact: string) => string;
}

export function castOf(before: State | View, after: State | View): Cast {
  const ships = new Map(markers(after).map((marker) => [marker.id, marker]));
  const flights: readonly { id: string; tag?: string }[] = [...before.flights, ...after.flights];
  const tags = new Map(flights.map(({ id, tag }) => [id, tag]));
  const flight = (id: string): string => tags.get(id) ?? id;
  return {
    ships,
    tag: flight,
    name: (id) =>
      ships.get(id)?.name ?? (id === UNKNOWN ? 'an unknown ship' : `flight ${flight(id)}`),
    subject: (id) =>
      ships.get(id)?.name ?? (id === UNKNOWN ? 'An unknown attacker' : `Flight ${flight(id)}`),
    side: (id) => after.sides.find((side) => side.id === id)?.name ?? id,
    areAllied: (a, b) => stanceBetween(after, a, b) === 'allied',
    behind: (side, contact) =>
      'unitIndex' in after ? unitBehind(after, side, contact).id : contact,
  };
}
