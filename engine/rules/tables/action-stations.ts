// The numbers of the `action-stations` house rules: jinking, snap shots, near launches, weak spots,
// armour by degrees, the stations' actions and the early end. Each part counts only while it is `on`.
//
// A schema's default here is for a stored battle whose tables lack that number.

import { z } from 'zod';
import type { Matches } from '#engine/base';
import { fireBandSchema, type FireBand } from './bands.ts';
import { amount, rowsFrom, signed } from './table.ts';
import { difficultySchema, type Difficulty } from './tasks.ts';

const percent = z.int().min(0).max(1000);

const WITH_DRIFT_PERCENT = 50;
const CHASE = { dm: 1, closingUnder: 4 };
const NO_DODGING = { homing: 0, eachG: 0 };

export const jinkingTableSchema = z.strictObject({
  on: z.boolean(),
  bandPercent: z.record(fireBandSchema, percent),
  withDriftPercent: percent.default(WITH_DRIFT_PERCENT),
  beyondSkill: signed,
  chase: z.strictObject({ dm: signed, closingUnder: amount }).prefault(CHASE),
  missiles: z.strictObject({ homing: signed, eachG: signed }).prefault(NO_DODGING),
});

/** The table for jinking, which is burning across the line of fire. */
export interface JinkingTable {
  readonly on: boolean;
  /** The share of the G burned across the line of fire that counts in each band, rounded down. */
  readonly bandPercent: Readonly<Record<FireBand, number>>;
  /** The share of it that counts if the ship is already drifting that way across the line. */
  readonly withDriftPercent: number;
  /** The DM on a ship's own beams for each G that it burns beyond its Pilot skill. */
  readonly beyondSkill: number;
  /** Two ships are in a chase beyond Medium range, unless they are closing fast. */
  readonly chase: {
    /** The DM on a beam for each G that its ship burns toward the target, or the target burns away. */
    readonly dm: number;
    /** It is a chase only if they are closing by fewer hexes a turn than this. */
    readonly closingUnder: number;
  };
  /** A pilot dodges missiles by burning in any direction. */
  readonly missiles: {
    /** The DM on every flight's attack. */
    readonly homing: number;
    /** The DM on it for each G that its target burned this turn, short of a hard burn. */
    readonly eachG: number;
  };
}

export const JINKING: z.infer<typeof jinkingTableSchema> = {
  on: false,
  bandPercent: { close: 0, short: 50, medium: 100, long: 100, extreme: 100 },
  withDriftPercent: WITH_DRIFT_PERCENT,
  beyondSkill: -2,
  chase: CHASE,
  missiles: { homing: 3, eachG: -1 },
};

export const snapShotTableSchema = z.strictObject({ on: z.boolean(), dm: signed });

/** The table for snap shots. */
export interface SnapShotTable {
  readonly on: boolean;
  readonly dm: number;
}

export const SNAP_SHOT: z.infer<typeof snapShotTableSchema> = { on: false, dm: -2 };

export const nearLaunchTableSchema = z.strictObject({ on: z.boolean(), sandShift: signed });

/** The table for missiles that are launched from Medium range or nearer. */
export interface NearLaunchTable {
  readonly on: boolean;
  /** The levels by which sand is harder against them. */
  readonly sandShift: number;
}

export const NEAR_LAUNCH: NearLaunchTable = { on: false, sandShift: 1 };

export const weakSpotsTableSchema = z.strictObject({
  on: z.boolean(),
  pinpointPercent: percent,
  mostPlainPercent: percent,
});

/** The table by which only a pinpoint shot can do great damage. */
export interface WeakSpotsTable {
  readonly on: boolean;
  /** The damage of a pinpoint shot's hits, as a percentage of the weapon's. */
  readonly pinpointPercent: number;
  /** The most that its margin can make of any other beam hit's damage, as a percentage. */
  readonly mostPlainPercent: number;
}

export const WEAK_SPOTS: WeakSpotsTable = {
  on: false,
  pinpointPercent: 200,
  mostPlainPercent: 200,
};

export const armourByDegreesTableSchema = z.strictObject({
  on: z.boolean(),
  nothingAt: z.int().min(0).max(100),
});

/** The table by which a hit's damage rises evenly from each row of `damage.armour` to the next. */
export interface ArmourByDegreesTable {
  readonly on: boolean;
  /** The rise from the first row starts here, at this penetration as a percentage of the armour. */
  readonly nothingAt: number;
}

export const ARMOUR_BY_DEGREES: ArmourByDegreesTable = { on: false, nothingAt: 50 };

export const earlyEndTableSchema = z.strictObject({
  on: z.boolean(),
  beatenBeyond: amount,
  harmlessPercent: percent,
});

/** The table for ending a battle once it is decided. */
export interface EarlyEndTable {
  readonly on: boolean;
  /** A ship that has broken off, and cannot be caught, is let go once it is farther than this many hexes. */
  readonly beatenBeyond: number;
  /** A ship cannot be hurt if a turn of all its enemies' fire, at its best, takes no more than this share of the hull that it has left. */
  readonly harmlessPercent: number;
}

export const EARLY_END: EarlyEndTable = { on: false, beatenBeyond: 16, harmlessPercent: 1 };

export const ledStationSchema = z
  .enum(['pilot', 'gunner', 'sensors', 'engineer'])
  .meta({ title: 'station' });

/** The stations that a captain can lead. */
export type LedStation = 'pilot' | 'gunner' | 'sensors' | 'engineer';

const task = { difficulty: difficultySchema };

/** Rows by the margin of a success. */
const dms = rowsFrom(z.strictObject({ from: amount, dm: signed }));

const LISTEN = {
  difficulty: 'average' as const,
  dms: [
    { from: 0, dm: 2 },
    { from: 2, dm: 3 },
    { from: 4, dm: 4 },
  ],
};

export const actionsTableSchema = z.strictObject({
  on: z.boolean(),
  paint: z.strictObject({
    ...task,
    dms,
    eachJink: signed,
    othersShift: signed,
  }),
  jam: z.strictObject({
    ...task,
    dms,
    signature: signed,
  }),
  listen: z.strictObject({ ...task, dms }).prefault(LISTEN),
  spoof: z.strictObject({ ...task, guidedDm: signed }),
  overload: z.strictObject({
    ...task,
    gains: rowsFrom(z.strictObject({ from: amount, thrust: z.int().min(0).max(10) })),
  }),
  overcharge: z.strictObject({
    ...task,
    spareThrust: amount,
    penetrationPercent: percent,
    gains: rowsFrom(
      z.strictObject({ from: amount, damagePercent: percent, dice: z.int().min(0).max(20) }),
    ),
  }),
  strain: z.strictObject({
    dm: signed,
    mishapBy: amount,
    mishapPercent: percent,
  }),
  lead: z.strictObject({
    ...task,
    dms,
    times: z.record(ledStationSchema, z.int().min(0).max(10)),
    fumble: signed,
  }),
  rally: z.strictObject(task),
});

/** The table for the actions of the captain, the sensor operator and the engineer. */
export interface ActionsTable {
  readonly on: boolean;
  readonly paint: {
    readonly dms: readonly { readonly from: number; readonly dm: number }[];
    /** The DM on the task for each G that the target's jink counts for. */
    readonly eachJink: number;
    /** The shift of the painter's sweeps for every other ship. */
    readonly othersShift: number;
    readonly difficulty: Difficulty;
  };
  readonly jam: {
    readonly dms: readonly { readonly from: number; readonly dm: number }[];
    /** What the jammer gives to passive EMS. */
    readonly signature: number;
    readonly difficulty: Difficulty;
  };
  readonly listen: {
    /** What the ship's beams get at any that tries to jam it. */
    readonly dms: readonly { readonly from: number; readonly dm: number }[];
    readonly difficulty: Difficulty;
  };
  readonly spoof: { readonly guidedDm: number; readonly difficulty: Difficulty };
  readonly overload: {
    /** Rows by the margin of a success. */
    readonly gains: readonly { readonly from: number; readonly thrust: number }[];
    readonly difficulty: Difficulty;
  };
  readonly overcharge: {
    /** The G that the pilot must leave unburned. */
    readonly spareThrust: number;
    readonly penetrationPercent: number;
    /** Rows by the margin of a success. The dice are Storyteller's. */
    readonly gains: readonly {
      readonly from: number;
      readonly damagePercent: number;
      readonly dice: number;
    }[];
    readonly difficulty: Difficulty;
  };
  readonly strain: {
    /** For each turn running in which a station has taken the same action. */
    readonly dm: number;
    /** A failure by this much costs the drive or the power plant a share of the points that put it out. */
    readonly mishapBy: number;
    readonly mishapPercent: number;
  };
  readonly lead: {
    readonly dms: readonly { readonly from: number; readonly dm: number }[];
    /** Those DMs count this many times at each station. */
    readonly times: Readonly<Record<LedStation, number>>;
    /** The DM of a natural failure. */
    readonly fumble: number;
    readonly difficulty: Difficulty;
  };
  readonly rally: { readonly difficulty: Difficulty };
}

export const ACTIONS: z.infer<typeof actionsTableSchema> = {
  on: false,
  paint: {
    difficulty: 'simple',
    dms: [
      { from: 0, dm: 2 },
      { from: 2, dm: 3 },
      { from: 4, dm: 4 },
    ],
    eachJink: -1,
    othersShift: 1,
  },
  jam: {
    difficulty: 'average',
    dms: [
      { from: 0, dm: -2 },
      { from: 2, dm: -3 },
      { from: 4, dm: -4 },
    ],
    signature: 4,
  },
  listen: LISTEN,
  spoof: { difficulty: 'average', guidedDm: -2 },
  overload: {
    difficulty: 'average',
    gains: [
      { from: 0, thrust: 2 },
      { from: 4, thrust: 3 },
    ],
  },
  overcharge: {
    difficulty: 'average',
    spareThrust: 1,
    penetrationPercent: 200,
    gains: [
      { from: 0, damagePercent: 125, dice: 1 },
      { from: 4, damagePercent: 150, dice: 2 },
    ],
  },
  strain: { dm: -2, mishapBy: 3, mishapPercent: 25 },
  lead: {
    difficulty: 'average',
    dms: [
      { from: 0, dm: 1 },
      { from: 2, dm: 2 },
      { from: 4, dm: 3 },
    ],
    times: { pilot: 2, gunner: 1, sensors: 2, engineer: 2 },
    fumble: -1,
  },
  rally: { difficulty: 'difficult' },
};

/** Does not compile if a schema here and its type have come to differ. */
export type SchemaChecks = [
  Matches<typeof jinkingTableSchema, JinkingTable>,
  Matches<typeof snapShotTableSchema, SnapShotTable>,
  Matches<typeof armourByDegreesTableSchema, ArmourByDegreesTable>,
  Matches<typeof nearLaunchTableSchema, NearLaunchTable>,
  Matches<typeof weakSpotsTableSchema, WeakSpotsTable>,
  Matches<typeof earlyEndTableSchema, EarlyEndTable>,
  Matches<typeof actionsTableSchema, ActionsTable>,
  Matches<typeof ledStationSchema, LedStation>,
];
