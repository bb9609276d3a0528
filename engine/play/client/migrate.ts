// Upgrades a save of format 1 from the browser's storage, when the viewer opens one. That format
// kept the seats and the pending orders beside the recording, so they are added to the recording as
// a line.

import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import { ordersSchema, sideOf, tableThrowSchema } from '#engine/rules';
import { botIdSchema } from '#engine/bots';
import { tableSchema, withCurrentBots, type Table } from '#engine/files';
import { stateOf } from '../room/history.ts';
import { load } from '../room/load.ts';
import { draftKey } from '../room/shared-with-clients.ts';
import { seatingFor } from './hot-seat.ts';
import { type Drafts } from './order-book.ts';
/** A browser's save of format 1, which kept its seats and all that was in hand beside its recording. */
export const oldSaveSchema = z.preprocess(
  withCurrentBots,
  z.object({
    format: z.literal(1),
    seats: z.record(z.string(), z.enum(['person', ...botIdSchema.options])).nullable(),
    sitting: z.object({
      ...tableSchema.pick({
        standing: true,
        tableDice: true,
        refereed: true,
        pausesEveryPhase: true,
        pace: true,
      }).shape,
      given: ordersSchema,
      thrown: z.array(tableThrowSchema),
    }),
    drafts: ordersSchema,
  }),
);

export function migrateSave(
  { seats, sitting, drafts }: z.infer<typeof oldSaveSchema>,
  recording: string,
): { drafts: Record<string, Drafts> | null; recording: string } {
  if (!seats) return { drafts: null, recording };
  const { text, chain, history } = load(recording, 'recording');
  const state = stateOf(history);
  const set: Partial<Table> = {
    ...sitting,
    ...seatingFor(seats),
    playersUndo: !sitting.refereed,
    given: Object.entries(sitting.given).map(([side, orders]) => ({
      seat: { id: side, side },
      orders,
    })),
    thrown: sitting.thrown.map((each) => ({ side: sideOf(state, each.actor), throw: each })),
  };
  return {
    drafts: mapValues(drafts, (orders) => ({ orders: { [draftKey(state)]: orders }, courses: {} })),
    recording: text + chain.seal({ type: 'table', set }),
  };
}
