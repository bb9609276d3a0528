// The few facts that are kept of each playout, for chances, reviews and encounters to count.
// `job.ts` takes them from the state in which the playout stopped.

import { sumBy } from 'es-toolkit';
import { count, must } from '#engine/base';
import {
  byId,
  conditionOf,
  hasWon,
  isHostile,
  type Ship,
  type SideId,
  type State,
} from '#engine/rules';

/** How a playout ended. "The side" is the one whose view it started from, or else the first. */
export interface Ending {
  /** False if it was stopped at its limit of work. */
  readonly isOver: boolean;
  readonly winners: readonly SideId[];
  readonly turn: number;
  /** In unit-turns: each ship or figure that is still fighting counts one for each turn or round. */
  readonly work: number;
  /** What is left of the side's force less what is left of its enemies', from -1 to 1. */
  readonly lead: number;
  /** A ship of the side's was destroyed, given up, or left disabled in a battle that it did not win. */
  readonly isShipLost: boolean;
  /** A ship of the side's was destroyed, or a named member or a gunner was killed. */
  readonly isDeadly: boolean;
}

interface Played {
  readonly start: State;
  readonly end: State;
  readonly side: SideId | undefined;
  readonly work: number;
}

export function endingOf({ start, end, side: given, work }: Played): Ending {
  const { outcome, turn, sides } = end;
  const side = given ?? must(sides[0], 'side').id;
  const winners = sides.map(({ id }) => id).filter((id) => outcome && hasWon(outcome, id));
  const ships = end.units.filter((ship) => ship.side === side && !ship.carried);
  const own = byId(sides, side);
  return {
    isOver: outcome !== null,
    winners,
    turn,
    work,
    lead: shareLeft(end, (id) => id === side) - shareLeft(end, (id) => isHostile(own, id)),
    isShipLost: ships.some(
      (ship) => !isLost(byId(start.units, ship.id), false) && isLost(ship, winners.includes(side)),
    ),
    isDeadly: ships.some((ship) => hasDead(ship, byId(start.units, ship.id).gunners)),
  };
}

function isFighting({ status }: { readonly status: string }): boolean {
  return status === 'fighting';
}

/** The work of one turn or round. Even one with nobody left to fight counts, so that a limit of work ends any playout. */
export function piecesFighting({ units, figures }: State): number {
  return Math.max(1, count(units, isFighting) + count(figures, isFighting));
}

/** From 0 to 1: the share of some sides' figures that still fight or, in space, of their ships' systems by tonnage. */
function shareLeft({ units, figures }: State, counts: (side: SideId) => boolean): number {
  if (figures.length > 0) {
    const theirs = figures.filter(({ side }) => counts(side));
    return count(theirs, isFighting) / Math.max(1, theirs.length);
  }
  const ships = units.filter(({ side }) => counts(side));
  const tons = sumBy(ships, ({ design }) => design.tons);
  return sumBy(ships, (ship) => ship.design.tons * shareOfSystems(ship)) / Math.max(1, tons);
}

/** A ship that has broken off counts for half. */
function shareOfSystems({ status, brokenOff, systems }: Ship): number {
  if (status !== 'fighting') return 0;
  const whole = sumBy(systems, ({ damage, points }) => Math.max(0, 1 - damage / points[0]));
  return ((brokenOff ? 0.5 : 1) * whole) / systems.length;
}

function isLost({ status }: Ship, won: boolean): boolean {
  return status === 'disabled' ? !won : status !== 'fighting' && status !== 'escaped';
}

function hasDead({ status, members, gunners, takenOffBy }: Ship, gunnersAtStart: number): boolean {
  if ((status === 'destroyed' && takenOffBy === null) || gunners < gunnersAtStart) return true;
  return members.some(({ health }) => conditionOf(health) === 'dead');
}
