// Scores `standard` against another bot, over the stock ship scenarios and random matchups that the
// league never drew. `npm run bench:captain` runs it, and docs/reference/bots.md has the method.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chunk, mean, range } from 'es-toolkit';
import { Piscina } from 'piscina';
import { stockScenario } from '../../engine/campaign/index.ts';
import { STOCK } from '../../engine/files/index.ts';
import { randomMatchup } from '../../scripts/league/matchups.ts';
import { built } from '../bench/built.js';

const { values } = parseArgs({
  options: {
    against: { type: 'string' },
    rival: { type: 'string', default: 'standard' },
    policy: { type: 'string' },
    battles: { type: 'string', default: '400' },
    only: { type: 'string', default: '' },
  },
});

const shipsIn = ({ sides }) => sides.flatMap(({ units }) => units).length;

/** The first random matchups with one ship a side. The league's own seeds all start with its seed. */
function randomPairs(count) {
  const seeds = [];
  for (let index = 0; seeds.length < count; index++)
    if (shipsIn(randomMatchup(`unseen/${index}`)) === 2) seeds.push(`unseen/${index}`);
  return seeds;
}

const ofShips = STOCK.scenarios.filter((id) => stockScenario(id).rules.jinking.on);
const GROUPS = {
  'other rules': {
    'duel as written': { stock: 'duel', setting: { houseRules: 'as-written' } },
    'duel under Storyteller': { stock: 'duel', setting: { system: 'storyteller' } },
  },
  stock: Object.fromEntries(ofShips.map((stock) => [stock, { stock }])),
  random: Object.fromEntries(randomPairs(30).map((random) => [random, { random }])),
};

const library = values.against && pathToFileURL(join(built(values.against), 'dist/index.js')).href;
const rival = { library, name: values.rival };
const bot = values.policy ? JSON.parse(readFileSync(values.policy, 'utf8')) : 'standard';
const pool = new Piscina({
  filename: new URL('thread.mjs', import.meta.url).href,
  maxThreads: availableParallelism(),
});

/** A battle of `fleet` costs as much as fifty duels, so it has a tenth of the battles. */
const LARGE = { ships: 10, share: 0.1 };
const SEEDS_A_JOB = 5;

async function scoreIn(matchup) {
  const isLarge = matchup.stock && shipsIn(stockScenario(matchup.stock)) > LARGE.ships;
  const pairs = Math.ceil((Number(values.battles) * (isLarge ? LARGE.share : 1)) / 2);
  const seeds = range(pairs).map((index) => `strength/${index}`);
  const jobs = chunk(seeds, SEEDS_A_JOB).map((some) =>
    pool.run({ matchup, bot, rival, seeds: some }),
  );
  return mean((await Promise.all(jobs)).flat());
}

const wanted = new RegExp(values.only);
for (const [group, matchups] of Object.entries(GROUPS)) {
  const scores = [];
  for (const [name, matchup] of Object.entries(matchups)) {
    if (!wanted.test(`${group}: ${name}`)) continue;
    scores.push(await scoreIn(matchup));
    console.log(`${name.padEnd(24)}${scores.at(-1).toFixed(3)}`);
  }
  if (scores.length > 1)
    console.log(
      `${group}: mean ${mean(scores).toFixed(3)}, least ${Math.min(...scores).toFixed(3)}\n`,
    );
}
await pool.destroy();
