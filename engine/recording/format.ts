import type { Immutable } from 'immer';
import { z } from 'zod';
import { placementSchema } from '../battle/commission.ts';
import { editSchema } from '../battle/edits.ts';
import { battleEventSchema } from '../battle/events.ts';
import { postingSchema } from '../battle/muster.ts';
import { ordersSchema } from '../battle/orders.ts';
import { objectiveSchema } from '../battle/setting.ts';
import { sideEventSchema } from '../battle/side-events.ts';
import { stancesSchema } from '../battle/stance.ts';
import { phaseSchema } from '../battle/state.ts';
import { contactSchema } from '../battle/view.ts';
import { scenarioSchema } from '../scenario/scenario.ts';
import { tableThrowSchema } from '../play/table-dice.ts';
import { FORMAT } from '../version.ts';
import { momentSchema, seenMomentSchema } from './moment.ts';

// docs/recordings.md describes these lines.

const stamp = { format: z.literal(FORMAT), engine: z.string(), rulesRevision: z.int() };

const battleHeaderSchema = z.object({
  ...stamp,
  kind: z.literal('battle'),
  generator: z.string(),
  seed: z.string(),
  scenario: scenarioSchema,
  /** Where a what-if starts, in place of the scenario's units. */
  start: momentSchema.optional(),
});

const sideHeaderSchema = z.object({
  ...stamp,
  kind: z.literal('side'),
  side: z.string(),
  ...scenarioSchema.pick({ name: true, rules: true, turnLimit: true, worlds: true, ground: true })
    .shape,
  objective: objectiveSchema,
  stances: stancesSchema,
  sides: z.array(z.object({ id: z.string(), name: z.string() })),
  roundsATurn: z.int().min(1),
  units: z.array(placementSchema),
  figures: z.array(postingSchema),
  contacts: z.array(contactSchema),
  briefing: z.string().optional(),
  start: seenMomentSchema.optional(),
});

export const headerSchema = z.discriminatedUnion('kind', [battleHeaderSchema, sideHeaderSchema]);

const step = { type: z.literal('step'), turn: z.int(), phase: phaseSchema, orders: ordersSchema };

export const battleLineSchema = z.discriminatedUnion('type', [
  z.object({
    ...step,
    thrown: z.array(tableThrowSchema).optional(),
    edit: editSchema.optional(),
    events: z.array(battleEventSchema),
  }),
  z.object({ type: z.literal('reseed'), seed: z.string() }),
  z.object({ type: z.literal('rewind'), keep: z.int().min(0) }),
]);

export const sideLineSchema = z.object({ ...step, events: z.array(sideEventSchema) });

export type BattleHeader = Immutable<z.infer<typeof battleHeaderSchema>>;
export type SideHeader = Immutable<z.infer<typeof sideHeaderSchema>>;
export type Line = Immutable<z.infer<typeof battleLineSchema> | z.infer<typeof sideLineSchema>>;
