import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  linkSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BIN, inTurn, ROOT, workspace } from '../support/command.ts';
import { kept } from '../support/kept.ts';

// A file is replaced whole or not at all, and never if it is an input or somebody else's.

const FILES = {
  's.yaml': `turnLimit: 1
sides:
  - units: [{ design: ships.txt, at: [0, 0], crew: hands.yaml }]
  - units: [{ design: scout, at: [9, 0] }]
expect: { battles: 1, hash: '0000000000000000' }
${'# A long note, written by hand.\n'.repeat(100)}`,
  'ships.txt': kept('profile.txt'),
  'hands.yaml': 'crew: [{ station: marine }]',
  'notes.md': 'My notes',
  'roster.csv': 'name,rank\n',
};
const BATCH = 'batch s.yaml --battles 1 --workers 1';

async function folder() {
  const made = workspace(FILES);
  await made.run('run', 's.yaml', '--seed', '1', '--record', 'r.jsonl');
  symlinkSync('r.jsonl', made.path('link.html'));
  linkSync(made.path('s.yaml'), made.path('twin.txt'));
  const contents = () =>
    Object.fromEntries(readdirSync(made.folder).map((name) => [name, made.read(name)]));
  return { ...made, contents };
}

test.each([
  [`${BATCH} --csv roster.csv`, 'not an earlier report'],
  [`${BATCH} --html notes.md`, 'not an earlier report'],
  [`${BATCH} --log roster.csv`, 'not an earlier report'],
  ['test s.yaml --junit notes.md', 'not an earlier report'],
  ['sweep s.yaml --vary turnLimit=1 --csv roster.csv', 'not an earlier report'],
  [`${BATCH} --csv ships.txt --force`, 'a file being read'],
  [`${BATCH} --csv s.yaml --force`, 'a file being read'],
  [`${BATCH} --log twin.txt --force`, 'a file being read'],
  ['test s.yaml --junit s.yaml --force', 'a file being read'],
  ['run s.yaml --record hands.yaml --force', 'a file being read'],
  ['run s.yaml --record x --page ./x --force', 'two outputs'],
  ['view r.jsonl --out link.html --force --no-open', 'a file being read'],
  ['aftermath r.jsonl --out link.html --force', 'a file being read'],
  ['fork r.jsonl --turn 0 --record link.html --force', 'a file being read'],
  ['crew ships.txt#1 --out ships.txt --force', 'a file being read'],
  ['import ships.txt --out ships.txt --force', 'a file being read'],
  ['crew scout --out .', 'this is a folder'],
])('%s is refused, and changes no file', async (line, message) => {
  const { run, contents } = await folder();
  const before = contents();
  expect(await run(...line.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(contents()).toEqual(before);
});

test.each([
  `${BATCH} --csv a --html b --log c`,
  'sweep s.yaml --vary turnLimit=1 --battles 1 --workers 1 --csv a --html b',
  'test duel --battles 1 --workers 1 --bot red=flee --junit a',
])('%s replaces its own reports', async (line) => {
  const { run, read } = workspace(FILES);
  await run(...line.split(' '));
  expect((await run(...line.split(' '))).stderr).not.toContain('--force');
  expect(read('a')).not.toBe('');
});

test('a file that is replaced keeps its links and who may read it', async () => {
  const { run, read, path } = workspace(FILES);
  symlinkSync('notes.md', path('link'));
  chmodSync(path('notes.md'), 0o600);
  await run('crew', 'scout', '--out', 'link', '--force');
  expect([read('notes.md'), statSync(path('notes.md')).mode & 0o777]).toEqual([
    expect.stringContaining('kind: crew'),
    0o600,
  ]);
});

test('the viewer goes to the same place each time, and a side’s page to its own', async () => {
  const { json, path } = workspace();
  const pages = await inTurn(
    [[], ['duel'], ['duel', '--seed', '1', '--side', 'red']],
    async (args) => (await json('view', ...args, '--no-open')).page,
  );
  expect(pages).toEqual(
    ['viewer', 'viewer', 'side-red'].map((name) => path(`Vectorlock/${name}.html`)),
  );
});

describe.runIf(existsSync('/dev/full'))('when the disk is full', () => {
  const inShell = (cwd, script) =>
    spawnSync('sh', ['-c', script, process.execPath, BIN], { cwd, encoding: 'utf8' });

  test.each([
    'test s.yaml --update --workers 1',
    'aftermath r.jsonl --out notes.md --force',
    'run s.yaml --record notes.md --force',
  ])('%s leaves the old file whole', async (line) => {
    const { folder: cwd, contents } = await folder();
    const before = contents();
    const { status, stderr } = inShell(cwd, `ulimit -f 1; "$0" "$1" ${line}`);
    expect([status, stderr, contents()]).toEqual([
      2,
      expect.stringContaining('cannot be written: file too large'),
      before,
    ]);
  });

  test.each(['list >/dev/full', 'crew scout --out /dev/full'])('%s says so in a line', (line) => {
    expect(inShell(workspace().folder, `"$0" "$1" ${line}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^.* cannot be written: no space left on device\n$/),
    });
  });
});

test('a report holds nothing that XML forbids or a terminal obeys', async () => {
  const sides = ['a]]>b', 'c\uffff'].map((name) => ({
    units: [{ name, design: 'scout', at: [0, 0] }],
  }));
  const { run, read } = workspace({
    's.json': JSON.stringify({ turnLimit: 1, sides, expect: { battles: 1, medianTurns: [5, 6] } }),
  });
  await run('test', 's.json', '--workers', '1', '--junit', 'j.xml');
  await run('batch', 's.json', '--workers', '1', '--seed', '\u001b[31m', '--log', 'log.csv');
  expect(read('j.xml')).toContain('a]]&gt;b');
  expect(read('j.xml')).not.toMatch(/\]\]>|\uffff|<testcase (?![^>]*time=)/);
  expect(read('log.csv')).toContain('\\u001b[31m/0');
});

test('the command and the page carry the licences of what they bundle', () => {
  const built = (name) => readFileSync(join(ROOT, 'dist', name), 'utf8');
  for (const name of ['commander', 'zod', 'immer', 'yaml', 'rxjs'])
    expect(built('cli-licences.txt')).toContain(`Name: ${name}\n`);
  expect(/<script id="licences"[^]*?<\/script>/.exec(built('viewer.html'))[0]).toMatch(
    /pixi\.js[^]*Permission is hereby granted/,
  );
});
