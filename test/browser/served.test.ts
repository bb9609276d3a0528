import { expect, test } from 'vitest';
import { Room } from '../../engine/index.ts';
import { takeAnyEnd } from '../support/ending.ts';
import { answering, inBrowser, seriousFaults, soon } from '../support/page.ts';
import { ALL_HANDS, PHONE, table } from '../support/table.ts';

const linkFor = ({ page }, name) =>
  page.getByLabel(`Link for ${name}`, { exact: true }).inputValue();

inBrowser('a served battle', () => {
  test('is played to its end by a referee, four phones on one ship and a bot, and its recording verifies', async () => {
    const { folder, referee, sit } = await table(...ALL_HANDS);
    const link = await linkFor(referee, "Halcyon's crew");
    const phones = [
      await sit(link, 'Ana', 'Pilot', { mapped: true }),
      await sit(link, '<b>Bo</b>', 'Gunner'),
      await sit(link, 'Cy', 'Sensors'),
      await sit(link, 'Di', 'Engineer'),
    ];
    const [pilot, gunner, sensors, engineer] = phones;
    expect(
      await pilot.page.evaluate(() => [isSecureContext, crypto.subtle, document.title]),
    ).toEqual([false, undefined, '● Your move · All hands · Vectorlock']);
    await soon(() => referee.text('.invitations')).toContain('Ana: pilot\n\n<b>Bo</b>: gunner');
    expect(await seriousFaults(referee.page)).toEqual([]);
    await referee.click('Close');
    for (const { page } of [referee, ...phones]) expect(await seriousFaults(page)).toEqual([]);
    expect(await pilot.text('.call')).toBe('Say when to start, Ana');
    for (const phone of phones) await phone.click('Everybody is here: I am ready');
    await soon(() => pilot.text('.call')).toBe('Your orders, Ana');

    expect(await pilot.text('.job')).toMatch(/^Pilot\. You pick each turn’s burn/);
    // The gunner is not asked until the ship has moved.
    const owned = ({ page }) =>
      page
        .locator('.form')
        .locator('button, summary, label')
        .allInnerTexts()
        .then((all) => all.join().match(/Jink at range|snap shot|Jam Mastiff|Overload|Run dark/g));
    expect(await Promise.all(phones.map(owned))).toEqual([
      ['Jink at range'],
      null,
      ['Jam Mastiff'],
      ['Overload'],
    ]);
    for (const { page } of phones) {
      const heights = await page
        .locator('.orders :is(button, select, label):visible')
        .evaluateAll((all) => all.map((each) => each.offsetHeight));
      expect([
        Math.min(...heights) >= 44,
        await page.evaluate(() => document.documentElement.scrollWidth),
      ]).toEqual([true, 390]);
    }

    await pilot.click('Coast');
    await pilot.press('D');
    await soon(() => engineer.text('[aria-label="The crew"]')).toMatch(
      /Ana pilot\s+deciding\s+Burn \(1, 0\), 1G/,
    );
    await pilot.click('Point');
    await pilot.page.locator('.map').tap({ position: { x: 200, y: 100 } });
    await soon(pilot.labels).toContain('Ana points here');
    await pilot.click('Commit');
    await soon(() => pilot.text('.call')).toBe('Waiting for Cy and Di.');
    await pilot.click('Take back');
    await soon(() => pilot.text('.call')).toBe('Your orders, Ana');

    await referee.page.locator('.seat', { hasText: 'Cy' }).locator('summary').click();
    await referee.click('Go on without Cy');
    await soon(() => sensors.text('.call')).toMatch(/^Waiting for Ana/);

    const news = new Set();
    while ((await referee.page.locator('.verdict').count()) === 0) {
      await pilot.page.evaluate(takeAnyEnd);
      for (const { page } of phones) {
        // The step may move on between looking and pressing, and Enter does nothing when nothing is wanted.
        if (await page.locator('.call.wanted').count()) await page.keyboard.press('Enter');
      }
      for (const text of await gunner.page.locator('.news summary').allInnerTexts()) news.add(text);
    }
    expect([...news]).toContainEqual(
      expect.stringMatching(/Halcyon is damaged: hull \d+ of 3600\./),
    );
    const { state, frames } = new Room(folder.read('battles/all-hands.jsonl'));
    expect(frames[1].orders.crew).toContainEqual({
      type: 'burn',
      unit: 'crew/Halcyon',
      burn: [1, 0],
    });
    for (const each of [referee, ...phones])
      await soon(each.moment).toMatch(new RegExp(`^Turn ${state.turn} · Victory to `));
    expect([
      state.turn > 3,
      (await folder.run('verify', 'battles/all-hands.jsonl')).status,
    ]).toEqual([true, 0]);

    await gunner.press('Home', 'ArrowRight');
    await gunner.click('Menu');
    await gunner.click('Play from here');
    await gunner.click('Begin');
    await soon(() => gunner.page.url()).toContain('#save=');
  });

  test('keeps a draft through a reload and an outage, takes table dice, and tells a player what they missed', async () => {
    const { server, start, referee, sit, open } = await table(...ALL_HANDS);
    const engineer = await sit(server.sides.crew, 'Di', 'Engineer');
    await referee.click('Close');
    await referee.click('Start the battle');
    await referee.page.getByLabel('Its players throw their own dice').click();
    const overload = engineer.page.getByRole('radio', { name: /^Overload/ });
    await overload.check();
    await engineer.page.reload();
    await soon(() => overload.isChecked()).toBe(true);
    await server.stop();
    await soon(() => engineer.text('.call')).toBe('The connection is lost. Trying again.');
    await engineer.page.getByRole('radio', { name: /^Overcharge/ }).check();
    await engineer.click('Commit');
    await soon(() => engineer.text('.actions')).toContain('Sending…');
    await overload.check();
    await engineer.click('Commit');
    await start();
    await soon(() => engineer.text('.call')).toBe('Your throw, Di');
    while (!(await engineer.text('.form')).includes('Dunn, throw')) {
      const asked = await engineer.text('.hint');
      await engineer.click('Roll it');
      await soon(() => engineer.text('.hint')).not.toBe(asked);
    }
    await engineer.page.getByLabel('Dice', { exact: true }).fill('6.6');
    const overloadThrow = await engineer.text('.hint');
    await engineer.click('Enter the dice');
    // The server must have this throw before table dice are turned off, or it would roll its own.
    await soon(() => engineer.text('.hint')).not.toBe(overloadThrow);
    await soon(() => referee.text('.call')).toMatch(/^Waiting for Di/);
    await referee.page.getByLabel('Its players throw their own dice').click();
    await soon(referee.moment).toBe('Turn 2 · Movement');
    await referee.click('Every roll of Turn 1');
    expect(await referee.text('.log')).toMatch(/overload/);

    const link = engineer.page.url();
    await engineer.page.goto('about:blank');
    for (const turn of [3, 4]) {
      await referee.click('Stop waiting');
      await soon(referee.moment).toBe(`Turn ${turn} · Movement`);
    }
    const back = await open(link, PHONE);
    await soon(() => back.text('.bulletin')).toBe('Play went on without you.');
    await back.click('More');
    await soon(() => back.text('.news')).toMatch(
      /^While you were away: 3 turns[^]*Halcyon reaches \(2,\s0\)[^]*is launched from[^]*Mastiff C1 takes/,
    );
    await back.click('Replay');
    await soon(back.moment).toMatch(/^Turn [12] · /);

    await referee.page.locator('.seat summary').click();
    await referee.click('Hand to somebody else: Di');
    await soon(() => back.text('h1')).toBe('You no longer have this seat');
    await referee.page.locator('.seat summary').click();
    const heir = await sit(await linkFor(referee, 'Whoever joins'), 'Eve');
    expect(await heir.text('.job')).toMatch(/^Engineer\./);
  });

  test('gives a whole named crew only to a player who asks for it, and tells the next who has it', async () => {
    const { server, open, sitAtConsole } = await table(...ALL_HANDS);
    const { page, press, text } = await open(server.sides.crew);
    await page.getByLabel('Your name').fill('Bo');
    await press('Enter');
    expect(await page.getByRole('button', { name: 'Tick your station' }).isDisabled()).toBe(true);

    // Had Enter taken the side for Bo, there would be nothing left for Ana.
    await sitAtConsole(server.sides.crew, 'Ana');
    await soon(() => text('.claim')).toMatch(/Every station is taken by Ana[^]*Nothing is free/);
  });

  test('asks before the last seat goes to the bot, and leads its player back by the side’s link', async () => {
    const { server, referee, sit } = await table(...ALL_HANDS);
    const pilot = await sit(server.sides.crew, 'Ana', 'Pilot');
    const seat = pilot.page.url();
    // Safari does this to a site that has not been used for seven days.
    const notes = await pilot.page.evaluate(() => {
      const all = { ...localStorage };
      localStorage.clear();
      return all;
    });
    await pilot.page.goto(server.sides.crew);
    await pilot.page.getByRole('link', { name: 'Back to the seat that you took' }).click();
    await pilot.page.locator('.call').waitFor();
    expect(pilot.page.url()).toBe(seat);
    await pilot.page.evaluate((all) => Object.assign(localStorage, all) && null, notes);

    await referee.click('Close');
    await referee.page.locator('.seat summary').click();
    const give = () => referee.click('Give the seat of Ana to the bot');
    const questions = await answering(referee.page, false, give);
    expect(await referee.text('.seat summary')).toMatch(/^Ana/);
    questions.push(...(await answering(referee.page, true, give)));
    expect(questions).toEqual(Array(2).fill(expect.stringMatching(/unseats Ana.*to its end/)));
    await soon(() => pilot.text('.curtain')).toMatch(/has given your seat to the bot/);
    await pilot.page.getByRole('link', { name: /^Watch your side/ }).click();
    await pilot.page.locator('.claim, .battle').waitFor();
    expect(await pilot.page.getByRole('link', { name: /^Back to the seat/ }).count()).toBe(0);
  });

  test('says so when its socket is blocked, and keeps a seated phone awake', async () => {
    const { server, sit } = await table(...ALL_HANDS);
    const { page, text, click } = await sit(server.sides.crew, 'Ana', 'Pilot');
    await page.evaluate(() => {
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        return play.call(this).then(() => void (window.isAwake = true));
      };
    });
    await page.locator('.job').tap();
    await soon(() => page.evaluate(() => window.isAwake)).toBe(true);
    await click('Everybody is here: I am ready');

    await page.addInitScript(() => {
      window.WebSocket = class extends EventTarget {
        constructor() {
          super();
          setTimeout(() => this.dispatchEvent(new Event('error')));
        }
        close() {
          this.readyState = 3;
        }
      };
    });
    await page.reload();
    await soon(() => text('.curtain')).toMatch(/^This page cannot connect[^]*Private Relay/);
  });

  test('is set up and started from the referee’s page, which lists it with the rest', async () => {
    const { referee, sit, open } = await table();
    await referee.page.getByRole('heading', { name: 'On this server' }).waitFor();
    await referee.click('Play Patrol duel');
    await referee.click('Invite players');
    const [side, watching] = [
      await referee.page
        .getByLabel(/^Link for/)
        .first()
        .inputValue(),
      await linkFor(referee, 'watching'),
    ];
    const [player, watcher] = [await sit(side, 'Ana'), await open(watching)];
    await referee.click('Close');
    await referee.page.getByLabel('Wait for you before each turn is played').check();
    await referee.choose('Time for each step', '5 minutes for each step');
    expect(await player.page.locator('[role=timer]').count()).toBe(0);
    await player.click('Commit');
    await referee.click('Go on');
    await soon(watcher.moment).not.toBe('Turn 1 · Movement');
    await soon(() => player.text('[role=timer]')).toMatch(/^[45]:\d\d left$/);
    await referee.click('Battles');
    await soon(() => referee.text('.saves >> nth=0')).toMatch(
      /^Patrol duel patrol-duel\.jsonl\s+Turn \d/,
    );
  });
});
