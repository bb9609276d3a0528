import type { Orders } from '../../engine/battle/orders.ts';
import { view } from '../../engine/battle/view.ts';
import { draftFor, unitsToOrder } from '../../engine/play/choices.ts';
import { readFaces } from '../../engine/play/table-dice.ts';
import type { Game } from '../../engine/recording/game.ts';
import {
  canUndo,
  playNext,
  redone,
  runningOn,
  undone,
  waitOf,
  withOrders,
  withRestRolled,
  withThrow,
  type Sitting,
  type Wait,
} from '../../engine/recording/sitting.ts';
import { attendedGame, now, openDesk, openWait, peopleOf, update, type Screen } from './screen.ts';

// Whose turn it is: people are asked in order, and everything else plays by itself.

/** Bots play for this long at a stretch, and then let the page breathe. */
const STRETCH_MS = 60;
const STEPS_A_TURN = 4;

/** Plays on until somebody is needed. `drafts` are orders to start them off with. */
export function proceed(sitting: Sitting = now().sitting, drafts: Orders = {}): void {
  const { match } = now();
  const game = match?.live ? match.game : null;
  if (!game) return;
  update({ sitting, desk: null, wait: null });
  const until = performance.now() + STRETCH_MS;
  while (performance.now() < until) {
    const wait = waitOf(game, now().sitting);
    if (wait) {
      stopFor(game, wait, drafts);
      return;
    }
    update({ sitting: playNext(game, now().sitting) });
  }
  setTimeout(() => {
    if (now().match?.game === game && !now().wait) proceed(now().sitting, drafts);
  });
}

function stopFor(game: Game, wait: Wait, drafts: Orders): void {
  const screen = now();
  if (!attendedGame(screen)) return;
  const { length } = game.frames;
  const editing = screen.tab === 'referee' && wait.for !== 'dice';
  update({
    wait,
    cursor: length,
    stepped: Math.abs(length - screen.cursor) <= STEPS_A_TURN,
    playing: false,
    hover: null,
    ...(wait.for === 'orders' && seat(game, wait.side, drafts)),
    ...(editing
      ? { selected: screen.selected }
      : { tab: wait.for === 'nothing' ? 'log' : 'orders' }),
  });
}

function seat(game: Game, side: string, drafts: Orders): Partial<Screen> {
  const screen = now();
  const known = view(game.state, side);
  const ships = unitsToOrder(known).map(({ id }) => id);
  const unit = ships.find((id) => id === screen.selected) ?? ships[0] ?? '';
  const changesHands = peopleOf(screen).length > 1 && screen.viewpoint !== side;
  return {
    desk: { view: known, unit, draft: draftFor(known, drafts), refusal: null },
    selected: unit,
    place: null,
    ...(!screen.sitting.refereed && { curtain: screen.curtain || changesHands, viewpoint: side }),
  };
}

/** The orders on the desk, so that they outlast an interruption. */
export function draftsOf({ desk }: Screen): Orders {
  return desk ? { [desk.view.side]: desk.draft } : {};
}

/** Gives the orders on the desk, or lets a referee's battle go on, or rolls the throw that is wanted. */
export function commit(): void {
  const { sitting } = now();
  const [desk, wait] = [openDesk(now()), openWait(now())];
  if (desk) {
    update({ tab: 'orders' });
    proceed(withOrders(sitting, desk.view.side, desk.draft));
  } else if (wait?.for === 'referee') {
    proceed({ ...sitting, pace: 'released' });
  } else {
    enterDice('');
  }
}

/** Answers the throw that is wanted. With nothing typed, the battle's own dice make it. */
export function enterDice(typed: string): void {
  const wait = openWait(now());
  if (wait?.for !== 'dice') return;
  const faces = typed.trim() === '' ? null : readFaces(typed, wait.wanted);
  proceed(withThrow(now().sitting, wait.wanted, faces));
}

export function rollTheRest(): void {
  const game = attendedGame(now());
  if (game) proceed(withRestRolled(game, now().sitting));
}

export function canRunOn(screen: Screen): boolean {
  const wanted = openWait(screen)?.for;
  return screen.sitting.refereed && (wanted === 'orders' || wanted === 'referee');
}

/** Plays on to the next contact or shot. */
export function runOn(): void {
  const { sitting } = now();
  if (!canRunOn(now())) return;
  proceed(runningOn(sitting, draftsOf(now())));
}

export function mayUndo(screen: Screen): boolean {
  const game = attendedGame(screen);
  return game !== null && canUndo(game, screen.sitting);
}

/** Goes back, with the orders that were given there still filled in. */
export function undo(): void {
  const game = attendedGame(now());
  if (!game || !mayUndo(now())) return;
  const { sitting, drafts } = undone(game, now().sitting);
  proceed(sitting, drafts);
}

export function redo(): void {
  const game = attendedGame(now());
  if (game?.canRedo) proceed(redone(game, now().sitting));
}
