import { expect, test } from 'vitest';
import { inBrowser } from '../support/page.ts';
import { begin } from '../support/playing.ts';

inBrowser('action stations', () => {
  test('the map shows what a jink does, and each station’s choice is given with the burn', async () => {
    const { page, click, press, text, labels, moment } = await begin('All hands');
    await page.getByRole('button', { name: 'Jink at range' }).hover();
    expect(await labels()).toMatch(
      /Mastiff C1 at you, \dG across\nabout \d+% → \d+% to hit, damage/,
    );

    const station = (name) => page.getByRole('group', { name });
    await click('Flee');
    await station('Engineer: Dunn').getByLabel('Overcharge').check();
    expect(await station('Engineer').innerText()).toContain('the burn leaves it no power');
    await click('Coast');
    expect(await station('Engineer').innerText()).toMatch(
      /Overcharge the beams\s+92%, deal about [\d.]+ more damage\n/,
    );
    await station('Sensors: Sable').getByLabel('Paint Mastiff').check();
    await station('Captain: Okoro').getByLabel('No action').check();
    expect(await text('.summary')).toBe('Coast, overcharge the beams and paint Mastiff C1.');

    // A turn is still two key presses, even with the focus left in a station's panel.
    await press('Enter');
    expect(await moment()).toBe('Turn 1 · Fire orders');
    await press('Enter');
    expect(await moment()).toBe('Turn 2 · Movement orders');
    expect(await page.locator('.log').textContent()).not.toContain('Okoro');
    // A second overcharge is strained, and so can go wrong.
    await click('Coast');
    expect(await station('Engineer').innerText()).toMatch(
      /Overcharge the beams\s+72%.* \d+% mishap/,
    );
  });

  test('the list above Commit does not promise an overcharge that the burn will undo', async () => {
    const { page, click, text } = await begin('All hands', { mapped: false });
    await click('Coast');
    await page.getByRole('radio', { name: /^Overcharge/ }).check();
    expect(await text('.summary')).toMatch(/^[^\n]*overcharge the beams[^\n]*$/i);
    await click('Flee');
    expect((await text('.summary')).split('\n')).toEqual([
      expect.not.stringContaining('overcharge'),
      'Halcyon will not overcharge the beams: the burn leaves it no power.',
    ]);
  });
});
