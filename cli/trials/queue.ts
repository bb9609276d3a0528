import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { InputError } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { scenarioSchema } from '../../engine/scenario/scenario.ts';
import { RULES_REVISION } from '../../engine/tables/rules.ts';
import { VERSION } from '../../engine/version.ts';
import { printError } from '../output.ts';
import { doneSchema, MOST_IN_A_JOB, type Crew, type Done } from './job.ts';
import { connect } from './redis.ts';
import { hireThreads } from './threads.ts';

const QUEUE = 'vectorlock';
const [WINDOW, JOB_MS] = [128, 1000];
/** A job that has outlived this many workers is taken to be what kills them. */
const MOST_STALLS = 10;
const KEEP_SECONDS = 3600;
const SILENCE_MS = 15_000;

const ENGINE = `${VERSION}, rules revision ${RULES_REVISION}`;

/** All that goes through the queue. It has no place for code: a scenario's bots are built-in ones. */
const errandSchema = z
  .strictObject({
    engine: z.string(),
    scenario: scenarioSchema,
    seed: z.string(),
    from: z.int().min(0),
    to: z.int().max(LIMITS.battles),
  })
  .refine(({ from, to }) => to > from && to - from <= MOST_IN_A_JOB);

/** The workers of a queue, however many there are. */
export async function hireQueue(url: string): Promise<Crew> {
  const link = await connect(url);
  const { bullmq, connection } = link;
  const [queue, events] = [
    new bullmq.Queue(QUEUE, { connection }),
    new bullmq.QueueEvents(QUEUE, { connection }),
  ];
  queue.on('error', link.complain);
  events.on('error', link.complain);
  queue.setMaxListeners(0);
  events.setMaxListeners(0);
  await events.waitUntilReady();
  const batch = randomUUID();
  const out = new Set<string>();
  const silence = setTimeout(() => {
    printError(
      `No worker has answered for ${SILENCE_MS / 1000} s. If none is running, start one with: vectorlock worker --queue <the same URL>`,
    );
  }, SILENCE_MS);
  return {
    window: WINDOW,
    jobMs: JOB_MS,
    async fight({ lineups: [lineup], seed }, span) {
      // Each job has one id and one answer, so battles count once however many workers begin on them.
      const jobId = `${batch}-${span.from}`;
      const errand = { engine: ENGINE, scenario: lineup?.scenario, seed, ...span };
      const kept = { age: KEEP_SECONDS };
      out.add(jobId);
      const job = await queue.add('battles', errand, {
        jobId,
        removeOnComplete: kept,
        removeOnFail: kept,
      });
      const answer: unknown = await job.waitUntilFinished(events).catch((error: unknown) => {
        throw new InputError(
          `A worker could not fight battles ${span.from} to ${span.to - 1}: ${error instanceof Error ? error.message : ''}`,
        );
      });
      silence.refresh();
      await queue.remove(jobId);
      out.delete(jobId);
      const done = doneSchema.safeParse(answer).data;
      if (done?.results.length === span.to - span.from) return done;
      throw new InputError(
        `A worker's answer for battles ${span.from} to ${span.to - 1} makes no sense.`,
      );
    },
    async close() {
      clearTimeout(silence);
      await link.close(async () => {
        await Promise.allSettled([...out].map((id) => queue.remove(id)));
        await Promise.all([queue.close(), events.close()]);
      });
    },
  };
}

interface Shift {
  readonly workers?: number | undefined;
  /** A job whose worker has been silent for this many seconds goes to another. */
  readonly lease: number;
  readonly onJob: (battles: number) => void;
}

/** Fights a queue's battles until it is stopped. They run in threads, which leaves this one free to renew their locks. */
export async function serveQueue(
  url: string,
  { workers = availableParallelism(), lease, onJob }: Shift,
): Promise<() => Promise<void>> {
  const link = await connect(url);
  const crew = await hireThreads(workers);
  const work = async ({ data }: { readonly data: unknown }): Promise<Done> => {
    const engine = z.object({ engine: z.string() }).safeParse(data).data?.engine;
    if (engine !== ENGINE)
      throw new Error(`it has Vectorlock ${ENGINE}, and the batch has another`);
    const errand = errandSchema.safeParse(data).data;
    if (!errand) throw new Error('the job is not one that a batch would send');
    const { scenario, seed, from, to } = errand;
    const done = await crew.fight(
      { lineups: [{ scenario, own: {} }], seed, perSeed: 1, seconds: 0 },
      { from, to },
    );
    onJob(to - from);
    return done;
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
  return async () => {
    await link.close(() => worker.close());
    await crew.close();
  };
}
