import { isOnMap, type Ship } from '../../engine/battle/ship.ts';
import type { State } from '../../engine/battle/state.ts';
import type { Contact, SeenFlight, View } from '../../engine/battle/view.ts';
import { pieces, type Piece } from '../../engine/narration/pieces.ts';
import { markers, type Marker } from '../../engine/narration/plot.ts';
import { systemName } from '../../engine/narration/words.ts';
import type { Named } from './words.ts';

// What each thing in a battle may be called in a command.

export function shipNames(snapshot: State | View): Named<Marker>[] {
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

export function pieceNames(snapshot: State | View): Named<Piece>[] {
  return pieces(snapshot).map((piece) => ({
    names: [piece.name, piece.id, piece.figure ? piece.name : piece.look.look],
    value: piece,
  }));
}
