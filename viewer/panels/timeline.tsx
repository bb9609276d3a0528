import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { groupBy } from '../../engine/lists.ts';
import { COMMANDS } from '../model/commands.ts';
import { seek } from '../model/cursor.ts';
import { keyMoments, type Moment } from '../model/overview.ts';
import { across, Chart, ChartKey } from './charts.tsx';
import { Button, type ScreenProps } from './controls.tsx';

export const MOMENTS: Readonly<Record<Moment, readonly [sign: string, meaning: string]>> = {
  launch: ['▴', 'launch'],
  system: ['▪', 'system lost'],
  kill: ['✕', 'unit out'],
  ruling: ['§', 'ruling'],
};
/** Marks and turn numbers are thinned out to about this many across. */
const MOST_MARKS = 40;
const MOST_NUMBERS = 12;

export function Timeline({ screen }: ScreenProps): JSX.Element {
  const { frames, cursor, viewpoint, playing, speed } = screen;
  const backdrop = useMemo(() => <Backdrop screen={screen} />, [frames, viewpoint]);
  const [atStart, atEnd] = [cursor === 0, cursor === frames.length];
  return (
    <section class="timeline" aria-label="Timeline">
      <div class="track">
        {backdrop}
        <div class="backdrop" aria-hidden="true">
          <Chart screen={screen} />
        </div>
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
        <ChartKey screen={screen} />
        <p class="key">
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

/** Turns and key moments, which do not change as the cursor moves. */
function Backdrop({ screen }: ScreenProps): JSX.Element {
  const { frames } = screen;
  const turns = [...groupBy(frames.keys(), (index) => frames[index]?.before.turn ?? 0)];
  const numberEvery = Math.ceil(turns.length / MOST_NUMBERS);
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
