// The two things that a room and its clients must work out alike. They are apart from the rest of the
// room, so that a client can be loaded without it.

import { remembered } from '#engine/base';
import { applyEvents, type Snapshot } from '#engine/rules';

/**
 * Applies events to a state, and caches the result. A client in the same thread as its room is sent
 * the very same events, and so shares its snapshots.
 */
export const snapshotAfter = remembered(applyEvents);

/** The time that a draft is for. An edit takes no time, so a draft outlasts it. */
export function draftKey({ turn, round, phase }: Snapshot): string {
  return `${turn} ${round} ${phase}`;
}
