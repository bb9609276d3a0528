// The lines of a campaign's log: a heading, and then one fact for each thing that has happened. A
// fact holds its results, so the log is read without any rule or die. docs/reference/campaigns.md describes it.

import { z } from 'zod';
import { FORMAT, LIMITS, nameSchema, type Matches } from '#engine/base';
import { optionsSchema } from '#engine/rules';
import {
  campaignSideSchema,
  holdingSchema,
  lossSchema,
  writtenSchema,
  type RulesFile,
} from '#engine/files';
import type { Changes } from '../roster/changes.ts';

export const headingSchema = z.object({
  format: z.literal(FORMAT),
  kind: z.literal('campaign'),
  id: z.string().regex(/^[0-9a-f]{16}$/),
  name: nameSchema,
  party: nameSchema,
});

/** The first line of a campaign's log. */
export interface CampaignHeading {
  readonly format: 1;
  readonly kind: 'campaign';
  /** It also seeds the throws that are made between battles. */
  readonly id: string;
  readonly name: string;
  /** The id of the players' side, whose purse it is. */
  readonly party: string;
}

export const creditsSchema = z.int().min(0).max(LIMITS.credits);

export const paymentSchema = z.object({ credits: z.int(), reason: z.string() });

/** Money that comes into the purse or, below 0, goes out of it. */
export interface Payment {
  readonly credits: number;
  readonly reason: string;
}

export const battleSchema = z.object({
  key: z.string(),
  ending: z.string(),
  hash: z.string().regex(/^[0-9a-f]{16}$/),
  name: z.string(),
  turns: z.int(),
  side: z.string().nullable(),
  result: z.enum(['won', 'lost', 'drawn', 'peace', 'ended', 'unfinished']),
});

/** A battle that has been reported to a campaign. */
export interface ReportedBattle {
  /** It is the same for every ending that the battle is given, so that none is counted twice. */
  readonly key: string;
  /** A digest of the state that it ended in. Talk or a change of seats after the end leaves this the same. */
  readonly ending: string;
  /** The hash of its recording. */
  readonly hash: string;
  readonly name: string;
  readonly turns: number;
  /** The party's id in the battle, if it took part. */
  readonly side: string | null;
  /** How it went for the party. One that the party was not in has only `ended`. */
  readonly result: 'won' | 'lost' | 'drawn' | 'peace' | 'ended' | 'unfinished';
}

export const rulesFileSchema = z.object({
  // A choice that is left out must stay out, and not be given its default.
  rules: writtenSchema
    .refine((rules) => optionsSchema.safeParse(rules).success)
    .transform((rules): NonNullable<RulesFile['rules']> => rules)
    .optional(),
  houseRules: z.union([z.string(), z.array(z.union([z.string(), writtenSchema]))]).optional(),
});

export const factTypeSchema = z.enum([
  'began',
  'joined',
  'assigned',
  'fought',
  'refitted',
  'rested',
  'paid',
  'sold',
  'ruled',
  'undone',
]);

export const newsSchema = z.object({ side: z.string(), text: z.string() });

export const factSchema = z.object({
  type: factTypeSchema,
  text: z.string(),
  sides: z.array(campaignSideSchema).optional(),
  changed: z.array(holdingSchema).optional(),
  lost: z.array(lossSchema).optional(),
  news: z.array(newsSchema).optional(),
  days: z.int().min(0).optional(),
  payments: z.array(paymentSchema).optional(),
  rules: rulesFileSchema.optional(),
  battle: battleSchema.optional(),
  isSecret: z.literal(true).optional(),
});

/** One thing that has happened in a campaign, with all that it changed. */
export interface CampaignFact extends Changes {
  /** An `undone` takes back the latest fact that still stands. */
  readonly type:
    | 'began'
    | 'joined'
    | 'assigned'
    | 'fought'
    | 'refitted'
    | 'rested'
    | 'paid'
    | 'sold'
    | 'ruled'
    | 'undone';
  /** What happened, in a sentence. */
  readonly text: string;
  /** The days that it took. */
  readonly days?: number;
  readonly payments?: readonly Payment[];
  /** The campaign's rules from here on. */
  readonly rules?: RulesFile;
  readonly battle?: ReportedBattle;
  /** The party had no part in it, and so is not told of it. */
  readonly isSecret?: true;
}

/** Does not compile if a schema here and its type have come to differ. */
export type SchemaChecks = [
  Matches<typeof headingSchema, CampaignHeading>,
  Matches<typeof battleSchema, ReportedBattle>,
];
