import { expect, test } from 'vitest';
import { readRecording, verify } from '../../engine/index.ts';
import { workspace } from '../support/command.ts';
import { inBrowser, soon, visit } from '../support/page.ts';

inBrowser('a player’s own page', () => {
  test('finds where it went wrong, shares that moment, tries another way and comes back', async () => {
    const { run, path, read } = workspace();
    await run('view', 'duel', '--seed', '5', '--side', 'red', '--out', 'red.html', '--no-open');
    const viewer = await visit(path('red.html'), { charted: true });
    const { page, click, press, text, moment, download, reload } = viewer;

    await press('End');
    await click('Play from here');
    expect(await text('dialog')).toContain('The battle is over here');
    await press('Escape');

    await click('Turning point');
    await soon(() => text('.remark')).toMatch(/Raiders to win fell from \d+% to \d+%/);
    const turningPoint = await moment();

    await click('Share');
    await page.getByLabel('Open the page at this moment').check();
    const [shared] = await Promise.all([
      page.waitForEvent('download'),
      page
        .getByRole('button', { name: /as a page$/ })
        .first()
        .click(),
    ]);
    await shared.saveAs(path('moment.html'));
    await click('Close');
    expect(await (await visit(path('moment.html'))).moment()).toBe(turningPoint);

    await click('Play from here');
    await click('Begin');
    await soon(moment).toContain('Movement orders');
    await click('Flee');
    await press('Enter');
    await download('The whole battle, as a recording', path('other.jsonl'));
    const other = readRecording(read('other.jsonl'));
    expect([other.scenario.name, verify(other).ok]).toEqual(['What if: Patrol duel', true]);
    expect(other.steps[0].orders.red.map(({ type }) => type)).toContain('burn');

    await reload();
    await click('Original');
    await soon(moment).toBe(turningPoint);
  });
});
