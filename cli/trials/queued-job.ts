// What `batch --queue` and `vectorlock worker` must agree on: the queue's name, the engine's
// version, the shape of a job, and the Redis key for results.

import { z } from 'zod';
import { LIMITS, VERSION } from '#engine/base';
import { RULES_REVISION } from '#engine/rules';
import { scenarioSchema, withCurrentBots } from '#engine/files';
import { MOST_IN_A_JOB } from './job.ts';

export const QUEUE = 'vectorlock';
export const ENGINE = `${VERSION}, rules revision ${RULES_REVISION}`;

/** Whatever a batch that died has left behind is kept only so long. */
export const KEEP_SECONDS = 3600;

/** All that goes through the queue. It has no place for code: a scenario's bots are built-in ones. */
export const queuedJobSchema = z
  .strictObject({
    engine: z.string(),
    batch: z.uuid(),
    /** Its number among the batch's jobs. */
    job: z.int().min(0),
    /** Its battles take these in turn, and each `perSeed` of them in a row share a seed. */
    scenarios: z.array(z.preprocess(withCurrentBots, scenarioSchema)).min(1),
    seed: z.string(),
    perSeed: z.int().min(1),
    from: z.int().min(0),
    to: z.int().max(LIMITS.battles),
  })
  .refine(({ from, to }) => to > from && to - from <= MOST_IN_A_JOB);

/**
 * The key of the Redis hash that holds a batch's answers, each under its job's number. A
 * job's own return value would be copied into the queue's events, and stay there.
 */
export function answersKey(batch: string): string {
  return `${QUEUE}:answers:${batch}`;
}
