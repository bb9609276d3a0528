import type { Figure, Posture } from '../../engine/battle/figure.ts';
import type { Ship } from '../../engine/battle/ship.ts';
import { byId } from '../../engine/battle/state.ts';
import { add, type Hex } from '../../engine/hex/hex.ts';
import { axial, placeAt, type Place } from '../../engine/hex/offset.ts';
import { actorsOf, attackWithAll, moveIn, moveTo } from '../../engine/play/round-choices.ts';
import { give, redraft } from './drafting.ts';
import { now, openDesk, type Desk } from './screen.ts';

// Changes to the orders for a round.

export function actorOf({ view, unit }: Desk): Figure | Ship {
  return byId(actorsOf(view), unit);
}

/** The figure in hand, and the move that it has been ordered to make. */
export function moverOf(
  desk: Desk | null,
): { figure: Figure; to: Place; posture: Posture } | undefined {
  const figure = desk?.view.phase === 'move' ? actorOf(desk) : undefined;
  return desk && figure && figure.kind !== 'ship'
    ? { figure, ...moveIn(desk.draft, figure) }
    : undefined;
}

/** Sends the figure in hand to a hex, or with none has it stay. */
export function goTo(to?: Place): void {
  const desk = openDesk(now());
  const mover = moverOf(desk);
  if (desk && mover) give(moveTo(desk.view, desk.unit, to ?? mover.figure.at, mover.posture));
}

export function nudgeMove(step: Hex): void {
  const mover = moverOf(openDesk(now()));
  if (mover) goTo(placeAt(add(axial(mover.to), step)));
}

export function attack(target: string): void {
  redraft((desk) => attackWithAll(desk.view, desk.draft, actorOf(desk), target));
}
