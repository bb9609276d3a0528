// What a server keeps of a campaign beside its log: where that is, its links and players, and which of
// the folder's battles are its scenes. Each has a file in the folder, `ID.campaign.json`.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Immutable } from 'immer';
import { z } from 'zod';
import { tokenSchema } from '#engine/play';
import { partSchema, type CampaignState } from '#engine/campaign';
import { withFile } from '../files/errors.ts';
import { readJson, type Folder } from './folder.ts';
import { writePrivate } from './private-file.ts';

const cardSchema = z.object({
  format: z.literal(1),
  id: z.string(),
  /** The path of its log, from the server's folder. */
  file: z.string(),
  referee: tokenSchema,
  party: tokenSchema,
  players: z.array(
    partSchema.extend({
      token: tokenSchema,
      /** Their link to the battle that the campaign began with. */
      firstSeat: tokenSchema.optional(),
      /** The browser that they last used, so that the party's link can lead them back. */
      browser: z.string().optional(),
    }),
  ),
  /** The stems of its battles, the latest last. */
  scenes: z.array(z.string()),
  /** Null while the latest is under way. After that, a digest of the ending that was reported, or `abandoned`. */
  ending: z.string().nullable(),
});

export type CampaignCard = Immutable<z.infer<typeof cardSchema>>;
export type Player = CampaignCard['players'][number];

/** A served campaign as it now stands. */
export interface CampaignNow {
  readonly card: CampaignCard;
  readonly state: CampaignState;
}

const CARD = '.campaign.json';

export function campaignCardsIn({ path }: Folder): string[] {
  const names = withFile(path, 'read', () => readdirSync(path));
  return names.filter((name) => name.endsWith(CARD)).map((name) => join(path, name));
}

export function readCampaignCard(file: string): CampaignCard {
  return readJson(file, cardSchema);
}

export function writeCampaignCard({ path }: Folder, card: CampaignCard): void {
  writePrivate(join(path, card.id + CARD), JSON.stringify(card));
}

/** A card's `ending`, for a scene that the referee has given up. */
export const ABANDONED = 'abandoned';
