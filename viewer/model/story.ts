import type { BattleEvent } from '../../engine/battle/events.ts';
import { observe, type Transition } from '../../engine/battle/observe.ts';
import { isRuling } from '../../engine/battle/side-events.ts';
import { byId, type State } from '../../engine/battle/state.ts';
import { view, type View } from '../../engine/battle/view.ts';
import { must } from '../../engine/errors.ts';
import { narrate, type Scene } from '../../engine/narration/narrate.ts';
import { markers, type Marker } from '../../engine/narration/plot.ts';
import { timeOf } from '../../engine/narration/rounds.ts';
import { capital } from '../../engine/narration/words.ts';
import { remember, rememberBySide } from './remember.ts';
import type { Screen } from './screen.ts';

// The battle from the screen's viewpoint. Nothing is drawn that has not come through here, and each
// step is worked out by itself, so that a seek costs the same wherever it lands.

export type Snapshot = State | View;

function isTruth(scene: Scene): scene is Transition & { events: readonly BattleEvent[] } {
  return 'unitIndex' in scene.before;
}

const snapshotFrom = rememberBySide((snapshot: Snapshot, side): Snapshot =>
  side !== null && 'unitIndex' in snapshot ? view(snapshot, side) : snapshot,
);

export const sceneFrom = rememberBySide((scene: Scene, side): Scene => {
  if (side === null || !isTruth(scene)) return scene;
  const [before, after] = [snapshotFrom(scene.before, side), snapshotFrom(scene.after, side)];
  return { before, events: observe(scene, side), after };
});

export const linesOf = remember(narrate);

export const shipsOf = remember(
  (snapshot: Snapshot): ReadonlyMap<string, Marker> =>
    new Map(markers(snapshot).map((ship) => [ship.id, ship])),
);

export function snapshotAt({ match, frames, viewpoint }: Screen, cursor: number): Snapshot {
  return snapshotFrom(frames[cursor - 1]?.after ?? must(match, 'battle').opening, viewpoint);
}

/** The steps up to the cursor, from the start of the turn that is this many turns back. */
export function recentScenes({ frames, cursor, viewpoint }: Screen, turns: number): Scene[] {
  const since = (frames[cursor - 1]?.before.turn ?? 0) - turns;
  let first = cursor;
  while ((frames[first - 1]?.before.turn ?? since) > since) first--;
  return frames.slice(first, cursor).map((scene) => sceneFrom(scene, viewpoint));
}

/** The ship whose card is shown: the one chosen if this viewpoint has it, else a side's own, else the first in the fight. */
export function selectedShip(screen: Screen): Marker | undefined {
  const ships = shipsOf(snapshotAt(screen, screen.cursor));
  const known = [...ships.values()];
  const own = known.filter(({ side }) => side === screen.viewpoint);
  const all = own.length > 0 ? own : known;
  return (
    ships.get(screen.selected ?? '') ?? all.find(({ status }) => status === 'fighting') ?? all[0]
  );
}

/** The id that a ship, flight or figure has on the map, given the id by which a side knows it. */
export function idOnMap(snapshot: Snapshot, side: string, id: string): string {
  if (!('unitIndex' in snapshot)) return id;
  const file = byId(snapshot.sides, side).contacts.find((each) => each.id === id);
  const seen = snapshot.sightings.find((each) => each.side === side && each.sighting.id === id);
  return file?.unit ?? seen?.figure ?? snapshot.flights.find(({ tag }) => tag === id)?.id ?? id;
}

export function titleOf(scene: Scene): string {
  const { turn, phase, roundsATurn } = scene.before;
  if (turn === 0)
    return isRuling(scene) ? 'Referee' : roundsATurn === 1 ? 'First sight' : 'First sensor sweep';
  return `${capital(timeOf(scene.before))} · ${isRuling(scene) ? 'Referee' : capital(phase)}`;
}
