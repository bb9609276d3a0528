// Does the jobs of `npm run balance` on every core.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';

const THREAD = new URL('thread.mjs', import.meta.url);
const KEPT = new URL('results/', import.meta.url);

export const pool = new Piscina({
  filename: THREAD.href,
  maxThreads: availableParallelism(),
  resourceLimits: { maxYoungGenerationSizeMb: 192 },
});
const code = createHash('sha256').update(readFileSync(THREAD));
mkdirSync(KEPT, { recursive: true });

/** A job's results are kept under a digest of the job and of all the code that it runs, so a second run fights only what has changed. */
async function readOrRun(digest, job) {
  const file = new URL(digest, KEPT);
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(await pool.run(job)));
  return JSON.parse(readFileSync(file, 'utf8'));
}

const underWay = new Map();

/** Measurements that ask for the same job at the same time share one run of it. */
export function runKept(job) {
  const digest = code.copy().update(JSON.stringify(job)).digest('hex');
  if (!underWay.has(digest)) underWay.set(digest, readOrRun(digest, job));
  return underWay.get(digest);
}
