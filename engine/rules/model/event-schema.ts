// Helpers for declaring the schema of an event. The schemas are the file format as well as the
// types. docs/reference/events.md describes each event. `events.ts` and the other files of events use them.

import { z } from 'zod';

type EventSchema<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type> } & Shape
>;

/** The schema of an event that has this `type` and these fields. */
export function event<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): EventSchema<Type, Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

export const id = z.string();
export const count = z.int().min(0);
