import type { Redis } from 'ioredis';
import { InputError } from '../../engine/errors.ts';
import { printError } from '../output.ts';

const RETRY_MS = 500;
const LINGER_MS = 3000;

/** BullMQ, and a connection for it that mends itself once it has first been made. */
interface Link {
  readonly bullmq: typeof import('bullmq');
  readonly connection: Redis;
  /** Tells of a fault, but not of the same one twice running. */
  readonly complain: (error: Error) => void;
  /** Tidies up for as long as the server is there, and lets go. */
  close(tidy: () => Promise<unknown>): Promise<void>;
}

export async function connect(url: string): Promise<Link> {
  // The URL may hold a password, so no message quotes more than its host.
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !/^rediss?:$/.test(address.protocol) || address.host === '') {
    throw new InputError('--queue takes a Redis URL, such as redis://localhost:6379');
  }
  const [bullmq, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]).catch(() => {
    throw new InputError(
      'A queue needs two more packages. Get them with: npm install bullmq ioredis',
    );
  });
  let [wasUp, lastFault] = [false, ''];
  const complain = ({ message }: Error): void => {
    if (wasUp && message !== lastFault)
      printError(`The queue at ${address.host}: ${message}. Trying again.`);
    if (wasUp || lastFault === '') lastFault = message;
  };
  const connection = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (wasUp ? RETRY_MS : null),
  }).on('error', complain);
  await connection.connect().catch(() => {
    throw new InputError(
      `Redis at ${address.host} cannot be reached: ${lastFault || 'it refused'}`,
    );
  });
  wasUp = true;
  return {
    bullmq,
    connection,
    complain,
    async close(tidy) {
      const lost = new Promise((resolve) => connection.once('close', resolve));
      if (connection.status === 'ready') await Promise.race([tidy().catch(complain), lost]);
      connection.disconnect();
      // Without its server, BullMQ would wait for ever, and keep the process alive.
      setTimeout(() => process.exit(), LINGER_MS).unref();
    },
  };
}
