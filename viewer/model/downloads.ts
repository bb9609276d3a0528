// Makes the recording or the page that Share downloads.

import { loadPage } from '#engine/files';
import { recordingOf, Room } from '#engine/play';
import { cursorFor, host, hurry } from './host.ts';
import { mayShareWhole } from './secrets.ts';
import type { Viewer } from './viewer.ts';

/** Downloads the whole battle or, given a side, only what that side knew. A page can open at the moment shown. */
export async function download(
  viewer: Viewer,
  as: 'recording' | 'page',
  side: string | null,
  atCursor: boolean,
): Promise<void> {
  if (side === null && !mayShareWhole(viewer, viewer.screen)) return;
  const { source } = host(viewer);
  const step = atCursor ? cursorFor(viewer, side) : 0;
  // Bots may still be fighting, and the copy must have all that they will do.
  hurry(viewer, Infinity);
  const recording =
    side === null && source instanceof Room
      ? source.recording
      : recordingOf(host(viewer).watcherOf(side));
  const title = [viewer.screen.match?.title, side].join(' ');
  if (as === 'page')
    viewer.browser.saveAs(
      title,
      'html',
      loadPage(await viewer.browser.blankPage(), { recording, step }),
    );
  else viewer.browser.saveAs(title, 'jsonl', recording);
}
