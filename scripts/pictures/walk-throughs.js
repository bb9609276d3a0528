// Follows each guide of the viewer step by step, as its reader would, and calls `photograph(name)`
// where the guide has a picture. `npm run pictures` takes those, and a test holds that the steps work.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { placeOf } from '../browser.js';

const VIEWER = new URL('../../dist/viewer.html', import.meta.url).href;
export const COMMAND = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
/** How long the page may take over a search, or a chart, that fights many battles. */
const LONG_WAIT = { timeout: 120_000 };

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();

/** The fenced blocks of one language in a guide. */
function blocksIn(guide, language) {
  const text = readFileSync(new URL(`../../docs/guides/${guide}.md`, import.meta.url), 'utf8');
  const fences = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms');
  return [...text.matchAll(fences)].map(([, block]) => block);
}

function vectorlock(folder, line) {
  execFileSync(process.execPath, [COMMAND, ...line.split(' ')], { cwd: folder, stdio: 'pipe' });
}

/** Presses Enter, which presses the blue button, until the battle has ended. */
async function playToTheEnd(page) {
  while ((await page.locator('.verdict').count()) === 0) await page.keyboard.press('Enter');
}

export const WALK_THROUGHS = {
  async 'a-first-battle'({ page, photograph }) {
    await page.goto(VIEWER);
    await press(page, 'Play First battle');
    await press(page, 'Begin');
    const [x, y] = await placeOf(page, 'Marker');
    await page.mouse.move(x, y);
    await photograph('first-burn');
    await press(page, 'Commit');
    await page.mouse.move(...(await placeOf(page, 'C1')));
    await photograph('first-shot');
    await press(page, 'Commit');
    await press(page, 'Commit');
    await page.getByRole('button', { name: 'Jink at range' }).click();
    await press(page, 'Commit');
    await playToTheEnd(page);
  },

  async 'refereeing-a-battle'({ page, photograph }) {
    await page.goto(VIEWER);
    await press(page, 'Set up a battle');
    await page.getByLabel('Paste ships').fill(blocksIn('refereeing-a-battle', 'text')[0]);
    await press(page, 'Add these ships');
    await photograph('set-up');
    await press(page, 'Find an encounter');
    await press(page, 'Search');
    await page.getByRole('button', { name: 'Set this up' }).first().click(LONG_WAIT);
    await press(page, 'Play');
    await page.getByLabel('Referee it').check();
    await press(page, 'Begin');
    await press(page, 'Go on');
    while (!/^Turn 3/.test(await page.locator('.moment').innerText()))
      await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Every roll of Turn 2' }).click();
    const shot = page.locator('.log summary', { hasText: / fires / }).last();
    await shot.click();
    await shot.evaluate((line) => line.scrollIntoView());
    await photograph('every-roll');
    await playToTheEnd(page);
    await press(page, 'Between battles');
    await press(page, 'Go on as a campaign');
    await page.getByRole('region', { name: 'Ledger' }).getByLabel('Credits').fill('9000000');
    await press(page, 'Enter it');
    await page.locator('table.ledger').waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    await photograph('campaign');
  },

  async replay({ page, photograph, folder }) {
    vectorlock(folder, 'run duel --seed 2 --bot red=novice --record duel.jsonl');
    vectorlock(folder, 'view duel.jsonl --side red --out red.html --no-open');
    await page.goto(pathToFileURL(join(folder, 'red.html')).href);
    await page.locator('.chart-key[aria-busy=false]').waitFor(LONG_WAIT);
    await page.locator('.blunder').first().waitFor(LONG_WAIT);
    await press(page, 'Turning point');
    await photograph('turning-point');
    await page.getByRole('button', { name: /Better captain/ }).click();
    await page.getByText('would now order').waitFor();
    await press(page, 'Play from here');
    await press(page, 'Begin');
    await playToTheEnd(page);
    await press(page, 'Original');
    await page.getByRole('button', { name: 'Play from here' }).waitFor();
  },

  async 'testing-a-design'({ page, photograph, folder }) {
    const [cutter, customs] = blocksIn('testing-a-design', 'yaml');
    writeFileSync(join(folder, 'cutter.yaml'), cutter);
    writeFileSync(join(folder, 'customs.yaml'), customs);
    vectorlock(folder, 'batch customs.yaml --html customs.html');
    await page.goto(pathToFileURL(join(folder, 'customs.html')).href);
    await page.getByText('navy wins').first().waitFor();
    await photograph('report');
  },
};
