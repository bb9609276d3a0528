import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.ts';
import { kept, keptServer } from '../support/kept.ts';
import { inBrowser, soon, VIEWER, visit } from '../support/page.ts';
import { serve } from '../support/server.ts';

/** Fills the page's databases as an earlier release left them. */
async function restore(databases) {
  for (const { name, version, store, entries } of databases) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store);
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction(store, 'readwrite');
    for (const [key, value] of entries) transaction.objectStore(store).put(value, key);
    await new Promise((done) => (transaction.oncomplete = done));
    opening.result.close();
  }
}

inBrowser('what a browser kept in format 1', () => {
  test('a save opens with its half-written orders, and a set-up with its ships', async () => {
    const { path } = workspace({ 'blank.html': '' });
    const { page, click, text, moment, press } = await visit(path('blank.html'));
    await page.evaluate(restore, JSON.parse(kept('browser.json.gz')));
    await page.goto(pathToFileURL(VIEWER).href);

    await page.getByRole('button', { name: 'Continue' }).first().click();
    await soon(moment).toBe('Turn 3 · Movement orders');
    expect(await text('.course')).toContain('1G burn of 4G, for vector (7, -1)');
    expect(await text('.log')).toContain('Vigilant launches flight F2.1, 3 missiles');
    await press('Enter');
    await soon(() => text('.log')).toMatch(/burns 1G to vector \(7,\s-1\)/);

    await click('Battles');
    await click('Set up a battle');
    await soon(() => text('.parts')).toMatch(/Heron class revenue cutter[^]*Corsair[^]*The world/);
    expect(await page.getByLabel('House rules', { exact: true }).inputValue()).toBe('as-written');
  });
});

inBrowser('what a browser kept under b176f6f', () => {
  test('a battle in play opens with its draft, a finished one at its end, and both set-ups with their ships', async () => {
    const { path } = workspace({ 'blank.html': '' });
    const { page, click, text, moment, press } = await visit(path('blank.html'), { mapped: false });
    await page.evaluate(restore, JSON.parse(kept('browser.json.gz', 2)));
    await page.goto(pathToFileURL(VIEWER).href);
    const open = (hasText) =>
      page.locator('.saves li', { hasText }).getByRole('button', { name: 'Continue' }).click();

    await open('Patrol duel');
    await soon(moment).toBe('Turn 2 · Movement orders');
    expect(await text('.course')).toContain('1G burn of 4G');

    await click('Battles');
    await open('Victory to Blue');
    await soon(async () => {
      await press('End');
      return moment();
    }).toBe('Turn 4 · Victory to Blue');

    await click('Battles');
    await click('Set up a battle');
    await soon(() => page.locator('.parts button').allInnerTexts()).toEqual(
      expect.arrayContaining(['Patrol cruiser', 'Free trader']),
    );

    await click('Battles');
    await open('After My battle');
    await soon(() => page.locator('.parts button').allInnerTexts()).toContain('Patrol cruiser');
    expect(await page.locator('.parts button').allInnerTexts()).not.toContain('Free trader');
  });

  test('a served page opens with the burn that its pilot had drafted', async () => {
    const { files, tokensOf, localStorage: notes } = keptServer();
    const { port, linkTo } = await serve(workspace(files));
    const { text, click } = await visit(linkTo(tokensOf('all-hands', 'player')[0]), {
      server: `http://127.0.0.1:${port}`,
      mapped: false,
      before: `Object.assign(localStorage, ${JSON.stringify(notes)})`,
    });
    await click('More');
    await soon(() => text('.course')).toContain('1G burn of 4G, for vector (4, -2)');
  });
});
