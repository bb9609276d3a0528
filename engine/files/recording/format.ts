// The schemas of a recording's lines: a header, and then one line for each change, such as a step
// or an undo. A recording holds either a whole battle or what one side saw of it.
// docs/reference/recordings.md describes these lines. A room writes them, and `reader.ts` checks them.

import type { Immutable } from 'immer';
import { z } from 'zod';
import { nameSchema, RECORDING_FORMAT, VERSION, type Matches } from '#engine/base';
import {
  battleEventSchema,
  editSchema,
  GENERATOR,
  ID,
  orderSchema,
  ordersSchema,
  phaseSchema,
  RULES_REVISION,
  sideEventSchema,
  stateSchema,
  tableThrowSchema,
  viewSchema,
  wantedThrowSchema,
  type State,
  type View,
} from '#engine/rules';
import { scenarioSchema, type Scenario } from '../scenario/scenario.ts';
import { startOf } from '../scenario/set-up.ts';
import { Chain } from './chain.ts';
import { playerSeatSchema, seatingSchema } from './seating.ts';

const format = z.literal(RECORDING_FORMAT);
const stamp = { engine: z.string(), rulesRevision: z.int() };

const startSchema = stateSchema.omit({
  rules: true,
  turnLimit: true,
  worlds: true,
  unitIndex: true,
  playOn: true,
  outcome: true,
  side: true,
});

/** A state, less what its scenario holds or can be worked out. */
export type StartState = Omit<
  State,
  'rules' | 'turnLimit' | 'worlds' | 'unitIndex' | 'playOn' | 'outcome' | 'side'
>;

export const battleHeaderSchema = z.object({
  format,
  kind: z.literal('battle'),
  ...stamp,
  generator: z.string(),
  seed: z.string(),
  scenario: scenarioSchema,
  start: startSchema,
  whatIf: z.literal(true).optional(),
});

export const sideHeaderSchema = z.object({
  format,
  kind: z.literal('side'),
  ...stamp,
  name: nameSchema,
  briefing: z.string().optional(),
  ...viewSchema.shape,
});

export const headerSchema = z.discriminatedUnion('kind', [battleHeaderSchema, sideHeaderSchema]);

const seatOrdersSchema = z.object({ seat: playerSeatSchema, orders: z.array(orderSchema) });

export const tableSchema = z.object({
  ...seatingSchema.shape,
  /** What seats have committed for the next step, and what has been handed back to them. */
  given: z.array(
    seatOrdersSchema.extend({
      /** Present if play went on without the seat's player, with the orders left out for want of a commit. */
      skipped: z.object({ withheld: z.array(orderSchema) }).optional(),
    }),
  ),
  returned: z.array(seatOrdersSchema),
  /** Each side's orders for every sensor phase, until they are changed. */
  standing: ordersSchema,
  /** The throws made for the next step. A side's null leaves the rest of its own to the battle's dice. */
  thrown: z.array(z.object({ side: ID.side, throw: tableThrowSchema.nullable() })),
  /** The sides that have agreed, in this step, to end a battle that is decided. */
  takingEnd: z.array(ID.side),
  /** The throw that each side has been asked for, and has yet to make. */
  asked: z.array(wantedThrowSchema),
  /**
   * Whether the referee must be asked before the next step (`stopped`), is asked if it is a place to
   * pause (`walking`), has let it go (`released`), or wants no stop until something happens (`running`).
   */
  pace: z.enum(['stopped', 'walking', 'released', 'running']),
  /** How many turns have begun with nothing happening since the referee set play running. */
  quietTurns: z.int(),
  /**
   * The sides that have yet to start, and the ids of their seats that have said that they are ready.
   * It is null in a room whose people all sit down together, as at one screen.
   */
  waitingRoom: z.object({ sides: z.array(ID.side), ready: z.array(z.string()) }).nullable(),
  /** The orders that seats were writing when they were last saved, each with the time that they are for. */
  drafts: z.array(z.object({ seat: z.string(), time: z.string(), orders: z.array(orderSchema) })),
});
/** What the people in a room have settled, besides the steps that have been played. */
export type Table = Immutable<z.infer<typeof tableSchema>>;

export const stepFields = { turn: z.int(), phase: phaseSchema, orders: ordersSchema };
export const wholeStepFields = {
  ...stepFields,
  thrown: z.array(tableThrowSchema).optional(),
  people: z.array(z.string()).optional(),
  edit: editSchema.optional(),
  events: z.array(battleEventSchema),
};

const cause = {
  /** It is part of an undo or a redo, and so does not end what can be redone. */
  redo: z.literal(true).optional(),
  /** The command that asked for it, with a digest of its action. */
  by: z.object({ seat: z.string(), id: z.int(), digest: z.string() }).optional(),
};

export const changeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('step'), ...wholeStepFields, ...cause }),
  z.object({ type: z.literal('reseed'), seed: z.string(), ...cause }),
  z.object({ type: z.literal('rewind'), keep: z.int().min(0), ...cause }),
  z.object({ type: z.literal('table'), set: tableSchema.exactPartial(), ...cause }),
]);
/** A line after the first: one thing that has happened in a room. */
export type Change = Immutable<z.infer<typeof changeSchema>>;

export const sideLineSchema = z.object({
  type: z.literal('step'),
  ...stepFields,
  events: z.array(sideEventSchema),
});

/** The first line of a whole battle's recording. */
export interface BattleHeader {
  readonly kind: 'battle';
  readonly format: 2;
  readonly generator: string;
  readonly seed: string;
  readonly scenario: Scenario;
  /**
   * The opening state, with its units already built, so that a later change to how units are built
   * cannot alter the battle.
   */
  readonly start: StartState;
  readonly whatIf?: true;
  readonly engine: string;
  readonly rulesRevision: number;
}

/** The first line of one side's recording, which holds its opening view. */
export interface SideHeader extends View {
  readonly kind: 'side';
  readonly format: 2;
  readonly name: string;
  readonly briefing?: string;
  readonly engine: string;
  readonly rulesRevision: number;
}

/** The first line of a new battle. One that starts from a state of its own is a what-if. */
export function headerOf(scenario: Scenario, seed: string, from?: State): BattleHeader {
  return {
    format: RECORDING_FORMAT,
    kind: 'battle',
    engine: VERSION,
    rulesRevision: RULES_REVISION,
    generator: GENERATOR,
    seed,
    scenario,
    start: startSchema.parse(from ?? startOf(scenario)),
    ...(from && { whatIf: true }),
  };
}

/** The recording of a battle that has yet to begin. */
export function newRecording(...battle: Parameters<typeof headerOf>): string {
  return new Chain().seal(headerOf(...battle));
}

/** Does not compile if a schema here and its type have come to differ. */
export type SchemaChecks = [
  Matches<typeof sideHeaderSchema, SideHeader>,
  Matches<typeof battleHeaderSchema, BattleHeader>,
  Matches<typeof startSchema, StartState>,
];
