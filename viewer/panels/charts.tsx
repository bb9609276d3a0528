// The chart on the timeline, with its key. It has a line for each side, which shows its chance to
// win or its strength.

import { range, uniqBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { startWith } from 'rxjs';
import type { View } from '#engine/rules';
import { signed, wholePercents } from '#engine/narration';
import { svgPoints } from '../map/point.ts';
import { styleOf } from '../map/side-style.ts';
import { chartOf, estimatesOf, swingsOf } from '../model/chances.ts';
import { strengthsOf } from '../model/overview.ts';
import type { Screen } from '../model/screen.ts';
import { SHORTCUTS } from '../model/shortcuts.ts';
import { snapshotAt } from '../model/story.ts';
import { Badge, Button, type ScreenProps } from './controls.tsx';
import { useViewer } from './viewer-context.ts';

const MOST_IN_KEY = 4;

/** A cursor's place along the timeline, as a percentage. */
export function across({ frames }: Screen, cursor: number): number {
  return (100 * cursor) / Math.max(1, frames.length);
}

/** Each side's share, from 0 to 1, at one cursor. */
type Point = readonly [cursor: number, shares: ReadonlyMap<string, number>];

/** Every side that the viewpoint has known of. One that it had not met at the start has a line from when it did. */
function sidesCharted(screen: Screen): View['sides'] {
  const ends = [screen.frames.length, 0].map((cursor) => snapshotAt(screen, cursor));
  return uniqBy(
    ends.flatMap(({ sides }): View['sides'] => sides),
    ({ id }) => id,
  );
}

function useEstimates(screen: Screen): ReturnType<typeof estimatesOf> {
  const viewer = useViewer();
  const [edition, setEdition] = useState(0);
  useEffect(() => {
    const subscription = viewer.refined$
      .pipe(startWith(null))
      .subscribe(() => setEdition((count) => count + 1));
    return () => subscription.unsubscribe();
  }, []);
  return useMemo(() => estimatesOf(viewer, screen), [screen.frames, screen.viewpoint, edition]);
}

function Lines({
  screen,
  points,
}: ScreenProps & { readonly points: readonly Point[] }): JSX.Element {
  const sides = sidesCharted(screen);
  const lineOf = (side: string): { x: number; y: number }[] =>
    points.flatMap(([cursor, shares]) =>
      shares.has(side) ? { x: across(screen, cursor), y: 1 - (shares.get(side) ?? 0) } : [],
    );
  // Each later side's line is thinner, so that none hides another where they run together.
  return (
    <svg viewBox="0 -0.06 100 1.12" preserveAspectRatio="none">
      {sides.map(({ id }, index) => (
        <polyline
          key={id}
          points={svgPoints(lineOf(id))}
          stroke={styleOf(sides, id).colour}
          stroke-width={Math.max(1, 3 - 1.5 * index)}
        />
      ))}
    </svg>
  );
}

function StrengthChart({ screen }: ScreenProps): JSX.Element {
  const { frames, viewpoint } = screen;
  return useMemo(() => {
    const cursors = range(frames.length + 1);
    const points = cursors.map((at): Point => [at, strengthsOf(snapshotAt(screen, at))]);
    return <Lines screen={screen} points={points} />;
  }, [frames, viewpoint]);
}

function ChanceChart({ screen }: ScreenProps): JSX.Element {
  const { points } = useEstimates(screen);
  const sides = sidesCharted(screen);
  const lines = points.map(({ cursor, chances }): Point => [cursor, sharesOf(chances.winRates)]);
  return (
    <>
      {swingsOf(points, screen.viewpoint).map(({ from, to, side, change }) => (
        <div
          key={to}
          class="swing"
          style={{
            left: `${across(screen, from)}%`,
            width: `${across(screen, to - from)}%`,
            color: styleOf(sides, side).colour,
          }}
        >
          <span>
            <Badge sides={sides} side={side} /> {signed(Math.round(100 * change))}%
          </span>
        </div>
      ))}
      <Lines screen={screen} points={lines} />
    </>
  );
}

function sharesOf(rates: Readonly<Record<string, { readonly rate: number }>>): Point[1] {
  return new Map(Object.entries(rates).map(([side, { rate }]) => [side, rate]));
}

export function Chart({ screen }: ScreenProps): JSX.Element {
  const Shown = chartOf(screen) === 'chances' ? ChanceChart : StrengthChart;
  return <Shown screen={screen} />;
}

/** The chart's name, which is the button that switches it, and its figures at the cursor. */
export function ChartKey({ screen }: ScreenProps): JSX.Element {
  const { points, isDone } = useEstimates(screen);
  const snapshot = snapshotAt(screen, screen.cursor);
  const chances = chartOf(screen) === 'chances';
  const latest = points.findLast(({ cursor }) => cursor <= Math.max(1, screen.cursor));
  const shares = chances ? sharesOf(latest?.chances.winRates ?? {}) : strengthsOf(snapshot);
  const rough = chances && !isDone;
  const percents = chances
    ? wholePercents([...shares.values()], 1)
    : [...shares.values()].map((share) => Math.round(100 * share));
  const isOverOrWatched = !screen.play || Boolean(screen.frames.at(-1)?.after.outcome);
  return (
    <p class="chart-key" aria-busy={rough}>
      {isOverOrWatched && <Button shortcut={SHORTCUTS.turningPoint}>Turning point</Button>}
      {isOverOrWatched && <Button shortcut={SHORTCUTS.advice}>Better captain</Button>}
      <Button shortcut={SHORTCUTS.chart}>{chances ? 'Chance to win' : 'Strength'}</Button>
      {chances && screen.viewpoint !== null && (
        <span title="It rests on what this side assumes of all that it has not seen.">
          a guess:
        </span>
      )}
      {[...shares.keys()].slice(0, MOST_IN_KEY).map((side, index) => (
        <span key={side}>
          <Badge sides={sidesCharted(screen)} side={side} /> {rough && '~'}
          {percents[index]}%
        </span>
      ))}
      {rough && shares.size === 0 && <span>working</span>}
    </p>
  );
}
