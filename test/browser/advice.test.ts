import { expect, test } from 'vitest';
import { inBrowser, soon, VIEWER, visit } from '../support/page.ts';

inBrowser('a better captain', () => {
  test('advises a player, who takes the orders', async () => {
    const { page, click, text } = await visit(VIEWER, { charted: true, mapped: false });
    await click('Play Patrol duel');
    await click('Begin');
    await click('What would a better captain do?');
    const [burn] = /\(-?\d+, -?\d+\), \dG/.exec(await page.locator('.advice b').innerText());
    await page.keyboard.press('S');
    await soon(() => text('.summary')).not.toContain(burn);
    await click('Take these orders');
    await soon(() => text('.summary')).toContain(burn);
  });

  test('marks the costliest orders of a battle, as one side knew it', async () => {
    const address = '#watch=run-for-jump&seed=1&side=red';
    const { page, text } = await visit(VIEWER, { address, charted: true, mapped: false });
    await page.locator('.blunder').first().click({ timeout: 90_000 });
    expect(await text('.remark')).toMatch(
      /this cost .* about \d+ points? in 100[^]*(Better|Left undone)/,
    );
    await page.keyboard.press('B');
    await soon(() => text('.remark')).toContain('would now order');
  });

  test('set-up finds an encounter for the first side, and sets it up', async () => {
    const { page, click, choose, text } = await visit(VIEWER, {
      address: '#set-up',
      charted: true,
    });
    await choose('Add a ship to Blue', 'Fighter');
    await click('Find an encounter');
    await click('Search');
    await page.getByRole('button', { name: 'Set this up' }).first().click({ timeout: 90_000 });
    await soon(() => text('footer')).toMatch(/Blue \d+%[^]*Enemy \d+%/);
  });
});
