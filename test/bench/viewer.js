// Does a seek cost the same wherever it lands, and does an idle page draw? docs/internals/speed.md has the method.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { median } from 'es-toolkit';
import { drawn, launch } from '../../scripts/browser.js';
import { built } from './built.js';

const [SHIPS, TURNS, ROUNDS, IDLE_MS] = [100, 100, 15, 2000];

/** Two lines of ships that hold station and shoot, too tough to be hurt, so every turn is as full as the first. */
async function longBattle(root) {
  const { loadScenario, runBattle } = await import(pathToFileURL(join(root, 'dist/index.js')).href);
  const tough = [1e6, 1e6];
  const design = {
    tl: 12,
    tons: 400,
    thrust: 2,
    armour: 200,
    computer: 1,
    batteries: [{ weapon: 'beam-laser', guns: 3 }],
    sensors: { passiveEms: true },
    hits: { hull: tough, power: tough },
  };
  const line = (q) => ({
    units: Array.from({ length: SHIPS / 2 }, (_, r) => ({
      design,
      at: [q - (r >> 1), r],
      vector: [1, 0],
    })),
  });
  const file = {
    turnLimit: TURNS,
    houseRules: { damage: { locations: [{ from: 2, location: 'hull' }] } },
    sides: [line(0), line(12)],
  };
  const gunner = ({ phase, units }) =>
    phase !== 'fire'
      ? []
      : units.flatMap(({ id, sensors }) => {
          const locked = sensors[0].tracks.findIndex(
            (level) => level === 'locked' || level === 'identified',
          );
          return locked < 0
            ? []
            : { type: 'fire', unit: id, battery: 'beam-laser-1', target: `C${locked + 1}` };
        });
  let text = '';
  const scenario = loadScenario({ file: 'bench', content: JSON.stringify(file) });
  const { turns } = await runBattle(scenario, {
    seed: '1',
    captains: { blue: gunner, red: gunner },
    write: (line) => void (text += line),
  });
  if (turns !== TURNS) throw new Error(`The battle lasted ${turns} turns`);
  return text;
}

/** Counts all that WebGL is asked to draw, and every frame that the page asks for. */
function countWork() {
  window.work = { draws: 0, frames: 0 };
  const count = (owner, method, tally) => {
    const real = owner[method];
    owner[method] = function (...args) {
      window.work[tally] += 1;
      return real.apply(this, args);
    };
  };
  for (const method of ['clear', 'drawArrays', 'drawElements'])
    count(WebGL2RenderingContext.prototype, method, 'draws');
  count(window, 'requestAnimationFrame', 'frames');
}

/** The time from moving the slider until the panels are laid out and the map's frame is finished. */
async function seek(step) {
  const slider = document.querySelector('input[type=range]');
  const began = performance.now();
  slider.value = step;
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  await new Promise(requestAnimationFrame);
  const gl = document.querySelector('.map canvas').getContext('webgl2');
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  void document.body.offsetHeight;
  return performance.now() - began;
}

const folder = mkdtempSync(join(tmpdir(), 'vectorlock-'));
const browser = await launch();

/** A commit's viewer, open on its own recording of the battle. */
async function opened(root) {
  const recording = join(folder, 'long.jsonl');
  writeFileSync(recording, await longBattle(root));
  const megabytes = readFileSync(recording).length / 1e6;
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(countWork);
  await page.goto(pathToFileURL(join(root, 'dist/viewer.html')).href);
  const opening = Date.now();
  await page.locator('input[type=file]').setInputFiles(recording);
  await page.locator('.label').first().waitFor({ timeout: 300_000 });
  const openSeconds = (Date.now() - opening) / 1000;
  return { page, megabytes, openSeconds, times: { 10: [], [TURNS]: [] } };
}

const { against } = parseArgs({ options: { against: { type: 'string' } } }).values;
const today = await opened(resolve('.'));
const old = against && (await opened(built(against)));
for (let round = 0; round < ROUNDS; round++) {
  for (const { page, times } of old ? [old, today] : [today]) {
    for (const turn of Object.keys(times)) {
      await page.evaluate(seek, 0);
      await drawn(page);
      // The step after that turn's fire.
      times[turn].push(await page.evaluate(seek, 4 * turn - 1));
      await drawn(page);
    }
  }
}
const { page, megabytes, openSeconds, times } = today;
const busy = await page.evaluate(() => ({ ...window.work }));
await page.waitForTimeout(IDLE_MS);
const idle = await page.evaluate(() => window.work);
await browser.close();
rmSync(folder, { recursive: true });

const [early, late] = Object.values(times).map(median);
const [draws, frames] = [idle.draws - busy.draws, idle.frames - busy.frames];
console.log(
  `${SHIPS} ships, ${TURNS} turns, ${megabytes.toFixed(0)} MB: opened in ${openSeconds.toFixed(1)} s`,
);
console.log(`Seek to turn 10: ${early.toFixed(0)} ms (the first, ${times[10][0].toFixed(0)} ms)`);
console.log(
  `Seek to turn ${TURNS}: ${late.toFixed(0)} ms (the first, ${times[TURNS][0].toFixed(0)} ms)`,
);
console.log(`Ratio: ${(late / early).toFixed(2)} (at most 2)`);
console.log(
  `Idle for ${IDLE_MS} ms: ${draws} draw calls and ${frames} frames, against ${busy.draws} and ${busy.frames} while seeking`,
);
if (old) {
  const [was, now] = [old, today].map((each) => median(Object.values(each.times).flat()));
  console.log(
    `A seek at ${against}: ${was.toFixed(0)} ms. Today's takes ${(now / was).toFixed(2)} of that.`,
  );
}
if (late > 2 * early || draws > 0 || busy.draws === 0) process.exitCode = 1;
