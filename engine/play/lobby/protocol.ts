// The schemas of the messages that a server adds to a room's protocol: tokens and roles, claims to
// seats, the lobby and the heartbeat. The server and its clients share them. docs/reference/protocol.md
// describes these messages.

import type { Immutable } from 'immer';
import { z } from 'zod';
import { LIMITS, type Matches } from '#engine/base';
import { ID, type SideId, type Station, type UnitId } from '#engine/rules';
import type { BotChoice } from '#engine/bots';
import {
  playerSeatSchema,
  scenarioSchema,
  seatingSchema,
  type PlayerSeat,
  type Scenario,
} from '#engine/files';
import { feedSchema, requestSchema, type FeedMessage } from '../room/protocol.ts';

/** The secret part of a link: 128 bits, in hex. */
export const tokenSchema = z.string().regex(/^[0-9a-f]{32}$/, 'must be 32 hex digits');

/** The longest time that a step can be given: 30 days is past what a timer can count. */
const MOST_STEP_SECONDS = 14 * 24 * 3600;
export const stepSecondsSchema = z.int().min(1).max(MOST_STEP_SECONDS).nullable();

export const MOST_MESSAGE_BYTES = 1_000_000;
/** The host's link may send a longer request in parts, up to this many characters, since a scenario can be that long. */
export const MOST_IN_PARTS = LIMITS.writtenBytes;

/** A server says `alive` this often, so that either end can tell a dead line from a quiet one. */
export const HEARTBEAT_MS = 15_000;

/** Why a server closes a socket. It is not worth coming back after the last two. */
export const CLOSED = {
  busy: 1013,
  failed: 1011,
  flood: 4429,
  tooLarge: 1009,
  refused: 4403,
} as const;

const roleSchema = z.discriminatedUnion('is', [
  z.strictObject({ is: z.literal('host') }),
  z.strictObject({ is: z.literal('campaign') }),
  z.strictObject({ is: z.literal('referee') }),
  z.strictObject({ is: z.literal('side'), side: ID.side }),
  z.strictObject({ is: z.literal('player'), side: ID.side, seat: z.string() }),
  z.strictObject({
    is: z.literal('watcher'),
    side: ID.side.nullable(),
    isGuest: z.literal(true).optional(),
  }),
]);

/** The role that a link gives to whoever has it. */
export type Role = HostRole | CampaignRole | RefereeRole | SideRole | PlayerRole | WatcherRole;

/** Whoever runs the server, and can list its battles and open more. */
export interface HostRole {
  readonly is: 'host';
}

/** Anybody who has a link to a campaign. Their lobby's `campaign` says what they are to it. */
interface CampaignRole {
  readonly is: 'campaign';
}

/** The referee of one battle. */
export interface RefereeRole {
  readonly is: 'referee';
}

/** Whoever is to take a seat on a side. Until somebody has, they may play the whole of it. */
export interface SideRole {
  readonly is: 'side';
  readonly side: SideId;
}

/** The holder of one seat. */
export interface PlayerRole {
  readonly is: 'player';
  readonly side: SideId;
  readonly seat: string;
}

/** Somebody who gives no orders, and sees what one side sees or, with null, everything. */
export interface WatcherRole {
  readonly is: 'watcher';
  readonly side: SideId | null;
  /** The link is one campaign's player's own, who has no seat in this battle. */
  readonly isGuest?: true;
}

export const linkSchema = z.object({ token: tokenSchema, role: roleSchema });

/** The token that goes in a link, and what it lets its holder be. */
export interface Link {
  readonly token: string;
  readonly role: Role;
}

const claimSchema = playerSeatSchema
  .pick({ name: true, units: true, stations: true })
  .required({ name: true });

/** Who somebody is, and how much of a side they take. */
export interface Claim {
  /** What its player is called. */
  readonly name: string;
  /** With these it holds only some of its side's units, or only some stations on them. */
  readonly units?: readonly UnitId[];
  readonly stations?: readonly Station[];
}

export const errandSchema = z.discriminatedUnion('type', [
  claimSchema.extend({ type: z.literal('claim') }),
  z.strictObject({ type: z.literal('revoke'), token: tokenSchema }),
  z.strictObject({ type: z.literal('setClock'), seconds: stepSecondsSchema }),
  z.strictObject({ type: z.literal('campaign'), request: z.unknown() }),
  z.strictObject({
    type: z.literal('open'),
    scenario: scenarioSchema,
    bots: seatingSchema.shape.bots,
  }),
]);

/** Something that is asked of a server, and not of a battle's room. */
export type Errand =
  | (Claim & { readonly type: 'claim' })
  | { readonly type: 'revoke'; readonly token: string }
  | { readonly type: 'setClock'; readonly seconds: number | null }
  /** The `campaign` wing has the schema of its request. */
  | { readonly type: 'campaign'; readonly request: unknown }
  | {
      readonly type: 'open';
      readonly scenario: Scenario;
      readonly bots: Readonly<Record<string, BotChoice>>;
    };

const [join, ...played] = requestSchema.options;

export const serverRequestSchema = z.discriminatedUnion('type', [
  join.extend({ token: z.string().max(100).optional() }),
  ...played,
  /** The `key` is random, and the same if it is sent again, so that it is done only once. */
  z.strictObject({ type: z.literal('ask'), key: z.string().min(1).max(100), errand: errandSchema }),
  /** A piece of the JSON of a request that is too long for one message. */
  z.strictObject({ type: z.literal('part'), text: z.string(), last: z.boolean() }),
]);
export type ServerRequest = Immutable<z.infer<typeof serverRequestSchema>>;

const listingSchema = z.object({
  name: z.string(),
  file: z.string(),
  progress: z.string(),
  referee: tokenSchema,
});

/** One of a server's battles, as its host sees it. */
export interface BattleListing {
  readonly name: string;
  /** Its recording, in the server's folder. */
  readonly file: string;
  /** How far it has got, in words. */
  readonly progress: string;
  readonly referee: string;
}

const lobbySchema = z.object({
  type: z.literal('lobby'),
  role: roleSchema,
  url: z.string(),
  otherUrls: z.array(z.string()).optional(),
  ownSeat: tokenSchema.optional(),
  seats: z.array(z.object({ seat: playerSeatSchema, isHere: z.boolean() })),
  arriving: z.int().optional(),
  choosing: z.object({ seats: z.array(z.string()), hasStarted: z.boolean() }).optional(),
  clock: z.object({ seconds: z.int(), leftMs: z.number().nullable() }).nullable(),
  links: z.array(linkSchema).optional(),
  battles: z.array(listingSchema).optional(),
  campaign: z.unknown().optional(),
  partOf: z.object({ token: tokenSchema, isLatest: z.boolean() }).optional(),
});

/** What a server tells a link besides its feed. */
export interface Lobby {
  readonly type: 'lobby';
  readonly role: Role;
  /** What comes before the `#` of every link. */
  readonly url: string;
  /** For the referee: what else could come there, by this machine's other adapters and its name. */
  readonly otherUrls?: readonly string[];
  /** For a side's link: the token of the seat on that side which this browser has sat in. */
  readonly ownSeat?: string;
  /** The seats of the link's own side, or every seat for one who sees everything. */
  readonly seats: readonly { readonly seat: PlayerSeat; readonly isHere: boolean }[];
  /** How many have its side's link open, and have taken no seat by it. */
  readonly arriving?: number;
  /** For a watcher: the ids of those seats that are waited for, and whether the waiting room is over. */
  readonly choosing?: { readonly seats: readonly string[]; readonly hasStarted: boolean };
  /** The time that a step is given, and how much of it was left when this was sent. */
  readonly clock: { readonly seconds: number; readonly leftMs: number | null } | null;
  /** For the referee: the links of this battle. */
  readonly links?: readonly Link[];
  /** For the host: the server's campaigns, and then its battles. */
  readonly battles?: readonly BattleListing[];
  /** For a campaign's link: how that stands. The `campaign` wing has its schema. */
  readonly campaign?: unknown;
  /** In a campaign's battle: the token that leads back to the campaign, and whether that has yet to start another. */
  readonly partOf?: { readonly token: string; readonly isLatest: boolean };
}

export const serverFeedSchema = z.discriminatedUnion('type', [
  ...feedSchema.options,
  lobbySchema,
  z.object({
    type: z.literal('answer'),
    key: z.string(),
    token: tokenSchema.optional(),
    text: z.string().optional(),
    reason: z.string().optional(),
  }),
  z.object({ type: z.literal('fault'), reason: z.string() }),
  z.object({ type: z.literal('alive') }),
]);

/** What a server sends to a client: a room's feed, and the server's own messages. */
export type ServerMessage =
  | FeedMessage
  | Lobby
  | {
      readonly type: 'answer';
      readonly key: string;
      /** The link that it has made, if any; or why it was not done. */
      readonly token?: string;
      /** A file that was asked for. */
      readonly text?: string;
      readonly reason?: string;
    }
  | { readonly type: 'fault'; readonly reason: string }
  | { readonly type: 'alive' };

export type Answer = Pick<Extract<ServerMessage, { type: 'answer' }>, 'token' | 'text' | 'reason'>;

/** Does not compile if a schema here and its type have come to differ. */
export type SchemaChecks = [
  Matches<typeof lobbySchema, Lobby>,
  Matches<typeof errandSchema, Errand>,
  Matches<typeof serverFeedSchema, ServerMessage>,
  Matches<typeof roleSchema, Role>,
  Matches<typeof linkSchema, Link>,
  Matches<typeof listingSchema, BattleListing>,
  Matches<typeof claimSchema, Claim>,
];
