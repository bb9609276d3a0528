import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BIN, workspace } from '../support/command.ts';

const SCENARIO = `sides:
  - units: [{ name: Mine, design: ships/mine.yaml, at: [-9, 0], vector: [1, 0] }]
  - units: [{ design: corsair, at: [9, 0] }]
`;
const MINE = 'tl: 13\ntons: 300\nthrust: 3\nbatteries: [{ weapon: pulse-laser, guns: 3 }]\n';
const FILES = { 'game/s.yaml': SCENARIO, 'game/ships/mine.yaml': MINE };

describe('run', () => {
  test('the same seed gives the same hash in separate processes, and another seed another', () => {
    const { json } = workspace();
    const [first, again, other] = ['a', 'a', 'b'].map((seed) =>
      json('run', 'duel', '--seed', seed),
    );
    expect(again).toEqual(first);
    expect(other.hash).not.toBe(first.hash);
    expect(first).toMatchObject({
      seed: 'a',
      turns: expect.any(Number),
      reason: expect.any(String),
    });
  });

  test('picks a seed and prints it, and --bot changes a side’s captain', () => {
    const { run, json } = workspace();
    const bots = ['--bot', 'Blue=drift', '--bot', 'red=drift'];
    const [, seed, hash] = /Seed (\w+), hash (\w+)/.exec(run('run', 'duel', ...bots).stdout);
    expect(json('run', 'duel', '--seed', seed, ...bots)).toMatchObject({
      hash,
      winner: null,
      turns: 60,
    });
  });

  test('does not overwrite another battle without --force', () => {
    const { run, read } = workspace();
    const recordWith = (...args) => run('run', 'duel', '--record', 'r.jsonl', '--seed', ...args);
    recordWith('1');
    const kept = read('r.jsonl');
    expect(recordWith('2')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('--force'),
    });
    expect(recordWith('1').status).toBe(0);
    expect(read('r.jsonl')).toBe(kept);
    expect(recordWith('2', '--force').status).toBe(0);
    expect(read('r.jsonl')).not.toBe(kept);
  });

  test('killed midway, it leaves a recording that replays up to that point', async () => {
    const endless = `turnLimit: 10000\nsides: [${Array(2).fill('{ bot: drift, units: [{ design: scout, at: [0, 0] }] }')}]`;
    const { folder, json } = workspace({ 's.yaml': endless });
    const child = spawn(process.execPath, [BIN, 'run', 's.yaml', '--record', 'r.jsonl'], {
      cwd: folder,
    });
    let told = '';
    child.stdout.on(
      'data',
      (text) => (told += text).includes('Turn 20\n') && child.kill('SIGKILL'),
    );
    await once(child, 'close');
    const { turn, outcome } = json('replay', 'r.jsonl');
    expect(turn).toBeGreaterThanOrEqual(20);
    expect(outcome).toBeNull();
    expect(json('verify', 'r.jsonl')).toMatchObject({ ok: true, finished: false });
  });

  test('a user’s text cannot drive the terminal', () => {
    const { run } = workspace({ ...FILES, 'game/s.yaml': `description: "\\e[2J"\n${SCENARIO}` });
    const { stdout } = run('run', 'game/s.yaml');
    expect(stdout).toContain('\\u001b[2J');
    expect(stdout).not.toContain('\u001b');
  });
});

describe('a recording', () => {
  test('replays and verifies after its scenario and designs are deleted', () => {
    const { run, json, path } = workspace(FILES);
    const told = run('run', 'game/s.yaml', '--seed', '3', '--record', 'r.jsonl').stdout;
    rmSync(path('game'), { recursive: true });
    const { hash } = json('replay', 'r.jsonl');
    expect(told).toBe(
      `${run('replay', 'r.jsonl').stdout}\nSeed 3, hash ${hash}. Recorded in r.jsonl.\n`,
    );
    expect(json('verify', 'r.jsonl')).toMatchObject({ ok: true, finished: true, hash });
  });

  test('replays to any turn, and as any side', () => {
    const { run, json } = workspace(FILES);
    run('run', 'game/s.yaml', '--seed', '3', '--record', 'r.jsonl');
    expect(json('replay', 'r.jsonl', '--turn', '0')).toMatchObject({
      turn: 0,
      units: [{ name: 'Mine', side: 'blue', at: [-9, 0], vector: [1, 0] }, { name: 'Corsair' }],
    });
    expect(json('replay', 'r.jsonl', '--turn', '1').units[0].at).toEqual([-8, 0]);
    const { stdout } = run('replay', 'r.jsonl', '--side', 'red', '--explain');
    expect(stdout).toContain('C1');
    expect(stdout).not.toMatch(/Mine|seed/);
  });

  test('forks from any turn: the same dice give the same battle, and new dice or bots another', () => {
    const { json } = workspace();
    const { winner, turns } = json('run', 'duel', '--seed', '5', '--record', 'r.jsonl');
    const fork = (name, ...more) =>
      json('fork', 'r.jsonl', '--turn', '2', '--record', name, ...more);
    const unitsOf = (name, ...more) => json('replay', name, ...more).units;
    expect(fork('same.jsonl')).toMatchObject({ seed: '5', winner, turns });
    const { hash } = fork('other.jsonl', '--seed', 'x', '--bot', 'red=flee');
    expect(unitsOf('other.jsonl', '--turn', '2')).toEqual(unitsOf('r.jsonl', '--turn', '2'));
    expect(unitsOf('other.jsonl')).not.toEqual(unitsOf('r.jsonl'));
    expect(json('verify', 'other.jsonl')).toMatchObject({ ok: true, finished: true, hash });
  });

  test('that has been changed fails verify by its line', () => {
    const { run, read, write } = workspace();
    run('run', 'duel', '--record', 'r.jsonl');
    write('r.jsonl', read('r.jsonl').replace('"at":[-18,0]', '"at":[-17,0]'));
    expect(run('verify', 'r.jsonl')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^r\.jsonl:3: /),
    });
    expect(run('replay', 'r.jsonl').status).toBe(2);
  });
});

test('list gives the stock scenarios, designs and bots', () => {
  const { scenarios, designs, bots } = workspace().json('list');
  expect(scenarios).toContainEqual(expect.objectContaining({ id: 'duel', name: 'Patrol duel' }));
  expect(designs).toContainEqual(expect.objectContaining({ id: 'fighter', name: 'Fighter' }));
  expect(bots.map(({ id }) => id)).toEqual(['standard', 'search', 'random', 'flee', 'drift']);
});

test('odds are exact', () => {
  const { json } = workspace();
  expect(json('odds', 'task', '--difficulty', 'Difficult', '--dm', '+4').success).toBe(21 / 36);
  expect(json('odds', 'task', '--difficulty', 'simple', '--dm', '-8').success).toBe(3 / 36);
  const ships = ['--from', 'patrol-cruiser', '--at', 'patrol-cruiser', '--gunnery', '2'];
  // Margins 0 to 6 come 5, 6, 5, 4, 3, 2 and 1 ways, and do 6, 12, 30, 36, 78, 84 and 120 points.
  expect(json('odds', 'shot', ...ships, '--range', '10').batteries[0]).toMatchObject({
    weapon: 'beam-laser',
    hit: 26 / 36,
    meanDamage: 918 / 36,
  });
});

test('check reports on every file, and fails if any is bad', () => {
  const { run } = workspace({ ...FILES, 'hulk.yaml': 'tl: 9\ntons: 99\n', 'bad.yaml': 'tl: 9\n' });
  expect(run('check', 'bad.yaml', 'game/s.yaml', 'hulk.yaml')).toMatchObject({
    status: 2,
    stdout: 'game/s.yaml: a valid scenario\nhulk.yaml: a valid design\n',
    stderr:
      'bad.yaml:1: "tons" is missing\nhulk.yaml: warning: Ship has no thrust, so it cannot manoeuvre\n',
  });
});

test.each([
  [
    'run typo.yaml --record r.jsonl',
    'typo.yaml:3: unknown design "corsiar"; did you mean "corsair"?',
  ],
  ['run dule', 'unknown scenario "dule"; did you mean "duel"?'],
  ['run none.yaml', 'none.yaml: cannot be read: no such file or directory'],
  ['run duel --bot red=randum', 'did you mean "random"?'],
  ['run duel --bot random', '--bot takes SIDE=BOT'],
  ['run duel --record no/r.jsonl', 'no/r.jsonl: cannot be written'],
  ['run duel --record --explain', 'The option needs a value'],
  ['run typo.yaml --record ./typo.yaml --force', 'this is the file being read'],
  [
    'view --side red --no-open',
    '--side, --seed, --system and --after need a recording or a scenario',
  ],
  ['run duel --sed 1', "unknown option '--sed'"],
  ['replay typo.yaml', 'typo.yaml: this is not a Vectorlock recording'],
  ['verify ships', 'ships: cannot be read'],
  ['odds task --difficulty average --dm two', 'It must be a whole number'],
])('%s is bad input', (command, message) => {
  const { run, path } = workspace({
    'typo.yaml': SCENARIO.replace('corsair', 'corsiar'),
    'ships/mine.yaml': MINE,
  });
  const { status, stdout, stderr } = run(...command.split(' '), '--json');
  expect([status, JSON.parse(stdout).ok, existsSync(path('r.jsonl'))]).toEqual([2, false, false]);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});
