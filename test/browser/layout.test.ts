import { expect, test } from 'vitest';
import { drawn } from '../../scripts/browser.js';
import { SCENES, SIZES } from '../../scripts/scenes.js';
import { inBrowser, newPage } from '../support/page.ts';
import { fixedSeeds } from '../support/playing.ts';

/** Labels that overlap each other, the map's buttons or its edge, and controls that leave the window. */
function faultsOfLayout() {
  const boxOf = (element) => element.getBoundingClientRect();
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const overlays = [...document.querySelectorAll('.label, .hud')];
  const covered = overlays.filter((a) =>
    overlays.some((b) => a !== b && overlap(boxOf(a), boxOf(b))),
  );
  const clipped = [...document.querySelectorAll('.label div')].filter(
    (line) => line.scrollWidth > line.clientWidth,
  );
  const outside = [...document.querySelectorAll('button, select, .label')].filter(
    (each) => boxOf(each).left < 0 || boxOf(each).right > innerWidth,
  );
  return [...covered, ...clipped, ...outside].map(({ textContent }) => textContent);
}

/** One of each kind of screen. A run with `PROPERTY_SCALE` set looks at every scene. */
const SAMPLE = [
  'start',
  'duel-near',
  'fleet',
  'deck',
  'attack-orders',
  'burn',
  'referee',
  'set-up',
];

inBrowser('layout', () => {
  test.each(process.env.PROPERTY_SCALE ? Object.keys(SCENES) : SAMPLE)(
    'nothing in %s overlaps or is cut off, at either size',
    async (name) => {
      const page = await newPage({
        viewport: SIZES.desktop,
        charted: ['chances', 'set-up', 'house-rules'].includes(name),
      });
      await page.addInitScript(fixedSeeds);
      await SCENES[name](page);
      for (const size of Object.values(SIZES)) {
        await page.setViewportSize(size);
        if (size === SIZES.phone) await page.mouse.move(0, 0);
        await drawn(page);
        await drawn(page);
        expect(
          await page
            .locator(['start', 'set-up', 'house-rules'].includes(name) ? 'button' : '.label.ship')
            .count(),
        ).toBeGreaterThan(1);
        expect(await page.evaluate(faultsOfLayout)).toEqual([]);
      }
    },
  );
});
