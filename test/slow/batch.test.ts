import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runBatch, stockScenario } from '../../engine/index.ts';
import { inTurn, soon, workspace } from '../support/command.ts';

const duel = stockScenario('duel');

test('a batch is the same in one thread, on one worker, on two, and in shards', async () => {
  const { json, run, write } = workspace();
  const batch = ['batch', 'duel', '--battles', '50', '--seed', 's'];
  const expected = await runBatch(duel, { battles: 50, seed: 's' });
  for (const workers of ['1', '2']) {
    expect(await json(...batch, '--workers', workers)).toMatchObject(expected);
  }
  for (const n of [1, 2, 3])
    write(`${n}.json`, (await run(...batch, '--shard', `${n}/3`, '--json')).stdout);
  expect(await json('merge', '3.json', '1.json', '2.json')).toMatchObject(expected);

  write(
    'other.json',
    (await run('batch', 'duel', '--battles', '50', '--shard', '2/3', '--json')).stdout,
  );
  write('torn.json', '{"format":1,');
  for (const [files, message] of [
    [['1.json', '3.json'], 'Battles 16 to 32 are in none of these files'],
    [['1.json', '1.json'], 'would count twice'],
    [['1.json', 'other.json'], 'other.json: this is not of the same batch'],
    [['torn.json'], 'torn.json: this is not the whole'],
  ]) {
    expect(await run('merge', ...files)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  }
  expect(await json('merge', '1.json', '3.json', '--partial')).toMatchObject({
    battles: 33,
    planned: 50,
  });
});

test('each battle of the log can be run alone by its seed', async () => {
  const { run, json, read } = workspace();
  await run('batch', 'duel', '--battles', '3', '--bot', 'red=random', '--log', 'log.csv');
  const rows = read('log.csv').trim().split('\n').slice(1);
  expect(rows).toHaveLength(3);
  for (const [seed, winner, reason, turns] of rows.map((row) => row.split(','))) {
    expect(await json('run', 'duel', '--seed', seed, '--bot', 'red=random')).toMatchObject({
      winner,
      reason,
      turns: Number(turns),
    });
  }
});

test('Ctrl-C gives the results so far, which are those of a shorter batch', async () => {
  const { start, read, path } = workspace();
  const batch = start('batch', 'duel', '--battles', '9999999', '--log', 'log.csv', '--json');
  await soon(() => existsSync(path('log.csv')) && read('log.csv')).toContain('0/9,');
  batch.kill('SIGINT');
  const { status, stdout } = await batch.ended;
  const report = JSON.parse(stdout);
  expect([status, report.interrupted]).toEqual([130, true]);
  expect(report).toMatchObject(await runBatch(duel, { battles: report.battles }));
});

describe('reports', () => {
  const HOSTILE = `name: <script>alert(1)</script>
sides:
  - units: [{ name: '=SUM(A1) "<b>", x', design: scout, at: [0, 0] }]
  - units: [{ design: corsair, at: [4, 0] }]`;

  test('keep names as text', async () => {
    const { run, read } = workspace({ 's.yaml': HOSTILE });
    await run('batch', 's.yaml', '--battles', '5', '--csv', 'out/r.csv', '--html', 'out/r.html');
    expect(read('out/r.csv')).toContain(`,blue,"'=SUM(A1) ""<b>"", x",`);
    expect(read('out/r.html')).toContain('alert(1)');
    expect(read('out/r.html')).not.toMatch(/<script|<b>/);
  });

  test('replace the last report, but not a scenario', async () => {
    const { run, read } = workspace({
      's.yaml': HOSTILE,
      'r.csv': 'measure,side,item,total,per battle,low,high\n',
    });
    expect((await run('batch', 's.yaml', '--battles', '1', '--csv', 'r.csv')).status).toBe(0);
    expect(read('r.csv')).toMatch(/^\ufeffmeasure,side.*\nbattles,,,1,/);
    expect((await run('batch', 's.yaml', '--csv', 's.yaml')).stderr).toContain('a file being read');
    expect(read('s.yaml')).toBe(HOSTILE);
  });
});

describe('match', () => {
  test('stops by SPRT, at the same battle on any number of workers', async () => {
    const { json } = workspace();
    const [one, two] = await inTurn(
      ['1', '2'],
      async (workers) =>
        await json('match', 'duel', '--bots', 'standard,random', '--workers', workers),
    );
    expect(one).toMatchObject({ verdict: 'stronger', battles: two.battles, pairs: two.pairs });
    expect([one.battles < 200, one.score > 0.9]).toEqual([true, true]);
  });

  test('gives a bot exactly half against itself in an unequal battle, and --gate then fails', async () => {
    const { run } = workspace();
    const { status, stdout } = await run(
      ...'match convoy --bots standard,standard --battles 20 --gate --json'.split(' '),
    );
    expect(JSON.parse(stdout)).toMatchObject({ battles: 20, score: 0.5, pairs: [0, 0, 10, 0, 0] });
    expect(status).toBe(1);
  });
});

test('a sweep has a batch for each value', async () => {
  const { json, read } = workspace();
  const { points } = await json(
    ...'sweep duel --vary Vigilant.gunnery=0..4:2 --battles 60 --html s.html --csv s.csv'.split(
      ' ',
    ),
  );
  expect(points.map(({ value }) => value)).toEqual([0, 2, 4]);
  expect(points[1].hash).toBe((await runBatch(duel, { battles: 60 })).hash);
  expect(points[0].wins.blue).toBeLessThan(points[2].wins.blue);
  expect(read('s.html')).toContain('<svg');
  expect(read('s.csv').trim().split('\n')).toHaveLength(4);
});

test.each([
  ['batch duel --battles 0', 'whole number from 1'],
  ['batch duel --shard 0/2', 'like 2/4'],
  ['batch duel --queue localhost', 'takes a Redis URL'],
  ['batch duel --bot red=missing.js', 'there is no such bot'],
  ['batch duel --bot red=bot.py', 'exec:python3 bot.py'],
  ['batch duel --csv r.out --html r.out', 'two outputs'],
  ['sweep duel --vary turnLimit=5 --vary turnLimit=6', 'already varied'],
  ['sweep duel --vary turnLimit=5 --vary Magpie.tl=9 --vary Magpie.tons=9', 'at most two'],
  ['sweep duel --vary red.bot=flee,drift --bot red=novice', 'both --vary and --bot'],
  ['match duel --bots standard', 'two bots with a comma'],
  ['match duel --bots standard,novise', 'did you mean "novice"'],
  ['sweep duel --vary turnLimit=1..9999:1', 'at most 200 values'],
  ['sweep duel --vary turnLimit=0,5', 'turnLimit cannot be 0'],
])('%s is refused', async (line, message) => {
  expect(await workspace().run(...line.split(' '))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
