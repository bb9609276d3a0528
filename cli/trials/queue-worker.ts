// The worker's end of a Redis queue, behind `vectorlock worker`. It takes jobs from the queue,
// fights them in threads, and stores the results for `queue.ts` to collect.

import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { answersKey, ENGINE, KEEP_SECONDS, QUEUE, queuedJobSchema } from './queued-job.ts';
import { connect } from './redis.ts';
import { startThreads } from './threads.ts';

/** A job fails once this many workers have died while running it, as it is probably what kills them. */
const MOST_STALLS = 10;

interface Shift {
  readonly workers?: number | undefined;
  /** A job whose worker has been silent for this many seconds goes to another. */
  readonly lease: number;
  readonly onJob: (battles: number) => void;
}

/**
 * Starts taking a queue's jobs, and returns a function that waits for a promise and then stops.
 * Battles run in other threads, which leaves this one free to renew the jobs' locks.
 */
export async function serveQueue(
  url: string,
  { workers = availableParallelism(), lease, onJob }: Shift,
): Promise<(until: Promise<unknown>) => Promise<void>> {
  const link = await connect(url);
  const pool = await startThreads(workers);
  const work = async ({ data }: { readonly data: unknown }): Promise<void> => {
    const engine = z.object({ engine: z.string() }).safeParse(data).data?.engine;
    if (engine !== ENGINE)
      throw new Error(`it has Vectorlock ${ENGINE}, and the batch has another`);
    const errand = queuedJobSchema.safeParse(data).data;
    if (!errand) throw new Error('the job is not one that a batch would send');
    const { batch, job, scenarios, seed, perSeed, from, to } = errand;
    const lineups = scenarios.map((scenario) => ({ scenario, own: {} }));
    const done = await pool.fight({ lineups, seed, perSeed, seconds: 0 }, { from, to });
    const key = answersKey(batch);
    await link.connection.hset(key, job, JSON.stringify(done));
    await link.connection.expire(key, KEEP_SECONDS);
    onJob(to - from);
  };
  const worker = new link.bullmq.Worker(QUEUE, work, {
    connection: link.connection,
    // One more than its threads, so that none waits on the network.
    concurrency: workers + 1,
    lockDuration: 1000 * lease,
    stalledInterval: 500 * lease,
    maxStalledCount: MOST_STALLS,
  });
  worker.on('error', link.complain);
  return async (until) => {
    try {
      await link.unlessFailed(until);
    } finally {
      await link.close(() => worker.close());
      await pool.close();
    }
  };
}
