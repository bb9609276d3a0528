// Works out what the ground or a deck shows, from the screen's state. This is the first of three
// steps: `layout.ts` then lays it out in pixels, and `draw.ts` draws it.

import { sumBy } from 'es-toolkit';
import { equal, type Place } from '#engine/base';
import {
  GROUND,
  isInRound,
  isPresent,
  ofType,
  paceOf,
  ridersOf,
  routesFrom,
  type AnyEvent,
  type Snapshot,
  type SurfaceMap,
} from '#engine/rules';
import { actorOf, attacksOn, type OrderSheet } from '#engine/play';
import { standingOfPiece, type Piece, type Scene } from '#engine/narration';
import { piecesOf, piecesShown, selectedPiece } from '../../model/place.ts';
import { moverOf } from '../../model/round-drafting.ts';
import { sheetOnMap, type Screen } from '../../model/screen.ts';
import { idOnMap, snapshotAt } from '../../model/story.ts';
import { goalsOf, type Goal } from '../picture.ts';
import { styleOf, type SideStyle } from '../side-style.ts';

/** One who has gone out of sight is shown where it was for this many rounds. */
const ROUNDS_REMEMBERED = 6;

export interface FigureSymbol extends Piece {
  readonly sideStyle: SideStyle;
  readonly note: string;
  readonly news: string;
}

/**
 * An attack, drawn as a line from one figure to another. If the attacker is not on the map, it came
 * from orbit or from somebody unseen.
 */
interface Blow {
  readonly from: string;
  readonly to: string;
  readonly hit: boolean;
}

/** What a surface map shows, in places. It says nothing of pixels. */
export interface SurfacePicture {
  readonly map: SurfaceMap;
  readonly metres: number;
  readonly face: Screen['face'];
  readonly marks: readonly FigureSymbol[];
  readonly selected: string | undefined;
  /** The place from which sight is shown: the selected figure's, or where it has been ordered to go. */
  readonly eye: Place | undefined;
  /** Where the figure in hand can go, and the part of that which it can walk to. */
  readonly reach: readonly Place[];
  readonly walk: readonly Place[];
  /** This round's moves, and those that have been ordered. */
  readonly paths: readonly {
    readonly places: readonly Place[];
    readonly colour: string;
    readonly ordered: boolean;
  }[];
  readonly blows: readonly Blow[];
  readonly aims: readonly Blow[];
  readonly goals: readonly Goal[];
  /** Hexes to ring: the one that the referee has pointed to, and those being worked on. */
  readonly ringed: readonly Place[];
}

export function surfacePictureOf(screen: Screen, map: SurfaceMap): SurfacePicture {
  const snapshot = snapshotAt(screen, screen.cursor);
  const open = sheetOnMap(screen);
  const sheet = open && isInRound(open.view.phase) ? open : null;
  const scenes = roundSoFar(screen);
  const events = scenes.flatMap((scene) => scene.events);
  const shown = piecesShown(screen).filter((piece) => isShown(piece, snapshot));
  const chosen = screen.face === 'table' ? undefined : selectedPiece(screen);
  const mover = moverOf(sheet);
  const routes =
    sheet && mover?.figure.map === map.id && !isRiding(piecesOf(sheet.view).get(sheet.unit))
      ? routesFrom(map, mover.figure, paceOf(mover.figure, map, snapshot.rules).most)
      : [];
  const walk = mover ? paceOf(mover.figure, map, snapshot.rules).walk : 0;
  const eye = chosen && mover?.figure.id === chosen.id ? mover.to : chosen?.at;
  return {
    map,
    face: screen.face,
    metres: snapshot.rules.surface.hex[map.kind],
    marks: shown.map((piece) => ({
      ...piece,
      sideStyle: styleOf(snapshot.sides, piece.side),
      note: noteOn(piece, snapshot, sheet),
      news: newsOf(piece, events),
    })),
    selected: chosen?.figure?.kind === 'person' ? (chosen.figure.riding ?? chosen.id) : chosen?.id,
    eye: chosen?.status === 'fighting' ? eye : undefined,
    reach: routes.map(({ to }) => to),
    walk: routes.filter(({ path }) => path.length <= walk).map(({ to }) => to),
    paths: [
      ...(sheet?.view.phase === 'move' ? orderedPaths(sheet, map) : []),
      ...scenes.flatMap((scene) => pathsIn(scene, map)),
    ],
    blows: events.flatMap(blowOf),
    aims: sheet
      ? ofType(sheet.draft, 'attack').map(({ unit, target }) => ({
          from: unit,
          to: idOnMap(snapshot, sheet.view.side, target),
          hit: true,
        }))
      : [],
    goals: map.id === GROUND ? goalsOf(snapshot, 'take') : [],
    ringed: [
      ...(screen.tab === 'referee' && screen.picked ? [screen.picked] : []),
      ...ofType(sheet?.draft ?? [], 'work').map(({ at }) => at),
    ],
  };
}

/** The steps of the round last played, or being played. */
function roundSoFar({ frames, cursor }: Screen): Scene[] {
  const last = frames[cursor - 1]?.before;
  return frames
    .slice(Math.max(0, cursor - 2), cursor)
    .filter(({ before }) => isInRound(before.phase) && before.round === last?.round);
}

function isRiding(piece: Piece | undefined): boolean {
  return piece?.figure?.kind === 'person' && piece.figure.riding !== null;
}

function isShown(piece: Piece, { round }: Snapshot): boolean {
  const { trail, lostRound } = piece.look;
  const isStale = trail === 'cold' || round - (lostRound ?? round) > ROUNDS_REMEMBERED;
  return isPresent(piece) && !isRiding(piece) && !(isStale && piece.status === 'fighting');
}

/** While attacks are being ordered, each enemy bears the chance of hitting it. */
function noteOn(piece: Piece, snapshot: Snapshot, sheet: OrderSheet | null): string {
  const { figure } = piece;
  const riders = figure?.kind === 'vehicle' ? ridersOf(snapshot.figures, figure).length : 0;
  const target =
    sheet?.view.phase === 'attack'
      ? sheet.view.sightings.find(({ id }) => idOnMap(snapshot, sheet.view.side, id) === piece.id)
      : undefined;
  const odds = sheet && target && attacksOn(sheet.view, actorOf(sheet), target.id)[0]?.odds;
  return [
    odds && !('refused' in odds) && `${Math.round(100 * odds.hit)}% to hit`,
    standingOfPiece(piece),
    riders > 0 && `${riders} aboard`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function newsOf({ id, status }: Piece, events: readonly AnyEvent[]): string {
  // A killing blow is counted only as far as there was anything left to lose.
  if (status === 'destroyed') return '';
  const points = sumBy(events, (event) =>
    ((event.type === 'Wounded' || event.type === 'TrackMarked') && event.figure === id) ||
    (event.type === 'DamageTaken' && event.unit === id)
      ? event.points
      : 0,
  );
  return points > 0 ? `−${points}` : '';
}

function blowOf(event: AnyEvent): Blow | [] {
  if (event.type === 'AttackSeen') return { from: event.by, to: event.target, hit: event.hit };
  return event.type === 'Attacked'
    ? { from: event.figure, to: event.target, hit: event.hits > 0 }
    : [];
}

/** The way that each went, or for an enemy only from where it was seen to where it is. */
function pathsIn({ before, events, after }: Scene, map: SurfaceMap): SurfacePicture['paths'] {
  return [...piecesOf(after).values()].flatMap((piece) => {
    const old = piecesOf(before).get(piece.id);
    if (piece.map !== map.id || old?.look.trail !== 'seen') return [];
    if (equal(old.at, piece.at) || isRiding(old)) return [];
    const [way = [piece.at]] = events.flatMap((event) =>
      event.type === 'FigureMoved' && event.figure === piece.id ? [event.path] : [],
    );
    const { colour } = styleOf(after.sides, piece.side);
    return { places: [old.at, ...way], colour, ordered: false };
  });
}

function orderedPaths({ view, draft }: OrderSheet, map: SurfaceMap): SurfacePicture['paths'] {
  const { colour } = styleOf(view.sides, view.side);
  return ofType(draft, 'move').flatMap(({ unit, to }) => {
    const figure = view.figures.find(({ id, map: own }) => id === unit && own === map.id);
    if (!figure || !to) return [];
    const routes = routesFrom(map, figure, paceOf(figure, map, view.rules).most);
    const path = routes.find((each) => equal(each.to, to))?.path ?? [];
    return path.length > 0 ? { places: [figure.at, ...path], colour, ordered: true } : [];
  });
}
