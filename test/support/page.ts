import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { BROWSER, drawn, launch, NO_BROWSER, placeOf } from '../../scripts/browser.js';
import { ROOT, soon } from './command.ts';

export const VIEWER = `${ROOT}dist/viewer.html`;

let browser;

/** A suite that needs Chromium. Without one it is skipped and says so, except in CI, where it fails. */
export function inBrowser(name, suite) {
  if (!BROWSER && !process.env.CI) {
    process.stderr.write(`Skipped the browser tests of ${name}. ${NO_BROWSER}\n`);
    test.skip(`${name} (needs Chromium)`);
    return;
  }
  describe(name, () => {
    beforeAll(async () => void (browser = await launch()));
    afterAll(() => browser?.close());
    suite();
  });
}

/** Charting the chances to win would keep a core busy for the whole of every test. */
function idleWorkers() {
  window.Worker = class extends EventTarget {
    postMessage() {}
    terminate() {}
  };
}

/** Drawing the map without a graphics card takes most of a test's time, and one of no size is not drawn. */
function hideMap() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.map { display: none !important }');
  document.adoptedStyleSheets = [sheet];
}

/**
 * Gives a profile the same "random" bytes on every run, so that the battles it starts have the same
 * dice. The count of draws is stored, or a reloaded page would make its first storage key again.
 */
function repeatRandomBytes(profile: number) {
  let draws = 0;
  const nextDraw = () => {
    try {
      draws = Math.max(draws, Number(localStorage.getItem('test-draws'))) + 1;
      localStorage.setItem('test-draws', String(draws));
    } catch {
      // Some tests take the page's storage away.
      draws += 1;
    }
    return draws;
  };
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    let value = profile * 100_003 + nextDraw();
    for (let index = 0; index < bytes.length; index++) {
      value = (Math.imul(value ^ (value >>> 15), 0x2c1b3c6d) + 0x297a2d39) >>> 0;
      bytes[index] = value >>> 24;
    }
    return array;
  };
}

const expectedQuestions = new WeakMap();

/** Does something, answers yes or no to whatever the page then asks, and gives those questions. */
export async function answering(page, answer: boolean, action: () => Promise<unknown>) {
  const asked: string[] = [];
  expectedQuestions.set(page, { answer, asked });
  await action();
  // A question holds up the page, so it has been answered once the page can do anything else.
  await page.evaluate(() => undefined);
  expectedQuestions.delete(page);
  return asked;
}

/** A page in a new profile. Its test fails on any console error, unexpected question or network request, except to its own `server`. */
export async function newPage({ charted = false, mapped = true, server = '', ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    reducedMotion: 'reduce',
    ...options,
  });
  // The profiles that are open belong to this test, so each has the same number on every run.
  await context.addInitScript(repeatRandomBytes, browser.contexts().length);
  if (!charted) await context.addInitScript(idleWorkers);
  if (!mapped) await context.addInitScript(hideMap);
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const faults = [];
  // A browser logs each try at a server that is down.
  const isFault = (message) =>
    message.type() === 'error' && !(server && message.text().startsWith('WebSocket connection'));
  page.on('console', (message) => isFault(message) && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => {
    const expected = expectedQuestions.get(page);
    (expected?.asked ?? faults).push(dialog.message());
    return expected?.answer ? dialog.accept() : dialog.dismiss();
  });
  page.on(
    'request',
    (request) =>
      /^(file|data|blob):/.test(request.url()) ||
      (server && request.url().startsWith(`${server}/`)) ||
      faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}

/** Opens a page from its file or its `server`, and gives what a person could do with it. */
export async function visit(file, { address = '', before, ...options } = {}) {
  const page = await newPage(options);
  if (before) await page.addInitScript(before);
  await page.goto(options.server ? file : pathToFileURL(file).href + address);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const text = (selector) => page.locator(selector).innerText();
  return {
    page,
    text,
    moment: () => text('.moment'),
    click: (name) => button(name).click(),
    choose: (name, label) => page.getByLabel(name, { exact: true }).selectOption({ label }),
    placeOf: (label) => placeOf(page, label),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async labels() {
      await page.locator('.label').first().waitFor();
      await drawn(page);
      return (await page.locator('.label').allInnerTexts()).join('\n');
    },
    async reload() {
      await page.locator('.saving.saved').waitFor();
      await page.reload();
    },
    async download(name, path) {
      await button('Share').click();
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        answering(page, true, () => button(name).click()),
      ]);
      await download.saveAs(path);
      await button('Close').click();
    },
    drop: (files) =>
      page.evaluate((entries) => {
        const dataTransfer = new DataTransfer();
        for (const [name, content] of entries) dataTransfer.items.add(new File([content], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      }, Object.entries(files)),
  };
}

/** What axe finds wrong with a page for people with disabilities. */
export async function seriousFaults(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 100)}`),
    );
}

export { soon };

/** Waits until the browser has stored a set-up with this text in it. That comes a moment after the change, and a reload would cut it short. */
export async function setUpStored(page, text) {
  const stored = () =>
    new Promise((resolve) => {
      indexedDB.open('vectorlock-set-up').onsuccess = ({ target }) => {
        const request = target.result.transaction('plans').objectStore('plans').getAll();
        request.onsuccess = () => resolve(JSON.stringify(request.result));
      };
    });
  await soon(() => page.evaluate(stored)).toContain(text);
}
