import { castDraft, produce } from 'immer';
import { changesFlights, evolveFlights, launchedControl, launchedPlot } from './evolve-flights.ts';
import { beginTurn, evolveShip, placedShip } from './evolve-ship.ts';
import { evolveAsShip, evolveSurface } from './evolve-surface.ts';
import { outcomeIn } from './evolve.ts';
import { aged } from './referee-dm.ts';
import type { SideEvent } from './side-events.ts';
import { byId } from './state.ts';
import { isSurfaceEvent } from './surface-events.ts';
import type { View } from './view.ts';
import type { Working } from './working.ts';

/** The view that follows from a side's own events. It needs nothing that the side does not know. */
export function applySideEvents(view: View, events: readonly SideEvent[]): View {
  const places = new Map(view.units.map(({ id }, index) => [id, index]));
  return produce(view, (draft) => {
    if (changesFlights(events))
      draft.flights = castDraft(
        view.flights.map((flight) => ({
          ...flight,
          control: flight.control && { ...flight.control },
        })),
      );
    for (const event of events) {
      if ('unit' in event) {
        const ship = draft.units[places.get(event.unit) ?? -1];
        const figure = draft.figures.find(({ id }) => id === event.unit);
        if (ship) evolveShip(ship, event);
        else if (figure) evolveAsShip(figure, event);
      }
      evolvePicture(draft, event);
    }
  });
}

function evolvePicture(view: Working<View>, event: SideEvent): void {
  switch (event.type) {
    case 'FlightLaunched':
      view.flights.push({
        ...launchedPlot(event, view.turn),
        control: launchedControl(event, view.side),
      });
      return;
    case 'FlightSighted':
      view.flights.push({ ...launchedPlot(event, view.turn), control: null });
      return;
    case 'FlightGuided':
    case 'FlightMoved':
    case 'MissilesKilled':
    case 'FlightEnded':
      evolveFlights(view, event);
      return;
    case 'ContactSighted':
      view.contacts.push(castDraft({ ...event.contact }));
      return;
    case 'ContactPlotted':
      Object.assign(byId(view.contacts, event.contact), event.changes);
      return;
    case 'StanceChanged':
      view.stances = {
        ...view.stances,
        [event.side === view.side ? event.other : event.side]: event.stance,
      };
      return;
    case 'ShipPlaced':
      view.units.push(placedShip(event));
      return;
    case 'SidesAwaited':
      view.awaited = event.awaiting.includes(view.side);
      return;
    case 'BattleResumed':
      view.outcome = null;
      return;
    case 'TurnBegan':
      view.turn = event.turn;
      view.units.forEach(beginTurn);
      for (const figure of view.figures) figure.dms = aged(figure.dms);
      evolveFlights(view, event);
      return;
    case 'PhaseBegan':
      view.phase = event.phase;
      view.awaited = event.awaiting.includes(view.side);
      return;
    case 'BattleEnded':
      view.outcome = outcomeIn(event);
      view.awaited = false;
      return;
    case 'Sighted': {
      const index = view.sightings.findIndex(({ id }) => id === event.sighting.id);
      view.sightings = view.sightings.toSpliced(index < 0 ? Infinity : index, 1, event.sighting);
      return;
    }
    default:
      if (isSurfaceEvent(event)) evolveSurface(view, event);
  }
}
