import type { Immutable } from 'immer';
import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { nameSchema } from '../names.ts';

// What a scenario fixes for the whole of a battle, besides its ships.

const coordinate = z.int().min(-LIMITS.coordinate).max(LIMITS.coordinate);
const hexes = z.int().min(0).max(LIMITS.coordinate);
export const placeSchema = z.tuple([coordinate, coordinate]);

export const worldSchema = z.strictObject({
  name: nameSchema,
  at: placeSchema,
  radius: z.int().min(0).max(10_000),
  /** At its surface, in G. Only two decimal places count. */
  gravity: z.number().min(0).max(100),
  noJumpWithin: hexes,
});

/** A planet, moon or star. It does not move, and every side knows where it is. */
export type World = Immutable<z.infer<typeof worldSchema>>;

export const objectiveSchema = z.strictObject({
  /** One of its own ships, which must escape. */
  escape: z.string().optional(),
  /** Another side's ship, which must be disabled or destroyed, or strike. */
  disable: z.string().optional(),
  /** Another side's ship, which must be taken by docking with it. */
  capture: z.string().optional(),
  /** A place where any of its ships in the fight must end a turn. */
  reach: z.strictObject({ at: placeSchema, within: hexes.default(0) }).optional(),
  /** The turn at whose end it must still have a ship in the fight. */
  survive: z.int().min(1).max(LIMITS.turns).optional(),
});

/** The ways, any one of them enough, in which a side can win short of being the last in the fight. */
export type Objective = Immutable<z.infer<typeof objectiveSchema>>;
