// What a server and its clients say to each other about a campaign. These travel inside the lobby's own
// messages, as the `campaign` of a lobby and the `request` of a `campaign` errand. docs/reference/protocol.md describes them.

import { z } from 'zod';
import { nameSchema } from '#engine/base';
import { stationSchema, type Station } from '#engine/rules';
import { holdingsSchema } from '#engine/files';
import { tokenSchema } from '#engine/play';
import { campaignActionSchema, type CampaignAction } from '../log/action-types.ts';
import {
  battleSchema,
  factTypeSchema,
  newsSchema,
  paymentSchema,
  rulesFileSchema,
} from '../log/facts.ts';
import type { CampaignState } from '../log/state.ts';

export const partSchema = z.object({
  name: nameSchema,
  person: z.string().nullable(),
  station: stationSchema.optional(),
});

/** Who a player is, and whom they play. */
export interface PlayersPart {
  readonly name: string;
  /** The id of their character. */
  readonly person: string | null;
  /** With no character, the station that they work on the party's first ship in each battle. */
  readonly station?: Station;
}

export const campaignRequestSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('act'), action: campaignActionSchema, after: z.int() }),
  partSchema.extend({ type: z.literal('pick') }),
  z.strictObject({ type: z.literal('replay'), hash: battleSchema.shape.hash }),
  z.strictObject({ type: z.literal('download') }),
  z.strictObject({ type: z.literal('abandon') }),
  z.strictObject({ type: z.literal('begin'), side: z.string() }),
]);

/**
 * Something that is asked of a served campaign. An action says how many facts the campaign had as
 * its referee saw it, so that one which is sent twice is done once. `begin` is asked by a battle's referee.
 */
export type CampaignRequest =
  | { readonly type: 'act'; readonly action: CampaignAction; readonly after: number }
  | (PlayersPart & { readonly type: 'pick' })
  | { readonly type: 'replay'; readonly hash: string }
  | { readonly type: 'download' }
  | { readonly type: 'abandon' }
  | { readonly type: 'begin'; readonly side: string };

const campaignStateSchema = holdingsSchema.extend({
  id: z.string(),
  name: z.string(),
  party: z.string(),
  facts: z.int(),
  day: z.int(),
  credits: z.int(),
  rules: rulesFileSchema,
  ledger: z.array(paymentSchema.extend({ day: z.int(), balance: z.int() })),
  battles: z.array(battleSchema.extend({ day: z.int() })),
  story: z.array(
    z.object({
      entry: z.int(),
      type: factTypeSchema,
      day: z.int(),
      text: z.string(),
      news: z.array(newsSchema),
      battle: z.string().optional(),
      isSecret: z.literal(true).optional(),
    }),
  ),
});

export const campaignLobbySchema = z.object({
  is: z.enum(['referee', 'party', 'player']),
  state: campaignStateSchema,
  players: z.array(partSchema.extend({ token: tokenSchema.optional(), isYou: z.boolean() })),
  scene: z.object({ name: z.string(), token: tokenSchema.optional() }).nullable(),
  invitation: tokenSchema.optional(),
  ownLink: tokenSchema.optional(),
});

/** What a campaign's link is told. */
export interface CampaignLobby {
  /** The `party` link is the one that players join by. */
  readonly is: 'referee' | 'party' | 'player';
  /** For anybody but the referee, only what the party knows. */
  readonly state: CampaignState;
  /** The referee is given their links. */
  readonly players: readonly (PlayersPart & { readonly token?: string; readonly isYou: boolean })[];
  /** The battle that is under way, and this link's way into it. */
  readonly scene: { readonly name: string; readonly token?: string } | null;
  /** For the referee: the token of the party's link. */
  readonly invitation?: string;
  /** For the party's link: the token of the player who last used this browser. */
  readonly ownLink?: string;
}
