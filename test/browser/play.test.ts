import { expect, test } from 'vitest';
import { readRecording } from '../../engine/index.ts';
import { workspace } from '../support/command.ts';
import { inBrowser, soon, VIEWER, visit } from '../support/page.ts';
import { begin, fixedSeeds, ordersIn } from '../support/playing.ts';

inBrowser('play', () => {
  test('a duel against standard is played to its end, with an undo and a reload, and verifies', async () => {
    const { page, press, click, moment, text, placeOf, reload, download } =
      await begin('Patrol duel');
    expect(await moment()).toBe('Turn 1 · Movement orders');
    await click('Coast');
    await press('d');
    const east = await placeOf('Marker');
    await press('s');
    await page.mouse.click(...east);
    expect(await text('.course')).toContain('1G burn of 4G, for vector (3, 0)');
    await press('d', 'e', 'e');
    expect(await text('.course')).toContain('4G burn of 4G, for vector (6, -2)');
    await press('d');
    expect(await text('.refusal')).toBe('That is a 5G burn, and the ship has 4G.');
    await click('Commit');

    while (!(await moment()).includes('Fire orders')) await press('Enter');
    await click('Hold fire');
    expect(await text('.form')).toContain('0 of 3 shots');
    await page.mouse.move(...(await placeOf('C1')));
    expect(await text('.odds')).toMatch(/% to hit, mean damage \d+[^]*DMs: Gunnery \+2/);
    await page.mouse.click(...(await placeOf('C1')));
    expect(await text('.form')).toContain('3 of 3 shots');
    const aiming = [await moment(), await text('.form')];
    await press('Enter');
    const after = await text('.log');
    expect(after).toContain('Vigilant fires');

    await press('u');
    expect([await moment(), await text('.form')]).toEqual(aiming);
    await click('Redo');
    expect(await text('.log')).toBe(after);
    await press('u', 'Enter');
    expect(await text('.log')).toBe(after);

    await click('Intercept');
    const midway = [await moment(), await text('.form'), await text('.log')];
    await reload();
    expect([await moment(), await text('.form'), await text('.log')]).toEqual(midway);
    await press('v');
    expect(await text('body')).not.toContain('Magpie');

    while ((await moment()).includes('orders')) await press('Enter');
    expect(await moment()).toMatch(/Victory|draw/);
    const { path, json, read } = workspace();
    await download('The whole battle, as a recording', path('r.jsonl'));
    expect(await json('verify', 'r.jsonl')).toMatchObject({ ok: true, finished: true });
    expect(ordersIn(read('r.jsonl'), 'blue').find(({ type }) => type === 'burn')).toEqual({
      type: 'burn',
      unit: 'blue/Vigilant',
      burn: [4, -2],
    });
    expect(read('r.jsonl')).not.toContain('OrderRejected');
  });

  test('the panel gives the orders besides burns and plain shots', async () => {
    const sides = [
      {
        id: 'blue',
        contacts: ['X', 'Y'].map((unit) => ({ unit, level: 'identified' })),
        units: [{ name: 'A', design: 'patrol-cruiser', at: [0, 0], crew: { sensorOps: 8 } }],
      },
      {
        id: 'red',
        bot: 'drift',
        units: ['X', 'Y'].map((name, r) => ({ name, design: 'corsair', at: [30, r] })),
      },
    ];
    const { path, read, run } = workspace({ 's.json': JSON.stringify({ sides }) });
    await run('view', 's.json', '--out', 'p.html', '--no-open');
    const { page, click, choose, download, text } = await visit(path('p.html'), {
      before: fixedSeeds,
    });
    await click('Begin');
    await page.getByLabel('Active sensor').uncheck();
    await choose('Lock first', 'Lock Corsair C2 first');
    await click('Commit');
    await click('Hold fire');
    await choose('Target of Missile 1', 'Corsair C1, 30 hexes');
    await choose('Target of Beam laser 1', 'Corsair C2, 31 hexes');
    await page.getByLabel('Pinpoint').check();
    await choose('Called shot of Beam laser 1', 'Call the bridge');
    await click('Commit');
    await choose('Guide F1.1', 'Guide F1.1 at Corsair C2');
    await page.getByLabel('Plot a jump').check();
    await choose('Spare computer', 'The spare computer serves sensors');
    await page.locator('.interrupts:not([open]) summary').click();
    await page.getByLabel('Interrupt with Beam laser 2').selectOption('C1');
    await click('Commit');
    await click('Commit');
    await page.getByLabel('Break off').check();
    await page.getByLabel('Run dark').check();
    expect(await text('.course')).toContain('No burn, for vector');
    await click('Commit');
    await download('The whole battle, as a recording', path('r.jsonl'));
    const unit = 'blue/A';
    expect(ordersIn(read('r.jsonl'), 'blue')).toEqual(
      expect.arrayContaining([
        { type: 'switchActiveSensor', unit, on: false },
        { type: 'lock', unit, targets: ['C2'] },
        { type: 'fire', unit, battery: 'missile-1', target: 'C1' },
        {
          type: 'fire',
          unit,
          battery: 'beam-laser-1',
          target: 'C2',
          pinpoint: true,
          location: 'bridge',
        },
        { type: 'guide', unit, flight: 'F1.1', target: 'C2' },
        { type: 'breakOff', unit },
        { type: 'plotJump', unit },
        { type: 'assignComputer', unit, job: 'sensors' },
        expect.objectContaining({ type: 'interrupt', battery: 'beam-laser-2', target: 'C1' }),
        { type: 'runDark', unit, dark: true },
      ]),
    );
  });

  test('a player hails, demands surrender and tries to dock', async () => {
    const sides = [
      {
        id: 'blue',
        objective: { capture: 'X' },
        contacts: [{ unit: 'X', level: 'identified' }],
        units: [{ name: 'A', design: 'patrol-cruiser', at: [0, 0], crew: { sensorOps: 8 } }],
      },
      {
        id: 'red',
        neutral: ['blue'],
        units: [
          { name: 'X', design: { tl: 11, tons: 200, thrust: 1 }, at: [0, 0], crew: { morale: 1 } },
        ],
      },
    ];
    const { path, run } = workspace({ 's.json': JSON.stringify({ sides }) });
    await run('view', 's.json', '--out', 'p.html', '--no-open');
    const { page, click, choose, text, moment } = await visit(path('p.html'), {
      before: fixedSeeds,
    });
    await click('Begin');
    await page.getByText('Parley').click();
    await page.getByLabel('Hail', { exact: true }).fill('<b>Heave to</b>');
    await choose('Demand', 'Demand it, with a warning from beam laser 1');
    await page.getByLabel('Dock with').check();
    await click('Commit');
    await soon(moment).toBe('Turn 1 · Fire orders');
    expect(await text('.log')).toMatch(
      /A hails X C1: "<b>Heave to<\/b>"[^]*with a warning shot from beam laser 1[^]*cannot dock with X C1: it is under way/,
    );
  });

  test('two people get a curtain between them, which a reload does not lift', async () => {
    const { page, click, text, moment } = await begin('Patrol duel', {
      seat: ['Commander of Raiders', 'A person'],
    });
    expect(await text('body')).toMatch(
      /^Pass the screen to Imperial Navy\s+Everyone else, look away.*\s+Ready$/,
    );
    await page.keyboard.press('Space');
    await click('Flee');
    await click('Commit');
    await page.keyboard.press('Enter');
    expect(await text('.curtain h1')).toBe('Pass the screen to Raiders');
    await soon(() => page.evaluate(savedOrders)).toContain('blue/Vigilant');
    await page.reload();
    expect(await text('.curtain h1')).toBe('Pass the screen to Raiders');
    await click('Ready');
    expect(await moment()).toBe('Turn 1 · Movement orders');
    expect(await text('body')).not.toContain('Vigilant');
    await click('Commit');
    while (!(await text('.curtain h1')).includes('Imperial Navy')) {
      await click('Ready');
      await click('Commit');
    }
    await click('Ready');
    expect(await text('.card')).toMatch(/on vector \(-2, /);
  });

  test('play from here branches a replay, and leaves a save to come back to', async () => {
    const { click, press, moment, page, download } = await visit(VIEWER, {
      address: '#watch=duel&seed=5&step=9',
    });
    await click('Play from here');
    await page.getByLabel('New dice').check();
    await click('Begin');
    expect(await moment()).toBe('Turn 3 · Movement orders');
    await press('Enter');
    const reached = await moment();
    await click('Battles');
    await click('Continue');
    expect(await moment()).toBe(reached);
    const { path, json, read } = workspace();
    await download('The whole battle, as a recording', path('r.jsonl'));
    expect((await json('verify', 'r.jsonl')).ok).toBe(true);
    expect(new Set(readRecording(read('r.jsonl')).steps.map(({ seed }) => seed)).size).toBe(2);
  });

  test('the first battle teaches by hints, and can be played by touch on a phone', async () => {
    const { page, text, placeOf } = await begin('First battle', {
      viewport: { width: 390, height: 844 },
      hasTouch: true,
    });
    expect(await text('.hint')).toContain('Choose a hex on this pad, and press Commit.');
    await page.mouse.move(0, 0);
    await page.getByRole('button', { name: 'Coast' }).tap();
    const [x, y] = await placeOf('Marker');
    await page.touchscreen.tap(x - 22, y);
    expect(await text('.course')).toContain('1G burn of 2G, for vector (2, 0)');
    await page.getByRole('button', { name: 'Commit' }).tap();
    expect(await text('.hint')).toMatch(/already aimed.*press Commit/);
  });

  test('two tabs on one save each keep their own play', async () => {
    const first = await begin('Convoy', { before: undefined });
    await first.press('n');
    await soon(() => first.page.url()).toContain('Mortgage');
    await first.reload();
    expect(await first.text('.card h2')).toBe('Second Mortgage');
    await first.page.locator('.saving.saved').waitFor();
    const second = await first.page.context().newPage();
    await second.goto(first.page.url());
    await second.locator('.saving.saved').waitFor();
    await second.keyboard.press('s');
    await soon(() => second.locator('.summary').innerText()).toContain('coast');
    await second.locator('.saving.saved').waitFor();
    await first.press('Enter');
    await soon(() => first.text('.notice')).toContain('Another tab');
    const reached = await first.moment();
    await first.reload();
    await second.reload();
    expect([await first.moment(), await second.locator('.moment').innerText()]).toEqual([
      reached,
      'Turn 1 · Movement orders',
    ]);
    expect(reached).not.toBe('Turn 1 · Movement orders');
  });

  test('declining to begin shows nothing of where the ships start', async () => {
    const { click, press, text } = await visit(VIEWER);
    await click('Play Ambush');
    await press('Escape');
    await soon(() => text('h1')).toBe('Vectorlock');
  });

  test('a save that fails is shown, and play goes on', async () => {
    const before = () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    };
    const { text, press, moment } = await begin('First battle', { before });
    await soon(() => text('.saving')).toBe('Not saved: download it to keep it');
    await press('Enter');
    expect(await moment()).not.toBe('Turn 1 · Movement orders');
  });
});

/** The orders that the browser's one save holds as committed. */
function savedOrders() {
  return new Promise((resolve) => {
    indexedDB.open('vectorlock').onsuccess = ({ target }) => {
      const request = target.result.transaction('saves').objectStore('saves').getAll();
      request.onsuccess = () => resolve(JSON.stringify(request.result[1]?.split('\n').at(-2)));
    };
  });
}
