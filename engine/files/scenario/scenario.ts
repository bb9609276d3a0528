// The schema and type of a loaded scenario, which is complete and needs no other file. Battles are
// started from it, and a recording stores it in its first line. `files.ts` has the looser form that
// people write.

import { freeze } from 'immer';
import { z } from 'zod';
import { LIMITS, nameSchema, type Matches } from '#engine/base';
import {
  figurePlacementSchema,
  groundSchema,
  levelSchema,
  objectiveSchema,
  phaseSchema,
  placementSchema,
  rulesSchema,
  stancesSchema,
  unitId,
  withCraft,
  worldSchema,
  type FigurePlacement,
  type Ground,
  type Level,
  type Objective,
  type Placement,
  type Rules,
  type ShipPlacement,
  type Stance,
  type SystemName,
  type World,
} from '#engine/rules';
import { botChoiceSchema, type BotChoice } from '#engine/bots';
import { sceneSchema, type Scene } from './holdings.ts';

export const turnLimitSchema = z.int().min(1).max(LIMITS.turns);

function span(bound: z.ZodNumber): z.ZodType<[number, number], [number, number]> {
  return z
    .tuple([bound, bound], 'must be a least and a most in brackets')
    .refine(([low, high]) => low <= high, 'must give the lower first');
}

const rateSpan = span(
  z
    .number()
    .min(0)
    .refine((rate) => rate <= 1, 'must be from 0 to 1: write 0.5 for 50%'),
);

export const expectSchema = z.strictObject({
  battles: z.int().min(1).max(LIMITS.battles).optional(),
  seed: z.string().optional(),
  winRate: z.record(z.string(), rateSpan).optional(),
  drawRate: rateSpan.optional(),
  survival: z.record(z.string(), rateSpan).optional(),
  medianTurns: span(z.number().min(0)).optional(),
  knownMisses: z.array(z.string()).optional(),
  hash: z
    .string()
    .regex(/^[0-9a-f]{16}$/i, 'must be the 16 hex digits that batch gives')
    .optional(),
});

/** What a scenario's battles should come to. Each pair is the least and the most allowed. */
export interface Expectations {
  readonly battles?: number;
  readonly seed?: string;
  readonly winRate?: Readonly<Record<string, readonly [number, number]>>;
  readonly drawRate?: readonly [number, number];
  /** How often each ship named ends a battle still in the fight, or having escaped. */
  readonly survival?: Readonly<Record<string, readonly [number, number]>>;
  readonly medianTurns?: readonly [number, number];
  /** The names of checks of a figure that it is known to miss, such as `median turns`. They are reported, and do not fail. */
  readonly knownMisses?: readonly string[];
  readonly hash?: string;
}

const hintedSchema = z.enum(['burn', 'jink', 'shots', 'sensors', 'engineer', 'captain', 'commit']);

/** A control that a hint can point at. */
export type Hinted = 'burn' | 'jink' | 'shots' | 'sensors' | 'engineer' | 'captain' | 'commit';

export const hintSchema = z.strictObject({
  turn: turnLimitSchema.optional(),
  phase: phaseSchema.extract(['movement', 'fire', 'move', 'attack']).meta({ title: 'phase' }),
  pointsAt: hintedSchema.optional(),
  text: z.string().max(LIMITS.textLength),
});

/**
 * Advice for a person who commands the side. One with no turn stands in for any turn without its
 * own.
 */
export interface Hint {
  readonly turn?: number;
  readonly phase: 'movement' | 'fire' | 'move' | 'attack';
  /** The control that it is about. Only a player who has that control is given it. */
  readonly pointsAt?: Hinted;
  readonly text: string;
}

export const scenarioSchema = z.object({
  name: nameSchema,
  description: z.string(),
  rules: rulesSchema,
  turnLimit: turnLimitSchema,
  worlds: z.array(worldSchema).max(LIMITS.worlds),
  ground: groundSchema.optional(),
  sides: z
    .array(
      z.object({
        id: nameSchema,
        name: nameSchema,
        bot: botChoiceSchema,
        units: z.array(placementSchema).max(LIMITS.storedUnits),
        figures: z.array(figurePlacementSchema).max(LIMITS.figures).optional(),
        contacts: z.array(z.object({ unit: z.string(), level: levelSchema })),
        objective: objectiveSchema,
        stances: stancesSchema,
        onFile: z.array(z.string()),
        known: z.boolean().optional(),
        briefing: z.string().optional(),
        hints: z.array(hintSchema).optional(),
      }),
    )
    .max(LIMITS.sides),
  scene: sceneSchema.optional(),
  reserves: z.unknown().optional(),
  expect: expectSchema.optional(),
});

/**
 * A battle ready to fight: checked, with its designs and tables resolved, and needing no other
 * file.
 */
export interface Scenario {
  readonly name: string;
  readonly description: string;
  readonly rules: Rules;
  readonly turnLimit: number;
  readonly worlds: readonly World[];
  readonly ground?: Ground;
  readonly sides: readonly ScenarioSide[];
  /** Its place in a campaign, if it was deployed from one or follows on from an aftermath. */
  readonly scene?: Scene;
  /** A recording from before there were campaigns keeps here whatever sat its battle out. */
  readonly reserves?: unknown;
  readonly expect?: Expectations;
}

/** One side of a scenario: its forces, what it knows and what it must do. */
export interface ScenarioSide {
  readonly id: string;
  readonly name: string;
  readonly bot: BotChoice;
  readonly units: readonly ShipPlacement[];
  /** Its people, vehicles and landed ships, on the ground. */
  readonly figures?: readonly FigurePlacement[];
  /** The ships, by id, that it has in contact before the first sensor phase. */
  readonly contacts: readonly { readonly unit: string; readonly level: Level }[];
  readonly objective: Objective;
  readonly stances: Readonly<Record<string, Stance>>;
  readonly onFile: readonly string[];
  /** Every other side knows of it from the start. */
  readonly known?: boolean;
  readonly briefing?: string;
  readonly hints?: readonly Hint[];
}

/** A side, as far as it says who is in the battle. */
export type Force = Pick<ScenarioSide, 'id' | 'units' | 'figures'>;

/** Every ship, and then every figure, in the order that a battle has them. */
export function rosterOf({ sides }: { readonly sides: readonly Force[] }): {
  id: string;
  name: string;
  design: Placement['design'] | FigurePlacement['design'];
}[] {
  return (['units', 'figures'] as const).flatMap((key) =>
    sides.flatMap((side) =>
      (key === 'units' ? withCraft(side) : (side.figures ?? [])).map(({ name, design }) => ({
        id: unitId(side.id, name),
        name,
        design,
      })),
    ),
  );
}

/** A scenario as it would be under another rules system. */
export function underSystem(scenario: Scenario, system: SystemName): Scenario {
  return freeze({ ...scenario, rules: { ...scenario.rules, system } }, true);
}

/** Does not compile if a schema here and its type have come to differ. */
export type SchemaChecks = [
  Matches<typeof scenarioSchema, Scenario>,
  Matches<typeof expectSchema, Expectations>,
  Matches<typeof hintSchema, Hint>,
];
