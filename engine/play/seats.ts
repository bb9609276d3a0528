import type { Immutable } from 'immer';
import { z } from 'zod';
import { botIdSchema } from '../bots/bots.ts';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Figure } from '../model/figure.ts';
import { ID, type UnitId } from '../model/ids.ts';
import type { Ship } from '../model/ship.ts';
import type { View } from '../model/view.ts';
import { quote } from '../names.ts';
import { SHIP_RULES, type Order } from '../orders/orders.ts';
import { stationSchema, type Station } from '../tables/crew.ts';
import { unitsToOrder } from './choices.ts';
import { checkSides } from './read-orders.ts';

const id = z.string().min(1).max(LIMITS.nameLength);

export const playerSeatSchema = z.strictObject({
  id,
  side: ID.side,
  /** With these it holds only some of its side's units, or only some stations on them. */
  units: z.array(ID.unit).min(1).max(LIMITS.storedUnits).optional(),
  stations: z.array(stationSchema).min(1).max(stationSchema.options.length).optional(),
});
/** A seat for all of a side, or for a part of it. */
export type PlayerSeat = Immutable<z.infer<typeof playerSeatSchema>>;

export const seatingSchema = z.strictObject({
  players: z.array(playerSeatSchema).max(LIMITS.figures),
  /** Whether there is a seat for a referee, whom play then stops for. */
  refereed: z.boolean(),
  /** The bot of any side that has no player, in place of its scenario's. */
  bots: z.record(z.string(), botIdSchema),
  /** The sides whose dice are thrown at the table. */
  tableDice: z.array(ID.side).max(LIMITS.sides),
  pausesEveryPhase: z.boolean(),
  /** Whether a player may undo a step that has been played. */
  playersUndo: z.boolean(),
});
/** Who is in a room, and how they have agreed to play. */
export type Seating = Immutable<z.infer<typeof seatingSchema>>;

export const NOBODY_SEATED: Seating = {
  players: [],
  refereed: false,
  bots: {},
  tableDice: [],
  pausesEveryPhase: false,
  playersUndo: false,
};

/** The id of the referee's seat. No side's id has a slash, so a player's seat can always go by its side's. */
export const REFEREE_SEAT = '/referee';

function holdsUnit({ units }: PlayerSeat, unit: UnitId): boolean {
  return units?.includes(unit) ?? true;
}

/** Whether an order of its side is this seat's to give. In a round, ships are the gunners' and figures the marines'. */
export function holds(seat: PlayerSeat, view: View, { type, unit }: Order): boolean {
  if (!holdsUnit(seat, unit)) return false;
  return seat.stations?.includes(SHIP_RULES.get(type)?.station ?? stationFor(view, unit)) ?? true;
}

function stationFor({ units }: View, unit: UnitId): Station {
  return units.some(({ id }) => id === unit) ? 'gunner' : 'marine';
}

/** Those that a seat can order in this phase. With its burn, every station of a ship has its say. */
export function unitsOf(seat: PlayerSeat, view: View): (Figure | Ship)[] {
  return unitsToOrder(view).filter(
    ({ id }) =>
      holdsUnit(seat, id) &&
      (view.phase === 'movement' || (seat.stations?.includes(stationFor(view, id)) ?? true)),
  );
}

export function overlap(a: PlayerSeat, b: PlayerSeat): boolean {
  const share = <T>(one?: readonly T[], other?: readonly T[]): boolean =>
    !one || !other || one.some((each) => other.includes(each));
  return a.side === b.side && share(a.units, b.units) && share(a.stations, b.stations);
}

/** Throws an {@link InputError} if a battle with these sides cannot be seated so. */
export function checkSeating(
  { players, bots, tableDice, refereed }: Seating,
  sides: View['sides'],
): void {
  checkSides([...players.map(({ side }) => side), ...Object.keys(bots), ...tableDice], sides);
  for (const [index, seat] of players.entries()) {
    const twin = players
      .slice(0, index)
      .find((other) => other.id === seat.id || overlap(seat, other));
    if (twin?.id === seat.id || seat.id === REFEREE_SEAT)
      throw new InputError(`The seat ${quote(seat.id)} is taken.`);
    if (twin)
      throw new InputError(
        `The seats ${quote(twin.id)} and ${quote(seat.id)} would give the same orders.`,
      );
  }
  const unmanned = tableDice.find(
    (side) => !refereed && !players.some((seat) => seat.side === side),
  );
  if (unmanned !== undefined)
    throw new InputError(`Only a referee can throw for ${quote(unmanned)}, which has no player.`);
}

export const NOT_HELD = 'that order is for another seat to give';
