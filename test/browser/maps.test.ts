// What the map shows, and where, in each kind of window, before and after the battle has moved on.

import { expect, test } from 'vitest';
import { Room, stockScenario, view } from '../../engine/index.ts';
import { workspace } from '../support/command.ts';
import { expectMapToFollow, expectMapToShow, inSpace, onSurface } from '../support/map.ts';
import { inBrowser, soon, VIEWER, visit } from '../support/page.ts';
import { begin, chooseEveryShot, OTHER_SEEDS } from '../support/playing.ts';
import { record } from '../support/record.ts';
import { serve } from '../support/server.ts';

/** `attack` is the phase in which the camera is not taken up by a move that is being plotted. */
const BATTLES = [
  { place: 'in space', id: 'duel', period: 'Turn', attack: 'Fire' },
  { place: 'on the ground', id: 'starport-shootout', period: 'Round', attack: 'Attack' },
].map((battle) => ({ ...battle, scenario: stockScenario(battle.id) }));

/** The state of the battle that a page is playing, from its save. */
async function stateIn(page) {
  await page.locator('.saving.saved').waitFor({ state: 'attached' });
  const recording = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const key = new URLSearchParams(location.hash.slice(1)).get('save');
    const database = await result(indexedDB.open('vectorlock'));
    return result(database.transaction('saves').objectStore('saves').get(`${key}/recording`));
  });
  return new Room(recording).state;
}

for (const { place, id, period, attack, scenario } of BATTLES) {
  const [first, second] = scenario.sides;

  /** Gives the filled-in orders until a side's orders to attack are wanted in some later turn. */
  async function playToAttack({ page, moment, press, click }, { after = 0, side = first } = {}) {
    for (let holder = first.name; ; await press('Enter')) {
      if (await page.locator('.curtain').count()) {
        holder = await page.locator('.curtain h1').innerText();
        await click('Ready');
      }
      await chooseEveryShot({ page });
      const [, turn] =
        new RegExp(`^${period} (\\d+) · ${attack} orders`).exec(await moment()) ?? [];
      expect(await moment()).not.toMatch(/Victory|draw/);
      if (Number(turn) > after && holder.endsWith(side.name)) return Number(turn);
    }
  }

  inBrowser(`the map ${place}`, () => {
    test('of a replay follows the cursor and the viewpoint', async () => {
      const { frames } = await record(scenario, '5');
      const { page, press, choose } = await visit(VIEWER, {
        address: `#watch=${id}&seed=5&step=1`,
      });
      let cursor = 1;
      await expectMapToFollow(
        page,
        () => frames[cursor - 1].after,
        async () => {
          for (; cursor < 6; cursor++) await press('ArrowRight');
        },
      );
      await choose('Viewpoint', first.name);
      await expectMapToShow(page, view(frames[cursor - 1].after, first.id));
    });

    test('of a side’s shared page follows the cursor', async () => {
      const { frames, text } = await record(scenario, '5');
      const { run, path } = workspace({ 'r.jsonl': text });
      await run('view', 'r.jsonl', '--side', first.id, '--out', 'side.html', '--no-open');
      const { page, press } = await visit(path('side.html'), { address: '#step=1' });
      let cursor = 1;
      await expectMapToFollow(
        page,
        () => view(frames[cursor - 1].after, first.id),
        async () => {
          for (; cursor < 6; cursor++) await press('ArrowRight');
        },
      );
    });

    test('of one player follows the play', async () => {
      const viewer = await begin(scenario.name, OTHER_SEEDS);
      const turn = await playToAttack(viewer);
      await expectMapToFollow(
        viewer.page,
        async () => view(await stateIn(viewer.page), first.id),
        () => playToAttack(viewer, { after: turn + 1 }),
      );
    });

    test('of a hot seat is that of whoever has the screen', async () => {
      const viewer = await begin(scenario.name, {
        seat: [`Commander of ${second.name}`, 'A person'],
      });
      const turn = await playToAttack(viewer);
      await expectMapToShow(viewer.page, view(await stateIn(viewer.page), first.id));
      await playToAttack(viewer, { after: turn, side: second });
      await expectMapToShow(viewer.page, view(await stateIn(viewer.page), second.id));
    });

    test('of the referee, and of the table’s window, follow the play and an undo', async () => {
      const seat = [`Commander of ${first.name}`, 'The standard bot'];
      const { page, click } = await begin(scenario.name, { refereed: true, seat });
      await click('Referee');
      const fold = page.locator('.fold', { has: page.locator('summary', { hasText: first.name }) });
      await fold.locator('summary').click();
      const [table] = await Promise.all([
        page.waitForEvent('popup'),
        fold.getByRole('button', { name: 'Open a window' }).click(),
      ]);
      const seen = async () => view(await stateIn(page), first.id);
      const press = (name, times) => async () => {
        await page.bringToFront();
        for (let time = 0; time < times; time++) await click(name);
      };
      await press('Go on', 1)();
      const opening = await stateIn(page);
      await expectMapToFollow(table, seen, press('Go on', 2));
      await expectMapToShow(page, await stateIn(page));
      await expectMapToFollow(table, seen, async () => {
        await page.bringToFront();
        while ((await stateIn(page)).phase !== opening.phase || (await stateIn(page)).turn !== 1)
          await click('Undo');
      });
    });

    test('of a served seat, a watcher and the referee follow the play', async () => {
      const folder = workspace();
      const server = await serve(folder, id, '--seed', '5', '--bot', `${second.id}=standard`);
      const open = (link) => visit(link, { server: new URL(link).origin });
      const referee = await open(server.referee);
      const watching = referee.page.getByLabel(/^Link for watching/).first();
      const watcher = await open(await watching.inputValue());
      await referee.click('Close');
      const seat = await open(server.sides[first.id]);
      await seat.page.getByLabel('Your name').fill('Ana');
      await seat.page.getByRole('button', { name: /^Take / }).click();
      const commit = async () => {
        const before = await seat.moment();
        await seat.press('Enter');
        await soon(seat.moment).not.toBe(before);
        await seat.page.locator('.call.wanted').waitFor();
      };
      await seat.page.locator('.call.wanted').waitFor();
      const state = () => new Room(folder.read(`battles/${id}.jsonl`)).state;
      let turn = 0;
      for (let look = 0; look < 2; look++) {
        turn = await playToAttack({ ...seat, press: commit }, { after: turn });
        await expectMapToShow(seat.page, view(state(), first.id));
        await expectMapToShow(referee.page, state());
        await expectMapToShow(watcher.page, view(state(), first.id));
      }
    });

    test('of the set-up has each of them in its place, and follows a change', async () => {
      const { page, click } = await visit(VIEWER);
      await click(`Change ${scenario.name}`);
      const placings = scenario.sides.flatMap(({ units, figures = [] }) => [...units, ...figures]);
      const flat = scenario.ground ? onSurface : inSpace;
      /** Each point's offset from the first, in shares of the last one's distance. */
      const shapeOf = (points) => {
        const sorted = points.toSorted((a, b) => a.name.localeCompare(b.name));
        const [{ x, y }] = sorted;
        const size = Math.hypot(sorted.at(-1).x - x, sorted.at(-1).y - y);
        return sorted.map((each) => [each.name, (each.x - x) / size, (each.y - y) / size]);
      };
      const expectPlotOf = async (things) => {
        const wanted = shapeOf(things.map(({ name, at }) => ({ name, ...flat(at) })));
        const shown = () =>
          page.locator('.plot polygon:not(.goal *)').evaluateAll((symbols) =>
            symbols.map((symbol) => {
              const { x, y, width, height } = symbol.getBoundingClientRect();
              const name = symbol.textContent || symbol.nextSibling.textContent;
              return { name, x: x + width / 2, y: y + height / 2 };
            }),
          );
        await soon(async () => shapeOf(await shown())).toEqual(
          wanted.map(([name, x, y]) => [name, expect.closeTo(x, 2), expect.closeTo(y, 2)]),
        );
      };
      await expectPlotOf(placings);
      expect(await page.locator('.plot .goal').count()).toBe(scenario.ground ? 1 : 0);
      const [moved, ...others] = placings;
      await click(moved.name);
      await page.getByLabel('Hex r').fill(String(moved.at[1] + 3));
      await expectPlotOf([{ ...moved, at: [moved.at[0], moved.at[1] + 3] }, ...others]);
    });
  });
}
