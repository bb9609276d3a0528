// Serves All hands, seats four players and opens the table's screen, as "An evening with phones" does.
import { spawn } from 'node:child_process';
import { listening } from '../serving.js';
import { COMMAND } from './walk-throughs.js';

const STATIONS = ['Pilot', 'Gunner', 'Sensors', 'Engineer'];
export const PHONE = { width: 360, height: 640 };
export const TELEVISION = { width: 960, height: PHONE.height };
/** Every phone has drawn a step by this long after the last commit. */
const STEP_MS = 1500;

/** Calls `use` with the table's screen and the phones, before anybody is ready, and then stops the server. */
export async function atTheTable({ browser, folder }, use) {
  const line = 'serve all-hands --seed 1 --bot raiders=standard --port 0 --json';
  const server = spawn(process.execPath, [COMMAND, ...line.split(' ')], { cwd: folder });
  const { links, stop } = await listening(server);
  try {
    const referee = await browser.newPage();
    await referee.goto(links.referee);
    const link = await referee.getByRole('link', { name: /table’s screen/ }).getAttribute('href');
    await referee.close();
    const television = await browser.newPage({ viewport: TELEVISION });
    // With its own clock, a scene can be filmed frame by frame however slow the machine is.
    await television.clock.install();
    await television.goto(link);
    const phones = [];
    for (const station of STATIONS) phones.push(await sit(browser, links.sides.crew, station));
    await use({ television, phones });
  } finally {
    await stop();
  }
}

/** Each player goes by the name of their station's character. */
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

/** Commits the orders that are filled in on each phone that is asked for any, and waits for the step. */
export async function playStep(phones) {
  const asked = [];
  for (const phone of phones) if (await phone.locator('.call.wanted').count()) asked.push(phone);
  for (const phone of asked) await phone.getByRole('button', { name: 'Commit' }).click();
  await phones[0].waitForTimeout(STEP_MS);
}

/** Starts the battle, and plays until the movement orders of a turn are wanted. */
export async function playUntil(turn, phones) {
  for (const phone of phones) await phone.getByRole('button', { name: /I am ready$/ }).click();
  while ((await phones[0].locator('.moment').innerText()) !== `Turn ${turn}`)
    await playStep(phones);
}
