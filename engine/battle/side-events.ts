import type { Immutable } from 'immer';
import { z } from 'zod';
import { hexSchema } from '../hex/hex.ts';
import { count, event, id } from './event-schema.ts';
import { battleEventSchema } from './events.ts';
import { dodgeSchema } from './hit.ts';
import { contactSchema } from './view.ts';

/** Stands in a side's events for a ship that the side does not have in contact. */
export const UNKNOWN = 'unknown';

export const sideEventSchema = z.discriminatedUnion('type', [
  ...battleEventSchema.options,
  event('AttackSeen', {
    by: id,
    weapon: id,
    target: id,
    hit: z.boolean(),
    dodge: dodgeSchema.optional(),
  }),
  event('SandSeen', { by: id, flights: z.array(id), success: z.boolean() }),
  event('FlightSighted', {
    flight: id,
    at: hexSchema,
    vector: hexSchema,
    missiles: count,
    moves: count,
  }),
  event('ContactSighted', { contact: contactSchema }),
  event('ContactPlotted', { contact: id, changes: contactSchema.partial() }),
]);

/** An event as one side knows it: its own in full, and of others only what it could see. */
export type SideEvent = Immutable<z.infer<typeof sideEventSchema>>;

/** Whether a step is the referee's, and not a phase. To a side that saw none of it, it has no events. */
export function isRuling({ events }: { readonly events: readonly SideEvent[] }): boolean {
  return (events[0]?.type ?? 'RefereeRuled') === 'RefereeRuled';
}
