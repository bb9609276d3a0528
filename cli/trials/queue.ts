// The batch's end of a Redis queue, behind `batch --queue`. It puts jobs on the queue, polls for
// their results, and sends again any job that Redis has lost.

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { attempt } from 'es-toolkit';
import { InputError } from '#engine/base';
import { printError } from '../output.ts';
import { doneSchema, type Span, type WorkerPool } from './job.ts';
import { answersKey, ENGINE, KEEP_SECONDS, QUEUE } from './queued-job.ts';
import { connect } from './redis.ts';

const WINDOW = 128;
const JOB_MS = 1000;
const SILENCE_MS = 15_000;
/** How often a batch polls for answers, and after how many polls it checks on the jobs that have none. */
const LOOK_MS = 50;
const LOOKS_A_CHECK = 20;
/** A job that the server has lost this often will not be kept next time either. */
const MOST_LOSSES = 5;

interface PendingJob {
  readonly data: Span & { readonly job: number };
  readonly answer: (answer: string) => void;
  losses: number;
}

/** Connects to a queue, and returns a pool that stands for all its workers, however many there are. */
export async function connectToQueue(url: string): Promise<WorkerPool> {
  const link = await connect(url);
  const { bullmq, connection } = link;
  const queue = new bullmq.Queue(QUEUE, { connection }).on('error', link.complain);
  const batch = randomUUID();
  const key = answersKey(batch);
  const out = new Map<string, PendingJob>();
  let jobs = 0;
  let isClosed = false;
  const silence = setTimeout(() => {
    if (connection.status !== 'ready') return;
    printError(
      `No worker has answered for ${SILENCE_MS / 1000} s. If none is running, start one with: vectorlock worker --queue <the same URL>`,
    );
  }, SILENCE_MS);

  // Each job has one id and one answer, so battles count once however many workers begin on them.
  const idOf = ({ job }: PendingJob['data']): string => `${batch}-${job}`;
  const send = ({ data }: Pick<PendingJob, 'data'>): Promise<unknown> =>
    queue.add('battles', data, {
      jobId: idOf(data),
      removeOnComplete: true,
      removeOnFail: { age: KEEP_SECONDS },
    });

  async function collect(): Promise<void> {
    for (const [job, answer] of Object.entries(await connection.hgetall(key))) {
      out.get(job)?.answer(answer);
      out.delete(job);
      silence.refresh();
      await connection.hdel(key, job);
    }
  }

  /** Throws if a job has failed, and sends it again if Redis has lost it, as may happen after a restart. */
  async function check(errand: PendingJob): Promise<void> {
    const { data } = errand;
    const state = await queue.getJobState(idOf(data));
    const battles = battlesIn(data);
    if (state === 'failed') {
      const reason = (await queue.getJob(idOf(data)))?.failedReason ?? '';
      throw new InputError(`A worker could not fight ${battles}: ${reason}`);
    }
    if (state !== 'unknown' || isClosed || (await connection.hexists(key, String(data.job))))
      return;
    if ((errand.losses += 1) > MOST_LOSSES)
      throw new InputError(`Redis keeps losing the job of ${battles}.`);
    await send(errand);
  }

  async function watch(): Promise<void> {
    for (let look = 1; !isClosed; look++) {
      await collect();
      if (look % LOOKS_A_CHECK === 0) await Promise.all([...out.values()].map(check));
      await sleep(LOOK_MS);
    }
  }
  watch().catch(link.fail);

  return {
    window: WINDOW,
    jobMs: JOB_MS,
    async fight({ lineups, seed, perSeed }, span) {
      const scenarios = lineups.map(({ scenario }) => scenario);
      const data = { engine: ENGINE, batch, job: jobs++, scenarios, seed, perSeed, ...span };
      const answer = await link.unlessFailed(
        new Promise<string>((resolve) => {
          out.set(String(data.job), { data, answer: resolve, losses: 0 });
          send({ data }).catch(link.fail);
        }),
      );
      const [, done] = attempt(() => doneSchema.parse(JSON.parse(answer)));
      if (done?.results.length === span.to - span.from) return done;
      throw new InputError(`A worker's answer for ${battlesIn(span)} makes no sense.`);
    },
    async close() {
      isClosed = true;
      clearTimeout(silence);
      await link.close(async () => {
        await Promise.allSettled([...out.values()].map(({ data }) => queue.remove(idOf(data))));
        await Promise.allSettled([connection.del(key), queue.close()]);
      });
    },
  };
}

function battlesIn({ from, to }: Span): string {
  return `battles ${from} to ${to - 1}`;
}
