import { expect, test } from 'vitest';
import { readRecording, verify } from '../../engine/index.ts';
import { workspace } from '../support/command.ts';
import { inBrowser, soon } from '../support/page.ts';
import { begin, ordersIn } from '../support/playing.ts';

const WHOLE = 'The whole battle, as a recording';

async function recordingOf({ download }) {
  const { path, read } = workspace();
  await download(WHOLE, path('r.jsonl'));
  expect(verify(readRecording(read('r.jsonl')))).toEqual({ ok: true });
  return read('r.jsonl');
}

inBrowser('people', () => {
  test('a firefight is played by pointer and keys to its end', async () => {
    const viewer = await begin('Starport shootout');
    const { page, press, click, moment, text, placeOf } = viewer;
    await press('c');
    expect(await moment()).toBe('Round 1 · Move orders');
    expect(await text('body')).not.toContain('Voss');
    await page.mouse.click(...(await placeOf('Bram')));
    await press('s', 'd');
    expect(await text('.roster')).toContain('Bram go to (1, 3) and take cover');
    await press('d');
    await click('Take cover');
    expect(await text('.refusal')).toContain('A runner cannot');
    await press('a');

    const target = page.locator('.label', { hasText: '% to hit' });
    do await press('Enter');
    while (!(await viewer.labels()).includes('% to hit'));
    await click(await page.locator('.targets button').last().innerText());
    const spot = await target.first().evaluate(({ firstChild }) => firstChild.textContent);
    await page.mouse.move(...(await placeOf(spot)));
    await soon(() => text('.odds')).toContain('Task: CTI for 8 or more');
    await page.mouse.click(...(await placeOf(spot)));
    expect(await text('.roster [aria-pressed=true]')).toContain(`attack ${spot}`);

    while ((await page.locator('.form .verdict').count()) === 0) await press('Enter');
    const orders = ordersIn(await recordingOf(viewer), 'crew');
    expect(orders).toContainEqual({
      type: 'move',
      unit: 'crew/Bram',
      to: [1, 3],
      posture: 'cover',
    });
    expect(orders.some(({ type }) => type === 'attack')).toBe(true);
  });

  test('a boarding is played from the chase, and the view moves between the deck and space', async () => {
    const viewer = await begin('Boarding', {
      seat: ['Commander of Pirates', 'A person'],
      also: ["Commander of Fair Margin's crew", 'The standard bot'],
    });
    const { page, press, click, moment, labels, text } = viewer;
    await press('c');
    while (!/round 1 · Move/.test(await moment())) await press('Enter');
    expect(await labels()).toMatch(/Pirate 1/);
    await click('Space');
    expect(await labels()).toContain('Nightjar');
    await press('m', 'Enter');
    expect(await text('.roster')).toContain('breach the airlock door');

    while ((await page.locator('.form .verdict').count()) === 0) await press('Enter');
    const recording = await recordingOf(viewer);
    expect(ordersIn(recording, 'pirates').map(({ type }) => type)).toEqual(
      expect.arrayContaining(['fire', 'dock', 'board', 'move', 'work', 'attack']),
    );
    expect(recording).toContain('"BoardingEnded"');
  });

  test('a ship’s card names its crew, and its psion is given a trick', async () => {
    const viewer = await begin('Shrike 2: the courier', {
      seat: ["Commander of The Shrike's crew", 'A person'],
    });
    const { page, press, choose, text } = viewer;
    expect(await text('.members')).toMatch(/Dagan[^]*gunner[^]*Zhdiefr/i);
    await press('c');
    while (!/round 1 · Attack/.test(await viewer.moment())) await press('Enter');
    await page.locator('.roster button', { hasText: 'Zhdiefr' }).click();
    await choose('Trick', 'Accelerate healing');
    await soon(() => text('.battery summary')).toMatch(/\d+%/);
    await press('Enter');
    expect(await recordingOf(viewer)).toContain('"trick":"accelerate-healing"');
  });

  test('a referee wounds a figure and brings in another', async () => {
    const { page, click, text, choose, labels } = await begin('Starport shootout', {
      refereed: true,
    });
    await page.getByRole('button', { name: 'Referee', exact: true }).first().click();
    await page.getByText('Wound or heal').click();
    await choose('From', 'END');
    await page.getByLabel('Points').fill('4');
    await click('Take the points');
    expect(await text('.card')).toContain('6 of 10');
    await page.getByText('Bring in a person').click();
    await choose('Design', 'Marine');
    await page.locator('[open]').getByLabel('Hex q').fill('4');
    await click('Bring it in');
    expect(await labels()).toContain('Marine');
  });
});
