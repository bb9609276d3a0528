// The schemas of the messages between a client and a room: the actions and requests that go in, and
// the feed that comes out. They are the same by a direct call as over a WebSocket. docs/reference/protocol.md
// describes these messages.

import { Observable } from 'rxjs';
import { z } from 'zod';
import { hexSchema, LIMITS, type Hex, type Matches } from '#engine/base';
import {
  editSchema,
  ID,
  orderSchema,
  ordersSchema,
  outcomeSchema,
  phaseSchema,
  sideEventSchema,
  stateSchema,
  tableThrowSchema,
  viewSchema,
  wantedThrowSchema,
  type Order,
  type Snapshot,
} from '#engine/rules';
import {
  hintSchema,
  playerSeatSchema,
  seatingSchema,
  sideHeaderSchema,
  stepFields,
  wholeStepFields,
} from '#engine/files';
import type {
  ArrangeAction,
  AskAlwaysAction,
  CommitAction,
  EditAction,
  GatherAction,
  GoAction,
  GoWithoutAction,
  PlayAction,
  PlayAsBotAction,
  ReadyAction,
  RedoAction,
  ReseedAction,
  RewindAction,
  RollRestAction,
  RunOnAction,
  SetStandingAction,
  StartAction,
  StopAction,
  TakeEndAction,
  ThrowAction,
  UndoAction,
} from './action-types.ts';
import type {
  DraftedMessage,
  PointedMessage,
  RefusedMessage,
  RewindMessage,
  StatusMessage,
  StepMessage,
  TakenMessage,
  WelcomeMessage,
  WholeStepMessage,
  Wait,
} from './feed-messages.ts';

const count = z.int().min(0);
const orders = z.array(orderSchema);
/** A hex of space, or with a `map` a place on that. */
const spot = { at: hexSchema, map: z.string().max(LIMITS.nameLength).optional() };

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('commit'), orders }),
  z.strictObject({ type: z.literal('setStanding'), order: orderSchema }),
  tableThrowSchema.extend({ type: z.literal('throw'), side: ID.side }),
  z.strictObject({ type: z.literal('rollRest') }),
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('redo') }),
  z.strictObject({ type: z.literal('playAsBot'), on: z.boolean() }),
  z.strictObject({ type: z.literal('askAlways'), on: z.boolean() }),
  z.strictObject({ type: z.literal('takeEnd') }),
  z.strictObject({ type: z.literal('ready'), on: z.boolean() }),
  z.strictObject({
    type: z.literal('gather'),
    sides: z.array(ID.side).max(LIMITS.sides).optional(),
  }),
  z.strictObject({ type: z.literal('start') }),
  z.strictObject({ type: z.literal('go') }),
  z.strictObject({ type: z.literal('goWithout'), seat: z.string().optional() }),
  z.strictObject({
    type: z.literal('runOn'),
    given: z.strictObject({ seat: z.string(), orders }).optional(),
  }),
  z.strictObject({ type: z.literal('stop') }),
  z.strictObject({ type: z.literal('edit'), edit: editSchema }),
  z.strictObject({ type: z.literal('arrange'), seating: seatingSchema.exactPartial() }),
  z.strictObject({
    type: z.literal('play'),
    orders: ordersSchema,
    thrown: z.array(tableThrowSchema).optional(),
    people: z.array(z.string()).optional(),
  }),
  z.strictObject({ type: z.literal('rewind'), keep: count, redo: z.literal(true).optional() }),
  z.strictObject({ type: z.literal('reseed'), seed: z.string() }),
]);

/** Something that a seat asks a room to do. */
export type Action =
  | CommitAction
  | SetStandingAction
  | ThrowAction
  | RollRestAction
  | UndoAction
  | RedoAction
  | PlayAsBotAction
  | AskAlwaysAction
  | TakeEndAction
  | ReadyAction
  | GatherAction
  | StartAction
  | GoAction
  | GoWithoutAction
  | RunOnAction
  | StopAction
  | EditAction
  | ArrangeAction
  | PlayAction
  | RewindAction
  | ReseedAction;

export const requestSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('join'), after: count.optional() }),
  z.strictObject({
    type: z.literal('command'),
    id: z.int().min(1),
    step: count,
    action: actionSchema,
  }),
  z.strictObject({
    type: z.literal('draft'),
    step: count,
    orders,
    draftId: count.optional(),
  }),
  z.strictObject({ type: z.literal('point'), ...spot }),
]);

/** What a client sends to a room. */
export type RoomRequest =
  | { readonly type: 'join'; readonly after?: number }
  | {
      readonly type: 'command';
      /** Higher than that of the seat's last command. */
      readonly id: number;
      /** The `step` of the status that it answers. */
      readonly step: number;
      readonly action: Action;
    }
  | {
      readonly type: 'draft';
      readonly step: number;
      readonly orders: readonly Order[];
      /** With this, the room answers `drafted` once it has the draft. */
      readonly draftId?: number;
    }
  | { readonly type: 'point'; readonly at: Hex; readonly map?: string };

const waitSchema = z.discriminatedUnion('for', [
  z.object({ for: z.enum(['orders', 'go', 'others', 'nothing']) }),
  z.object({ for: z.literal('dice'), wanted: wantedThrowSchema }),
]);

export const feedSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('welcome'),
    ...sideHeaderSchema.pick({ engine: true, rulesRevision: true, name: true, briefing: true })
      .shape,
    hints: z.array(hintSchema).optional(),
    opening: z.union([viewSchema, stateSchema]),
  }),
  z.object({
    type: z.literal('step'),
    step: count,
    ...stepFields,
    events: z.array(sideEventSchema),
  }),
  z.object({ type: z.literal('wholeStep'), step: count, ...wholeStepFields }),
  z.object({ type: z.literal('rewind'), to: count }),
  z.object({
    type: z.literal('status'),
    step: count,
    lastId: count,
    wait: waitSchema,
    canUndo: z.boolean(),
    undoes: z
      .object({
        what: z.enum(['throw', 'orders', 'step', 'ruling']),
        turn: count,
        round: count,
        phase: phaseSchema,
      })
      .optional(),
    canRedo: z.boolean(),
    endOffer: z.object({ outcome: outcomeSchema, isTaken: z.boolean() }).optional(),
    unready: z.array(z.string()).optional(),
    player: z
      .object({
        seat: playerSeatSchema,
        given: orders.nullable(),
        returned: orders.nullable(),
        draft: orders.optional(),
        standing: orders,
        targets: orders.optional(),
        carriedOn: orders.optional(),
        since: count,
        skipped: z.array(z.object({ step: count, withheld: orders })).optional(),
        crew: z.array(
          z.object({ seat: playerSeatSchema, isAwaited: z.boolean(), orders: orders.nullable() }),
        ),
      })
      .optional(),
    referee: z
      .object({ seating: seatingSchema, awaited: z.array(z.string()), throws: count, lull: count })
      .optional(),
  }),
  z.object({ type: z.literal('pointed'), by: z.string(), ...spot }),
  z.object({ type: z.literal('drafted'), draftId: count }),
  z.object({ type: z.literal('taken'), id: count }),
  z.object({
    type: z.literal('refused'),
    id: count.nullable(),
    code: z.enum(['malformed', 'repeated', 'stale', 'illegal']),
    reason: z.string(),
  }),
]);

/** What a room sends to a client. */
export type FeedMessage =
  | WelcomeMessage
  | StepMessage
  | WholeStepMessage
  | RewindMessage
  | StatusMessage
  | PointedMessage
  | DraftedMessage
  | TakenMessage
  | RefusedMessage;

export type Message<Type extends FeedMessage['type']> = Extract<FeedMessage, { type: Type }>;

/** A client's end of a connection to a room. It moves messages in order, and knows nothing of them. */
export interface Transport {
  readonly feed$: Observable<FeedMessage>;
  send(request: RoomRequest): void;
}

/** The status of somebody who only watches. */
export function watching(step: number, { outcome }: Snapshot): Message<'status'> {
  const wait = { for: outcome ? 'nothing' : 'others' } as const;
  return { type: 'status', step, lastId: 0, wait, canUndo: false, canRedo: false };
}

/** Does not compile if a schema here and its type have come to differ. */
export type SchemaChecks = [
  Matches<typeof feedSchema, FeedMessage>,
  Matches<typeof requestSchema, RoomRequest>,
  Matches<typeof actionSchema, Action>,
  Matches<typeof waitSchema, Wait>,
];
