import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { soon, workspace } from '../support/command.ts';
import { consoleFaults } from '../support/console.ts';
import { inFirefox, startFirefox } from '../support/firefox.ts';
import { VIEWER } from '../support/page.ts';
import { serve } from '../support/server.ts';
import { CEPHEUS, PARTY } from '../support/ships.ts';

const FILE = pathToFileURL(VIEWER).href;

/** Waits for each press to take effect, so that a slow server's battle is not played past the moment wanted. */
async function playUntil({ press, moment }, wanted) {
  for (let now = await moment(); !wanted.test(now); now = await moment()) {
    await press('Enter');
    await soon(moment).not.toBe(now);
  }
}

inFirefox('in Firefox', () => {
  test('a battle from a file outlasts a full exit, and is played to its end; a replay steps; a paste is set up', async () => {
    const { folder } = workspace();
    const first = await startFirefox(folder);
    const before = await first.open(FILE);
    await before.click('Play Patrol duel');
    await before.click('Begin');
    await soon(before.moment).toBe('Turn 1 · Movement orders');
    await playUntil(before, /Turn 2 · Movement/);
    await before.click('Coast');
    await soon(() => before.text('.saving')).toBe('Saved');
    const draft = await before.text('.summary');
    await first.exit();

    const after = await (await startFirefox(folder)).open(FILE);
    await after.click('Continue');
    await soon(after.moment).toBe('Turn 2 · Movement orders');
    expect(await after.text('.summary')).toBe(draft);
    await soon(() => after.text('.map')).toContain('Vigilant');
    await playUntil(after, /Victory|draw/);
    await after.press('Home');
    await soon(after.moment).toBe('The start');
    await after.press('ArrowRight');
    await soon(after.moment).toBe('First sensor sweep');

    await after.click('Battles');
    await after.click('Set up a battle');
    await after.page.locator('textarea[name=Ships]').fill(`${CEPHEUS}\n${PARTY}`);
    await after.click('Add these ships');
    await soon(() => after.text('.details')).toMatch(/Tithe Collector[^]*Ysolde Marr/);
  });

  test('a full store is shown, and play goes on', async () => {
    const firefox = await startFirefox(workspace().folder, {
      'dom.quotaManager.temporaryStorage.fixedLimit': 1,
    });
    const viewer = await firefox.open(FILE);
    await viewer.click('Play First battle');
    await viewer.click('Begin');
    await soon(() => viewer.text('.saving')).toBe('Not saved: download it to keep it');
    await playUntil(viewer, /Turn 2/);
  });

  test('a console fits a phone in every turn, and ends with its player’s best moment', async () => {
    const server = await serve(
      workspace(),
      'all-hands',
      '--seed',
      '1',
      '--bot',
      'raiders=standard',
    );
    const player = await (await startFirefox(workspace().folder)).open(server.sides.crew);
    await player.page.setViewport({ width: 360, height: 640 });
    await player.page.locator('.claim input[type=text]').fill('Ana');
    await player.click('Take ');
    await soon(() => player.text('.call')).toBe('Pilot: pick a burn');
    while (!(await player.moment()).includes('·')) {
      expect(await player.page.evaluate(consoleFaults)).toEqual([]);
      await player.page.evaluate(() =>
        document.querySelector('.bridge:has(.wanted) footer > :last-child')?.click(),
      );
      await soon(() => player.text('.bridge')).toMatch(
        /: (pick|fire)[^]*Commit(\s+★)?$|best moment/,
      );
    }
    await soon(() => player.text('.honours')).toContain('; expected');
  });

  test('a seat on a server plays, and is there again after a full exit', async () => {
    const { folder } = workspace();
    const server = await serve(workspace(), 'duel', '--seed', '1', '--bot', 'red=standard');
    const first = await startFirefox(folder);
    const player = await first.open(server.sides.blue);
    await player.page.locator('.claim input[type=text]').fill('Ana');
    await player.click('Take ');
    await soon(player.moment).toBe('Turn 1 · Movement orders');
    await playUntil(player, /Turn 2/);
    const address = await player.page.evaluate(() => location.href);
    await first.exit();
    const again = await (await startFirefox(folder)).open(address);
    await soon(again.moment).toMatch(/^Turn 2 · \w+ orders/);
  });
});
