import { expect, test } from 'vitest';
import { Game, stockScenario } from '../../engine/index.ts';
import {
  NEW_SITTING,
  playNext,
  undone,
  waitOf,
  withEdit,
  withOrders,
  withThrow,
} from '../../engine/recording/sitting.ts';

/** A table round a game. `go` plays until somebody is needed, and says when and for what. */
function seated(id, seats, arrangements) {
  const game = Game.start(stockScenario(id), '5', seats);
  const table = { game, sitting: { ...NEW_SITTING, refereed: true, ...arrangements } };
  table.go = (changes) => {
    table.sitting = { ...table.sitting, ...changes };
    while (!waitOf(game, table.sitting)) table.sitting = playNext(game, table.sitting);
    table.wait = waitOf(game, table.sitting);
    return `${game.state.turn} ${game.state.phase}: ${table.wait.for}`;
  };
  return table;
}

const stops = ({ go }, pace, count) => Array.from({ length: count }, () => go({ pace }));

test('a referee is asked before each turn, or before every phase', () => {
  expect(seated('duel').go()).toBe('0 sensors: referee');
  expect(stops(seated('duel'), 'released', 2)).toEqual([
    '1 movement: referee',
    '2 movement: referee',
  ]);
  expect(stops(seated('duel', {}, { pausesEveryPhase: true }), 'released', 4)).toEqual(
    ['movement', 'fire', 'missiles', 'sensors'].map((phase) => `1 ${phase}: referee`),
  );
});

test('running on stops after the first step with a new contact or a shot, and no sooner', () => {
  const table = seated('gas-giant');
  const isNews = ({ events }) =>
    events.some(
      ({ type, had }) =>
        ['ShotFired', 'FlightLaunched'].includes(type) ||
        (type === 'ContactChanged' && had === 'none'),
    );
  for (let run = 0; run < 2; run++) {
    const played = table.game.frames.length;
    table.go({ pace: 'running' });
    const fresh = table.game.frames.slice(played);
    expect(fresh.findIndex(isNews)).toBe(fresh.length - 1);
  }
  expect(table.game.state.turn).toBeGreaterThan(1);
});

test('running on flies a person’s ship, but stops before it would open fire', () => {
  const table = seated('duel', { blue: 'person' });
  expect(stops(table, 'running', 2).at(-1)).toMatch(/fire: orders/);
  expect(table.game.state.units[0].at).not.toEqual([-20, 0]);
});

test('undo takes back a throw, then the orders, and then a step', () => {
  const table = seated('duel', { blue: 'person', red: 'person' }, { tableDice: ['blue'] });
  const undo = () => {
    const { sitting, drafts } = undone(table.game, table.sitting);
    return [table.go(sitting), drafts];
  };
  table.go({ pace: 'released' });
  const first = table.wait.wanted;
  table.go(withThrow(table.sitting, first, [1, 1]));
  expect(table.wait.wanted).not.toEqual(first);
  undo();
  expect(table.wait.wanted).toEqual(first);

  expect(table.go({ tableDice: [] })).toBe('1 movement: orders');
  const burn = [{ type: 'burn', unit: 'blue/Vigilant', burn: [1, 0] }];
  table.go(withOrders(table.sitting, 'blue', burn));
  expect(table.wait.side).toBe('red');
  expect(undo()).toEqual(['1 movement: orders', { blue: burn }]);
  expect(undo()[0]).toBe('0 sensors: referee');
});

test('an edit hands back the orders already given, as drafts', () => {
  const table = seated('duel', { blue: 'person', red: 'person' });
  table.go({ pace: 'released' });
  const burn = [{ type: 'burn', unit: 'blue/Vigilant', burn: [1, 0] }];
  table.go(withOrders(table.sitting, 'blue', burn));
  const { sitting, drafts } = withEdit(table.game, table.sitting, { type: 'playOn', on: true });
  table.go(sitting);
  expect([table.wait.side, drafts]).toEqual(['blue', { blue: burn }]);
});

test('a note keeps the throws made so far, and any other edit says that it voids them', () => {
  const table = seated('duel', {}, { tableDice: ['blue'] });
  table.go({ pace: 'released' });
  table.go(withThrow(table.sitting, table.wait.wanted, [6, 6]));
  const after = (edit) => withEdit(table.game, table.sitting, edit);
  expect(after({ type: 'note', text: 'Wait.' })).toMatchObject({
    sitting: table.sitting,
    voided: 0,
  });
  expect(after({ type: 'playOn', on: true })).toMatchObject({ sitting: { thrown: [] }, voided: 1 });
});
