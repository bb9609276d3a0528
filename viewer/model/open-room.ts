// Opens a recording as a room of this page's own. It is apart from `host.ts`, so that a player's
// console, which never holds a room, need not download the code of one.

import { Room } from '#engine/play';
import type { Viewer } from './viewer.ts';

export function openRoom(viewer: Viewer, text: string, file?: string): Room {
  return new Room(text, { file, pause: viewer.pacer.pause });
}
