// The schemas of the events that the rules produce, grouped by subject and joined into the
// `RuleEvent` type. An event is a fact, which `evolve` applies to the state and a recording stores.
// docs/reference/events.md describes each one.

import { z } from 'zod';
import { hexSchema, type Matches } from '#engine/base';
import { anyThrowSchema, dodgeSchema } from '../dice/any-task.ts';
import { modifiersSchema, throwSchema } from '../dice/task.ts';
import { bandSchema, fireBandSchema } from '../tables/bands.ts';
import { locationSchema } from '../tables/damage.ts';
import { sensorTypeSchema } from '../tables/sensors.ts';
import { ACTION_EVENTS, type ActionEvent } from './action-events.ts';
import { CREW_EVENTS, type CrewEvent } from './crew-events.ts';
import { adjustmentSchema } from './edits.ts';
import { count, event, id } from './event-schema.ts';
import type { SmallCraftEvent } from './events/craft.ts';
import type { DamageEvent, HitLocation } from './events/damage.ts';
import { dutyEventSchemas, type DutyEvent } from './events/duties.ts';
import type { FireEvent } from './events/fire.ts';
import type { MissileEvent } from './events/missiles.ts';
import type { MovementEvent } from './events/movement.ts';
import type { ParleyEvent } from './events/parley.ts';
import type { RulingEvent } from './events/rulings.ts';
import type { SensorEvent, Reading } from './events/sensors.ts';
import type { SequenceEvent } from './events/sequence.ts';
import { hitSchema } from './hit.ts';
import { ID } from './ids.ts';
import { levelSchema } from './level.ts';
import { placementSchema } from './new-ship.ts';
import { refereeDmSchema } from './referee-dm.ts';
import {
  batterySchema,
  computerJobSchema,
  moraleCauseSchema,
  statusSchema,
  systemSchema,
} from './ship.ts';
import { stanceSchema } from './stance.ts';
import { outcomeSchema, phaseSchema } from './state.ts';
import { surfaceEventSchema, type SurfaceEvent } from './surface-events.ts';
import { SYSTEM_CRAFT_EVENTS, type SystemCraftEvent } from './system-parts.ts';

const whereSchema = z.object({
  dice: z.array(z.int()),
  location: locationSchema,
  pick: z.object({ die: count, of: count }).nullable(),
});

/** Who made the throw, if it was one of the crew who have names. */
const member = id.optional();

const readingSchema = z.object({
  target: id,
  contact: ID.contact.nullable(),
  had: levelSchema,
  level: levelSchema,
  working: z
    .object({
      range: count,
      band: bandSchema,
      shifts: modifiersSchema,
      signature: modifiersSchema,
      total: z.int(),
      needs: z.object({ detected: z.int(), locked: z.int(), identified: z.int() }),
      overLimit: z.boolean(),
      behind: z.string().optional(),
      docked: z.boolean().optional(),
    })
    .optional(),
});

const movement = [
  event('ShipMoved', {
    unit: id,
    at: hexSchema,
    vector: hexSchema,
    burn: hexSchema,
    pull: hexSchema.optional(),
  }),
  event('EnteredOrbit', { unit: id }),
  event('Crashed', { unit: id, world: z.string() }),
  event('DarkChanged', { unit: id, dark: z.boolean() }),
  event('BrokeOff', { unit: id }),
  event('ComputerAssigned', { unit: id, job: computerJobSchema }),
  event('JumpPlotted', { unit: id, left: count }),
  event('Jumped', { unit: id }),
] as const;

const parley = [
  event('Hailed', { unit: id, target: id, aimedAt: id, text: z.string() }),
  event('SurrenderDemanded', { unit: id, target: id, aimedAt: id, battery: id.optional() }),
  event('DemandHeard', {
    unit: id,
    by: id,
    side: ID.side,
    warned: z.boolean(),
    overmatched: z.boolean(),
  }),
  event('SubmissionSeen', { side: ID.side, contact: ID.contact }),
  event('FeintSeen', { side: ID.side, contact: ID.contact }),
  event('HoveTo', { unit: id, on: z.boolean() }),
  event('PlotAbandoned', { unit: id }),
  event('Submitted', { unit: id }),
  event('Docked', { unit: id, target: id, aimedAt: id }),
  event('DockingFailed', {
    unit: id,
    target: id,
    aimedAt: id,
    reason: z.enum(['apart', 'unwilling', 'gone']),
  }),
  event('Undocked', { unit: id, target: id, aimedAt: id }),
  event('PartySent', { unit: id, target: id, aimedAt: id, who: z.array(z.string()).optional() }),
  ...dutyEventSchemas,
  event('Captured', { unit: id, side: ID.side }),
  event('StanceChanged', { side: ID.side, other: ID.side, stance: stanceSchema }),
] as const;

const craft = [
  event('CraftLaunched', {
    unit: id,
    carrier: id,
    at: hexSchema,
    vector: hexSchema,
    inOrbit: z.boolean(),
    party: z.array(z.string()),
  }),
  event('CraftRecovered', { unit: id, carrier: id }),
  event('PartyEmbarked', { unit: id, on: z.boolean(), who: z.array(z.string()).optional() }),
  event('ShipAbandoned', {
    unit: id,
    craft: id,
    dice: z.array(z.int()),
    needs: count,
    saved: z.boolean(),
  }),
] as const;

const fire = [
  event('CameClose', { unit: id, target: id, aimedAt: id }),
  event('Bombarded', { unit: id, battery: id }),
  event('FireHeld', { unit: id, battery: id }),
  event('InterruptTried', { unit: id, battery: id, throw: throwSchema }),
  event('ShotFired', {
    unit: id,
    member,
    battery: id,
    weapon: id,
    target: id,
    aimedAt: id,
    range: count,
    band: bandSchema,
    pinpoint: z.boolean(),
    throw: anyThrowSchema,
    dodge: dodgeSchema.optional(),
    hits: z.array(hitSchema),
  }),
] as const;

const missiles = [
  event('FlightLaunched', {
    unit: id,
    member,
    battery: id,
    weapon: id,
    flight: id,
    tag: ID.tag,
    target: id,
    aimedAt: id,
    band: fireBandSchema,
    at: hexSchema,
    vector: hexSchema,
    missiles: count,
    moves: count,
  }),
  event('FlightGuided', { unit: id, flight: id, target: id, aimedAt: id }),
  event('FlightMoved', { flight: id, at: hexSchema, vector: hexSchema }),
  event('MissilesKilled', { flight: id, missiles: count }),
  event('SandThrown', {
    unit: id,
    member,
    battery: id,
    hexside: count.max(5),
    flights: z.array(id),
    canisters: count,
    throw: throwSchema,
  }),
  event('FlightAttacked', {
    flight: id,
    weapon: id,
    target: id,
    throw: anyThrowSchema,
    dodge: dodgeSchema.optional(),
    hits: z.array(hitSchema),
  }),
  event('FlightEnded', {
    flight: id,
    reason: z.enum([
      'spent',
      'shot-down',
      'sanded',
      'expired',
      'crashed',
      'removed',
      'aborted',
      'disarmed',
      'spoofed',
    ]),
  }),
] as const;

const damage = [
  event('HitResolved', {
    unit: id,
    by: id,
    hit: hitSchema,
    armour: count,
    marginPercent: count,
    armourPercent: count,
    minimum: count,
    points: count,
    where: whereSchema.nullable(),
  }),
  event('MesonHit', {
    unit: id,
    by: id,
    hit: hitSchema,
    screen: count,
    dice: z.array(z.int()),
    mishap: z.string().nullable(),
    losses: z.array(
      z.object({ system: id, dice: z.array(z.int()), percent: count, points: count }),
    ),
    points: count,
    where: whereSchema.nullable(),
  }),
  ...SYSTEM_CRAFT_EVENTS,
  event('DamageTaken', { unit: id, by: id, weapon: id, system: id, points: count }),
  event('SystemLost', { unit: id, system: id, condition: z.enum(['out', 'destroyed']) }),
  event('GunnerLost', { unit: id }),
  event('RepairTried', { unit: id, member, system: id, throw: throwSchema, damage: count }),
  event('MoraleTested', {
    unit: id,
    member,
    cause: moraleCauseSchema,
    dice: z.array(z.int()),
    morale: count,
    dms: modifiersSchema,
    held: z.boolean(),
  }),
  event('StatusChanged', { unit: id, status: statusSchema }),
] as const;

const sensors = [
  event('ActiveSensorSwitched', { unit: id, on: z.boolean() }),
  event('SensorSwept', {
    unit: id,
    member,
    sensor: sensorTypeSchema,
    dice: z.array(z.int()),
    dms: modifiersSchema,
    readings: z.array(readingSchema),
  }),
  event('TracksDropped', { unit: id, sensor: sensorTypeSchema }),
  event('ContactChanged', {
    side: ID.side,
    contact: ID.contact,
    target: id,
    had: levelSchema,
    level: levelSchema,
    first: z.boolean(),
  }),
  event('ThrustSeen', { side: ID.side, contact: ID.contact, thrust: count }),
] as const;

const rulings = [
  event('RefereeRuled', {}),
  event('ShipPlaced', {
    side: ID.side,
    placement: placementSchema,
    systems: z.array(systemSchema),
    batteries: z.array(batterySchema),
  }),
  event('ShipShifted', { unit: id, at: hexSchema, vector: hexSchema }),
  event('DamageMended', {
    unit: id,
    system: id,
    points: count,
    condition: systemSchema.shape.condition,
  }),
  event('BatterySupplied', { unit: id, battery: id, ammunition: count }),
  event('ShipAdjusted', { unit: id, changes: adjustmentSchema }),
  event('TrackGiven', {
    unit: id,
    sensor: sensorTypeSchema,
    contact: ID.contact,
    level: levelSchema,
  }),
  event('DmGiven', { unit: id, dm: refereeDmSchema }),
  event('NoteMade', { text: z.string(), sides: z.array(id) }),
  event('PlayHeldOpen', { on: z.boolean() }),
  event('MoraleBound', { on: z.boolean() }),
  event('BattleResumed', {}),
  event('SidesAwaited', { awaiting: z.array(id) }),
] as const;

const sequence = [
  event('TurnBegan', { turn: count }),
  event('PhaseBegan', { phase: phaseSchema, awaiting: z.array(id) }),
  event('BattleEnded', outcomeSchema.shape),
] as const;

export const ruleEventSchema = z.discriminatedUnion('type', [
  ...movement,
  ...parley,
  ...craft,
  ...fire,
  ...missiles,
  ...damage,
  ...sensors,
  ...CREW_EVENTS,
  ...ACTION_EVENTS,
  ...surfaceEventSchema.options,
  ...rulings,
  ...sequence,
]);

/** A fact that a rule or a referee's edit brings about. */
export type RuleEvent =
  | SurfaceEvent
  | CrewEvent
  | SystemCraftEvent
  | ActionEvent
  | MovementEvent
  | ParleyEvent
  | DutyEvent
  | SmallCraftEvent
  | FireEvent
  | MissileEvent
  | DamageEvent
  | SensorEvent
  | RulingEvent
  | SequenceEvent;

export type EventOf<Type extends RuleEvent['type']> = Extract<RuleEvent, { type: Type }>;

/** Does not compile if a schema here and its type have come to differ. */
export type SchemaChecks = [
  Matches<typeof ruleEventSchema, RuleEvent>,
  Matches<typeof whereSchema, HitLocation>,
  Matches<typeof readingSchema, Reading>,
];
