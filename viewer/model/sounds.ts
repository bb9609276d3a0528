// Decides which sounds a step makes, and whether sound is on. `browser/synthesiser.ts` makes them.
// Each stands for something that is on the screen too.

import { compact, uniq } from 'es-toolkit';
import { pairwise } from 'rxjs';
import type { AnyEvent } from '#engine/rules';
import type { Scene } from '#engine/narration';
import type { Sound } from './browser.ts';
import { readNote, writeNote } from './notes.ts';
import type { Screen } from './screen.ts';
import type { Viewer } from './viewer.ts';

/** In the order in which they are heard. */
const CAUSES: readonly (readonly [Sound, readonly AnyEvent['type'][]])[] = [
  ['launch', ['FlightLaunched', 'FlightSighted', 'CraftLaunched']],
  ['beam', ['ShotFired', 'AttackSeen', 'Attacked']],
  ['hit', ['DamageTaken', 'Wounded', 'MissilesKilled']],
  ['alarm', ['SystemLost', 'BoardingBegan']],
];

export function soundsOf({ events }: Pick<Scene, 'events'>): Sound[] {
  return compact(
    CAUSES.map(([sound, types]) => events.some(({ type }) => types.includes(type)) && sound),
  );
}

/** The steps that have just been played to the screen. A jump is silent. */
function stepsPlayed(before: Screen, now: Screen): readonly Scene[] {
  const isSameBattle = before.match === now.match && before.viewpoint === now.viewpoint;
  return isSameBattle && now.stepped ? now.frames.slice(before.cursor, now.cursor) : [];
}

/** Makes the sounds of each step, while sound is on. Call it once. */
export function runSounds(viewer: Viewer): void {
  viewer.screen$.pipe(pairwise()).subscribe(([before, now]) => {
    const sounds = now.isSoundOn ? uniq(stepsPlayed(before, now).flatMap(soundsOf)) : [];
    if (sounds.length > 0) viewer.browser.play(sounds);
  });
}

export function switchSound(viewer: Viewer): void {
  const isSoundOn = !viewer.screen.isSoundOn;
  writeNote(viewer, 'browser', 'silence', isSoundOn ? null : 'wanted');
  viewer.update({ isSoundOn });
  // A browser lets a page begin its sound only in answer to a press.
  if (isSoundOn) viewer.browser.play(['yourTurn']);
}

/** The table's screen has sound once it is tapped, unless somebody has switched that off in this browser. */
export function wakeSound(viewer: Viewer): void {
  if (!viewer.screen.isSoundOn && readNote(viewer, 'browser', 'silence') === null)
    switchSound(viewer);
}
