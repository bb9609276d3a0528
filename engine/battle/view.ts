import type { Immutable } from 'immer';
import { z } from 'zod';
import { InputError, must } from '../errors.ts';
import { hexSchema } from '../hex/hex.ts';
import { gather } from '../lists.ts';
import { unknownName } from '../names.ts';
import type { Rules } from '../tables/rules.ts';
import { rowFor } from '../tables/table.ts';
import { designSchema } from './design.ts';
import type { Figure, Sighting } from './figure.ts';
import { atLeast, levelSchema } from './level.ts';
import type { SurfaceMap } from './map.ts';
import { seenDesign } from './seen-design.ts';
import type { Objective, World } from './setting.ts';
import { statusSchema, systemSchema, type Ship } from './ship.ts';
import type { Stances } from './stance.ts';
import {
  byId,
  fileOn,
  unitById,
  type ContactFile,
  type Flight,
  type FlightControl,
  type FlightPlot,
  type Outcome,
  type Phase,
  type State,
} from './state.ts';

export const contactSchema = z.object({
  id: z.string(),
  side: z.string(),
  level: levelSchema,
  /** The turn in which it was lost. Until it is found again, all else here is as it was then. */
  lostTurn: z.int().nullable(),
  at: hexSchema,
  vector: hexSchema,
  status: statusSchema,
  hoveTo: z.boolean(),
  /** The last turn in which it was seen to attack while hove to. */
  feignedTurn: z.int().optional(),
  size: z.string(),
  /** Known once it has been locked. */
  tons: z.int().nullable(),
  /** The hardest burn seen under a lock. */
  thrustSeen: z.int(),
  /** Its latest burn, while it is locked. */
  burn: hexSchema.nullable(),
  /** Known once it has been identified, but for its deck plan and who is aboard. */
  design: designSchema.nullable(),
  /** Known then too, if the side has that very ship on file. */
  name: z.string().nullable(),
  /** Its damage, as of the last time that it was identified. */
  systems: z.array(systemSchema).nullable(),
});

/** What a side knows of a ship that is not its own. */
export type Contact = Immutable<z.infer<typeof contactSchema>>;

/** A flight as a side sees it. Only its own have `control`. */
export interface SeenFlight extends FlightPlot {
  readonly control: FlightControl | null;
}

/** All that one side knows of a battle. Bots, previews and refusals read nothing else. */
export interface View {
  readonly side: string;
  readonly sides: readonly { readonly id: string; readonly name: string }[];
  readonly rules: Rules;
  readonly turnLimit: number;
  readonly worlds: readonly World[];
  readonly objective: Objective;
  /** Its stance to each other side. It does not know theirs to each other. */
  readonly stances: Stances;
  readonly turn: number;
  readonly phase: Phase;
  readonly round: number;
  readonly roundsATurn: number;
  /** Whether the next step awaits this side's orders. */
  readonly awaited: boolean;
  /** Its own units. */
  readonly units: readonly Ship[];
  readonly contacts: readonly Contact[];
  readonly flights: readonly SeenFlight[];
  /** The ground, and the decks that it has fought on; its own figures there, and what they have seen. */
  readonly maps: readonly SurfaceMap[];
  readonly figures: readonly Figure[];
  readonly sightings: readonly Sighting[];
  readonly outcome: Outcome | null;
}

/** What a side knows. Each field is copied by name, so anything new in the state starts hidden. */
export function view(state: State, side: string): View {
  const own = state.sides.find(({ id }) => id === side);
  if (!own) {
    throw new InputError(
      unknownName(
        'side',
        side,
        state.sides.map(({ id }) => id),
      ),
    );
  }
  const { objective, stances } = own;
  const { maps, figures, sightings } =
    state.maps.length === 0 ? NO_SURFACE : surfaceOf(state, side);
  return {
    side,
    sides: state.sides.map(({ id, name }) => ({ id, name })),
    rules: state.rules,
    turnLimit: state.turnLimit,
    worlds: state.worlds,
    objective,
    stances,
    turn: state.turn,
    phase: state.phase,
    round: state.round,
    roundsATurn: state.roundsATurn,
    awaited: state.awaiting.includes(side),
    units: state.units.filter((unit) => unit.side === side),
    contacts: contactsOf(state, side),
    flights: state.flights.map((flight) => seeFlight(flight, side)),
    maps,
    figures,
    sightings,
    outcome: state.outcome,
  };
}

type Surface = Pick<View, 'maps' | 'figures' | 'sightings'>;

const NO_SURFACE: Surface = { maps: [], figures: [], sightings: [] };

function surfaceOf(state: State, side: string): Surface {
  return {
    maps: gather(state.maps, (map) => seeMap(state, map, side)),
    figures: state.figures.filter((figure) => figure.side === side),
    sightings: state.sightings.filter((file) => file.side === side).map(({ sighting }) => sighting),
  };
}

/** All aboard know the deck, its hatches included. Boarders know the ship only as their contact. */
export function seeMap(state: State, map: SurfaceMap, side: string): SurfaceMap[] {
  if (map.kind === 'ground' || map.owner === side) return [map];
  if (!map.parties.includes(side)) return [];
  return [{ ...map, ship: must(fileOn(state, side, map.ship), 'file').id }];
}

export function contactsOf(state: State, side: string): Contact[] {
  const { contacts, onFile } = byId(state.sides, side);
  return contacts.map((file) => seeContact(state, file, onFile));
}

function seeContact(state: State, file: ContactFile, onFile: readonly string[]): Contact {
  const ship = unitById(state, file.unit);
  const { at, vector, status, hoveTo = false } = file.lastSeen ?? ship;
  const contact: Contact = {
    id: file.id,
    side: ship.side,
    level: file.level,
    lostTurn: file.lastSeen?.turn ?? null,
    at,
    vector,
    status,
    hoveTo,

    size: rowFor(state.rules.sensors.sizes, ship.design.tons).name,
    tons: atLeast(file.best, 'locked') ? ship.design.tons : null,
    thrustSeen: file.thrustSeen,
    burn: atLeast(file.level, 'locked') ? ship.burn : null,
    design: file.best === 'identified' ? seenDesign(ship.design, state.rules) : null,
    name: file.best === 'identified' && onFile.includes(ship.id) ? ship.name : null,
    systems: file.level === 'identified' ? ship.systems : file.systemsSeen,
  };
  const { feignedTurn } = file;
  return feignedTurn === undefined ? contact : { ...contact, feignedTurn };
}

function seeFlight(flight: Flight, side: string): SeenFlight {
  const { tag, at, vector, moved, missiles, movesLeft, launchedTurn } = flight;
  const control = flight.control.side === side ? flight.control : null;
  return { id: tag, at, vector, moved, missiles, movesLeft, launchedTurn, control };
}
