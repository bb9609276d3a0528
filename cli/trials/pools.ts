// Chooses where a command's battles are fought: in this machine's threads, or by a queue's workers.

import { InputError } from '#engine/base';
import type { WorkerPool } from './job.ts';
import { connectToQueue } from './queue.ts';
import { startThreads } from './threads.ts';

interface PoolChoice {
  readonly queue: string | undefined;
  readonly workers: number | undefined;
  readonly hasOwnBots: boolean;
}

export function startPool({ queue, workers, hasOwnBots }: PoolChoice): Promise<WorkerPool> {
  if (queue === undefined) return startThreads(workers);
  if (hasOwnBots)
    throw new InputError(
      'A queue takes only the built-in bots, as its jobs never name code. Use --shard for your own.',
    );
  return connectToQueue(queue);
}
