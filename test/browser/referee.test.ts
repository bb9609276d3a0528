import { expect, test } from 'vitest';
import { readRecording } from '../../engine/index.ts';
import { workspace } from '../support/command.ts';
import { inBrowser, soon } from '../support/page.ts';
import { referee } from '../support/refereeing.ts';

inBrowser('the referee’s screen', () => {
  test('a battle with edits, table dice, an undo and a fork replays and verifies', async () => {
    const { page, click, press, choose, edit, unfold, text, moment, reload, download } =
      await referee();
    const dice = page.getByLabel('Dice', { exact: true });
    await (await unfold('Imperial Navy')).getByLabel('Its dice are thrown').check();
    await page.getByLabel(/^The table throws everything/).check();
    await click('Go on');
    expect(await text('.hint')).toBe('Throw 2D for Vigilant: active EMS sweep. Higher finds more.');
    await dice.fill('13');
    await click('Enter the dice');
    expect(await text('.notice')).toContain('Give 2 faces from 1 to 6');
    await click('Dismiss');
    await dice.fill('6 5');
    await press('Enter');
    await reload();
    expect(await text('.hint')).toBe(
      'Throw 2D for Vigilant: passive EMS sweep. Higher finds more.',
    );
    await dice.fill('9');
    await press('Enter');
    await page.getByText("Vigilant's active EMS identifies Magpie.").click();
    await soon(() => text('.log')).toMatch(/6\s?\+\s?5/);

    await (await unfold('Imperial Navy')).getByLabel('Its dice are thrown').uncheck();
    await edit('Move', { 'Hex q': -8, 'Hex r': 2 }, 'Move it');
    await edit('Add a DM', { DM: 2, Reason: '<i>ace</i>' }, 'Add the DM');
    await edit(
      'Bring in a ship',
      { Side: { label: 'Raiders' }, Name: 'Nightjar', 'Hex q': 30 },
      'Place it',
    );
    await choose('Ship to change', 'Magpie');
    await edit('Damage', { Points: 99_999 }, 'Damage it');
    expect(await text('.log')).toContain('Magpie is destroyed');
    await click('Undo');
    expect(await text('.log')).not.toContain('Magpie is destroyed');
    expect(await text('.log')).toContain('Vigilant has DM +2 on all tasks: <i>ace</i>.');
    for (let turn = 0; turn < 3; turn++) await click('Go on');
    const { path, json, read } = workspace();
    await download('The whole battle, as a recording', path('first.jsonl'));

    await page.locator('.map').click({ position: { x: 20, y: 200 } });
    await press('Shift+ArrowLeft', 'Shift+ArrowLeft');
    await click('Play from here');
    await page.getByLabel('New dice').check();
    await click('Begin');
    while (!/Victory|draw/.test(await moment())) await click('Go on');
    await download('The whole battle, as a recording', path('fork.jsonl'));

    const tally = { ok: true, edits: 3, tableThrows: 2 };
    expect(await json('verify', 'first.jsonl')).toMatchObject({ ...tally, finished: false });
    expect(await json('verify', 'fork.jsonl')).toMatchObject({ ...tally, finished: true });
    const seeds = readRecording(read('fork.jsonl')).steps.map(({ turn, seed }) => [turn, seed]);
    expect(seeds.find(([, seed]) => seed !== seeds[0][1])[0]).toBe(2);
    expect((await json('replay', 'fork.jsonl', '--turn', '1')).units).toMatchObject([
      { name: 'Vigilant', at: [-6, 2] },
      { name: 'Magpie', status: 'fighting' },
      { name: 'Nightjar', side: 'red' },
    ]);
  });

  test('the table’s window follows the battle, and holds only its side’s view', async () => {
    const { page, click, edit, unfold, reload } = await referee();
    const fold = await unfold('Imperial Navy');
    const [table] = await Promise.all([
      page.waitForEvent('popup'),
      fold.getByRole('button', { name: 'Open a window' }).click(),
    ]);
    const shown = () => table.locator('body').innerText();
    await click('Go on');
    await click('Go on');
    await table.getByRole('button', { name: 'Panels' }).click();
    await table.keyboard.press('End');
    await table.getByLabel('Every roll of Turn 1').click();
    await soon(shown).toMatch(/Vigilant reaches \(-14,\s0\)/);

    await edit('Leave a note', { Note: 'It is a trap.' }, 'Add the note');
    await edit(
      'Leave a note',
      { Note: 'A voice calls.', For: { label: 'Imperial Navy' } },
      'Add the note',
    );
    await soon(shown).toContain('A voice calls.');
    await table.keyboard.press('v');
    expect(await table.locator('body').innerHTML()).not.toMatch(/Magpie|It is a trap/);

    await click('Undo');
    await soon(shown).not.toContain('A voice calls.');
    await reload();
    await table.reload();
    await click('Go on');
    await soon(shown).toContain('Turn 2');
  });
});
