// Works out what the space map shows, in hexes, from the screen's state. This is the first of three
// steps: `stage.ts` then lays it out in pixels, and `draw.ts` draws it.

import { add, ahead, ZERO, type Hex } from '#engine/base';
import {
  isInRound,
  isRuling,
  isView,
  legalBurns,
  pullOn,
  type Flight,
  type FlightPlot,
  type Level,
  type Objective,
  type Rules,
  type SeenFlight,
  type Snapshot,
  type World,
} from '#engine/rules';
import { burnOf, mayGive, shipOf, type OrderSheet } from '#engine/play';
import { standingOf, type Marker, type Scene } from '#engine/narration';
import { oddsAfter, outlookOn, safetyOf } from '../model/burn-odds.ts';
import { sheetOnMap, watchesCourse, type Screen } from '../model/screen.ts';
import type { Face } from '../model/shown-battle.ts';
import { idOnMap, recentScenes, selectedShip, shipsOf, snapshotAt } from '../model/story.ts';
import { effectsOf, newsOf, type Effect } from './effects.ts';
import { INK, styleOf, type SideStyle } from './side-style.ts';

const TRAIL_TURNS = 6;

export interface ShipSymbol extends Marker {
  readonly note: string;
  readonly sideStyle: SideStyle;
  /** Null for a ship that is wholly known. */
  readonly level: Level | null;
  readonly dark: boolean;
  readonly burn: Hex;
  readonly trail: readonly Hex[];
  readonly news: string;
}

export interface FlightSymbol extends FlightPlot {
  readonly tag: string;
  readonly colour: string;
}

/** A burn being chosen. `marker` is where the ship will be after two moves if it does not burn. */
interface Plot {
  readonly ship: string;
  readonly turn: number;
  readonly marker: Hex;
  readonly burns: readonly Hex[];
  readonly burn: Hex;
  readonly hover: Hex | null;
  /** Where ships jink: how safe each of `burns` is, from 0 to 1, and what the burn shown does to each side's beams. */
  readonly safety: readonly number[];
  readonly odds: readonly (readonly string[])[];
  /** Where the enemies that can fire on it will be. */
  readonly threats: readonly Hex[];
}

/** A place that a side must reach or take. */
export type Goal = NonNullable<Objective['reach']> & { readonly colour: string };

/** What the map shows, in hexes. It says nothing of pixels. */
export interface Picture {
  readonly ships: readonly ShipSymbol[];
  readonly flights: readonly FlightSymbol[];
  readonly effects: readonly Effect[];
  readonly selected: string | undefined;
  readonly face: Face;
  /** The ships that the camera closes in on, in a scene. With none, it shows the whole fight. */
  readonly spotlit: readonly string[];
  readonly bands: Rules['bands'];
  readonly worlds: readonly World[];
  readonly goals: readonly Goal[];
  readonly plot: Plot | null;
  /** The hex that the referee has pointed to. */
  readonly picked: Hex | null;
  /** The shots that have been ordered. */
  readonly aims: readonly { readonly from: string; readonly to: string }[];
}

export function pictureOf(screen: Screen): Picture {
  const snapshot = snapshotAt(screen, screen.cursor);
  const sheet = sheetOnMap(screen);
  // Nothing moves between one movement phase and the next, so a turn's blows stay up until then.
  const effects = recentScenes(screen, 1)
    .filter(({ before }) => !isInRound(before.phase))
    .flatMap(effectsOf);
  const news = newsOf(effects);
  const step = screen.frames[screen.cursor - 1];
  const latest = step && !isInRound(step.before.phase) ? effectsOf(step) : [];
  const moves = recentScenes(screen, TRAIL_TURNS).filter(
    (scene) => scene.before.phase === 'movement' && !isRuling(scene),
  );
  const ships = [...shipsOf(snapshot).values()].filter(
    ({ status }) => status !== 'escaped' && status !== 'removed' && status !== 'stowed',
  );
  // A referee who writes a side's orders must be able to tell which ship each of its contacts is.
  const aliases = new Map(
    sheet && !isView(snapshot)
      ? sheet.view.contacts.map(({ id }) => [idOnMap(snapshot, sheet.view.side, id), id])
      : [],
  );
  const flights: readonly (Flight | SeenFlight)[] = snapshot.flights;
  return {
    ships: ships.map((ship) => {
      const symbol = shipSymbol(ship, snapshot, moves, news.get(ship.id));
      const alias = aliases.get(ship.id);
      return alias ? { ...symbol, name: `${symbol.name} (${alias})` } : symbol;
    }),
    flights: flights.map((flight) => flightSymbol(flight, snapshot)),
    effects: screen.face === 'viewer' ? effects : latest,
    selected: screen.face === 'table' ? undefined : selectedShip(screen)?.id,
    face: screen.face,
    spotlit: screen.face === 'table' ? latest.flatMap(struckBy) : [],
    bands: snapshot.rules.bands,
    worlds: snapshot.worlds,
    goals: goalsOf(snapshot, 'reach'),
    plot:
      sheet?.view.phase === 'movement' && watchesCourse(sheet.seat) ? plotOf(sheet, screen) : null,
    picked: screen.tab === 'referee' ? screen.picked : null,
    aims: sheet ? aimsOf(sheet, snapshot) : [],
  };
}

/** The ships at either end of a hit. */
function struckBy(effect: Effect): string[] {
  if (effect.kind === 'beam') return effect.hit ? [effect.from, effect.to] : [];
  return effect.kind === 'impact' || effect.kind === 'death' ? [effect.on] : [];
}

function aimsOf({ draft, view: { side } }: OrderSheet, snapshot: Snapshot): Picture['aims'] {
  return draft.flatMap((order) =>
    'battery' in order ? { from: order.unit, to: idOnMap(snapshot, side, order.target) } : [],
  );
}

export function goalsOf(snapshot: Snapshot, aim: 'reach' | 'take'): Goal[] {
  const sides = isView(snapshot)
    ? [{ id: snapshot.side, objective: snapshot.objective }]
    : snapshot.sides;
  return sides.flatMap(({ id, objective: { [aim]: goal } }) =>
    goal ? { ...goal, colour: styleOf(snapshot.sides, id).colour } : [],
  );
}

function shipSymbol(ship: Marker, { sides }: Snapshot, moves: Scene[], news = ''): ShipSymbol {
  const { id, side, status, unit, contact } = ship;
  const trail = moves.flatMap(({ before }) => {
    const then = shipsOf(before).get(id);
    return then && then.contact?.level !== 'none' ? [then.at] : [];
  });
  return {
    ...ship,
    trail,
    news,
    note: standingOf(ship),
    sideStyle: styleOf(sides, side),
    level: contact?.level ?? null,
    dark: unit?.dark ?? false,
    burn: status === 'fighting' ? ((unit ?? contact)?.burn ?? ZERO) : ZERO,
  };
}

function flightSymbol(flight: Flight | SeenFlight, { sides }: Snapshot): FlightSymbol {
  const { control } = flight;
  return {
    ...flight,
    tag: 'tag' in flight ? flight.tag : flight.id,
    colour: control ? styleOf(sides, control.side).colour : INK.text,
  };
}

function plotOf(sheet: OrderSheet, { hover }: Screen): Plot {
  const ship = shipOf(sheet);
  const burns = mayGive(sheet, 'burn') ? legalBurns(ship) : [];
  const hovered = hover && 'burn' in hover ? hover.burn : null;
  const threats = sheet.view.rules.jinking.on ? outlookOn(sheet).threats : [];
  return {
    ship: ship.id,
    turn: sheet.view.turn,
    marker: add(ahead(ship, 2), pullOn(sheet.view.worlds, ship, burnOf(sheet))),
    burns,
    burn: burnOf(sheet),
    hover: hovered,
    safety: burns.map((burn) => safetyOf(sheet, burn)),
    odds: hovered ? oddsAfter(sheet, hovered) : [],
    threats: threats.filter(({ theirs }) => theirs.length > 0).map(({ enemy }) => ahead(enemy)),
  };
}
