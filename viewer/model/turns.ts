import { ordersFrom, type Order, type Orders } from '../../engine/battle/orders.ts';
import { view } from '../../engine/battle/view.ts';
import { shipsInFight } from '../../engine/bots/bot.ts';
import { suggestOrders } from '../../engine/play/choices.ts';
import type { Game } from '../../engine/recording/game.ts';
import { checkOrders } from '../../engine/space/legality.ts';
import { now, openDesk, peopleOf, update } from './screen.ts';

// Whose turn it is: people are asked in order, and everything else plays by itself.

/** Bots play for this long at a stretch, and then let the page breathe. */
const STRETCH_MS = 60;
const STEPS_A_TURN = 4;

/** Plays on until a person has something to decide. `drafts` are orders to start them off with. */
export function proceed(drafts: Orders = {}): void {
  const { match } = now();
  const game = match?.live ? match.game : null;
  if (!game) return;
  const until = performance.now() + STRETCH_MS;
  while (!game.state.outcome) {
    const { given } = now();
    const side = game.deciders.find((each) => !Object.hasOwn(given, each));
    if (side !== undefined) {
      seat(game, side, drafts);
      return;
    }
    if (performance.now() > until) {
      setTimeout(() => {
        if (now().match?.game === game && !now().desk) proceed();
      });
      return;
    }
    update({ given: {}, desk: null });
    game.play(game.state.phase === 'sensors' ? sensorOrders(game) : given);
  }
  if (peopleOf(now()).length > 0) update({ ...caughtUp(game), desk: null, tab: 'log' });
}

function caughtUp({ frames }: Game): { cursor: number; stepped: boolean; playing: false } {
  return {
    cursor: frames.length,
    stepped: Math.abs(frames.length - now().cursor) <= STEPS_A_TURN,
    playing: false,
  };
}

function seat(game: Game, side: string, drafts: Orders): void {
  const screen = now();
  const known = view(game.state, side);
  const ships = shipsInFight(known).map(({ id }) => id);
  const unit = ships.find((id) => id === screen.selected) ?? ships[0] ?? '';
  const draft = Object.hasOwn(drafts, side) ? ordersFrom(drafts, side) : suggestOrders(known);
  const changesHands = peopleOf(screen).length > 1 && screen.viewpoint !== side;
  update({
    ...caughtUp(game),
    desk: { view: known, unit, draft: checkOrders(known, draft).accepted, refusal: null },
    curtain: screen.curtain || changesHands,
    viewpoint: side,
    selected: unit,
    hover: null,
    tab: 'orders',
  });
}

/** Each person's standing orders, as far as they can be carried out, and the suggested ones besides. */
function sensorOrders({ state }: Game): Orders {
  const people = peopleOf(now()).filter((side) => state.awaiting.includes(side));
  return Object.fromEntries(
    people.map((side): [string, Order[]] => {
      const known = view(state, side);
      const wanted = [...ordersFrom(now().standing, side), ...suggestOrders(known)];
      return [side, checkOrders(known, wanted).accepted];
    }),
  );
}

export function commit(): void {
  const desk = openDesk(now());
  if (!desk) return;
  update({ given: { ...now().given, [desk.view.side]: desk.draft }, desk: null });
  proceed();
}

export function canUndo(): boolean {
  const { match, given } = now();
  return (
    peopleOf(now()).length > 0 && (Object.keys(given).length > 0 || match?.game?.canUndo === true)
  );
}

/** Goes back to the last decision, with the orders that were given for it still filled in. */
export function undo(): void {
  if (!canUndo()) return;
  const { match, given } = now();
  update({ given: {}, desk: null });
  proceed(Object.keys(given).length > 0 ? given : match?.game?.undo());
}

export function redo(): void {
  const game = now().match?.game;
  if (!game?.canRedo) return;
  update({ given: {}, desk: null });
  game.redo();
  proceed();
}
