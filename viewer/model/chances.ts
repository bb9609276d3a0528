// Estimates each side's chance to win at the end of each turn, for the timeline's chart in
// `panels/charts.tsx`. The whole chart is estimated roughly first, and then refined.

import { maxBy } from 'es-toolkit';
import { asapScheduler, auditTime, type Subscription } from 'rxjs';
import type { Snapshot } from '#engine/rules';
import { isFirm, momentsToChart, refineChart, shareStudy, type Chances } from '#engine/trials';
import type { Screen } from './screen.ts';
import { shipsOf, snapshotAt } from './story.ts';
import type { Viewer } from './viewer.ts';

/** A larger battle takes minutes to chart, so it is charted only when asked. */
const MOST_SHIPS_UNASKED = 8;
const MOST_FIGURES_UNASKED = 20;
/** Between two firm points, this is nearly three standard errors of a difference. */
const SWING = 0.25;

function estimatesFor(viewer: Viewer, { objectives }: Screen): WeakMap<Snapshot, Chances> {
  return objectives ? viewer.estimates.inHindsight : viewer.estimates.atTheTime;
}

export function chartOf(screen: Screen): NonNullable<Screen['chart']> {
  const start = snapshotAt(screen, 0);
  const isSmall =
    shipsOf(start).size <= MOST_SHIPS_UNASKED && start.figures.length <= MOST_FIGURES_UNASKED;
  return screen.chart ?? (isSmall ? 'chances' : 'strength');
}

export function switchChart(viewer: Viewer): void {
  viewer.update({ chart: chartOf(viewer.screen) === 'chances' ? 'strength' : 'chances' });
}

/** The cursors that can be charted: the ends of turns and rounds, and the very end. */
export function chartableCursors({ frames }: Screen): number[] {
  const ends = frames.flatMap(({ before, after }, index) =>
    after.turn !== before.turn || after.round !== before.round ? index + 1 : [],
  );
  // A what-if has no opening sensor phase, so its first turn starts at the very start.
  const start = frames[0]?.before.turn ? [0] : [];
  const inner = ends.filter((cursor) => cursor < frames.length);
  return frames.length > 0 ? [...start, ...inner, frames.length] : [];
}

/** The cursors that the chart should have, by what is known so far. */
function cursorsOf(viewer: Viewer, screen: Screen): number[] {
  const estimates = estimatesFor(viewer, screen);
  return momentsToChart(chartableCursors(screen), (cursor) =>
    estimates.get(snapshotAt(screen, cursor)),
  );
}

interface Estimate {
  readonly cursor: number;
  readonly chances: Chances;
}

/** The chart so far, and whether it is finished. */
export function estimatesOf(
  viewer: Viewer,
  screen: Screen,
): { points: Estimate[]; isDone: boolean } {
  const cursors = cursorsOf(viewer, screen);
  const points = cursors.flatMap((cursor) => {
    const chances = estimatesFor(viewer, screen).get(snapshotAt(screen, cursor));
    return chances ? { cursor, chances } : [];
  });
  return {
    points,
    isDone: points.length === cursors.length && points.every(({ chances }) => isFirm(chances)),
  };
}

export function changesOf(earlier: Estimate, later: Estimate, viewpoint: string | null): Swing[] {
  return Object.entries(later.chances.winRates)
    .filter(([side]) => viewpoint === null || side === viewpoint)
    .map(([side, { rate }]) => ({
      from: earlier.cursor,
      to: later.cursor,
      side,
      change: rate - (earlier.chances.winRates[side]?.rate ?? 0),
    }));
}

export interface Swing {
  readonly from: number;
  readonly to: number;
  /** The side whose chance moved most, a gain counting before a like loss, and by how much. */
  readonly side: string;
  readonly change: number;
}

/** Seen from a side, they are that side's own. */
export function swingsOf(points: readonly Estimate[], viewpoint: string | null): Swing[] {
  return points.flatMap((point, index) => {
    const earlier = points[index - 1];
    if (!earlier || !isFirm(earlier.chances) || !isFirm(point.chances)) return [];
    const changes = changesOf(earlier, point, viewpoint);
    const greatest = maxBy(changes, ({ change }) => (change >= SWING ? 1 + change : -change));
    return greatest && Math.abs(greatest.change) >= SWING ? greatest : [];
  });
}

/** Keeps the workers at the chart on the screen, for as long as any of it is rough. */
export function runPlayouts(viewer: Viewer): void {
  let asked: { readonly match: Screen['match']; readonly job: Subscription } | undefined;

  const ask = (): void => {
    const screen = viewer.screen;
    const isCharted = screen.welcome !== null && screen.face === 'viewer';
    const wanted = isCharted && chartOf(screen) === 'chances';
    if (asked && (!wanted || asked.match !== screen.match)) {
      asked.job.unsubscribe();
      asked = undefined;
    }
    if (asked || !wanted) return;
    const estimates = estimatesFor(viewer, screen);
    const rough = cursorsOf(viewer, screen)
      .map((cursor) => snapshotAt(screen, cursor))
      .filter((snapshot) => !isFirm(estimates.get(snapshot)));
    if (rough.length === 0) return;
    const pass = refineChart(rough, (snapshot) => estimates.get(snapshot), screen.objectives);
    const job = shareStudy(pass, viewer.browser.pool).subscribe({
      next(refined) {
        for (const [snapshot, chances] of refined) estimates.set(snapshot, chances);
      },
      complete() {
        asked = undefined;
        viewer.refined$.next();
        ask();
      },
      error: () =>
        viewer.update({
          chart: 'strength',
          notice: 'The chances to win could not be worked out.',
        }),
    });
    asked = { match: screen.match, job };
  };

  viewer.screen$.pipe(auditTime(0, asapScheduler)).subscribe(ask);
}
