import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WALK_THROUGHS } from '../../scripts/pictures/walk-throughs.js';
import { ROOT, soon, workspace } from '../support/command.ts';
import { readPage } from '../support/manual.ts';
import { inBrowser, newPage, seriousFaults, VIEWER, visit } from '../support/page.ts';

inBrowser('the guides', () => {
  test.each(Object.keys(WALK_THROUGHS))('%s can be followed to its end', async (guide) => {
    const page = await newPage({ charted: guide !== 'a-first-battle' });
    const pictures = [];
    const photograph = (name) => void pictures.push(name);
    await WALK_THROUGHS[guide]({ page, photograph, folder: workspace().folder });
    expect(readPage(`docs/guides/${guide}.md`)).toContain(`../pictures/${pictures[0]}.webp`);
  });

  // The page's test fails if it makes any request of the network.
  test('Help opens every guide, with its pictures', async () => {
    const { page, click, text } = await visit(VIEWER);
    await click('Help');
    const titles = [];
    for (const title of await page.locator('.guides button').allInnerTexts()) {
      await click(title);
      titles.push(await text('.manual h1'));
      const isWhole = (pictures) => pictures.every(({ naturalWidth }) => naturalWidth > 0);
      await soon(() => page.locator('.manual img').evaluateAll(isWhole)).toBe(true);
      await click('Back');
    }
    const guides = readdirSync(`${ROOT}docs/guides`).map((file) => readPage(`docs/guides/${file}`));
    expect(titles).toEqual(expect.arrayContaining(guides.map((each) => /^# (.*)/.exec(each)[1])));
  });

  test('a link in Help opens its page at its heading, and Back returns', async () => {
    const { page, click, press, text } = await visit(VIEWER, { address: '#watch=duel&seed=1' });
    await page.locator('.moment').waitFor();
    await press('?');
    await click('A bot in TypeScript');
    await page.getByRole('link', { name: 'Bots', exact: true }).click();
    const heading = page.locator('#manual-your-own');
    await soon(async () => (await heading.boundingBox()).y).toBeLessThan(200);
    expect(await seriousFaults(page)).toEqual([]);
    await click('Back');
    await soon(() => text('.manual h1')).toBe('A bot in TypeScript');
  });

  test.each(['A4', 'Letter'])('the player’s sheet prints on one side of %s', async (format) => {
    const { page, click } = await visit(VIEWER);
    await click('Help');
    await click('The player’s sheet');
    await page.locator('.manual h1').waitFor();
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    // A page that scrolled inside its dialog would also print on one side, with its end cut off.
    await page.emulateMedia({ media: 'print' });
    const { y, height } = await page.locator('.manual p').last().boundingBox();
    const printed = await page.evaluate(() => document.documentElement.scrollHeight);
    expect(y + height).toBeLessThanOrEqual(printed);
  });
});
