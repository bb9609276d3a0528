// Learns the `standard` policy, and writes its file. `npm run league` runs this. The
// result depends only on the rules, the seed and the number of rounds. With `--resume` it starts from
// the present policy, which is enough after a small change to the rules.

import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Piscina } from 'piscina';
import { parametersOf, policyOf, STANDARD_POLICY, writePolicy } from '#engine/bots';
import { Trainer, type Findings } from '#engine/trials';
import { firstGuess } from './first-guess.ts';
import { Luck } from './luck.ts';
import type { LeagueJob } from './thread.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: 'league' },
    rounds: { type: 'string', default: '1300' },
    resume: { type: 'boolean', default: false },
    out: { type: 'string', default: 'engine/bots/policy/standard.json' },
  },
});
const { seed, out } = values;
const rounds = Number(values.rounds);

/** The policy is kept as a future opponent, and its file is written, once in this many rounds. */
const ROUNDS_A_GENERATION = 100;

/** The guile is about a third of what one right guess by the sensors is worth. */
const TASTES = { guile: 0.008, impatience: 0.005, aloofness: 0.006 };

const trainer = new Trainer(
  values.resume ? parametersOf(STANDARD_POLICY) : firstGuess(seed),
  seed,
  TASTES,
);
const generations = [trainer.policy];
const pool = new Piscina<LeagueJob, Findings>({
  filename: new URL('thread.mjs', import.meta.url).href,
  minThreads: availableParallelism(),
  maxThreads: availableParallelism(),
  // A battle's records are all garbage once it has been learned from, if they are not collected sooner.
  resourceLimits: { maxYoungGenerationSizeMb: 192 },
});

for (let round = 1; round <= rounds; round++) {
  await trainer.round(round / rounds, (lesson) => {
    const past = new Luck(`${lesson.seed}/past`).oneOf(generations);
    return pool.run({ lesson, leagueSeed: seed, round, past });
  });
  if (round % ROUNDS_A_GENERATION > 0 && round < rounds) continue;
  generations.push(trainer.policy);
  writeFileSync(out, writePolicy(policyOf(trainer.policy)));
  const minutes = (process.uptime() / 60).toFixed(1);
  console.log(`Round ${round} of ${rounds}: ${trainer.battles} battles in ${minutes} minutes`);
}
await pool.destroy();
