import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { matchers } from '../../cli/vitest.ts';
import { stockScenario } from '../../engine/index.ts';
import { ROOT, workspace } from '../support/command.ts';

const skirmish = (expected) => `name: A <b> & c
sides:
  - units: [{ name: Tern, design: scout, at: [0, 0] }]
  - units: [{ name: Skua, design: corsair, at: [4, 0] }]
expect: { battles: 20, ${expected} } # as agreed
`;

describe('vectorlock test', () => {
  test('fails when a stock ship’s drive is weakened, and shows why', async () => {
    const { run, json, read, write, path } = workspace();
    cpSync(`${ROOT}scenarios`, path('.'), { recursive: true });
    write('convoy.yaml', read('convoy.yaml').replace('corsair,', 'designs/corsair.yaml,'));
    expect((await run('test', 'convoy.yaml')).status).toBe(0);

    write('designs/corsair.yaml', read('designs/corsair.yaml').replace('thrust: 3', 'thrust: 1'));
    const { status, stdout } = await run('test', 'convoy.yaml', '--junit', 'junit.xml');
    expect(status).toBe(1);
    expect(stdout).toMatch(/red wins \d.*expected 50.0% to 75.0%. That is more than chance/);
    expect(stdout).toMatch(/red\/Nightjar +Corsair, 1G, armour 40/);
    expect(read('junit.xml')).toMatch(
      /name="win rate of red" time="[\d.]+"><failure message="red wins /,
    );
    const [, file] = /red wins.*\n.*saved as (.*)/.exec(stdout);
    expect((await json('verify', file)).ok).toBe(true);
    expect((await json('replay', file)).outcome.winner).not.toBe('red');
  });

  test('fails when a ship that relies on its armour loses it', async () => {
    const { run, read, write, path } = workspace();
    cpSync(`${ROOT}scenarios/all-hands.yaml`, path('all-hands.yaml'));
    write('all-hands.yaml', read('all-hands.yaml').replace('armour: 53', 'armour: 10'));
    const { status, stdout } = await run('test', 'all-hands.yaml');
    expect(status).toBe(1);
    expect(stdout).toMatch(/crew wins [0-3]?\d\.\d%.*expected 40.0% to 60.0%/);
  });

  test('holds a survival rate and a hash, and --update changes only the hash', async () => {
    const before = skirmish(`survival: { skua: [0.5, 1] }, hash: '0123456789abcdef'`);
    const { run, json, read } = workspace({ 'suite/s.yaml': before, 'suite/notes.json': '{}' });
    const [{ checks, report }] = (await json('test', 'suite')).scenarios;
    expect(checks.slice(3).map(({ name, ok }) => [name, ok])).toEqual([
      ['survival of red/Skua', true],
      ['hash', false],
    ]);
    expect((await run('test', 'suite', '--update')).status).toBe(0);
    expect(read('suite/s.yaml')).toBe(before.replace('0123456789abcdef', report.hash));
    expect((await run('test', 'suite')).status).toBe(0);
  });

  test('checks a hash whenever the scenario is as written, and says when it cannot', async () => {
    const { run, read } = workspace({ 's.yaml': skirmish(`hash: '0123456789abcdef'`) });
    for (const same of ['--battles 3', '--system megatraveller', '--bot red=standard'])
      expect((await run('test', 's.yaml', ...same.split(' '))).stdout).toContain(
        'and not 0123456789abcdef',
      );
    const other = await run('test', 's.yaml', '--system', 'storyteller', '--junit', 'j.xml');
    expect([other.status, other.stdout]).toEqual([
      0,
      expect.stringContaining('its hash is not checked'),
    ]);
    expect(read('j.xml')).toContain('<skipped ');
    expect((await run('test', 's.yaml', '--system', 'storyteller', '--update')).status).toBe(2);
  });

  test('updates a file in UTF-16, and says when there is no hash to update', async () => {
    const { run } = workspace({
      'wide.yaml': Buffer.from(`\uFEFF${skirmish(`hash: '0123456789abcdef'`)}`, 'utf16le'),
      'bare.yaml': skirmish(''),
    });
    expect((await run('test', '.', '--update')).stderr).toMatch(
      /^bare.yaml has no hash to update.*\n$/,
    );
    expect((await run('test', 'wide.yaml')).status).toBe(0);
  });

  test.each([
    ['[50, 95]', 'write 0.5 for 50%'],
    ['0.5', 'a least and a most'],
  ])('explains a win rate of %s', async (typed, message) => {
    const { run } = workspace({ 's.yaml': skirmish(`winRate: { blue: ${typed} }`) });
    expect((await run('check', 's.yaml')).stderr).toContain(message);
  });

  test('reports a known miss without failing, unless it is of the hash', async () => {
    const missing = (more) =>
      skirmish(`medianTurns: [90, 99], knownMisses: [median turns, hash]${more}`);
    const { run } = workspace({
      'a.yaml': missing(''),
      'b.yaml': missing(`, hash: '0123456789abcdef'`),
    });
    const { status, stdout } = await run('test', 'a.yaml');
    expect([status, stdout]).toEqual([0, expect.stringContaining('Known miss: the median length')]);
    expect((await run('test', 'b.yaml')).status).toBe(1);
  });

  test('fails on a rejected order', async () => {
    const { run, read } = workspace({
      's.yaml': skirmish(''),
      'rash.mjs': `export default () => [{ type: 'burn', unit: 'blue/Tern', burn: [9, 0] }];`,
    });
    const { status, stdout } = await run(
      'test',
      's.yaml',
      '--bot',
      'blue=rash.mjs',
      '--junit',
      'j.xml',
    );
    expect([status, stdout]).toEqual([1, expect.stringContaining('orders were rejected')]);
    expect(read('j.xml')).toContain('<testsuite name="A &#x3C;b> &#x26; c" tests="3" failures="1"');
  });

  test('goes on past a file with a mistake, and exits 2', async () => {
    const { run } = workspace({
      'a.yaml': skirmish('winRate: { bleu: [0, 1] }'),
      'b.yaml': skirmish(''),
    });
    const { status, stdout, stderr } = await run('test', '.');
    expect([status, stderr]).toEqual([2, 'a.yaml:5: unknown side "bleu"; did you mean "blue"?\n']);
    expect(stdout).toContain('1 scenario passed, and 1 failed');
  });
});

describe('the matchers', () => {
  expect.extend(matchers);

  test('pass and fail as the command does', async () => {
    const out = workspace().folder;
    await expect('duel').toHaveWinRate('blue', [0.2, 0.8], { battles: 30 });
    await expect(stockScenario('duel')).not.toMeetExpectations(
      { battles: 5, medianTurns: [1, 2] },
      { out },
    );
    await expect(
      expect('duel').toHaveWinRate('red', [0.95, 1], { battles: 30, out }),
    ).rejects.toThrow(/red wins .*expected 95.0% to 100.0%[^]*saved as .*patrol-duel-\w+\.jsonl/);
  });

  test('skip the hash under other captains, and never pass on a crash', async () => {
    const { folder: out, path } = workspace({ 's.yaml': skirmish(`hash: '0123456789abcdef'`) });
    await expect(path('s.yaml')).toMeetExpectations(undefined, { captains: { blue: () => [] } });
    const captains = { blue: () => JSON.parse('') };
    await expect(
      expect(path('s.yaml')).not.toMeetExpectations({ battles: 2 }, { captains, out }),
    ).rejects.toThrow('2 battles crashed');
  });

  test('refuse a side that is not there', async () => {
    await expect(expect('duel').toHaveWinRate('bleu', [0, 1])).rejects.toThrow('"blue"?');
  });
});
