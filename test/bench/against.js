// Races today's batch against that of an earlier commit, which it builds beside it. docs/internals/speed.md has the method.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { pathToFileURL } from 'node:url';
import { median } from 'es-toolkit';
import { built } from './built.js';

const [ROUNDS, WARM_SECONDS, SLICE_SECONDS] = [5, 5, 1];

/** A thread that fights so many battles when it is asked, and gives the turns and seconds that they took. */
function runner(setting) {
  const worker = new Worker(new URL(import.meta.url), { workerData: setting });
  let battles = 1;
  const slice = async () => {
    worker.postMessage(battles);
    const [{ turns, seconds }] = await once(worker, 'message');
    battles = Math.max(1, Math.round((battles * SLICE_SECONDS) / seconds));
    return turns / seconds;
  };
  return { slice, close: () => worker.terminate() };
}

/** Each runner's median turns a second. They take turns, so that a busy moment falls on all alike. */
async function race(settings) {
  const runners = settings.map(runner);
  for (const { slice } of runners)
    for (const until = performance.now() + 1000 * WARM_SECONDS; performance.now() < until;)
      await slice();
  const rates = runners.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, { slice }] of runners.entries()) rates[index].push(await slice());
  await Promise.all(runners.map(({ close }) => close()));
  return rates.map(median);
}

export async function raceAgainst(commit) {
  const [old, today] = [built(commit), resolve('.')];
  console.log(
    `| Scenario | Turns a second at ${commit} | Today | Speed-up | Cost of action stations | Cost of a captain |`,
  );
  console.log('| --- | --: | --: | --: | --: | --: |');
  for (const name of ['duel', 'fleet', 'boarding']) {
    const content = readFileSync(join(old, 'scenarios', `${name}.yaml`), 'utf8');
    const [was, now, stations, captained] = await race([
      { root: old, content, houseRules: 'as-written' },
      { root: today, content, houseRules: 'as-written' },
      { root: today, content, houseRules: 'action-stations' },
      { root: today, content, houseRules: 'as-written', isCaptained: true },
    ]);
    const ratios = [now / was, now / stations, now / captained].map((ratio) => ratio.toFixed(2));
    console.log(`| \`${name}\` | ${[Math.round(was), Math.round(now), ...ratios].join(' | ')} |`);
  }
}

if (!isMainThread) {
  const { root, content, houseRules, isCaptained } = workerData;
  const { BOTS, loadScenario, runBatch } = await import(
    pathToFileURL(join(root, 'dist/index.js')).href
  );
  const scenario = loadScenario({ file: 'scenario.yaml', content }, { houseRules });
  const captains = isCaptained
    ? { [scenario.sides[0].id]: (view, die) => BOTS.standard.play(view, die) }
    : {};
  parentPort.on('message', async (battles) => {
    const began = performance.now();
    const { turns } = await runBatch(scenario, { battles, captains });
    parentPort.postMessage({ turns, seconds: (performance.now() - began) / 1000 });
  });
}
