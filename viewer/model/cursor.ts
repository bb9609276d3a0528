import { isEqual } from 'es-toolkit';
import { distinctUntilChanged, EMPTY, switchMap, timer } from 'rxjs';
import { host, takeViewpoint } from './host.ts';
import { keyMoments } from './overview.ts';
import { piecesShown, selectedPiece } from './place.ts';
import { now, screen$, update, type Hover, type Screen } from './screen.ts';
import { linesOf, selectedShip, shipsOf, snapshotAt } from './story.ts';

// Moving about in a battle: in time, among its ships and between its viewpoints.

const SPEEDS = [0.5, 1, 2, 4, 8];
const STEP_MS = 900;
/** A step with nothing to tell is passed over this quickly. */
const QUIET_STEP_MS = 150;

export function seek(to: number): void {
  const { cursor, frames } = now();
  const next = Math.max(0, Math.min(frames.length, to));
  update({ cursor: next, stepped: Math.abs(next - cursor) === 1, playing: false });
}

function seekNearest(stops: readonly number[], direction: 1 | -1): void {
  const { cursor } = now();
  seek(
    direction > 0
      ? (stops.find((stop) => stop > cursor) ?? Infinity)
      : (stops.findLast((stop) => stop < cursor) ?? 0),
  );
}

export function seekTurn(direction: 1 | -1): void {
  const ends = now().frames.flatMap(({ before, after }, index) =>
    after.turn > before.turn || after.round > before.round ? index + 1 : [],
  );
  seekNearest(ends, direction);
}

export function seekMoment(direction: 1 | -1): void {
  seekNearest(
    keyMoments(now()).map(({ cursor }) => cursor),
    direction,
  );
}

export function togglePlaying(): void {
  const { playing, cursor, frames } = now();
  if (!playing && cursor === frames.length) seek(0);
  update({ playing: !playing });
}

export function changeSpeed(direction: 1 | -1): void {
  const { speed } = now();
  update({ speed: SPEEDS[SPEEDS.indexOf(speed) + direction] ?? speed });
}

/** Moves the cursor on while the battle is playing. */
export function runClock(): void {
  screen$
    .pipe(
      distinctUntilChanged(
        (a, b) => a.playing === b.playing && a.cursor === b.cursor && a.speed === b.speed,
      ),
      switchMap((screen) => (screen.playing ? timer(dwell(screen) / screen.speed) : EMPTY)),
    )
    .subscribe(() => {
      const { cursor, frames } = now();
      update(cursor < frames.length ? { cursor: cursor + 1, stepped: true } : { playing: false });
    });
}

function dwell({ frames, cursor }: Screen): number {
  const frame = frames[cursor - 1];
  const quiet = frame && linesOf(frame).every(({ routine }) => routine);
  return quiet ? QUIET_STEP_MS : STEP_MS;
}

/** Shows a unit's card and, if it is the person's own, takes its orders. */
export function select(id: string): void {
  update({ selected: id });
  host().seats?.wanted?.orders.select(id);
}

export function selectNext(direction: 1 | -1): void {
  const screen = now();
  const figures = piecesShown(screen).map(({ id }) => id);
  const ids = figures.length > 0 ? figures : [...shipsOf(snapshotAt(screen, screen.cursor)).keys()];
  const next = ids.at(
    (ids.indexOf((selectedPiece(screen) ?? selectedShip(screen))?.id ?? '') + direction) %
      ids.length,
  );
  if (next !== undefined) select(next);
}

export function hoverOver(hover: Hover | null): void {
  if (!isEqual(hover, now().hover)) update({ hover });
}

export function nextViewpoint(): void {
  const all = now().viewpoints;
  takeViewpoint(all[(all.indexOf(now().viewpoint) + 1) % all.length] ?? null);
}
