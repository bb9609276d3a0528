import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readRecording } from '../../engine/index.ts';
import { workspace } from '../support/command.ts';
import { inBrowser, soon, VIEWER, visit } from '../support/page.ts';
import { begin, fixedSeeds, ordersIn, OTHER_SEEDS } from '../support/playing.ts';
import { referee } from '../support/refereeing.ts';

const NO_MAP = { mapped: false };
const TWO_PEOPLE = { ...NO_MAP, seat: ['Commander of Raiders', 'A person'] };

async function recordingIn({ download }) {
  const { path, read } = workspace();
  await download('The whole battle, as a recording', path('r.jsonl'));
  return read('r.jsonl');
}

async function tableWindowOf({ page, unfold }, side) {
  const fold = await unfold(side);
  const [table] = await Promise.all([
    page.waitForEvent('popup'),
    fold.getByRole('button', { name: 'Open a window' }).click(),
  ]);
  return table;
}

inBrowser('secrets', () => {
  test('the address names nothing of a battle that two people share', async () => {
    const addresses = [];
    const { page, click } = await begin('Ambush', {
      ...NO_MAP,
      seat: ['Commander of Pirates', 'A person'],
    });
    page.on('framenavigated', (frame) => addresses.push(frame.url()));
    for (let hand = 0; hand < 3; hand++) {
      await click('Ready');
      await page.keyboard.press('n');
      await click('Commit');
      addresses.push(page.url());
    }
    expect([...new Set(addresses.map((address) => new URL(address).hash))]).toEqual([
      expect.stringMatching(/^#save=\w+$/),
    ]);
  });

  test('the table’s window stays with its own battle, and sends nothing while it waits', async () => {
    const first = await referee(NO_MAP);
    const { page, click } = first;
    await page.context().addInitScript(() => {
      const post = BroadcastChannel.prototype.postMessage;
      window.posts = 0;
      BroadcastChannel.prototype.postMessage = function (message) {
        window.posts += 1;
        post.call(this, message);
      };
    });
    const table = await tableWindowOf(first, 'Imperial Navy');
    const shown = () => table.locator('body').innerText();
    await table.getByRole('button', { name: 'Panels' }).click();
    await soon(shown).toContain('Live');
    await click('Go on');
    await soon(shown).toContain('First sensor sweep');
    expect(await table.evaluate(() => window.posts)).toBe(2);

    await page.locator('.saving.saved').waitFor();
    const idle = await page.context().newPage();
    await idle.goto(page.url());
    await idle.locator('.saving.saved').waitFor();
    await click('Go on');
    await soon(shown).toContain('Turn 1');
    await idle.close();

    await page.getByRole('button', { name: 'Battles' }).click();
    await soon(shown).toContain('not answering');
    await page.getByRole('button', { name: 'Play Patrol duel' }).click();
    await page.getByLabel('Referee it').check();
    await click('Begin');
    await click('Go on');
    await click('Commit');
    await table.reload();
    await soon(shown).toContain('Waiting for the referee');

    await page.getByRole('button', { name: 'Battles' }).click();
    await page.getByRole('button', { name: 'Continue' }).last().click();
    await soon(shown).toMatch(/^Turn 1$/m);
    expect(await shown()).not.toContain('not answering');
  });

  test('in a side’s viewpoint, the referee’s screen shows nothing of another', async () => {
    const { page, click, choose, text } = await begin('Ambush', {
      ...NO_MAP,
      refereed: true,
      seat: ['Commander of Pirates', 'A person'],
    });
    await click('Go on');
    await choose('Viewpoint', 'Customs Patrol');
    await click('Commit');
    await click('Referee');
    await soon(() => page.url()).toContain('side=blue');
    expect(page.url() + (await page.locator('#app').innerHTML())).not.toContain('Nightjar');
    await click('Take the referee’s viewpoint');
    expect(await text('.orders')).toContain('Nightjar');
  });

  test('after the Viewpoint list has been used, keys step and leave it alone', async () => {
    const { page, press, moment } = await visit(VIEWER, { address: '#watch=duel&seed=5&step=1' });
    const list = page.getByLabel('Viewpoint', { exact: true });
    const after = async (key) => {
      await list.focus();
      await press(key);
      return [await list.inputValue(), await moment()];
    };
    await list.selectOption('blue');
    expect([
      await after('ArrowRight'),
      await after('Home'),
      await after('ArrowUp'),
      await after('r'),
    ]).toEqual([['blue', 'Turn 1 · Movement'], ...Array(3).fill(['blue', 'The start'])]);
    await press('Tab');
    expect([await after('End'), (await after('ArrowDown'))[0]]).toEqual([
      ['blue', expect.stringMatching(/Victory|draw/)],
      'red',
    ]);
  });
});

inBrowser('work in hand', () => {
  test('undo, redo and Seats lose nobody’s orders', async () => {
    const viewer = await begin('Patrol duel', TWO_PEOPLE);
    const { page, click, press, text } = viewer;
    const [summary, sensor] = [() => text('.summary'), page.getByLabel('Active sensor')];
    const hand = async (...keys) => {
      await click('Ready');
      await click('Coast');
      await press(...keys, 'Enter');
    };
    await hand('e');
    await hand('z', 'z');
    await click('Ready');
    await sensor.uncheck();
    await click('Hold fire');
    await click('Undo');
    expect([await summary(), await sensor.isChecked()]).toEqual([
      expect.stringMatching(/^Burn \(1, -1\), 1G, /),
      true,
    ]);
    await click('Redo');
    expect([await summary(), await sensor.isChecked()]).toEqual(['Hold fire.', false]);
    await click('Undo');
    await click('Commit');
    await click('Ready');
    expect(await summary()).toMatch(/^Burn \(-2, 2\), 2G, /);
    expect(await page.getByRole('button', { name: 'Redo' }).isDisabled()).toBe(true);

    await press('z');
    await click('Seats');
    await click('Begin');
    expect(await text('.curtain h1')).toBe('Pass the screen to Raiders');
    await click('Ready');
    await click('Commit');
    await click('Ready');
    expect(readRecording(await recordingIn(viewer)).steps[1].orders).toMatchObject({
      blue: expect.arrayContaining([expect.objectContaining({ burn: [1, -1] })]),
      red: expect.arrayContaining([expect.objectContaining({ burn: [-3, 3] })]),
    });
  });

  test('typed dice count whichever button sends them, and outlast a change of commander', async () => {
    const viewer = await referee(NO_MAP);
    const { page, click, choose, unfold } = viewer;
    const dice = page.getByLabel('Dice', { exact: true });
    for (const side of ['Imperial Navy', 'Raiders'])
      await (await unfold(side)).getByLabel('Its dice are thrown').check();
    await page.getByLabel(/^The table throws everything/).check();
    await click('Go on');
    await dice.fill('6 5');
    await page.locator('.actions .primary').click();
    await unfold('Raiders');
    await choose('Commander of Raiders', 'The flee bot');
    await page.locator('.orders').getByRole('button', { name: 'Orders' }).click();
    await dice.fill('1 2');
    await click('Roll the rest of this phase');
    const [{ thrown }] = readRecording(await recordingIn(viewer)).steps;
    expect(thrown.map(({ faces }) => faces)).toEqual([
      [6, 5],
      [1, 2],
    ]);
  });

  test('a double click acts once', async () => {
    const viewer = await referee({ ...NO_MAP, seat: undefined });
    const { page, click, edit, unfold, moment } = viewer;
    const twice = (name) => page.getByRole('button', { name, exact: true }).dblclick({ delay: 30 });
    await click('Go on');
    await twice('Commit');
    await soon(moment).toBe('Turn 1 · Fire orders');
    await edit('Damage', { Points: 9 }, 'Damage it');
    await edit('Damage', { System: { label: 'Bridge' }, Points: 9 }, 'Damage it');
    await (await unfold('Repair')).getByLabel('System').selectOption('bridge');
    await twice('Repair it');
    await unfold('Bring in a ship');
    await twice('Place it');
    const { steps } = readRecording(await recordingIn(viewer));
    expect(steps.map(({ edit, phase }) => edit?.type ?? phase)).toEqual([
      'sensors',
      'movement',
      'damage',
      'damage',
      'mend',
      'place',
    ]);
  });

  test('when storage fails, no other tab is blamed, and leaving asks first', async () => {
    const { page, text } = await begin('Patrol duel', { ...NO_MAP, ...OTHER_SEEDS });
    await page.locator('.saving.saved').waitFor();
    await page.evaluate(async () => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
      window.confirm = (question) => !(window.asked = question);
      for (let commit = 0; commit < 2; commit++) {
        dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
        for (let tick = 0; tick < 9; tick++) await null;
      }
    });
    await soon(() => text('.saving')).toContain('Not saved');
    await page.getByRole('button', { name: 'Battles' }).click();
    await soon(() => page.evaluate(() => window.asked)).toContain('could not be saved');
    await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
    await page.keyboard.press('Enter');
    await page.locator('.saving.saved').waitFor();
    expect(await page.locator('.notice').count()).toBe(0);
    await page.reload();
    await soon(() => text('.moment')).toBe('Turn 3 · Movement orders');
  });

  test('two tabs each keep their own set-up', async () => {
    const { page: first } = await visit(VIEWER, { address: '#set-up' });
    const second = await first.context().newPage();
    await second.goto(`${pathToFileURL(VIEWER).href}#set-up`);
    const name = (page) => page.getByLabel('Name', { exact: true });
    const rename = async (page, to) => {
      await page.bringToFront();
      await name(page).fill(to);
      await name(page).blur();
    };
    await name(second).waitFor();
    await rename(first, 'First');
    await rename(second, 'Second');
    await Promise.race(
      [first, second].map((page) =>
        page.getByText('Another tab has changed this set-up').waitFor(),
      ),
    );
    const listing = await first.context().newPage();
    await listing.goto(pathToFileURL(VIEWER).href);
    await listing.getByText('Being set up').waitFor();
    for (const page of [first, second]) await page.reload();
    expect([await name(first).inputValue(), await name(second).inputValue()]).toEqual([
      'First',
      'Second',
    ]);
  });
});

inBrowser('orders in sight', () => {
  test('whatever Commit will do is beside it, and can be cancelled there', async () => {
    const viewer = await begin('Patrol duel', { viewport: { width: 390, height: 720 } });
    const { page, click, press, moment } = viewer;
    await page.getByText('Parley').click();
    await page.getByLabel('Strike').check();
    await click('Commit');
    expect(await moment()).toMatch(/Victory/);
    await press('u');
    const [line, commit] = await Promise.all(
      [
        page.locator('.summary').getByText('Strike'),
        page.getByRole('button', { name: 'Commit' }),
      ].map((each) => each.boundingBox()),
    );
    expect([
      commit.y - line.y > 0,
      commit.y - line.y < 80,
      commit.y + commit.height <= 720,
    ]).toEqual([true, true, true]);
    await click('Cancel: strike');
    await click('Commit');
    expect(await moment()).toMatch(/orders/);
  });

  test('each of two ships gets its hail, and the range to hold is kept', async () => {
    const sides = [
      {
        id: 'blue',
        contacts: ['X', 'Y'].map((unit) => ({ unit, level: 'identified' })),
        units: [{ name: 'A', design: 'scout', at: [0, 0], crew: { sensorOps: 8 } }],
      },
      {
        id: 'red',
        bot: 'drift',
        units: ['X', 'Y'].map((name, r) => ({ name, design: 'corsair', at: [9, r] })),
      },
    ];
    const { path, run } = workspace({ 's.json': JSON.stringify({ sides }) });
    await run('view', 's.json', '--out', 'p.html', '--no-open');
    const viewer = await visit(path('p.html'), { ...NO_MAP, before: fixedSeeds });
    const { page, click, choose, moment, reload } = viewer;
    const [hail, range] = [
      page.getByLabel('Hail', { exact: true }),
      page.getByLabel('Range to hold'),
    ];
    await click('Begin');
    await range.fill('7');
    await page.getByText('Parley').click();
    for (const text of ['On', '', 'One']) await hail.fill(text);
    await choose('Speak to', 'Speak to Corsair C2');
    await hail.fill('Two');
    do await click('Commit');
    while ((await moment()) !== 'Turn 2 · Movement orders');
    await reload();
    expect(await range.inputValue()).toBe('7');
    expect(
      ordersIn(await recordingIn(viewer), 'blue').filter(({ type }) => type === 'hail'),
    ).toMatchObject([
      { target: 'C1', text: 'One' },
      { target: 'C2', text: 'Two' },
    ]);
  });
});
