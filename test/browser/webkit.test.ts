import { expect, test } from 'vitest';
import { length } from '../../engine/base/index.ts';
import { Room } from '../../engine/index.ts';
import { soon, workspace } from '../support/command.ts';
import { consoleFaults } from '../support/console.ts';
import { takeAnyEnd } from '../support/ending.ts';
import { faultsInMap, readMap } from '../support/map.ts';
import { serve } from '../support/server.ts';
import { inWebKit, startWebKit } from '../support/webkit.ts';

const PHONE = { width: 390, height: 800 };
const DESK = { width: 1280, height: 800 };
const CREW = { Ana: 'Pilot', Bo: 'Gunner', Cy: 'Sensors', Di: 'Engineer' };

inWebKit('in WebKit', () => {
  test('a served battle is played to its end by a referee, four phones on one ship and a bot, and its recording verifies', async () => {
    const folder = workspace();
    const server = await serve(folder, 'all-hands', '--seed', '1', '--bot', 'raiders=standard');
    const state = () => new Room(folder.read('battles/all-hands.jsonl')).state;
    const open = await startWebKit();
    const referee = await open(server.referee, DESK);
    const phones = [];
    for (const [name, station] of Object.entries(CREW)) {
      const phone = await open(server.sides.crew, PHONE);
      await phone.clear('.claim input[type=text]');
      await phone.type('.claim input[type=text]', name);
      await phone.click(`${station}:`);
      await phone.click('Take ');
      await soon(() => phone.text('.call')).toBe(`Say when to start, ${name}`);
      phones.push(phone);
    }
    const [pilot, gunner, , engineer] = phones;
    await soon(() => referee.text('.invitations')).toMatch(/Ana: pilot\s+Bo: gunner/);
    await referee.click('Close');
    await referee.click('Start the battle');
    await soon(() => pilot.text('.call')).toBe('Pilot: pick a burn');
    expect(await pilot.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(
      true,
    );
    const faultsNow = async () => faultsInMap(await referee.evaluate(readMap), state());
    await soon(faultsNow).toEqual([]);

    await pilot.click('Close');
    const burn = await pilot.text('.choice[aria-pressed=true] span');
    await soon(() => engineer.text('.crew-note')).toMatch(new RegExp(`Ana burns (${burn}|it all)`));
    await pilot.reload();
    await soon(() => pilot.text('.choice[aria-pressed=true]')).toContain('Close');

    const results = new Set();
    while ((await referee.text('.verdict')) === '') {
      await pilot.evaluate(takeAnyEnd);
      for (const phone of phones) {
        expect(await phone.evaluate(consoleFaults)).toEqual([]);
        // The step may move on between looking and pressing, so the page looks and presses at once.
        await phone.evaluate(() =>
          document.querySelector('.bridge:has(.wanted) footer .primary')?.click(),
        );
      }
      results.add(await gunner.text('.result p'));
    }
    expect([...results]).toContainEqual(expect.stringMatching(/^Hit/));
    for (const each of [referee, ...phones])
      await soon(each.moment).toMatch(new RegExp(`^Turn ${state().turn} · Victory to `));
    // The end may be taken a turn after it is first offered, by when a second ship may have left the map.
    const onMap = state().units.filter(({ status }) => status !== 'escaped');
    await soon(faultsNow).toEqual(onMap.length > 1 ? [] : ['too little is shown to be placed']);
    const { frames } = new Room(folder.read('battles/all-hands.jsonl'));
    const ordered = frames[1].orders.crew.find(({ type }) => type === 'burn');
    expect(`${length(ordered.burn)}G`).toBe(burn);
    expect((await folder.run('verify', 'battles/all-hands.jsonl')).status).toBe(0);
  }, 300_000);
});
