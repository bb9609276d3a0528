import { expect, test } from 'vitest';
import { workspace } from '../support/command.ts';
import { inBrowser, soon, visit } from '../support/page.ts';

/** The chart's lines, once its playouts are done. */
async function chartOn({ page }) {
  await page.locator('.chart-key[aria-busy=false]').waitFor({ timeout: 90_000 });
  return page
    .locator('polyline')
    .evaluateAll((lines) => lines.map((line) => line.getAttribute('points')));
}

inBrowser('the chances to win', () => {
  test('run from even to certain, mark the swings, and keep to what a side knew', async () => {
    const { run, path } = workspace();
    await run('run', 'duel', '--seed', '7', '--record', 'r.jsonl', '--page', 'all.html');
    await run('view', 'r.jsonl', '--side', 'red', '--out', 'red.html', '--no-open');
    const viewer = await visit(path('all.html'), { charted: true });
    const { page, press, text } = viewer;
    const shares = async () => (await text('.chart-key')).match(/\d+/g).map(Number);

    const referees = await chartOn(viewer);
    const [blue, red] = await shares();
    expect([Math.abs(blue - red) < 30, blue + red > 50]).toEqual([true, true]);
    expect(await page.locator('.swing').count()).toBeGreaterThan(0);
    await press('End');
    expect(await shares()).toEqual([0, 100]);

    await press('v', 'v');
    await soon(() => page.url()).toContain('side=red');
    const reds = await chartOn(viewer);
    expect(reds).not.toEqual(referees);
    // Red's own page holds nothing that red did not know.
    expect(await chartOn(await visit(path('red.html'), { charted: true }))).toEqual(reds);

    await press('c');
    expect(await text('.chart-key')).toContain('Strength');
  });
});
