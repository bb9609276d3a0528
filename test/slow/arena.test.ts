import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { omit } from 'es-toolkit';
import { expect, test } from 'vitest';
import { cutPage } from '../../engine/files/index.ts';
import { readRecording, verify } from '../../engine/index.ts';
import { BIN, inTurn, ROOT, workspace } from '../support/command.ts';

const words = (line) => line.split(' ');
const figures = (result) => omit(result, ['seconds']);
const design = (name, more) =>
  JSON.stringify({
    name,
    tl: 12,
    tons: 200,
    thrust: 2,
    batteries: [{ weapon: 'beam-laser' }],
    ...more,
  });

test('a tournament is the same on one thread, on two, and out of shards', async () => {
  const { json, run, write } = workspace();
  const line = words('tournament duel --bots random,novice,standard --battles 96');
  const one = await json(...line, '--workers', 1);
  expect(one.standings[0].name).toBe('standard');
  expect(figures(await json(...line, '--workers', 2))).toEqual(figures(one));
  for (const shard of [1, 2, 3])
    write(`${shard}.json`, (await run(...line, '--shard', `${shard}/3`)).stdout);
  expect(figures(await json('merge', '3.json', '1.json', '2.json'))).toEqual(figures(one));
  expect((await run('merge', '1.json', '3.json')).stderr).toContain('Shard 2/3 is in none');
});

test('a gate fails for a bot that has fallen, and says how its habits differ', async () => {
  const { run } = workspace();
  const line = words('tournament --bots standard,novice,drift --battles 48 --workers 1 --gate');
  const [passed, failed, second] = await inTurn(
    [['standard'], ['drift'], ['novice', '--place', 2]],
    (more) => run(...line, ...more),
  );
  expect([passed.status, failed.status, second.status]).toEqual([0, 1, 0]);
  expect(failed.stdout).toMatch(
    /drift has fallen below standard and novice[^]*drift burns 0.0G a turn/,
  );
});

test('designs of a folder are ranked as squadrons, and their names stay text', async () => {
  const name = '=<b>"Q"</b>';
  const { json, read } = workspace({
    'ships/a.json': design(name, { cost: 10e6 }),
    'ships/b.json': design('Dear', { cost: 30e6 }),
  });
  const { standings, squadrons } = await json(
    ...words(
      'tournament --designs ships --budget MCr35 --battles 8 --workers 1 --html t.html --csv t.csv',
    ),
  );
  expect([standings[0].name, squadrons.map(({ ships }) => ships)]).toEqual([name, [3, 1]]);
  expect(read('t.html')).not.toContain('<b>');
  expect(read('t.html')).toContain('href="./t-battles.html?battle=0"');
  expect(read('t.csv')).toContain(`\n1,"'=<b>""Q""</b>",`);
  const recording = readRecording(JSON.parse(cutPage(read('t-battles.html'))[1]).recordings[0]);
  expect(verify(recording).ok).toBe(true);
});

test.each([
  ['--bots standard', 'from 2 to 50 entrants'],
  ['duel', 'Say what to rank'],
  ['--designs scout,corsair --budget 5', 'has no "cost"'],
  ['--bots standard,flee,drift --battles 4', 'must be from 6'],
  ['--bots standard,flee --gate fle', 'did you mean "flee"'],
  ['--bots standard,flee --gate flee --place 2', 'could never fail'],
  ['starport-shootout --designs scout,corsair', 'no ship in space'],
])('tournament %s is refused', async (line, message) => {
  const { status, stderr } = await workspace().run('tournament', ...words(line));
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a sweep changes a design before it changes anything in it', async () => {
  const { points } = await workspace().json(
    ...words(
      'sweep duel --vary Vigilant.armour=5,90 --vary Vigilant.design=corsair --battles 4 --workers 1',
    ),
  );
  expect(points[0].hash).not.toBe(points[1].hash);
});

test('a sweep of a word and a number is a heat map', async () => {
  const { json, read } = workspace();
  const { points } = await json(
    ...words(
      'sweep duel --vary Vigilant.design=scout,corsair --vary Magpie.gunnery=0,4 --battles 4 --workers 1 --html s.html',
    ),
  );
  expect(points.map(({ values }) => values.join())).toEqual([
    'scout,0',
    'scout,4',
    'corsair,0',
    'corsair,4',
  ]);
  expect(read('s.html').match(/background: hsl/g)).toHaveLength(8);
});

const program = (
  think,
) => `const lines = require('readline').createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  const ask = (question) => (console.log(JSON.stringify(question)), next());
  (async () => { for (;;) { await next(); console.log(JSON.stringify(await (${think})())); } })();`;

test('a program that asks what standard would do fights standard’s very battles, and outlives a bad question', async () => {
  const { json } = workspace({
    'asking.cjs': program(
      `async () => (await ask({ ask: 'nonsense' })).error && (await ask({ ask: 'standard' })).answer`,
    ),
  });
  const [asking, calling] = await inTurn(['exec:node asking.cjs', 'standard'], (bot) =>
    json(...words('batch duel --battles 3 --workers 1 --bot'), `red=${bot}`),
  );
  expect([asking.hash, asking.reasons.forfeit]).toEqual([calling.hash, undefined]);
});

test('the time that questions take counts against the bot that asks them', async () => {
  const { json } = workspace({
    'greedy.cjs': program(
      `async () => { if (process.hasBegun) for (;;) await ask({ ask: 'playouts', candidates: [[]], playouts: 1500 }); process.hasBegun = true; return []; }`,
    ),
    'idle.cjs': program('() => []'),
  });
  const { wins } = await json(
    ...words('batch duel --battles 1 --workers 1 --bot-timeout 1'),
    ...['--bot', 'blue=exec:node greedy.cjs', '--bot', 'red=exec:node idle.cjs'],
  );
  expect(wins).toEqual({ blue: 0, red: 1 });
});

test('env answers a list with a list, and lives through lines that make no sense', async () => {
  const lines = ['{', 'null', '[{"ask":"reset"},{"ask":"step","battle":9}]', '{"ask":"step"}'];
  const { stdout } = await workspace().pipe(lines, 'env', 'duel');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { error: 'the line is not JSON' },
    { error: expect.any(String) },
    [{ answer: { phase: 'sensors' } }, { error: expect.any(String) }],
    { answer: { phase: 'movement', sides: { red: { view: { side: 'red' } } } } },
  ]);
});

test.runIf(process.env.CI || spawnSync('python3', ['-V']).status === 0)(
  'the Python examples play',
  async () => {
    const example = (file) => join(ROOT, 'examples', file);
    const { stdout, stderr } = spawnSync(
      'python3',
      [example('vectorlock_env.py'), process.execPath, BIN],
      { encoding: 'utf8' },
    );
    expect([stderr, stdout]).toEqual([
      '',
      expect.stringMatching(/^Rewards: \{'blue\/Vigilant': -?[01]\}/),
    ]);
    const { json } = workspace({ 'steady.py': readFileSync(example('steady.py'), 'utf8') });
    const result = await json(
      'match',
      'duel',
      '--bots',
      'exec:python3 steady.py,drift',
      '--battles',
      2,
    );
    expect(result).toMatchObject({ wins: 2, forfeits: 0, rejectedOrders: 0 });
  },
);
