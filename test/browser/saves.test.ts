import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readRecording } from '../../engine/index.ts';
import { workspace } from '../support/command.ts';
import { kept } from '../support/kept.ts';
import { inBrowser, soon, VIEWER, visit } from '../support/page.ts';

inBrowser('saving and sharing', () => {
  test('the address of a save that is gone lists the others', async () => {
    const { page, drop, text } = await visit(VIEWER);
    await drop({ 'r.jsonl': kept('refereed.jsonl.gz') });
    await page.locator('.saving.saved').waitFor();
    await page.goto('about:blank');
    await page.goto(`${pathToFileURL(VIEWER).href}#save=gone`);
    await soon(() => page.locator('.saves li').count()).toBe(1);
    expect(await text('body')).toContain('not saved in this browser');
  });

  test('a battle that is shared while its bots are still fighting has its ending', async () => {
    const { path, read } = workspace();
    // With the timers that let the page breathe never firing, the bots stop after their first stretch.
    const before = () => {
      const wait = window.setTimeout;
      window.setTimeout = (work, ms) => (ms === undefined ? 0 : wait(work, ms));
    };
    const { download } = await visit(VIEWER, { address: '#watch=fleet&seed=1', before });
    await download('The whole battle, as a recording', path('r.jsonl'));
    expect(readRecording(read('r.jsonl')).steps.at(-1).events.at(-1).type).toBe('BattleEnded');
  });
});
