import { expect, test } from 'vitest';
import { readRecording } from '../../engine/index.ts';
import { workspace } from '../support/command.ts';
import { RAILGUN } from '../support/ships.ts';

const FILES = {
  'our rules.yaml': RAILGUN,
  'rail.yaml': RAILGUN,
  'fast.yaml': 'missiles: { thrust: 9 }',
  'gunboat.yaml': 'tl: 12\ntons: 300\nthrust: 4\nbatteries: [{ weapon: railgun, guns: 3 }]',
  'raid.yaml': `turnLimit: 4
expect: { battles: 2, hash: '0123456789abcdef' }
sides:
  - units: [{ name: Anvil, design: gunboat.yaml, at: [0, 0] }]
  - units: [{ name: Mark, design: patrol-cruiser, at: [5, 0] }]
`,
};

const RAIL = ['--house-rules', 'rail.yaml'];
const FEW = '--battles 2 --workers 1';
const SIDES = `sides:
  - units: [{ design: scout, at: [0, 0] }]
  - units: [{ design: scout, at: [5, 0] }]
`;

test.each([
  'run raid.yaml',
  'play raid.yaml --side blue',
  'view raid.yaml --no-open --out page.html',
  `batch raid.yaml ${FEW}`,
  `test raid.yaml ${FEW}`,
  `match raid.yaml --bots standard,drift ${FEW}`,
  `sweep raid.yaml --vary houseRules.weapons.railgun.damage=9 ${FEW}`,
  'check raid.yaml',
  'check gunboat.yaml',
  'odds shot --from gunboat.yaml --at scout --range 5',
  'crew gunboat.yaml',
  'import gunboat.yaml',
])('%s knows a weapon only by --house-rules', async (command) => {
  const { pipe } = workspace(FILES);
  expect(await pipe([], ...command.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('gunboat.yaml:4: unknown weapon "railgun"'),
  });
  expect(await pipe([], ...command.split(' '), ...RAIL)).toMatchObject({ status: 0 });
});

test('a scenario’s paths are from its folder, and the option’s from the working one', async () => {
  const { run, read } = workspace({
    ...FILES,
    'war/fast.yaml': 'missiles: { thrust: 7, salvos: 2 }',
    'war/s.yaml': `houseRules: [fast.yaml, as-written]\nturnLimit: 1\n${SIDES}`,
  });
  const options = '--house-rules fast.yaml --house-rules Action-Stations --record r.jsonl';
  await run('run', 'war/s.yaml', ...options.split(' '));
  const { missiles, jinking } = readRecording(read('r.jsonl')).scenario.rules;
  expect([missiles.thrust, missiles.salvos, jinking.on]).toEqual([9, 2, true]);
});

test('odds shot has the bands of its house rules', async () => {
  const { json } = workspace({ 'near.yaml': 'bands: { short: 9 }' });
  const shot = 'odds shot --from scout --at scout --range 9'.split(' ');
  expect((await json(...shot)).band).toBe('medium');
  expect((await json(...shot, '--house-rules', 'near.yaml')).band).toBe('short');
});

test('shards carry them to the merged report’s hint, and do not merge with others', async () => {
  const { run, write, read } = workspace(FILES);
  const shard = async (name, part, ...options) => {
    const batch = `batch raid.yaml ${FEW} --json --shard ${part}`.split(' ');
    write(name, (await run(...batch, '--house-rules', 'our rules.yaml', ...options)).stdout);
  };
  await shard('1.json', '1/2');
  await shard('2.json', '2/2');
  await shard('other.json', '2/2', '--house-rules', 'fast.yaml');
  const { stdout } = await run('merge', '1.json', '2.json', '--html', 'r.html');
  expect(stdout).toContain("run, with --house-rules 'our rules.yaml' and the same bots.");
  expect(read('r.html')).toMatch(/run, with --house-rules \S+our rules\.yaml/);
  expect((await run('merge', '1.json', 'other.json')).stderr).toContain('not of the same batch');
});

test('test holds a scenario to its hash only under its own rules', async () => {
  const own = `turnLimit: 2\nexpect: { battles: 2, hash: '0123456789abcdef' }\n${SIDES}`;
  const { run, read } = workspace({ ...FILES, 'own.yaml': own });
  const under = (rules, ...rest) =>
    run('test', 'own.yaml', '--workers', 1, '--house-rules', rules, ...rest);
  expect(await under('as-written')).toMatchObject({ status: 1 });
  expect(await under('fast.yaml')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('its hash is not checked'),
  });
  expect((await under('fast.yaml', '--update')).stderr).toContain('--update needs');
  expect(read('own.yaml')).toBe(own);
});

test('test passes over house rules in a folder, and tells a mistake in the option once', async () => {
  const { run, json } = workspace({ 'war/rail.yaml': RAILGUN, 'war/s.yaml': SIDES });
  const { scenarios } = await json('test', 'war', ...FEW.split(' '));
  expect(scenarios.map(({ file }) => file)).toEqual(['war/s.yaml']);
  expect(await run('test', '--house-rules', 'as-writen')).toEqual({
    status: 2,
    stdout: '',
    stderr: 'unknown house rules "as-writen"; did you mean "as-written"?\n',
  });
});

test.each([
  'run duel --house-rules fast.yaml --record fast.yaml',
  'run named.yaml --page fast.yaml',
  'play duel --side blue --house-rules fast.yaml --record fast.yaml',
  'view duel --no-open --house-rules fast.yaml --out fast.yaml',
  `batch duel ${FEW} --house-rules fast.yaml --log fast.yaml`,
  `test duel ${FEW} --house-rules fast.yaml --junit fast.yaml`,
  `test named.yaml ${FEW} --junit fast.yaml`,
  'crew scout --house-rules fast.yaml --out fast.yaml',
  'import scout --house-rules fast.yaml --out fast.yaml',
])('%s does not write over them', async (command) => {
  const { run, read } = workspace({ ...FILES, 'named.yaml': `houseRules: fast.yaml\n${SIDES}` });
  const { stderr } = await run(...command.split(' '), '--force');
  expect([stderr, read('fast.yaml')]).toEqual([
    expect.stringContaining('fast.yaml: this is a file being read'),
    FILES['fast.yaml'],
  ]);
});

test.each(['play', 'view', 'check'])('%s refuses them with a recording', async (command) => {
  const { run } = workspace(FILES);
  await run('run', 'raid.yaml', ...RAIL, '--record', 'r.jsonl');
  expect(await run(command, 'r.jsonl', ...RAIL)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^r\.jsonl: a recording has .*--house-rules.* cannot apply\n$/),
  });
});

test('a ship with a house-rule weapon follows on to the next battle', async () => {
  const { run, read } = workspace({
    ...FILES,
    'next.yaml': `houseRules: [action-stations, rail.yaml]
turnLimit: 1
sides:
  - units: [{ name: Anvil, at: [0, 0] }]
  - units: [{ design: scout, at: [90, 0] }]
`,
    'far.yaml': FILES['raid.yaml'].replace('[5, 0]', '[150, 0]'),
  });
  await run('run', 'far.yaml', ...RAIL, '--seed', 1, '--record', '1.jsonl');
  await run('aftermath', '1.jsonl', '--out', 'left.yaml');
  await run(
    ...'run next.yaml --after left.yaml --house-rules fast.yaml --record 2.jsonl'.split(' '),
  );
  const { rules, sides } = readRecording(read('2.jsonl')).scenario;
  expect([sides[0].units[0].design.batteries[0].weapon, rules.missiles.thrust]).toEqual([
    'railgun',
    9,
  ]);
  expect(await run('check', 'left.yaml', ...RAIL)).toMatchObject({ status: 0 });
});

test('check takes a house-rules file or a stock set, and list has the sets', async () => {
  const { run, json } = workspace({ ...FILES, 'more.yaml': 'weapons: { railgun: { damage: 5 } }' });
  expect((await run('check', 'rail.yaml', 'as-written')).stdout).toBe(
    'rail.yaml: a valid house-rules file\nas-written: a valid house-rules file\n',
  );
  expect((await run('check', 'more.yaml')).stderr).toContain('more.yaml:1: unknown weapon');
  expect((await json('check', 'more.yaml', ...RAIL)).files).toMatchObject([
    { kind: 'house-rules', ok: true },
  ]);
  expect((await run('list')).stdout).toMatch(/^House rules\n +action-stations +Jinking/m);
  expect((await json('list')).houseRules.map(({ id }) => id)).toEqual([
    'action-stations',
    'as-written',
  ]);
});
