import { NEVER } from 'rxjs';
import { expect, test, vi } from 'vitest';
import { stockScenario } from '../../engine/index.ts';
import { followAddress, keepAddress } from '../../viewer/model/address.ts';
import { mayLeave } from '../../viewer/model/autosave.ts';
import { liftCurtain } from '../../viewer/model/host.ts';
import {
  branchAtCursor,
  declineToBegin,
  playFromHere,
  showPlanned,
  showScenario,
  showStart,
} from '../../viewer/model/matches.ts';
import { changeScenario } from '../../viewer/model/planning.ts';
import { commit } from '../../viewer/model/playing.ts';
import { memoryBrowser } from '../support/viewer.ts';

const DUEL = stockScenario('duel');
const [FIRST, SECOND] = DUEL.sides.map(({ id }) => id);
const TOKEN = 'ab'.repeat(16);

const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 5 });
const abilities = ({ screen }) => Object.keys(screen.can).filter((each) => screen.can[each]);

async function beginDuel(viewer, { second = 'standard', refereed = false } = {}) {
  showScenario(viewer, DUEL, { kind: 'page' });
  await playFromHere(viewer, branchAtCursor(viewer), {
    commanders: { [FIRST]: 'person', [SECOND]: second },
    newDice: false,
    refereed,
    system: DUEL.rules.system,
    houseRules: undefined,
  });
  await until(() => viewer.screen.saving === 'saved' || viewer.screen.saving === 'failed');
  return viewer.screen.match.origin.key;
}

async function playStep(viewer) {
  const played = viewer.screen.frames.length;
  commit(viewer);
  await until(() => viewer.screen.frames.length > played && viewer.screen.play.wait);
}

test('a set-up leads to its battle and back, and the address follows', async () => {
  const viewer = memoryBrowser()();
  keepAddress(viewer);
  await changeScenario(viewer, DUEL);
  const { key } = viewer.screen.plan;
  expect(viewer.browser.address.read()).toBe(`http://127.0.0.1/#set-up=${key}`);
  await until(async () => (await viewer.plans.list()).length > 0);
  showPlanned(viewer, DUEL, viewer.screen.plan);
  expect(viewer.screen).toMatchObject({ mode: 'replay', plan: null, dialog: 'seats' });
  await declineToBegin(viewer);
  expect(viewer.screen).toMatchObject({ mode: 'set-up', match: null, dialog: null, plan: { key } });
});

test('a replay opens at the step and viewpoint in its address, and no other viewer changes', async () => {
  const openTab = memoryBrowser();
  const viewer = openTab();
  const other = openTab();
  await followAddress(viewer, `#watch=duel&seed=1&step=3&side=${SECOND}`, null);
  expect(viewer.screen).toMatchObject({ mode: 'replay', cursor: 3, viewpoint: SECOND, play: null });
  expect(abilities(viewer)).toEqual(['dropFiles', 'goToStart', 'playFromHere', 'share']);
  expect(other.screen).toMatchObject({ mode: 'start', match: null, cursor: 0 });
  await showStart(viewer);
  expect(viewer.screen).toEqual(other.screen);
});

test('a shared screen holds nothing of the battle while it is handed over', async () => {
  const viewer = memoryBrowser()();
  await beginDuel(viewer, { second: 'person' });
  const hidden = { mode: 'local', welcome: null, frames: [], sheet: null, selected: null };
  expect(viewer.screen).toMatchObject({ ...hidden, curtain: FIRST });
  liftCurtain(viewer);
  expect(viewer.screen).toMatchObject({ curtain: null, viewpoints: [FIRST], tab: 'orders' });
  commit(viewer);
  await until(() => viewer.screen.curtain);
  expect(viewer.screen).toMatchObject({ ...hidden, curtain: SECOND });
});

test('of two tabs with one save, the first to play keeps it and the other gets its own', async () => {
  const openTab = memoryBrowser();
  const first = openTab();
  const second = openTab();
  const key = await beginDuel(first);
  await followAddress(second, `#save=${key}`, null);
  await playStep(first);
  await mayLeave(first);
  await playStep(second);
  await until(() => second.screen.notice && second.screen.saving === 'saved');
  expect(first.screen.match.origin.key).toBe(key);
  expect(second.screen.notice).toContain('Another tab has used this save');
  await showStart(first);
  expect(first.screen.saves).toHaveLength(2);
});

test('a battle that could not be saved is left only if its user agrees', async () => {
  const confirm = vi.fn().mockReturnValueOnce(false).mockReturnValueOnce(true);
  const viewer = memoryBrowser()({ confirm });
  viewer.saves.write = () => Promise.reject(new Error('full'));
  await beginDuel(viewer);
  await showStart(viewer);
  expect(viewer.screen).toMatchObject({ mode: 'local', saving: 'failed' });
  await showStart(viewer);
  expect(viewer.screen).toMatchObject({ mode: 'start', saving: null });
});

test('the table’s window follows one side of the referee’s battle, and says when that has gone', async () => {
  const openTab = memoryBrowser();
  const referee = openTab();
  const table = openTab();
  const key = await beginDuel(referee, { refereed: true });
  await followAddress(table, `#table=${FIRST}&of=${key}`, null);
  await until(() => table.screen.feed === 'live');
  expect(table.screen).toMatchObject({ mode: 'table', viewpoints: [FIRST], play: null });
  expect(abilities(table)).toEqual(['share']);
  const shown = table.screen.cursor;
  await playStep(referee);
  await until(() => table.screen.cursor > shown);
  await showStart(referee);
  await until(() => table.screen.feed === 'lost');
  expect(table.screen.cursor).toBe(table.screen.frames.length);
});

test('a served link can do nothing until it is answered, and its line is closed on leaving', async () => {
  const line = { changes$: NEVER, faults$: NEVER, client: { points$: NEVER }, close: vi.fn() };
  const connect = vi.fn().mockReturnValue(line);
  const viewer = memoryBrowser()({ connect });
  await followAddress(viewer, `#${TOKEN}`, { served: true });
  expect(connect).toHaveBeenCalledWith(`http://127.0.0.1/#${TOKEN}`, undefined);
  expect(viewer.screen).toMatchObject({ mode: 'served', feed: 'lost', match: null });
  expect(abilities(viewer)).toEqual([]);
  expect(line.close).not.toHaveBeenCalled();
  await showStart(viewer);
  expect(line.close).toHaveBeenCalledOnce();
});
