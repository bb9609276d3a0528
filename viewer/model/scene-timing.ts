// How long each step of a turn or a round is on the table's screen. `cursor.ts` moves on after that
// time, and the map moves for most of it.

import { isRuling, type Phase } from '#engine/rules';
import type { Scene } from '#engine/narration';

/** A turn's four phases come to less than six seconds, and so do a round's two. */
const PHASE_MS: Readonly<Record<Phase, number>> = {
  movement: 2000,
  fire: 1800,
  missiles: 1000,
  sensors: 700,
  move: 1800,
  attack: 2800,
};

/** The rest of a step's time lets the eye settle. */
export const MOVING_SHARE = 0.7;

export function sceneMs(scene: Scene): number {
  const { phase } = scene.before;
  const hasMissiles = scene.events.some(({ type }) => /^(Flight|Sand|Attack)/.test(type));
  return isRuling(scene) || (phase === 'missiles' && !hasMissiles) ? 0 : PHASE_MS[phase];
}
