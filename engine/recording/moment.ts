import type { Immutable } from 'immer';
import { z } from 'zod';
import { crewSchema, designSchema } from '../battle/design.ts';
import { armSchema, conditionSchema, postureSchema, sightingSchema } from '../battle/figure.ts';
import { scoresSchema } from '../battle/health.ts';
import { levelSchema } from '../battle/level.ts';
import { mapSchema } from '../battle/map.ts';
import { berthSchema, memberStateSchema } from '../battle/member.ts';
import { refereeDmSchema } from '../battle/referee-dm.ts';
import { objectiveSchema, placeSchema } from '../battle/setting.ts';
import {
  batterySchema,
  computerJobSchema,
  moraleCauseSchema,
  statusSchema,
  systemSchema,
} from '../battle/ship.ts';
import { stancesSchema } from '../battle/stance.ts';
import { phaseSchema } from '../battle/state.ts';
import { willSchema } from '../battle/will.ts';
import { hexSchema } from '../hex/hex.ts';
import { LIMITS } from '../limits.ts';
import { SENSOR_TYPES } from '../tables/sensors.ts';
import { characterSchema, vehicleSchema } from '../tables/people.ts';
import { trackSchema, woundsSchema } from '../battle/track.ts';
import { bandSchema, fireBandSchema } from '../tables/bands.ts';

// The middle of a battle, as the first line of a what-if stores it. The compiler holds these to the
// state's own types, and a field that is added to those needs a default here, for the older files.

const names = z.array(z.string());
const named = { id: z.string(), name: z.string(), side: z.string() };
const common = { ...named, status: statusSchema, dms: z.array(refereeDmSchema) };
const systems = z.array(systemSchema);
const hull = { design: designSchema, crew: crewSchema, gunners: z.int(), systems };

const shipSchema = z.object({
  kind: z.literal('ship'),
  ...common,
  ...hull,
  members: z.array(berthSchema.extend(memberStateSchema.shape)),
  at: hexSchema,
  vector: hexSchema,
  moved: hexSchema,
  burn: hexSchema,
  brokenOff: z.boolean(),
  dark: z.boolean(),
  inOrbit: z.boolean(),
  activeSensor: z.boolean(),
  computerJob: computerJobSchema,
  plotted: z.int(),
  plotting: z.boolean(),
  moraleTested: z.array(moraleCauseSchema),
  closeWith: names,
  hoveTo: z.boolean(),
  dockedWith: names,
  demanded: names,
  demanding: z.string().nullable(),
  demand: z.object({ side: z.string(), warned: z.boolean() }).nullable(),
  captor: z.string().nullable(),
  partySent: z.boolean(),
  batteries: z.array(batterySchema),
  sensors: z.array(
    z.object({ type: z.enum(SENSOR_TYPES), reach: bandSchema, tracks: z.array(levelSchema) }),
  ),
  shots: z.int(),
  fired: names,
  hitThisTurn: names,
  hitLastTurn: names,
});

const onMap = { ...common, map: z.string(), at: placeSchema, arms: z.array(armSchema) };

const figureSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('vehicle'), ...onMap, design: vehicleSchema, systems }),
  z.object({ kind: z.literal('landed'), ...onMap, ...hull }),
  z.object({
    kind: z.literal('person'),
    ...onMap,
    design: characterSchema,
    scores: scoresSchema,
    track: trackSchema.nullable(),
    wounds: woundsSchema,
    will: willSchema.nullable(),
    mending: z.int(),
    berth: z.object({ ship: z.string(), name: z.string() }).nullable(),
    bloodied: z.boolean(),
    condition: conditionSchema,
    recoversRound: z.int(),
    breath: z.int(),
    posture: postureSchema,
    hidden: z.boolean(),
    inMelee: z.boolean(),
    inHand: z.string().nullable(),
    attackedRound: z.int(),
    soaked: z.int(),
    charges: z.int(),
    riding: z.string().nullable(),
    cutting: z.object({ at: placeSchema, rounds: z.int() }).nullable(),
  }),
]);

const plot = {
  id: z.string(),
  at: hexSchema,
  vector: hexSchema,
  moved: hexSchema,
  missiles: z.int(),
  movesLeft: z.int(),
  launchedTurn: z.int(),
};

const controlSchema = z.object({
  side: z.string(),
  unit: z.string(),
  battery: z.string(),
  weapon: z.string(),
  band: fireBandSchema,
  contact: z.string(),
  guided: z.boolean(),
});

const fileSchema = z.object({
  id: z.string(),
  unit: z.string(),
  level: levelSchema,
  best: levelSchema,
  thrustSeen: z.int(),
  feignedTurn: z.int().optional(),
  lastSeen: z
    .object({
      turn: z.int(),
      at: hexSchema,
      vector: hexSchema,
      status: statusSchema,
      hoveTo: z.boolean().optional(),
    })
    .nullable(),
  systemsSeen: systems.nullable(),
});

const shared = {
  turn: z.int().min(0),
  phase: phaseSchema,
  round: z.int().min(0),
  units: z.array(shipSchema).max(LIMITS.storedUnits),
  maps: z.array(mapSchema),
  figures: z.array(figureSchema),
};

export const momentSchema = z.object({
  ...shared,
  roundsATurn: z.int().min(1),
  awaiting: names,
  sides: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      objective: objectiveSchema,
      stances: stancesSchema,
      onFile: names,
      contacts: z.array(fileSchema),
    }),
  ),
  flights: z.array(z.object({ ...plot, tag: z.string(), control: controlSchema })),
  sightings: z.array(z.object({ side: z.string(), figure: z.string(), sighting: sightingSchema })),
});

/** The same as one side knows it, less what any side's first line holds. */
export const seenMomentSchema = z.object({
  ...shared,
  awaited: z.boolean(),
  flights: z.array(z.object({ ...plot, control: controlSchema.nullable() })),
  sightings: z.array(sightingSchema),
});

export type Moment = Immutable<z.infer<typeof momentSchema>>;
