// The actions that both a key and a button can do. `browser/keys.ts` listens for the keys.

import { DIRECTIONS, ZERO } from '#engine/base';
import { askAdvice } from './advice.ts';
import { switchChart } from './chances.ts';
import {
  changeSpeed,
  nextViewpoint,
  seek,
  seekMoment,
  seekTurn,
  selectNext,
  togglePlaying,
} from './cursor.ts';
import { burn, nudgeBurn, resetOrders } from './drafting.ts';
import { nextPlace } from './place.ts';
import { commit, redo, runOn, undo } from './playing.ts';
import { goTo, nudgeMove } from './round-drafting.ts';
import { openSheet } from './screen.ts';
import { seekTurningPoint } from './turning-point.ts';
import type { CameraRequest, Viewer } from './viewer.ts';

/** Something that both a key and a button can do. */
export interface Shortcut {
  readonly key: string;
  readonly name: string;
  readonly run: (viewer: Viewer) => void;
}

const ZOOM = 1.6;

function shortcut<Args extends unknown[]>(
  key: string,
  name: string,
  run: (viewer: Viewer, ...args: Args) => void,
  ...args: Args
): Shortcut {
  return {
    key,
    name,
    run: (viewer) => run(viewer, ...args),
  };
}

function step(viewer: Viewer, by: number): void {
  seek(viewer, viewer.screen.cursor + by);
}

function aim(viewer: Viewer, request: CameraRequest): void {
  if (request === 'fit') viewer.update({ place: null });
  viewer.camera$.next(request);
}

export const SHORTCUTS = {
  play: shortcut('Space', 'Play or pause', togglePlaying),
  back: shortcut('←', 'Previous step', step, -1),
  forward: shortcut('→', 'Next step', step, 1),
  turnBack: shortcut('Shift ←', 'Previous turn', seekTurn, -1),
  turnForward: shortcut('Shift →', 'Next turn', seekTurn, 1),
  momentBack: shortcut('[', 'Previous key moment', seekMoment, -1),
  momentForward: shortcut(']', 'Next key moment', seekMoment, 1),
  turningPoint: shortcut(
    'T',
    'Go to the turn in which the chance to win fell most',
    seekTurningPoint,
  ),
  advice: shortcut('B', 'What would a better captain do?', askAdvice),
  start: shortcut('Home', 'Start', seek, 0),
  end: shortcut('End', 'End', seek, Infinity),
  faster: shortcut('↑', 'Faster', changeSpeed, 1),
  slower: shortcut('↓', 'Slower', changeSpeed, -1),
  nextUnit: shortcut('N', 'Next unit', selectNext, 1),
  previousUnit: shortcut('P', 'Previous unit', selectNext, -1),
  viewpoint: shortcut('V', 'Change viewpoint', nextViewpoint),
  chart: shortcut('C', 'Chart the chance to win, or strength', switchChart),
  place: shortcut('M', 'Next map: space, the ground or a deck', nextPlace),
  fit: shortcut('F', 'Fit and follow', aim, 'fit'),
  zoomIn: shortcut('+', 'Zoom in', aim, ZOOM),
  zoomOut: shortcut('-', 'Zoom out', aim, 1 / ZOOM),
  commit: shortcut('Enter', 'Commit orders, or go on', commit),
  runOn: shortcut('G', 'Referee: run on to the next contact or shot', runOn),
  reset: shortcut('Esc', 'Cancel changes', resetOrders),
  undo: shortcut('U', 'Undo', undo),
  redo: shortcut('R', 'Redo', redo),
  help: shortcut('?', 'Help', (viewer) => viewer.update({ dialog: 'help' })),
} as const;

const ON_A_CONSOLE = [SHORTCUTS.commit, SHORTCUTS.reset, SHORTCUTS.undo, SHORTCUTS.nextUnit];

/** The keys round S, which lie as the six directions do. */
export const BURN_KEYS = ['D', 'E', 'W', 'A', 'Z', 'X'];

const KEY_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  '=': '+',
};

/** What a key would do now, if anything. */
export function actionOfKey(
  viewer: Viewer,
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
): (() => void) | undefined {
  const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  const bound = (wanted: string): Shortcut | undefined =>
    Object.values(SHORTCUTS).find((each) => each.key === wanted);
  const direction = DIRECTIONS[BURN_KEYS.indexOf(name)];
  const phase = viewer.screen.tab === 'referee' ? undefined : openSheet(viewer.screen)?.view.phase;
  if (phase === 'movement' || phase === 'move') {
    if (direction)
      return () => (phase === 'move' ? nudgeMove(viewer, direction) : nudgeBurn(viewer, direction));
    if (name === 'S') return () => (phase === 'move' ? goTo(viewer) : burn(viewer, ZERO));
  }
  const found = (shiftKey ? bound(`Shift ${name}`) : undefined) ?? bound(name);
  // A console shows only the present, and has no place for what the other keys would open.
  const isIdle = viewer.screen.face === 'console' && found && !ON_A_CONSOLE.includes(found);
  return found && !isIdle ? () => found.run(viewer) : undefined;
}
