import puppeteer from 'puppeteer-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FIREFOX } from '../../scripts/browser.js';

/** Without Firefox the suite is skipped, except in CI, where it fails. */
export function inFirefox(name, suite) {
  if (FIREFOX || process.env.CI) describe(name, suite);
  else test.skip(`${name} (needs Firefox)`);
}

/** Starts a stock Firefox, over WebDriver BiDi, on a profile that outlasts it. Its test fails on any error in a page. */
export async function startFirefox(userDataDir, preferences = {}) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    userDataDir,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1, 'network.proxy.type': 0, ...preferences },
  });
  const faults = [];
  const exit = () => browser.connected && browser.close();
  onTestFinished(async () => {
    await exit();
    expect(faults).toEqual([]);
  });
  return {
    exit,
    async open(address) {
      const page = await browser.newPage({ type: 'window' });
      page.on('pageerror', (error) => faults.push(error.message));
      // Charting the chances would keep a core busy for the whole test.
      await page.evaluateOnNewDocument(() => (Worker.prototype.postMessage = () => undefined));
      await page.goto(address);
      const text = (selector) =>
        page.evaluate((wanted) => document.querySelector(wanted)?.innerText ?? '', selector);
      const named = (name) =>
        `::-p-xpath(//*[self::button or self::label][@aria-label="${name}" or starts-with(normalize-space(), "${name}")])`;
      return {
        page,
        text,
        moment: () => text('.moment'),
        click: (name) => page.locator(named(name)).click(),
        press: (key) => page.keyboard.press(key),
      };
    },
  };
}
