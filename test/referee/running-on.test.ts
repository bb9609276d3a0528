import { expect, test } from 'vitest';
import { Table } from '../../cli/terminal/table.ts';
import { Game, stockScenario } from '../../engine/index.ts';
import { NEW_SITTING, runningOn } from '../../engine/recording/sitting.ts';
import { workspace } from '../support/command.ts';

const HELD_OPEN = ['ref play on', 'ref remove Magpie'];

test('running on in a battle that is held open stops after twenty quiet turns, and says why', async () => {
  const { pipe } = workspace();
  const { stdout } = await pipe(
    [...HELD_OPEN, 'ref run'],
    'play',
    'duel',
    '--referee',
    '--seed',
    '1',
  );
  expect(stdout).toContain('Nothing has happened for 20 turns, so running on stops here.');
  expect(stdout).toMatch(/Turn 19\n(?![^]*Turn 20\n)/);
});

test('Ctrl-C stops running on at the next step, and the table stays open', async () => {
  const game = Game.start(stockScenario('duel'), '1');
  const table = new Table(game, runningOn({ ...NEW_SITTING, refereed: true }, {}), null, () => {});
  game.edit({ type: 'playOn', on: true });
  game.edit({ type: 'remove', unit: 'red/Magpie' });
  const running = table.catchUp();
  table.interrupt();
  await running;
  expect([table.wait.for, table.isClosed, game.state.turn]).toEqual(['referee', false, 1]);
});

test('a fork of such a battle ends, as it has no referee to end it', async () => {
  const { pipe, json } = workspace();
  await pipe(HELD_OPEN, 'play', 'duel', '--referee', '--seed', '1');
  expect(await json('fork', 'duel.jsonl', '--turn', '0', '--record', 'f.jsonl')).toMatchObject({
    turns: 0,
    winner: 'blue',
  });
});
