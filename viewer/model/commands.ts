import { Subject } from 'rxjs';
import { DIRECTIONS, ZERO } from '../../engine/hex/hex.ts';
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
import { goTo, nudgeMove } from './round-drafting.ts';
import { now, openDesk, update } from './screen.ts';
import { commit, redo, runOn, undo } from './turns.ts';
import { seekTurningPoint } from './turning-point.ts';

/** Something that both a key and a button can do. */
export interface Command {
  readonly key: string;
  readonly name: string;
  readonly run: () => void;
}

/** Requests to the map's camera: to fit the action again, or to zoom by a factor. */
export const camera$ = new Subject<'fit' | number>();

const ZOOM = 1.6;

function command<Args extends unknown[]>(
  key: string,
  name: string,
  run: (...args: Args) => void,
  ...args: Args
): Command {
  return {
    key,
    name,
    run: () => {
      run(...args);
    },
  };
}

function step(by: number): void {
  seek(now().cursor + by);
}

function aim(request: 'fit' | number): void {
  if (request === 'fit') update({ place: null });
  camera$.next(request);
}

export const COMMANDS = {
  play: command('Space', 'Play or pause', togglePlaying),
  back: command('←', 'Previous step', step, -1),
  forward: command('→', 'Next step', step, 1),
  turnBack: command('Shift ←', 'Previous turn', seekTurn, -1),
  turnForward: command('Shift →', 'Next turn', seekTurn, 1),
  momentBack: command('[', 'Previous key moment', seekMoment, -1),
  momentForward: command(']', 'Next key moment', seekMoment, 1),
  turningPoint: command(
    'T',
    'Go to the turn in which the chance to win fell most',
    seekTurningPoint,
  ),
  start: command('Home', 'Start', seek, 0),
  end: command('End', 'End', seek, Infinity),
  faster: command('↑', 'Faster', changeSpeed, 1),
  slower: command('↓', 'Slower', changeSpeed, -1),
  nextUnit: command('N', 'Next unit', selectNext, 1),
  previousUnit: command('P', 'Previous unit', selectNext, -1),
  viewpoint: command('V', 'Change viewpoint', nextViewpoint),
  chart: command('C', 'Chart the chance to win, or strength', switchChart),
  place: command('M', 'Next map: space, the ground or a deck', nextPlace),
  fit: command('F', 'Fit and follow', aim, 'fit'),
  zoomIn: command('+', 'Zoom in', aim, ZOOM),
  zoomOut: command('-', 'Zoom out', aim, 1 / ZOOM),
  commit: command('Enter', 'Commit orders, or go on', commit),
  runOn: command('G', 'Referee: run on to the next contact or shot', runOn),
  reset: command('Esc', 'Cancel changes', resetOrders),
  undo: command('U', 'Undo', undo),
  redo: command('R', 'Redo', redo),
  help: command('?', 'Help', update, { dialog: 'help' }),
} as const;

/** The keys round S, which lie as the six directions do. */
export const BURN_KEYS = ['D', 'E', 'W', 'A', 'Z', 'X'];

const KEY_NAMES = new Map([
  [' ', 'Space'],
  ['Escape', 'Esc'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['=', '+'],
]);

function actionOf({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const name = KEY_NAMES.get(key) ?? (key.length === 1 ? key.toUpperCase() : key);
  const bound = (wanted: string): Command | undefined =>
    Object.values(COMMANDS).find((each) => each.key === wanted);
  const direction = DIRECTIONS[BURN_KEYS.indexOf(name)];
  const phase = now().tab === 'referee' ? undefined : openDesk(now())?.view.phase;
  if (phase === 'movement' || phase === 'move') {
    if (direction) return (phase === 'move' ? nudgeMove : nudgeBurn).bind(null, direction);
    if (name === 'S') return phase === 'move' ? goTo.bind(null, undefined) : burn.bind(null, ZERO);
  }
  return ((shiftKey ? bound(`Shift ${name}`) : undefined) ?? bound(name))?.run;
}

/** Whether the control in focus has its own use for a key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('form :is(input, select), input[type=text]')) return true;
  if (target.matches('select, input[type=number]'))
    return key !== 'Enter' || target.matches('select');
  if (target.matches('input[type=checkbox]')) return key === ' ';
  return target.matches('button, summary') && (key === ' ' || key === 'Enter');
}

export function pressKey(event: KeyboardEvent): void {
  const { match, dialog, curtain, notice } = now();
  if (event.key === 'Escape' && notice !== null) {
    update({ notice: null });
    return;
  }
  // AltGr, which some keyboards need for the brackets, comes as Control with Alt.
  const chord = event.metaKey || event.ctrlKey !== event.altKey;
  if (!match || dialog || curtain || chord || isTaken(event)) return;
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  // A held Enter would play turns that nobody had looked at.
  if (!(event.repeat && event.key === 'Enter')) action();
}
