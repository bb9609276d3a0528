// Puts a battle's setting into words: each side's objective, the stances between sides, the worlds,
// and the scenario's hints for a player. The viewer, the terminal and transcripts show these words.

import {
  byId,
  isSurfaceOnly,
  isView,
  UNKNOWN_SIDE,
  type Objective,
  type Snapshot,
  type Stance,
  type Station,
  type View,
  type World,
} from '#engine/rules';
import type { Hint, Hinted, Scenario } from '#engine/files';
import { hex, hexes } from './words.ts';

/** What a side must do to win, if there is more to it than being the last in the fight. */
export function describeObjective(
  objective: Objective,
  scale: Pick<View, 'roundsATurn'>,
): string | undefined {
  const aims = describeAims(objective, scale);
  return aims && `Objective: ${aims}.`;
}

export function describeAims(
  { escape, disable, capture, repel, reach, take, survive }: Objective,
  scale: Pick<View, 'roundsATurn'>,
): string | undefined {
  const place = ({ at, within }: NonNullable<typeof reach>): string =>
    `${within > 0 ? `within ${hexes(within)} of` : 'at'} ${hex(at)}`;
  const nameIn = (id: string): string => id.slice(id.indexOf('/') + 1);
  const ways = [
    escape !== undefined && `get ${nameIn(escape)} away`,
    disable !== undefined && `put ${nameIn(disable)} out of the fight`,
    capture !== undefined && `capture ${nameIn(capture)}`,
    repel !== undefined && `throw back a boarding of ${nameIn(repel)}`,
    reach && `end a turn ${place(reach)}`,
    take &&
      (take.with === undefined
        ? `take the ground ${place(take)}`
        : `have ${nameIn(take.with)} end a round ${place(take)}`),
    survive !== undefined &&
      `last until the end of ${isSurfaceOnly(scale) ? 'round' : 'turn'} ${survive}`,
  ].filter(Boolean);
  return ways.length > 0 ? ways.join(', or ') : undefined;
}

/** The pairs of sides that are known not to be hostile, each told once. */
export function describeStances(snapshot: Snapshot): string[] {
  const sides = snapshot.sides.filter(({ id }) => id !== UNKNOWN_SIDE.id);
  return sides.flatMap((side, index) =>
    sides.slice(index + 1).flatMap((other) => {
      const stance = stanceBetween(snapshot, side.id, other.id) ?? 'hostile';
      return stance === 'hostile' ? [] : `${side.name} and ${other.name} are ${stance}.`;
    }),
  );
}

/** Two sides' stance, if it is known from this viewpoint. */
export function stanceBetween(snapshot: Snapshot, a: string, b: string): Stance | undefined {
  if (a === b) return 'allied';
  if (!isView(snapshot)) return byId(snapshot.sides, a).stances[b];
  if (a === snapshot.side) return snapshot.stances[b];
  return b === snapshot.side ? snapshot.stances[a] : undefined;
}

export function describeWorld({ name, at, radius, gravity, noJumpWithin }: World): string {
  const limit = noJumpWithin > 0 ? `; no jump within ${hexes(noJumpWithin)}` : '';
  return `${name} is at ${hex(at)}: radius ${hexes(radius)}, ${gravity}G${limit}.`;
}

/** The station that has each control that a hint can point at. Everybody has Commit. */
const HINTED_STATIONS: Readonly<Partial<Record<Hinted, Station>>> = {
  burn: 'pilot',
  jink: 'pilot',
  shots: 'gunner',
  sensors: 'sensors',
  engineer: 'engineer',
  captain: 'captain',
};

/** What a scenario has to say about the coming step to a side's person, who holds these stations or else all. */
export function hintFor(
  { briefing, hints = [] }: Pick<Scenario['sides'][number], 'briefing' | 'hints'>,
  view: View,
  stations?: readonly Station[],
): Pick<Hint, 'text' | 'pointsAt'> | undefined {
  const { turn, phase } = view;
  if (turn === 1 && phase === (isSurfaceOnly(view) ? 'move' : 'movement') && briefing !== undefined)
    return { text: briefing };
  const apt = hints.filter((hint) => {
    const station = hint.pointsAt && HINTED_STATIONS[hint.pointsAt];
    return hint.phase === phase && (!station || (stations?.includes(station) ?? true));
  });
  return apt.find((hint) => hint.turn === turn) ?? apt.find((hint) => hint.turn === undefined);
}
