import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.ts';
import { kept } from '../support/kept.ts';
import { inBrowser, soon, VIEWER, visit } from '../support/page.ts';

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

    await click('Continue');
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
