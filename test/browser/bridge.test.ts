import { readFileSync, statSync } from 'node:fs';
import { sumBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { Room } from '../../engine/index.ts';
import { drawn } from '../../scripts/browser.js';
import { ROOT } from '../support/command.ts';
import { consoleFaults, countWork, resultShown } from '../support/console.ts';
import { inBrowser, seriousFaults, soon, VIEWER, visit } from '../support/page.ts';
import { ALL_HANDS, table } from '../support/table.ts';

const SIZES = [
  { width: 390, height: 720 },
  { width: 360, height: 640 },
];
const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const READY = 'Everybody is here: I am ready';

/** The events that carry each station's own throws. */
const THROWS = {
  Pilot: [],
  Gunner: ['ShotFired', 'FlightAttacked'],
  Sensors: ['PaintTried', 'JamTried', 'ListenTried', 'SpoofTried'],
  Engineer: ['OverloadTried', 'OverchargeTried', 'RepairTried'],
  Captain: ['LeadTried', 'RallyTried'],
  Marine: [],
};

const card = ({ page }, verb) => page.locator('.choice', { hasText: verb }).first();
const facesOf = ({ throw: { dice, rolls } }) => (rolls?.flat() ?? dice).slice(0, 5);

/** The faces of each throw that a seat made in the latest step in which it threw or could have. */
function ownThrows(room, side, station) {
  const isOwn = (id) => id?.startsWith(`${side}/`) ?? false;
  const last = room.frames.at(-1);
  if (last.phase === 'attack') return undefined;
  const phase = station === 'Gunner' ? 'fire' : 'movement';
  const turn = room.frames.findLast((frame) => frame.phase === phase)?.turn;
  return room.frames
    .filter((frame) => frame.turn >= turn)
    .flatMap(({ events }) => events)
    .filter((event) => THROWS[station].includes(event.type) && isOwn(event.unit ?? event.flight))
    .map(facesOf);
}

/** Plays a whole battle from consoles, and measures every screen of every one at both sizes. */
async function playMeasured(file, side, stations, ...args) {
  const { folder, server, sitAtConsole, referee } = await table(...args);
  await referee.page.close();
  const phones = [];
  for (const [place, station] of stations.entries())
    phones.push(await sitAtConsole(server.sides[side], NAMES[place], station, { mapped: true }));
  for (const phone of phones) await phone.click(READY);
  const roomNow = () => new Room(folder.read(`battles/${file}.jsonl`));
  const calls = new Set();
  let diceSeen = 0;
  for (let step = 0; ; step++) {
    // Every phone has caught up once just those that the room awaits are calling for their players.
    let room;
    await soon(async () => {
      room = roomNow();
      const wanted = await Promise.all(
        phones.map(({ page }) => page.locator('.call.wanted').count()),
      );
      const ended = await Promise.all(phones.map(({ page }) => page.locator('.honours').count()));
      const awaited = phones.map((_, place) =>
        room.awaited.some(({ name }) => name === NAMES[place]),
      );
      const isSettled = room.state.outcome ? ended.every(Boolean) : awaited.some(Boolean);
      return (
        isSettled &&
        !room.isWaitingToStart &&
        awaited.every((is, place) => is === wanted[place] > 0)
      );
    }).toBe(true);
    for (const [place, { page, text }] of phones.entries()) {
      // Each phone is measured at the size that it has, and is then left at the other.
      for (const size of step % 2 === 0 ? SIZES : SIZES.toReversed()) {
        await page.setViewportSize(size);
        await drawn(page);
        expect(await page.evaluate(consoleFaults), `${stations[place]}, step ${step}`).toEqual([]);
      }
      const call = await text('.call');
      if (!calls.has(call) && call.includes(':')) expect(await seriousFaults(page)).toEqual([]);
      calls.add(call);
      if (room.state.outcome) continue;
      const shown = await page.evaluate(resultShown);
      const { phase, events } = room.frames.at(-1);
      const isOnDeck = phase === 'move' || phase === 'attack';
      const hasActed = room.frames.some(
        (frame) => frame.phase === (stations[place] === 'Gunner' ? 'fire' : 'movement'),
      );
      if (isOnDeck || (hasActed && stations[place] !== 'Marine' && room.state.figures.length === 0))
        expect(shown?.words).toMatch(/\.$/);
      const own = isOnDeck
        ? events.filter(({ type }) => type === 'Attacked').map(facesOf)
        : ownThrows(room, side, stations[place]);
      const isDue = !isOnDeck && room.state.figures.length === 0 && own.length > 0;
      if (isDue || (phase === 'attack' && shown?.faces.length)) {
        expect(own, `${stations[place]}, step ${step}`).toContainEqual(shown.faces);
        diceSeen += 1;
      }
    }
    if (room.state.outcome) return { phones, calls: [...calls].join('\n'), diceSeen, room };
    const awaited = phones.filter((_, place) =>
      room.awaited.some(({ name }) => name === NAMES[place]),
    );
    const played = room.frames.length;
    for (const { page } of awaited)
      await page.getByRole('button', { name: /^(Commit|Go on)$/ }).click();
    await soon(() => roomNow().frames.length).toBeGreaterThan(played);
  }
}

inBrowser('a player’s console', () => {
  test('fits a phone in 50 words at every station, in every turn of All hands, with the player’s own dice', async () => {
    const stations = ['Pilot', 'Gunner', 'Sensors', 'Engineer', 'Captain'];
    const { phones, calls, diceSeen } = await playMeasured(
      'all-hands',
      'crew',
      stations,
      ...ALL_HANDS,
    );
    for (const station of stations) expect(calls).toContain(`${station}: `);
    expect(diceSeen).toBeGreaterThan(20);
    expect(await phones[1].text('.honours')).toMatch(
      /^Your best moment\s+Turn \d+[^]*Hit[^]*dice: made \d+ of \d+ throws; expected [\d.]+\.$/,
    );
    await phones[1].click('Watch again');
    await soon(() => phones[1].text('.deeds')).toContain('Bo');
  }, 300_000);

  test('does the same in every turn and round of Boarding', async () => {
    const stations = ['Pilot', 'Gunner', 'Sensors', 'Engineer', 'Captain', 'Marine'];
    const args = ['boarding', '--seed', '2', '--bot', 'pirates=standard'];
    const { calls, room } = await playMeasured('boarding', 'trader', stations, ...args);
    expect(calls).toMatch(/Captain Anya: tap a hex/);
    expect(calls).toMatch(/: pick a target/);
    expect(room.state.round).toBeGreaterThan(2);
  }, 400_000);

  test('takes a choice in one tap, shows it to the crewmate that it bears on, and goes through several stations', async () => {
    const { folder, server, sitAtConsole } = await table(...ALL_HANDS);
    const pilot = await sitAtConsole(server.sides.crew, 'Ana', 'Pilot');
    const two = await sitAtConsole(server.sides.crew, 'Di', ['Sensors', 'Engineer']);
    for (const phone of [pilot, two]) await phone.click(READY);
    await soon(() => two.text('.call')).toBe('Sensors: pick one');
    expect(await two.page.getByRole('img', { name: 'advised' }).count()).toBe(1);
    expect(await two.page.locator('.choice[aria-pressed=true]').count()).toBe(0);
    await two.click('Aim at Hornet');
    await card(two, 'Jam Hornet').tap();
    await two.click('Next');
    await card(two, 'Overcharge').tap();
    await soon(() => pilot.text('.crew-note')).toBe('Leave 1G for Di');
    await card(pilot, 'Close').tap();
    await soon(() => card(two, 'Overcharge').innerText()).toContain('no power');
    await card(pilot, 'Coast').tap();
    await soon(() => two.text('.crew-note')).not.toContain('burns it all');
    await pilot.page.getByRole('button', { name: /^Why/ }).click();
    expect(await pilot.text('dialog')).toMatch(/Coast\s+Keeps the vector[^]*to hit/);
    await pilot.click('Close');
    for (const phone of [pilot, two]) await phone.click('Commit');
    await soon(pilot.moment).toBe('Turn 2');
    const { orders } = new Room(folder.read('battles/all-hands.jsonl')).frames[1];
    expect(orders.crew).toEqual(
      expect.arrayContaining([
        { type: 'jam', unit: 'crew/Halcyon', target: 'C2' },
        { type: 'overcharge', unit: 'crew/Halcyon' },
        { type: 'burn', unit: 'crew/Halcyon', burn: [0, 0] },
      ]),
    );
  });

  test('takes real dice by their faces, and is silent until sound is asked for', async () => {
    const { server, referee, sitAtConsole } = await table(...ALL_HANDS);
    const phone = await sitAtConsole(server.sides.crew, 'Di', 'Engineer', { before: countWork });
    await referee.click('Close');
    await referee.page.getByLabel('Its players throw their own dice').click();
    await phone.click(READY);
    await card(phone, 'Overload').tap();
    await phone.click('Commit');
    // A player who is alone on a side also throws for the stations that the bot works.
    const rollUntil = async (isDone) => {
      let [answered, shown] = ['', ''];
      // Between one throw and the next, the console may show for a moment that it is waiting.
      const hasMovedOn = async () => {
        shown = await phone.text('main');
        return isDone(shown) || (shown !== answered && shown.includes('Your throw, Di'));
      };
      for (;;) {
        await soon(hasMovedOn).toBe(true);
        if (isDone(shown)) return;
        answered = shown;
        await phone.click('Roll it');
      }
    };
    await rollUntil((text) => text.includes('Dunn, throw'));
    await phone.click('Face 6');
    expect(await phone.page.getByRole('button', { name: 'Enter the dice' }).isDisabled()).toBe(
      true,
    );
    await phone.click('Face 5');
    expect(await phone.page.evaluate(consoleFaults)).toEqual([]);
    await phone.click('Enter the dice');
    await soon(() => phone.text('main')).not.toContain('Dunn, throw');
    await rollUntil((text) => text.includes('Engineer: '));
    expect(await phone.page.evaluate(resultShown)).toEqual({
      words: 'Overloaded: +3G next turn.',
      faces: [6, 5],
    });
    const notes = () => phone.page.evaluate(() => window.work.notes);
    expect(await notes()).toBe(0);
    await phone.click('Sound');
    expect(await notes()).toBeGreaterThan(0);
  });

  test('plays a whole side’s battle by keyboard alone', async () => {
    const { server, open } = await table('duel', '--seed', '1', '--bot', 'red=standard');
    const { page, press, moment } = await open(server.sides.blue, { viewport: SIZES[0] });
    const tabTo = async (words) => {
      const focused = () =>
        page.evaluate(
          () => document.activeElement.matches('button, input') && document.activeElement.outerHTML,
        );
      for (let tabs = 0; !words.test(await focused()); tabs++) {
        expect(tabs).toBeLessThan(40);
        await press('Tab');
      }
    };
    await page.locator('.claim').waitFor();
    await tabTo(/Your name/);
    await page.keyboard.type('Ana\n');
    await page.locator('.choice').first().waitFor();
    await tabTo(/Coast/);
    await press('Space');
    expect(await page.locator('.choice[aria-pressed=true]').innerText()).toContain('Coast');
    while (!(await moment()).includes('·')) {
      await page.locator('.call.wanted, .honours').waitFor();
      if (await page.locator('.honours').count()) break;
      const before = await page.locator('.bridge').innerText();
      await tabTo(/>(Commit|End the battle)</);
      await press('Enter');
      await soon(async () => {
        const now = await page.locator('.bridge').innerText();
        return now !== before && !now.includes('Sending');
      }).toBe(true);
    }
    expect(await moment()).toMatch(/Victory|draw/);
  });
});

inBrowser('the table’s screen', () => {
  test('shows the code, who is choosing and each player’s deed, never holds up a player, and then rests', async () => {
    const { server, referee, open, sitAtConsole } = await table(...ALL_HANDS);
    const link = await referee.page
      .getByRole('link', { name: /table’s screen/ })
      .getAttribute('href');
    const options = { mapped: true, before: countWork, reducedMotion: 'no-preference' };
    const screen = await open(link, options);
    const watcher = await open(link.replace(/&.*/, ''));
    await screen.page.getByRole('img', { name: 'QR code' }).waitFor();
    await watcher.page.locator('.table-screen').waitFor();
    expect(await watcher.page.locator('.qr').count()).toBe(0);
    await watcher.page.close();
    const pilot = await sitAtConsole(server.sides.crew, '<b>Ana', 'Pilot');
    const engineer = await sitAtConsole(server.sides.crew, 'Di', 'Engineer');
    for (const phone of [pilot, engineer]) await phone.click(READY);
    await soon(() => screen.page.locator('.qr').count()).toBe(0);
    await engineer.click('Commit');
    await soon(() => screen.page.locator('.mates .awaited').allInnerTexts()).toEqual(['<b>Ana']);
    await screen.page.locator('.caption').click();
    // With its clock stopped the screen stays in the first step of its scene.
    await screen.page.evaluate(() => {
      const { setInterval: real } = window;
      window.setInterval = () => 0;
      window.restartClock = () => void (window.setInterval = real);
    });
    await pilot.click('Commit');
    await soon(() => pilot.text('.call')).toBe('Pilot: pick a burn');
    await soon(pilot.moment).toBe('Turn 2');
    await soon(() => screen.text('.deeds')).toMatch(/Di\s+\w/);
    expect(await screen.text('.deeds')).not.toContain('Hit');
    await screen.page.evaluate(() => window.restartClock());
    await screen.click('Skip');
    await soon(() => screen.text('.deeds')).toMatch(/<b>Ana\s+Burned[^]*Imre\s+Hit Mastiff/);
    // A deed fades in, and has its true contrast only when that is done.
    await screen.page.evaluate(() =>
      Promise.all(
        document
          .querySelector('.deeds')
          .getAnimations({ subtree: true })
          .map(({ finished }) => finished),
      ),
    );
    expect(await seriousFaults(screen.page)).toEqual([]);

    for (const phone of [pilot, engineer]) await phone.click('Commit');
    await soon(screen.moment).toBe('Turn 2');
    await screen.page.getByRole('button', { name: 'Skip' }).waitFor({ state: 'detached' });
    await screen.page.evaluate(() =>
      Promise.all(document.getAnimations().map(({ finished }) => finished)),
    );
    await drawn(screen.page);
    const work = () => screen.page.evaluate(() => ({ ...window.work }));
    const before = await work();
    expect(before.notes).toBeGreaterThan(2);
    await screen.page.waitForTimeout(1000);
    expect(await work()).toEqual(before);
  });

  test('plays any replay, with nothing moving if motion is to be reduced', async () => {
    const { page, click, text, moment } = await visit(VIEWER, {
      address: '#watch=all-hands&seed=1',
      mapped: false,
    });
    await click('Scenes');
    await soon(() => text('.deeds')).toContain('Okoro');
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await click('Skip');
    await soon(moment).toBe('Turn 2');
    await click('Panels');
    await page.locator('.timeline').waitFor();
  });
});

inBrowser('the first five minutes', () => {
  test('the start page sorts pictures by what a visitor wants, and First battle points at each control', async () => {
    const { page, click, press, moment } = await visit(VIEWER, { mapped: false });
    await soon(() => page.locator('.shelves h2').allInnerTexts()).toEqual([
      'Learn',
      'Run a campaign',
      'Play together',
      'Play alone',
    ]);
    expect(await page.locator('.scenarios li:not(:has(.thumbnail polygon))').count()).toBe(0);
    await click('Play First battle');
    await click('Begin');
    const pointedAt = () =>
      page
        .locator('.orders *')
        .evaluateAll((all) =>
          all
            .filter(
              (each) =>
                getComputedStyle(each).outlineStyle === 'solid' && each !== document.activeElement,
            )
            .map((each) => each.dataset.control ?? each.innerText),
        );
    const seen = [];
    while (!(await moment()).startsWith('Turn 5')) {
      const now = await moment();
      seen.push(...(await pointedAt()));
      await press('Enter');
      await soon(moment).not.toBe(now);
    }
    expect(seen.slice(0, 5)).toEqual(['burn', 'Commit', 'burn', 'jink', 'engineer']);
  });
});

test('the part of a served page that a console waits for is under a third of the whole viewer', () => {
  const page = readFileSync(`${ROOT}dist/served/index.html`, 'utf8');
  const first = [...page.matchAll(/"\.\/(assets\/[^"]+)"/g)].map(
    ([, path]) => `${ROOT}dist/served/${path}`,
  );
  expect(first.length).toBeGreaterThan(1);
  const bytes = (file) => statSync(file).size;
  expect(sumBy(first, bytes)).toBeLessThan(bytes(VIEWER) / 3);
});
