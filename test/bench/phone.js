// How long does a player's page take to be ready, on a slow phone and a slow line? docs/internals/speed.md has the method.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { median } from 'es-toolkit';
import { launch } from '../../scripts/browser.js';
import { listening } from '../../scripts/serving.js';
import { built } from './built.js';

const ROUNDS = 5;
const SLOWDOWN = 4;
const LINE = {
  offline: false,
  latency: 20,
  downloadThroughput: 250_000,
  uploadThroughput: 250_000,
};
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

const browser = await launch();

/** Serves All hands from a build, and gives the link of a pilot whose first orders are wanted. */
async function seated(root) {
  const folder = mkdtempSync(join(tmpdir(), 'vectorlock-'));
  const options = ['--seed', '1', '--bot', 'raiders=standard', '--port', '0', '--json'];
  const cli = join(root, 'dist/cli.js');
  const server = await listening(
    spawn(process.execPath, [cli, 'serve', 'all-hands', '--dir', folder, ...options]),
  );
  const page = await browser.newPage(PHONE);
  await page.goto(server.links.sides.crew);
  await page.getByLabel('Your name').fill('Ana');
  await page.locator('.offer', { hasText: 'Pilot:' }).click();
  await page.getByRole('button', { name: /^Take / }).click();
  await page.locator('.call').waitFor();
  // A release with no waiting room has no such button.
  for (const ready of await page.getByRole('button', { name: /I am ready$/ }).all())
    await ready.click();
  await page.getByRole('button', { name: 'Commit' }).waitFor();
  const link = page.url();
  await page.close();
  const stop = async () => {
    await server.stop();
    rmSync(folder, { recursive: true });
  };
  return { link, stop, ready: [], mapped: [] };
}

/** Notes when a Commit that can be pressed has been painted, and when a label of the map has. */
function noteTimes() {
  window.times = {};
  const note = (name, isThere) => {
    if (isThere && !(name in window.times)) {
      window.times[name] = null;
      requestAnimationFrame(() => setTimeout(() => (window.times[name] = performance.now())));
    }
  };
  new MutationObserver(() => {
    const buttons = [...document.querySelectorAll('button:enabled')];
    note(
      'ready',
      buttons.some(({ textContent }) => textContent === 'Commit'),
    );
    note('mapped', document.querySelector('.label') !== null);
  }).observe(document, { childList: true, subtree: true });
}

/** Opens a link in a new profile, which has nothing cached. */
async function load({ link, ready, mapped }) {
  const page = await browser.newPage(PHONE);
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', LINE);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(noteTimes);
  await page.goto(link, { waitUntil: 'commit' });
  await page.waitForFunction(() => window.times?.ready && window.times.mapped, null, {
    timeout: 120_000,
    polling: 500,
  });
  const times = await page.evaluate(() => window.times);
  ready.push(times.ready);
  mapped.push(times.mapped);
  await page.close();
}

const options = { against: { type: 'string', default: 'b176f6f' } };
const { against } = parseArgs({ options }).values;
const both = [await seated(built(against)), await seated(resolve('.'))];
for (let round = 0; round < ROUNDS; round++) for (const each of both) await load(each);
await browser.close();
for (const each of both) await each.stop();

const ratioOf = (what, key) => {
  const [was, now] = both.map((each) => median(each[key]) / 1000);
  console.log(
    `${what}: ${now.toFixed(1)} s, against ${was.toFixed(1)} s. Ratio ${(now / was).toFixed(2)}.`,
  );
  return now / was;
};
if (ratioOf('Choices and Commit (at most 0.5)', 'ready') > 0.5) process.exitCode = 1;
ratioOf('The map too', 'mapped');
