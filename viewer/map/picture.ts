import type { Level } from '../../engine/battle/level.ts';
import type { Objective, World } from '../../engine/battle/setting.ts';
import type { Status } from '../../engine/battle/ship.ts';
import { isRuling } from '../../engine/battle/side-events.ts';
import { isInRound, type Flight, type FlightPlot } from '../../engine/battle/state.ts';
import type { SeenFlight } from '../../engine/battle/view.ts';
import { add, ZERO, type Hex } from '../../engine/hex/hex.ts';
import { ahead, type Body } from '../../engine/hex/motion.ts';
import type { Scene } from '../../engine/narration/narrate.ts';
import type { Marker } from '../../engine/narration/plot.ts';
import { standingOf } from '../../engine/narration/ship.ts';
import { legalBurns, pullOn } from '../../engine/space/movement.ts';
import type { Rules } from '../../engine/tables/rules.ts';
import { burnOf, shipOf } from '../model/drafting.ts';
import { deskOnMap, type Desk, type Screen } from '../model/screen.ts';
import {
  idOnMap,
  recentScenes,
  selectedShip,
  shipsOf,
  snapshotAt,
  type Snapshot,
} from '../model/story.ts';
import { effectsOf, newsOf, type Effect } from './effects.ts';
import { INK, liveryOf, type Livery } from './livery.ts';

const TRAIL_TURNS = 6;

export interface ShipMark extends Body {
  readonly id: string;
  readonly name: string;
  readonly note: string;
  readonly side: string;
  readonly livery: Livery;
  readonly status: Status;
  /** Null for a ship that is wholly known. */
  readonly level: Level | null;
  readonly dark: boolean;
  readonly burn: Hex;
  readonly trail: readonly Hex[];
  readonly news: string;
}

export interface FlightMark extends FlightPlot {
  readonly tag: string;
  readonly colour: string;
}

/** A burn being chosen. `marker` is where the ship will be after two moves if it does not burn. */
export interface Plot {
  readonly ship: string;
  readonly turn: number;
  readonly marker: Hex;
  readonly burns: readonly Hex[];
  readonly burn: Hex;
  readonly hover: Hex | null;
}

/** What the map shows, in hexes. It says nothing of pixels. */
export interface Picture {
  readonly ships: readonly ShipMark[];
  readonly flights: readonly FlightMark[];
  readonly effects: readonly Effect[];
  readonly selected: string | undefined;
  readonly bands: Rules['bands'];
  readonly worlds: readonly World[];
  readonly goals: readonly (NonNullable<Objective['reach']> & { readonly colour: string })[];
  readonly plot: Plot | null;
  /** The hex that the referee has pointed to. */
  readonly picked: Hex | null;
  /** The shots that have been ordered. */
  readonly aims: readonly { readonly from: string; readonly to: string }[];
}

export function pictureOf(screen: Screen): Picture {
  const snapshot = snapshotAt(screen, screen.cursor);
  const desk = deskOnMap(screen);
  // Nothing moves between one movement phase and the next, so a turn's blows stay up until then.
  const effects = recentScenes(screen, 1)
    .filter(({ before }) => !isInRound(before.phase))
    .flatMap(effectsOf);
  const news = newsOf(effects);
  const moves = recentScenes(screen, TRAIL_TURNS).filter(
    (scene) => scene.before.phase === 'movement' && !isRuling(scene),
  );
  const ships = [...shipsOf(snapshot).values()].filter(
    ({ status }) => status !== 'escaped' && status !== 'removed',
  );
  const flights: readonly (Flight | SeenFlight)[] = snapshot.flights;
  return {
    ships: ships.map((ship) => ({
      ...shipMark(ship, snapshot, moves),
      news: news.get(ship.id) ?? '',
    })),
    flights: flights.map((flight) => flightMark(flight, snapshot)),
    effects,
    selected: selectedShip(screen)?.id,
    bands: snapshot.rules.bands,
    worlds: snapshot.worlds,
    goals: goalsOf(snapshot),
    plot: desk?.view.phase === 'movement' ? plotOf(desk, screen) : null,
    picked: screen.tab === 'referee' ? screen.picked : null,
    aims: desk ? aimsOf(desk, snapshot) : [],
  };
}

function aimsOf({ draft, view: { side } }: Desk, snapshot: Snapshot): Picture['aims'] {
  return draft.flatMap((order) =>
    'battery' in order ? { from: order.unit, to: idOnMap(snapshot, side, order.target) } : [],
  );
}

function goalsOf(snapshot: Snapshot): Picture['goals'] {
  const sides =
    'side' in snapshot ? [{ id: snapshot.side, objective: snapshot.objective }] : snapshot.sides;
  return sides.flatMap(({ id, objective: { reach } }) =>
    reach ? { ...reach, colour: liveryOf(snapshot.sides, id).colour } : [],
  );
}

function shipMark(
  ship: Marker,
  { sides }: Snapshot,
  moves: readonly Scene[],
): Omit<ShipMark, 'news'> {
  const { id, name, side, at, vector, status, unit, contact } = ship;
  const trail = moves.flatMap(({ before }) => {
    const then = shipsOf(before).get(id);
    return then && then.contact?.level !== 'none' ? [then.at] : [];
  });
  return {
    ...{ id, name, side, at, vector, status, trail },
    note: standingOf(ship),
    livery: liveryOf(sides, side),
    level: contact?.level ?? null,
    dark: unit?.dark ?? false,
    burn: status === 'fighting' ? ((unit ?? contact)?.burn ?? ZERO) : ZERO,
  };
}

function flightMark(flight: Flight | SeenFlight, { sides }: Snapshot): FlightMark {
  const { control } = flight;
  return {
    ...flight,
    tag: 'tag' in flight ? flight.tag : flight.id,
    colour: control ? liveryOf(sides, control.side).colour : INK.text,
  };
}

function plotOf(desk: Desk, { hover }: Screen): Plot {
  const ship = shipOf(desk);
  return {
    ship: ship.id,
    turn: desk.view.turn,
    marker: add(ahead(ship, 2), pullOn(desk.view.worlds, ship, burnOf(desk))),
    burns: legalBurns(ship),
    burn: burnOf(desk),
    hover: hover && 'burn' in hover ? hover.burn : null,
  };
}
