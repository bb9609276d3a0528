// Chooses how a battle is presented: with all the viewer's panels, as a player's console, or as scenes
// on the table's screen. A tab remembers whether its player has left the console.

import type { Client, Lobby } from '#engine/play';
import { readNote, writeNote } from './notes.ts';
import type { Face } from './shown-battle.ts';
import type { Viewer } from './viewer.ts';

/** The face that a served link opens with. Somebody who commands a whole side from a large screen needs its panels. */
export function firstFace(viewer: Viewer, { status }: Client, { role }: Lobby): Face {
  if (role.is === 'watcher') return role.isGuest ? 'viewer' : 'table';
  if (role.is !== 'player') return 'viewer';
  const chosen = readNote(viewer, 'tab', 'face');
  if (chosen === 'viewer' || chosen === 'console') return chosen;
  return status.player?.seat.stations || viewer.browser.isSmall() ? 'console' : 'viewer';
}

export function showPanels(viewer: Viewer): void {
  if (viewer.screen.face === 'console') writeNote(viewer, 'tab', 'face', 'viewer');
  viewer.update({ face: 'viewer', playing: false });
}

/** A console shows only the present. */
export function showConsole(viewer: Viewer): void {
  writeNote(viewer, 'tab', 'face', 'console');
  const cursor = viewer.screen.frames.length;
  viewer.update({ face: 'console', cursor, tab: 'orders', place: null, playing: false });
}

/** Plays the battle as scenes from a cursor. By default that is the one shown or, at the end of a battle, the start. */
export function showScenes(viewer: Viewer, from?: number): void {
  const { cursor, frames } = viewer.screen;
  const isOver = cursor === frames.length && frames.at(-1)?.after.outcome;
  const start = from ?? (isOver ? 0 : cursor);
  viewer.update({ face: 'table', cursor: start, stepped: false, place: null, playing: true });
}
