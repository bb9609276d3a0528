import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runBatch, stockScenario } from '../../engine/index.ts';
import { inTurn, ROOT, soon, workspace } from '../support/command.ts';

const LIBRARY = JSON.stringify(new URL('../../dist/index.js', import.meta.url).href);
const batchWith = (bot, ...more) => [
  ...['batch', 'duel', '--battles', '3', '--workers', '1', '--bot', `red=${bot}`],
  ...more,
];

test('a module plays from a copy of its view, may print, and has the same dice on any worker', async () => {
  const { json } = workspace({
    'my bot.mjs': `import { BOTS } from ${LIBRARY};
      export default async (view, die) => {
        console.log('thinking');
        const orders = BOTS.random.play(structuredClone(view), die);
        view.units[0].at = [999, 999];
        return orders;
      };`,
  });
  const [one, two] = await inTurn(
    ['1', '2'],
    async (n) => await json(...batchWith('my bot.mjs', '--workers', n)),
  );
  expect(one).toMatchObject({ hash: two.hash, rejectedOrders: 0, crashes: 0 });
  expect(one.reasons.forfeit).toBeUndefined();
  expect(one.gunnery.some(({ side, attacks }) => side === 'red' && attacks > 0)).toBe(true);
});

test('a program that gives no orders is the drift bot', async () => {
  const { json } = workspace({
    'idle.cjs': `require('readline').createInterface({ input: process.stdin })
      .on('line', () => process.stdout.write('[]\\r\\n'));`,
  });
  const drifting = await runBatch(stockScenario('duel'), {
    battles: 3,
    captains: { red: () => [] },
  });
  expect((await json(...batchWith('exec:node idle.cjs'))).hash).toBe(drifting.hash);
});

test('a program is sent the rules every time, or only once if it says that it keeps them', async () => {
  const { json, read } = workspace({
    'idle.cjs': `const keepsRules = process.argv[2] === 'lean';
      require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
        require('fs').appendFileSync(process.argv[2], 'rules' in JSON.parse(line).view ? 'R' : '-');
        console.log(JSON.stringify(keepsRules ? { orders: [], keepsRules } : []));
      });`,
  });
  const [plain, lean] = await inTurn(['plain', 'lean'], (manner) =>
    json(...batchWith(`exec:node idle.cjs ${manner}`)),
  );
  expect([lean.hash, read('plain'), read('lean')]).toEqual([
    plain.hash,
    expect.stringMatching(/^R{9,}$/),
    expect.stringMatching(/^R-{8,}$/),
  ]);
});

test.each([
  ['bot.js', `import { BOTS } from 'vectorlock'; export default BOTS.drift.play;`],
  ['bot.mjs', `import { BOTS } from 'vectorlock'; export default BOTS.drift.play;`],
  ['bot.ts', 'export default (view: { turn: number }): never[] => [];'],
  ['bot.js', 'module.exports = () => [];'],
])('%s plays in a commonjs project that has not installed the package: %s', async (file, code) => {
  const { json } = workspace({ 'package.json': '{ "type": "commonjs" }', [file]: code });
  const report = await json(...batchWith(file, '--battles', '1'));
  expect([report.battles, report.examples.forfeit]).toEqual([1, undefined]);
});

test('a bot that does not parse is told where', async () => {
  const { json } = workspace({ 'bot.js': 'export default () => {\n  return [;\n};' });
  const report = await json(...batchWith('bot.js', '--battles', '1'));
  expect(report.examples.forfeit.detail).toMatch(/Unexpected token.*bot\.js:2/);
});

test('a program that reads its input in a Windows code page gets names unharmed', async () => {
  const { json } = workspace({
    's.yaml': `turnLimit: 1
sides:
  - { id: red, units: [{ name: Señor, design: scout, at: [0, 0] }] }
  - units: [{ design: scout, at: [4, 0] }]`,
    'latin.cjs': `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { view } = JSON.parse(Buffer.from(line).toString('latin1'));
      const burn = { type: 'burn', unit: view.units[0].id, burn: [1, 0] };
      console.log(JSON.stringify(view.phase === 'movement' ? [burn] : []));
    });`,
  });
  const result = await json('run', 's.yaml', '--bot', 'red=exec:node latin.cjs');
  expect([result.rejectedOrders, result.reason === 'forfeit']).toEqual([0, false]);
});

test.runIf(process.env.CI || !spawnSync('python3', ['-V']).error)(
  'the Python example beats random, with no order rejected',
  async () => {
    const bots = `exec:python3 "${ROOT}examples/bot.py",random`;
    const result = await workspace().json('match', 'duel', '--bots', bots, '--battles', '20');
    expect(result).toMatchObject({ forfeits: 0, rejectedOrders: 0 });
    expect(result.scoreInterval[0]).toBeGreaterThan(0.5);
  },
);

test.each([
  ['hangs', 'for (;;);', 'gave no answer in 0.5 s'],
  ['throws', 'view.nothing.here;', "(reading 'here') (bot.mjs:2)"],
  ['misuses the library', 'intercept();', '(bot.mjs:2)'],
  ['exits', 'process.exit(3);', 'exited with code 3'],
  ['returns nothing', 'return;', 'not a list of orders'],
  ['invents an order', `return [{ type: 'brun' }];`, 'did you mean "burn"?'],
  ['babbles', `writeSync(1, 'hello\\n');`, 'answered "hello", which is not JSON'],
  ['floods', `return ['x'.repeat(3e6)];`, 'more than 1 MB'],
])('a bot that %s forfeits, and the batch goes on', async (_, deed, reason) => {
  const { json } = workspace({
    'bot.mjs': `import { writeSync } from 'node:fs'; ${deed.includes('intercept') ? "import { intercept } from 'vectorlock';" : ''}
      export default (view) => { if (view.turn === 2) { ${deed} } return []; };`,
  });
  const report = await json(...batchWith('bot.mjs', '--bot-timeout', '0.5'));
  expect(report).toMatchObject({ wins: { blue: 3 }, reasons: { forfeit: 3 }, turns: 6 });
  expect(report.examples.forfeit.detail).toContain(reason);
});

test('a gate is not passed by beating a bot that never ran', async () => {
  const { status, stdout } = await workspace().run(
    'match',
    'duel',
    '--bots',
    'standard,exec:no-such-bot',
    '--gate',
  );
  expect([status, stdout]).toEqual([1, expect.stringContaining('Forfeits: 62')]);
});

test('a bot that fails a gate is shown its fire, and a battle that it lost', async () => {
  const { run, json } = workspace({
    'shy.mjs': `import { BOTS } from ${LIBRARY};
      export default (view, die) => (view.phase === 'fire' ? [] : BOTS.standard.play(view, die));`,
  });
  const gate = 'match duel --bots shy.mjs,standard --battles 6 --gate --out lost'.split(' ');
  const { status, stdout } = await run(...gate);
  expect(status).toBe(1);
  const [, side] =
    /shy.mjs did not prove a lead of more than 0 Elo; below, it commands (\w+)\./.exec(stdout);
  expect(stdout).toMatch(/^standard +beam laser/m);
  const [{ name, recording }] = JSON.parse((await run(...gate, '--json')).stdout).failures;
  expect([name, recording]).toEqual(['lead', expect.stringMatching(/^lost./)]);
  expect(stdout).toContain(recording);
  expect((await json('replay', recording)).outcome.winner).toBe({ blue: 'red', red: 'blue' }[side]);
});

test('a gate that only a rejected order fails says so', async () => {
  const { status, stdout } = await workspace({
    'rash.mjs': `import { BOTS } from ${LIBRARY};
      export default (view, die) => [{ type: 'burn', unit: 'nobody', burn: [1, 0] }, ...BOTS.standard.play(view, die)];`,
  }).run(...'match duel --bots rash.mjs,standard --gate --elo=-800,0'.split(' '));
  expect(status).toBe(1);
  expect(stdout.match(/The gate.*/g)).toEqual(['The gate fails: an order was rejected.']);
});

test('a forfeit is narrated, and its recording verifies without the bot', async () => {
  const { run, json } = workspace();
  const { stdout } = await run(
    'run',
    'duel',
    '--bot',
    'red=exec:no-such-bot',
    '--record',
    'r.jsonl',
  );
  expect(stdout).toContain('red forfeits: its bot exited with code');
  expect((await json('verify', 'r.jsonl')).ok).toBe(true);
  expect((await json('replay', 'r.jsonl')).outcome).toEqual({ winner: 'blue', reason: 'forfeit' });
});

test.runIf(process.platform === 'linux').each([
  ...['SIGINT', 'SIGTERM', 'SIGHUP'].flatMap((signal) => [
    [signal, 'a batch', batchWith('bot.mjs')],
    [signal, 'a run', ['run', 'duel', '--bot', 'red=bot.mjs']],
  ]),
])('%s in %s leaves no bot running', async (signal, _, args) => {
  const { start, read, path } = workspace({
    'bot.mjs': `import { writeFileSync } from 'node:fs';
      export default () => { writeFileSync('pid', String(process.pid)); for (;;); };`,
  });
  const command = start(...args);
  await soon(() => existsSync(path('pid')) && read('pid')).toBeTruthy();
  command.kill(signal);
  await command.ended;
  const status = `/proc/${read('pid')}/status`;
  await soon(() => existsSync(status) && !/State:\sZ/.test(readFileSync(status, 'utf8'))).toBe(
    false,
  );
});

test.each(['./bot.mjs', 'exec:node bot.mjs'])('a scenario cannot name %s', async (bot) => {
  const { run, path } = workspace({
    'bot.mjs': `(await import('node:fs')).writeFileSync('ran', '');`,
    's.yaml': `sides:
  - { bot: '${bot}', units: [{ design: scout, at: [0, 0] }] }
  - units: [{ design: scout, at: [4, 0] }]`,
  });
  for (const name of ['run', 'batch', 'test']) {
    expect(await run(name, 's.yaml')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('give code with --bot'),
    });
  }
  expect(existsSync(path('ran'))).toBe(false);
});

test.each([
  'run duel --bot red=exec:false',
  'batch duel --battles 2 --workers 1 --bot red=exec:false',
  'match duel --battles 2 --workers 1 --bots standard,exec:false',
  'sweep duel --battles 1 --workers 1 --vary turnLimit=5 --bot red=exec:false',
])('%s exits 1, as a forfeit is no real result', async (line) => {
  expect((await workspace().run(...line.split(' '))).status).toBe(1);
});

test('merge tells two bots apart by their code, wherever each lies', async () => {
  const bot = (folder, orders) => ({
    [`${folder}/bot.mjs`]: `export { default } from './plan.mjs';`,
    [`${folder}/plan.mjs`]: `export default () => ${orders};`,
  });
  const { run, write } = workspace({
    ...bot('a', '[]'),
    ...bot('copy', '[]'),
    ...bot('b', '[].slice()'),
  });
  for (const [name, shard] of [
    ['a', '1/2'],
    ['copy', '2/2'],
    ['b', '2/2'],
  ])
    write(
      `${name}.json`,
      (await run(...batchWith(`${name}/bot.mjs`, '--shard', shard, '--json'))).stdout,
    );
  expect((await run('merge', 'a.json', 'copy.json')).status).toBe(0);
  expect((await run('merge', 'a.json', 'b.json')).stderr).toContain('not of the same batch');
});
