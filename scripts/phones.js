// Serves All hands to four phones, plays into it, and puts their pages side by side as the README's picture.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { drawn } from './browser.js';

const STATIONS = ['Pilot', 'Gunner', 'Sensors', 'Engineer'];
const PHONE = { width: 390, height: 720 };
const TURN = 4;
/** Every phone has drawn a step by this long after the last commit. */
const STEP_MS = 1000;

export async function photographPhones(browser, path) {
  const folder = mkdtempSync(join(tmpdir(), 'vectorlock-'));
  const options = `--seed 1 --bot raiders=standard --port 0 --json`.split(' ');
  const server = spawn(process.execPath, [
    'dist/cli.js',
    'serve',
    'all-hands',
    '--dir',
    folder,
    ...options,
  ]);
  try {
    const { sides } = JSON.parse(String((await once(server.stdout, 'data'))[0]));
    const phones = [];
    for (const station of STATIONS) phones.push(await sit(browser, sides.crew, station));
    for (const phone of phones) await phone.getByRole('button', { name: /I am ready$/ }).click();
    const pictures = [];
    // The gunner chooses after the others, so each phone is pictured when its own orders are wanted.
    while (phones.some((_, place) => !pictures[place])) {
      await phones[0].waitForTimeout(STEP_MS);
      for (const [place, phone] of phones.entries()) {
        if ((await phone.locator('.call.wanted').count()) === 0) continue;
        if ((await phone.locator('.moment').innerText()) === `Turn ${TURN}`) {
          await drawn(phone);
          pictures[place] ??= (await phone.screenshot()).toString('base64');
        }
        await phone.getByRole('button', { name: 'Commit' }).click();
      }
    }
    const page = await browser.newPage({
      viewport: { width: 4 * (PHONE.width + 28), height: PHONE.height + 28 },
    });
    const style =
      'body { display: flex; margin: 0 } img { margin: 8px; border: 6px solid #39465a; border-radius: 14px }';
    await page.setContent(
      `<style>${style}</style>${pictures.map((png) => `<img src="data:image/png;base64,${png}">`).join('')}`,
    );
    await page.screenshot({ path, omitBackground: true });
  } finally {
    server.kill();
    await once(server, 'exit');
    rmSync(folder, { recursive: true });
  }
}

/** Each goes by the name of its station's character. */
async function sit(browser, link, station) {
  const page = await browser.newPage({ viewport: PHONE, reducedMotion: 'reduce' });
  await page.goto(link);
  const offer = page.locator('.offer', { hasText: `${station}:` });
  await page.getByLabel('Your name').fill((await offer.locator('b').innerText()).split(' ')[1]);
  await offer.click();
  await page.getByRole('button', { name: /^Take / }).click();
  await page.locator('.call').waitFor();
  return page;
}
