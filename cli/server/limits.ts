import { TokenBucket } from 'limiter';

/** What a server will put up with. docs/serving.md gives these to the referee. */
export const MOST = {
  messageBytes: 1_000_000,
  /** Of a socket's first message, which is all that is read from a stranger. */
  joinBytes: 1_000,
  joinMs: 5_000,
  /** Connections that have yet to join. Past this the oldest goes, so that they cannot keep a player out. */
  strangers: 1_024,
  sockets: 2_000,
  socketsALink: 64,
  /** What a reader may leave unread, besides the largest thing that it has been sent at once. */
  unreadBytes: 1_000_000,
} as const;

/** How long a battle stays in memory after its last socket has gone. */
export const LINGER_MS = 5_000;

/** A socket's messages. A join counts as many, since its answer is the whole battle, and each step earns some back. */
export const MESSAGES = { burst: 200, aSecond: 50, join: 20, earnedAStep: 10, valuesEach: 200 };
/** New sockets by one link. */
export const JOINS = { burst: 100, aSecond: 5 };

export function allowance({ burst, aSecond }: typeof JOINS): TokenBucket {
  const bucket = new TokenBucket({
    bucketSize: burst,
    tokensPerInterval: aSecond,
    interval: 'second',
  });
  bucket.content = burst;
  return bucket;
}
