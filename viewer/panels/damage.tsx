import type { JSX } from 'preact';
import type { Person } from '../../engine/battle/figure.ts';
import { fullScores, SCORE_NAMES } from '../../engine/battle/health.ts';
import type { System } from '../../engine/battle/ship.ts';
import type { Track, Wounds } from '../../engine/battle/track.ts';
import { trackLines } from '../../engine/narration/pools.ts';
import { capital, systemName } from '../../engine/narration/words.ts';

// A card's picture of what a unit can still take.

export function Systems({ systems }: { readonly systems: readonly System[] }): JSX.Element {
  const hull = systems.find(({ track }) => track);
  // Beside a hit track the other parts are seldom hit, and are listed only then.
  const shown = hull ? systems.filter((each) => each !== hull && each.damage > 0) : systems;
  return (
    <>
      {hull?.track && (
        <HitTrack track={hull.track} wounds={{ marked: hull.damage, aggravated: hull.damage }} />
      )}
      <ul class="systems">
        {shown.map((system) => (
          <SystemBar key={system.id} system={system} />
        ))}
      </ul>
    </>
  );
}

export function HitTrack({
  track,
  wounds: { marked, aggravated },
}: {
  readonly track: Track;
  readonly wounds: Wounds;
}): JSX.Element {
  return (
    <ul class="hit-track" aria-label={`Hit track: ${marked} of ${track.length} boxes marked`}>
      {trackLines(track).map(({ line, penalty, boxes }) => (
        <li key={line} class={boxes.includes(marked - 1) ? 'lowest' : ''}>
          <span>
            {capital(line)}
            {penalty}
          </span>
          {boxes.map((box) => (
            <i
              key={box}
              class={box < aggravated ? 'aggravated' : box < marked ? 'light' : ''}
              title={box < marked && box >= aggravated ? 'Non-aggravated' : undefined}
            />
          ))}
        </li>
      ))}
    </ul>
  );
}

function SystemBar({
  system: { id, kind, points, damage, condition },
}: {
  readonly system: System;
}): JSX.Element {
  const left = Math.max(0, points[0] - damage);
  const state = condition === 'working' && 2 * left <= points[0] ? 'low' : condition;
  return (
    <li
      class={kind === 'hull' ? `hull ${state}` : state}
      style={{ '--left': `${(100 * left) / points[0]}%` }}
      title={`${left} of ${points[0]} points until it is out`}
    >
      <span>{systemName(id)}</span>
      <span>
        {condition !== 'working' ? condition : kind === 'hull' ? `${left} of ${points[0]}` : left}
      </span>
    </li>
  );
}

export function ScoreBars({
  person: { scores, design },
}: {
  readonly person: Person;
}): JSX.Element {
  return (
    <ul class="systems scores">
      {fullScores(design).map((full, index) => {
        const score = scores[index] ?? 0;
        return (
          <li
            key={index}
            class={score === 0 ? 'out' : ''}
            style={{ '--left': `${(100 * score) / full}%` }}
          >
            <span>{SCORE_NAMES[index]}</span>
            <span>
              {score} of {full}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
