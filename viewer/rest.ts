// All of the viewer that a player's console does not need. `main.tsx` loads it when it is wanted.

import { once } from 'es-toolkit';
import type { PageContent } from '#engine/files';
import { listenForDrops } from './browser/drops.ts';
import { listenForKeys } from './browser/keys.ts';
import { followAddress, keepAddress } from './model/address.ts';
import { runBackgroundTasks } from './model/background-tasks.ts';
import type { Viewer } from './model/viewer.ts';

export { Pages } from './panels/pages.tsx';

/** The address is not written until the first one has been opened, or that would be lost. */
const keepAddressFromNowOn = once(keepAddress);

export function startRest(viewer: Viewer): void {
  runBackgroundTasks(viewer);
  listenForKeys(viewer);
  listenForDrops(viewer);
  if (viewer.mode.kind === 'served') keepAddressFromNowOn(viewer);
}

export function follow(viewer: Viewer, address: string, content: PageContent): Promise<void> {
  return followAddress(viewer, address, content).finally(() => keepAddressFromNowOn(viewer));
}
