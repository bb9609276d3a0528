import { describe, expect, test } from 'vitest';
import { loadPolicy, stockScenario, train } from '../../engine/index.ts';
import { workspace } from '../support/command.ts';

const SHORT = ['first-battle', '--battles', '300', '--seed', 'a'];

describe('vectorlock train', () => {
  test('gives the same bot on any number of cores and in the library, and that bot can be named', async () => {
    const { run, json, read } = workspace();
    const one = await json('train', ...SHORT, '--out', 'one.json', '--workers', '1');
    const { stdout } = await run('train', ...SHORT, '--out', 'two.json', '--workers', '2');
    expect(read('two.json')).toBe(read('one.json'));
    expect(stdout).toMatch(/It fights at about \d+ hex[^]*Paints +\d+% +\d+%/);
    expect(stdout).toMatch(`${one.score.toFixed(2)}      ${one.baseline.toFixed(2)}`);

    const { policy, reply } = await train(stockScenario('first-battle'), {
      battles: 300,
      seed: 'a',
    });
    expect(policy).toEqual(loadPolicy({ file: 'one.json', content: read('one.json') }));
    expect(reply.score.rate).toBe(one.score);

    const batch = await json('batch', 'duel', '--bot', 'red=one.json', '--battles', '10');
    expect([batch.battles, batch.rejectedOrders, batch.crashes]).toEqual([10, 0, 0]);
    const match = await json('match', 'duel', '--bots', 'one.json,drift', '--battles', '10');
    expect(match.score).toBe(1);
  });

  test('finds out a house rule that is broken', async () => {
    // `standard` has learned to change its actions from turn to turn, and here it pays to repeat them.
    const { json } = workspace({
      'broken.yaml': `houseRules:
  - action-stations
  - jinking: { missiles: { homing: 0, eachG: 0 } }
    actions:
      strain: { dm: 4 }
      overcharge: { difficulty: simple, penetrationPercent: 100, gains: [{ from: 0, damagePercent: 300, dice: 1 }] }
sides:
  - { id: blue, units: [{ design: patrol-cruiser, at: [0, 0] }] }
  - { id: red, units: [{ design: patrol-cruiser, at: [14, 0] }] }`,
    });
    const found = await json('train', 'broken.yaml', '--battles', '3000', '--out', 'bot.json');
    expect(found.gainInterval[0]).toBeGreaterThan(0);
  });

  test('learns against a program', async () => {
    const { json } = workspace({ 'idle.mjs': 'export default () => [];' });
    const found = await json(
      ...['train', 'first-battle', '--against', 'idle.mjs', '--battles', '10', '--out', 'b.json'],
    );
    expect(found.score).toBeGreaterThan(0.9);
  });

  test.each([
    [['starport-shootout', '--out', 'new.json'], 'Only fights between ships are learned'],
    [['duel', '--side', 'bleu', '--out', 'new.json'], 'did you mean "blue"?'],
    [['duel', '--out', 'bot.txt'], 'must end in .json'],
    [['duel', '--out', 'kept.json'], 'already there'],
    [['duel', '--against', 'quits.mjs', '--out', 'new.json'], 'a bot that forfeits'],
  ])('refuses %j before it trains', async (args, message) => {
    const { run, read } = workspace({ 'kept.json': '{}', 'quits.mjs': 'export default () => 3;' });
    const { status, stderr } = await run('train', ...args);
    expect([status, stderr, read('kept.json')]).toEqual([
      2,
      expect.stringContaining(message),
      '{}',
    ]);
  });
});
