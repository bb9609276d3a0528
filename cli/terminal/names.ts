import {
  isOnMap,
  type Contact,
  type SeenFlight,
  type Ship,
  type Snapshot,
  type View,
} from '#engine/model';
import { markers, pieces, systemName, type Marker, type Piece } from '#engine/words';
import type { Named } from './words.ts';

// What each thing in a battle may be called in a command.

export function shipNames(snapshot: Snapshot): Named<Marker>[] {
  return markers(snapshot).map((ship) => ({
    names: [ship.name, ship.id, ship.contact?.name ?? ship.contact?.design?.name ?? ship.name],
    value: ship,
  }));
}

export function contactNames(view: View): Named<Contact>[] {
  return shipNames(view).flatMap(({ names, value: { contact } }) =>
    contact && isOnMap(contact) ? { names, value: contact } : [],
  );
}

export function flightNames(flights: readonly SeenFlight[]): Named<SeenFlight>[] {
  return flights.map((flight) => ({ names: [flight.id, `flight ${flight.id}`], value: flight }));
}

export function sideNames({ sides }: Pick<View, 'sides'>): Named<string>[] {
  return sides.map(({ id, name }) => ({ names: [id, name], value: id }));
}

export function systemNames(
  systems: readonly Pick<Ship['systems'][number], 'id'>[],
): Named<string>[] {
  return systems.map(({ id }) => ({ names: [systemName(id), id], value: id }));
}

export function pieceNames(snapshot: Snapshot): Named<Piece>[] {
  return pieces(snapshot).map((piece) => ({
    names: [piece.name, piece.id, piece.figure ? piece.name : piece.look.look],
    value: piece,
  }));
}
