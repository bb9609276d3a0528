import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { groupBy } from '../../engine/lists.ts';
import { liveryOf } from '../map/livery.ts';
import { COMMANDS } from '../model/commands.ts';
import { seek } from '../model/cursor.ts';
import { keyMoments, strengthsOf, type Moment } from '../model/overview.ts';
import type { Screen } from '../model/screen.ts';
import { snapshotAt } from '../model/story.ts';
import { Badge, Button, type ScreenProps } from './controls.tsx';

export const MOMENTS: Readonly<Record<Moment, readonly [sign: string, meaning: string]>> = {
  launch: ['▴', 'launch'],
  system: ['▪', 'system lost'],
  kill: ['✕', 'ship out'],
  ruling: ['§', 'ruling'],
};
/** Marks and turn numbers are thinned out to about this many across. */
const MOST_MARKS = 40;
const MOST_NUMBERS = 12;

export function Timeline({ screen }: ScreenProps): JSX.Element {
  const { frames, cursor, viewpoint, playing, speed } = screen;
  const backdrop = useMemo(() => <Backdrop screen={screen} />, [frames, viewpoint]);
  const snapshot = snapshotAt(screen, cursor);
  const [atStart, atEnd] = [cursor === 0, cursor === frames.length];
  return (
    <section class="timeline" aria-label="Timeline">
      <div class="track">
        {backdrop}
        <div class="cursor" style={{ left: `${across(screen, cursor)}%` }} />
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={frames.length}
          value={cursor}
          onInput={({ currentTarget }) => {
            seek(currentTarget.valueAsNumber);
          }}
        />
      </div>
      <div class="transport">
        <Button command={COMMANDS.start} icon="start" disabled={atStart} />
        <Button command={COMMANDS.momentBack} icon="momentBack" disabled={atStart} />
        <Button command={COMMANDS.turnBack} icon="turnBack" disabled={atStart} />
        <Button command={COMMANDS.back} icon="back" disabled={atStart} />
        <Button command={COMMANDS.play} icon={playing ? 'pause' : 'play'} />
        <Button command={COMMANDS.forward} icon="forward" disabled={atEnd} />
        <Button command={COMMANDS.turnForward} icon="turnForward" disabled={atEnd} />
        <Button command={COMMANDS.momentForward} icon="momentForward" disabled={atEnd} />
        <Button command={COMMANDS.end} icon="end" disabled={atEnd} />
        <Button command={COMMANDS.slower} icon="minus" />
        <span class="speed">{speed}×</span>
        <Button command={COMMANDS.faster} icon="plus" />
        <p class="key">
          <span>Strength:</span>
          {[...strengthsOf(snapshot)].slice(0, 4).map(([side, strength]) => (
            <span key={side}>
              <Badge livery={liveryOf(snapshot.sides, side)} /> {Math.round(100 * strength)}%
            </span>
          ))}
          {Object.values(MOMENTS).map(([sign, meaning]) => (
            <span key={sign} class="sign">
              {sign} {meaning}
            </span>
          ))}
        </p>
      </div>
    </section>
  );
}

/** A cursor's place along the timeline, as a percentage. */
function across({ frames }: Screen, cursor: number): number {
  return (100 * cursor) / Math.max(1, frames.length);
}

/** Turns, strengths and key moments, which do not change as the cursor moves. */
function Backdrop({ screen }: ScreenProps): JSX.Element {
  const { frames } = screen;
  const turns = [...groupBy(frames.keys(), (index) => frames[index]?.before.turn ?? 0)];
  const numberEvery = Math.ceil(turns.length / MOST_NUMBERS);
  const strengths = [0, ...frames.map((_, index) => index + 1)].map((cursor) =>
    strengthsOf(snapshotAt(screen, cursor)),
  );
  const { sides } = snapshotAt(screen, 0);
  const marks = groupBy(
    keyMoments(screen),
    ({ cursor, moment }) => `${moment} ${Math.round((across(screen, cursor) * MOST_MARKS) / 100)}`,
  );
  return (
    <div class="backdrop" aria-hidden="true">
      {turns.map(([turn, steps]) => (
        <div key={turn} class="turn" style={{ width: `${across(screen, steps.length)}%` }}>
          {turn > 0 && turn % numberEvery === 0 && across(screen, steps[0] ?? 0) < 96 && turn}
        </div>
      ))}
      <svg viewBox="0 -0.06 100 1.12" preserveAspectRatio="none">
        {sides.map(({ id }, index) => {
          const points = strengths.flatMap((each, cursor) =>
            each.has(id) ? `${across(screen, cursor)},${1 - (each.get(id) ?? 0)}` : [],
          );
          // Each later side's line is thinner, so that none hides another where they run together.
          return (
            <polyline
              key={id}
              points={points.join(' ')}
              stroke={liveryOf(sides, id).colour}
              stroke-width={Math.max(1, 3 - 1.5 * index)}
            />
          );
        })}
      </svg>
      {[...marks].map(
        ([key, [mark]]) =>
          mark && (
            <span
              key={key}
              class={`mark ${mark.moment}`}
              style={{ left: `${across(screen, mark.cursor)}%` }}
            >
              {MOMENTS[mark.moment][0]}
            </span>
          ),
      )}
    </div>
  );
}
