import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadScenario, stockScenario } from '../../engine/index.ts';
import { workspace } from '../support/command.ts';
import { inBrowser, newPage, soon, VIEWER, visit } from '../support/page.ts';
import { begin } from '../support/playing.ts';
import { record } from '../support/record.ts';
import { PARTY, PROFILE, TANK } from '../support/ships.ts';

async function downloaded({ page, click }, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), click(button)]);
  return readFileSync(await download.path());
}

const fill = ({ page, press }, label, value) =>
  page
    .getByLabel(label, { exact: true })
    .fill(value)
    .then(() => press('Tab'));

inBrowser('at the table', () => {
  test('Share gives a picture, an animation, the turn as text, and a sheet of one page', async () => {
    const viewer = await visit(VIEWER, { address: '#watch=all-hands&seed=1&step=13&side=crew' });
    await viewer.labels();
    await viewer.click('Share');
    const [png, gif] = [
      await downloaded(viewer, 'Picture'),
      await downloaded(viewer, 'Animated turn'),
    ];
    expect([png.toString('latin1', 1, 4), png.length > 20_000]).toEqual(['PNG', true]);
    expect([
      gif.toString('latin1', 0, 6),
      gif.toString('latin1').split('\x21\xf9\x04').length > 5,
    ]).toEqual(['GIF89a', true]);
    expect(await viewer.page.getByLabel('The turn, for a chat').inputValue()).toMatch(
      /^```\nAll hands: Turn 3\n[^]*\n- [^]*```$/,
    );
    const sheet = await newPage();
    await sheet.setContent(String(await downloaded(viewer, 'Sheet for Halcyon')));
    expect(await sheet.locator('main').innerText()).toMatch(/^Halcyon[^]*Hull[^]*Station/);
    expect(String(await sheet.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(1);
  });

  test('a battle is chosen and played to its report by keyboard alone', async () => {
    const { page, press, moment, text } = await visit(VIEWER, {
      mapped: false,
    });
    const focused = () =>
      page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    await page.locator('.shelves').waitFor();
    for (let tabs = 0; tabs < 20 && (await focused()) !== 'Play First battle'; tabs++)
      await press('Tab');
    await press('Enter');
    await soon(focused).toBe('Begin');
    await press('Enter');
    await soon(moment).toContain('orders');
    await press('s', 'd');
    expect(await text('.course')).toContain('1G burn');
    while (!/Victory|draw/.test(await moment())) await press('Enter');
    expect(await text('.report')).toMatch(/^Victory to[^]*heaviest blow/);
  });

  test('on a phone the news is on the Orders tab, and Enter commits from the hail box', async () => {
    const { page, press, text, moment } = await begin('The prize', {
      viewport: { width: 390, height: 720 },
      mapped: false,
    });
    await page.getByText('Parley').click();
    await page.getByLabel('Hail', { exact: true }).fill('Heave to.');
    await press('Enter');
    expect(await moment()).not.toBe('Turn 1 · Movement orders');
    expect(await text('.latest-news')).toMatch(/^Turn 1\. .*Heave to\./);
  });

  test('a shared page that is dropped opens, and a recording without its first line says so', async () => {
    const { lines, text: whole } = await record(stockScenario('duel'), '1');
    const { run, read } = workspace({ 'r.jsonl': whole });
    await run('view', 'r.jsonl', '--out', 'r.html', '--no-open');
    const { drop, text } = await visit(VIEWER, { mapped: false });
    await drop({ 'r.jsonl': lines.slice(1).join('') });
    await soon(() => text('.notice.fault')).toContain('without its first line');
    await drop({ 'r.html': read('r.html') });
    await soon(() => text('h1')).toBe('Patrol duel');
  });

  test('the selection follows a change of viewpoint, and a branch keeps the way to its original', async () => {
    const { page, press, choose, click, text } = await visit(VIEWER, {
      address: '#watch=duel&seed=5&step=9&unit=red/Magpie',
      mapped: false,
    });
    await choose('Viewpoint', 'Imperial Navy');
    expect(await text('.card h2')).toMatch(/C1$/);
    await click('Play from here');
    await click('Begin');
    await page.locator('.saving.saved').waitFor();
    await click('Battles');
    await soon(() => text('.saves')).toContain('A what-if');
    await click('Continue');
    await click('Original');
    await soon(() => page.url()).toContain('watch=duel');
    await page.getByRole('button', { name: 'Original' }).waitFor({ state: 'detached' });
    await press('End');
    await click('Play from here');
    expect(await text('dialog')).toContain('The battle is over here');
  });

  test('the referee brings in either ship of a file, or then a stock one; typed figures stay with their ship', async () => {
    const { page, click, choose, text } = await begin('Patrol duel', {
      refereed: true,
      mapped: false,
    });
    await click('Referee');
    await page.getByText('Bring in a ship').click();
    const buffer = Buffer.from(`${PROFILE}\n${PROFILE.replace('Heron', 'Egret')}`);
    await page
      .getByLabel('From a file')
      .setInputFiles({ name: 'two.txt', mimeType: 'text/plain', buffer });
    await click('Dismiss');
    for (const [design, told] of [
      ['Egret class revenue cutter', 'Egret'],
      ['Corsair', 'Corsair'],
    ]) {
      await choose('Design', design);
      await click('Place it');
      await soon(() => text('.log')).toContain(told);
    }
    await page.getByText('Crew and stores').click();
    await page.getByLabel('Gunners').fill('77');
    await choose('Ship to change', 'Magpie');
    expect(await page.getByLabel('Gunners').inputValue()).not.toBe('77');
  });
});

inBrowser('set-up of any battle', () => {
  test('a stock scenario is changed, and keeps what there is no control for', async () => {
    const viewer = await visit(VIEWER);
    const { click, text } = viewer;
    const [stock] = stockScenario('first-battle').sides;
    await click('Change First battle');
    await click(stock.units[0].name);
    await fill(viewer, 'Gunnery', '20');
    expect(await text('.notice')).toContain('Gunnery must be from 0 to 15');
    await fill(viewer, 'Name', stockScenario('first-battle').sides[1].units[0].name);
    expect(await text('.notice')).toContain('Another is already called');
    await click('Dismiss');
    await fill(viewer, 'Name', 'Tern');
    await click('Play');
    await click('Close');
    const { sides } = loadScenario({
      file: 'b.yaml',
      content: await downloaded(viewer, 'Download YAML'),
    });
    expect(sides[0]).toEqual({ ...stock, units: [{ ...stock.units[0], name: 'Tern' }] });
    await click('Battles');
    expect(await text('.saves')).not.toContain('Turn');
  });

  test('a firefight is painted, peopled and fought', async () => {
    const viewer = await visit(VIEWER, { address: '#set-up', mapped: false });
    const { page, click, choose, moment } = viewer;
    await click('Add a map, for a firefight');
    await click('Blocking');
    const { x, y, width, height } = await page.locator('.plot').boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2 - 60);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2 + 60, { steps: 6 });
    await page.mouse.up();
    await page.getByLabel('Paste ships').fill(`${TANK}\n${PARTY}`);
    await click('Add these ships');
    await click('Dismiss');
    await choose('Starts', 'In Badger Light Tank');
    await choose('Add a figure to Red', 'Marine');
    await fill(viewer, 'Hex q', '20');
    const { ground, sides } = loadScenario({
      file: 'b.yaml',
      content: await downloaded(viewer, 'Download YAML'),
    });
    expect(ground.rows.filter((row) => row.includes('#')).length).toBeGreaterThan(3);
    expect([
      sides[0].figures.length,
      sides[0].figures[3].riding,
      sides[1].figures[0].at[0],
    ]).toEqual([5, 'Badger Light Tank', 20]);
    await click('Play');
    await click('Begin');
    await soon(moment).toBe('Round 1 · Move orders');
  });
});
