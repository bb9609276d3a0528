// The server's limits on connections and on the size and rate of messages, and the token buckets
// that enforce the rates. `listen.ts`, `client-socket.ts` and `attendance.ts` apply them.

import { TokenBucket } from 'limiter';
import { MOST_IN_PARTS, MOST_MESSAGE_BYTES } from '#engine/play';

/** The server's upper limits. docs/reference/serving.md gives these to the referee. */
export const MOST = {
  messageBytes: MOST_MESSAGE_BYTES,
  /** The length of a request that the host sends in parts. */
  partedCharacters: MOST_IN_PARTS,
  /** The size of a socket's first message, which is all that is read from a client that has not joined. */
  joinBytes: 1_000,
  joinMs: 5_000,
  /** Connections that have yet to join. Past this the oldest goes, so that they cannot keep a player out. */
  strangers: 1_024,
  sockets: 2_000,
  socketsALink: 64,
  /** The players of one campaign. */
  players: 50,
  /** What a reader may leave unread, besides the largest thing that it has been sent at once. */
  unreadBytes: 1_000_000,
} as const;

/** How long a battle stays in memory after its last socket has gone. */
export const LINGER_MS = 5_000;

/** The orders that players are writing are saved at once, and then no more often than this. */
export const DRAFTS_MS = 500;

/** The rate limit on one socket's messages. A message with many values counts as several. */
export const MESSAGES = { burst: 200, aSecond: 50, valuesEach: 200 };
/**
 * The rate limit on costly requests, shared by all the sockets of one link: a change that the
 * recording keeps, and a join, whose answer
 * is the whole battle. A join counts once for each `joinBytesEach` bytes of the recording, up to `mostAJoin`.
 */
export const CHORES = { burst: 100, aSecond: 5, joinBytesEach: 200_000, mostAJoin: 25 };
/** The rate limit on what one of a campaign's links may ask. A replay takes as long as reading a whole battle. */
export const CAMPAIGN_CHORES = { burst: 30, aSecond: 1 };
/**
 * Each step that is played adds this to both rate limits' allowances, so that a bot may answer as
 * fast as steps come.
 */
export const EARNED_A_STEP = 10;

/** A token bucket for a rate limit. It starts full. */
export function allowance({ burst, aSecond }: { burst: number; aSecond: number }): TokenBucket {
  const bucket = new TokenBucket({
    bucketSize: burst,
    tokensPerInterval: aSecond,
    interval: 'second',
  });
  bucket.content = burst;
  return bucket;
}
