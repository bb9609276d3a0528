// Changes what part of a battle is shown: the cursor (the step that is on the screen), playback,
// and the selected ship. The timeline, the map and the keyboard shortcuts call these functions.

import { isEqual } from 'es-toolkit';
import { distinctUntilChanged, EMPTY, switchMap, timer } from 'rxjs';
import { host, takeViewpoint } from './host.ts';
import { keyMoments } from './overview.ts';
import { piecesShown, selectedPiece } from './place.ts';
import { sceneMs } from './scene-timing.ts';
import type { Screen } from './screen.ts';
import type { Hover } from './shown-battle.ts';
import { linesOf, selectedShip, shipsOf, snapshotAt } from './story.ts';
import type { Viewer } from './viewer.ts';

const SPEEDS = [0.5, 1, 2, 4, 8];
const STEP_MS = 900;
/** A step with nothing to tell is passed over this quickly. */
const QUIET_STEP_MS = 150;

export function seek(viewer: Viewer, to: number): void {
  const { cursor, frames } = viewer.screen;
  const next = Math.max(0, Math.min(frames.length, to));
  viewer.update({ cursor: next, stepped: Math.abs(next - cursor) === 1, playing: false });
}

function seekNearest(viewer: Viewer, stops: readonly number[], direction: 1 | -1): void {
  const { cursor } = viewer.screen;
  seek(
    viewer,
    direction > 0
      ? (stops.find((stop) => stop > cursor) ?? Infinity)
      : (stops.findLast((stop) => stop < cursor) ?? 0),
  );
}

export function seekTurn(viewer: Viewer, direction: 1 | -1): void {
  const ends = viewer.screen.frames.flatMap(({ before, after }, index) =>
    after.turn > before.turn || after.round > before.round ? index + 1 : [],
  );
  seekNearest(viewer, ends, direction);
}

/** Ends the scene that is playing. A battle that is being played is then at its present, and a replay goes on to its next turn. */
export function skipScene(viewer: Viewer): void {
  const { feed, frames, playing } = viewer.screen;
  if (feed !== null && !frames.at(-1)?.after.outcome) {
    viewer.update({ cursor: frames.length, stepped: false, playing: false });
    return;
  }
  seekTurn(viewer, 1);
  viewer.update({ stepped: false, playing });
}

export function seekMoment(viewer: Viewer, direction: 1 | -1): void {
  seekNearest(
    viewer,
    keyMoments(viewer.screen).map(({ cursor }) => cursor),
    direction,
  );
}

export function togglePlaying(viewer: Viewer): void {
  const { playing, cursor, frames } = viewer.screen;
  if (!playing && cursor === frames.length) seek(viewer, 0);
  viewer.update({ playing: !playing });
}

export function changeSpeed(viewer: Viewer, direction: 1 | -1): void {
  const { speed } = viewer.screen;
  viewer.update({ speed: SPEEDS[SPEEDS.indexOf(speed) + direction] ?? speed });
}

/** Moves the cursor on while the battle is playing. */
export function runClock(viewer: Viewer): void {
  viewer.screen$
    .pipe(
      distinctUntilChanged(
        (a, b) => a.playing === b.playing && a.cursor === b.cursor && a.speed === b.speed,
      ),
      switchMap((screen) => (screen.playing ? timer(dwell(screen) / screen.speed) : EMPTY)),
    )
    .subscribe(() => {
      const { cursor, frames } = viewer.screen;
      viewer.update(
        cursor < frames.length ? { cursor: cursor + 1, stepped: true } : { playing: false },
      );
    });
}

function dwell({ frames, cursor, face, stepped }: Screen): number {
  const frame = frames[cursor - 1];
  if (face === 'table') return frame && stepped ? sceneMs(frame) : 0;
  const quiet = frame && linesOf(frame).every(({ routine }) => routine);
  return quiet ? QUIET_STEP_MS : STEP_MS;
}

/** Shows a unit's card and, if it is the person's own, takes its orders. */
export function select(viewer: Viewer, id: string): void {
  viewer.update({ selected: id });
  host(viewer).seats?.wanted?.orders.select(id);
}

export function selectNext(viewer: Viewer, direction: 1 | -1): void {
  const screen = viewer.screen;
  const figures = piecesShown(screen).map(({ id }) => id);
  const ids = figures.length > 0 ? figures : [...shipsOf(snapshotAt(screen, screen.cursor)).keys()];
  const next = ids.at(
    (ids.indexOf((selectedPiece(screen) ?? selectedShip(screen))?.id ?? '') + direction) %
      ids.length,
  );
  if (next !== undefined) select(viewer, next);
}

/** Shows some lines over the map, for as long as the cursor stays where it is. */
export function remark(viewer: Viewer, lines: readonly string[]): void {
  viewer.update({ remark: { cursor: viewer.screen.cursor, lines } });
}

export function hoverOver(viewer: Viewer, hover: Hover | null): void {
  if (!isEqual(hover, viewer.screen.hover)) viewer.update({ hover });
}

export function nextViewpoint(viewer: Viewer): void {
  const all = viewer.screen.viewpoints;
  takeViewpoint(viewer, all[(all.indexOf(viewer.screen.viewpoint) + 1) % all.length] ?? null);
}
