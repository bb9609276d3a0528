import { describe, expect, test } from 'vitest';
import { Game } from '../../engine/index.ts';
import {
  canUndo,
  NEW_SITTING,
  playNext,
  redone,
  undone,
  waitOf,
  withOrders,
  withRestRolled,
  withStanding,
  withThrow,
} from '../../engine/recording/sitting.ts';
import { fleets, ship } from '../support/situation.ts';
import { person, skirmish } from '../support/skirmish.ts';

const SHIPS = fleets({ sees: 'none', blue: [ship('A', [0, 0])], red: [ship('B', [10, 0])] });
const start = (seats = { blue: 'person', red: 'person' }) => Game.start(SHIPS, 's', seats);
const REFEREED = { ...NEW_SITTING, refereed: true };

test('a battle that is over waits for nothing, not even its referee', () => {
  const game = start();
  game.edit({ type: 'end', winner: null });
  expect(waitOf(game, REFEREED)).toEqual({ for: 'nothing' });
});

describe('a standing order', () => {
  const lock = (unit, ...targets) => ({ type: 'lock', unit, targets });
  const standing = (...orders) =>
    orders.reduce((sitting, order) => withStanding(sitting, 'blue', order), NEW_SITTING).standing;

  test('replaces the same ship’s last of its kind', () => {
    expect(standing(lock('blue/A', 'C1'), lock('blue/F', 'C1'), lock('blue/A', 'C2'))).toEqual({
      blue: [lock('blue/F', 'C1'), lock('blue/A', 'C2')],
    });
  });

  test('is cleared by a lock on nothing', () => {
    expect(standing(lock('blue/A', 'C1'), lock('blue/A'))).toEqual({ blue: [] });
  });
});

test('rolling the rest keeps the throws made, and leaves the others to the battle’s dice', () => {
  const [game, asked] = [start(), { ...NEW_SITTING, tableDice: ['blue', 'red'] }];
  const rolled = withRestRolled(game, withThrow(asked, waitOf(game, asked).wanted, [1, 1]));
  expect(rolled.thrown.map(({ actor, faces }) => [actor, faces])).toEqual([
    ['blue/A', [1, 1]],
    ['red/B', null],
  ]);
  expect(waitOf(game, rolled)).toBeUndefined();
});

describe('undo and redo', () => {
  test('have something to take back once an order or a throw is in', () => {
    const sittings = [
      NEW_SITTING,
      REFEREED,
      withOrders(NEW_SITTING, 'blue', []),
      withThrow(NEW_SITTING, { actor: 'blue/A', purpose: 'sweep' }, null),
    ];
    const game = start();
    expect(sittings.map((sitting) => canUndo(game, sitting))).toEqual([false, false, true, true]);
    expect(undone(game, NEW_SITTING)).toEqual({ sitting: NEW_SITTING, drafts: {} });
  });

  test('reach a step that nobody decided only for a referee', () => {
    const game = start({});
    game.play();
    expect([NEW_SITTING, REFEREED].map((sitting) => canUndo(game, sitting))).toEqual([false, true]);
  });

  test.each([
    ['a player', NEW_SITTING, 3],
    ['a referee', REFEREED, 2],
  ])('go by decisions or by steps for %s', (_, sitting, steps) => {
    // The note is the only decision, as bots have both sides.
    const game = start({});
    game.play();
    game.edit({ type: 'note', text: 'Here.' });
    game.play();
    while (game.frames.length > 1) undone(game, sitting);
    expect([redone(game, { ...sitting, pace: 'running' }), game.frames.length]).toEqual([
      sitting,
      steps,
    ]);
  });
});

test('running on stops when somebody first comes into sight, and not as they move on', () => {
  const scenario = skirmish({
    map: '..#...',
    blue: [person('A', 0)],
    red: [person('B', 5, { flying: true })],
  });
  const game = Game.start(scenario, 's', { blue: 'person', red: 'person' });
  const fly = (column) => {
    while (game.state.phase !== 'move') game.play({ blue: [], red: [] });
    const given = { blue: [], red: [{ type: 'move', unit: 'red/B', to: [column, 0] }] };
    return playNext(game, { ...REFEREED, given, pace: 'running' }).pace;
  };
  expect([4, 3, 1, 0].map(fly)).toEqual(['running', 'running', 'stopped', 'running']);
});
