// Packs the project as for a release, installs the tarball in an empty folder, and uses it as a new user would.
// It rebuilds dist/, so it cannot run beside the tests. With `--from-git` it also installs the last
// commit from a git URL, which takes about two minutes more.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { listening } from './serving.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'vectorlock-package-'));
const project = join(scratch, 'project');
/** Holds a port for the queue's address, so that no real server can be reached by mistake. */
const standIn = createServer();

const FILES = {
  'bot.js': `import { BOTS } from 'vectorlock';
export default BOTS.standard.play;`,
  'battle.mjs': `import { runBattle, stockScenario } from 'vectorlock';
import { matchers } from 'vectorlock/vitest';
const { hash } = await runBattle(stockScenario('duel'), { seed: '5' });
console.log(JSON.stringify({ hash, matchers: Object.keys(matchers) }));`,
  'typed.mts': `import { runBattle, stockScenario, type Captain } from 'vectorlock';
import type { VectorlockMatchers } from 'vectorlock/vitest';
const idle: Captain = (view) => view.units.map(({ id }) => ({ type: 'burn', unit: id, burn: [0, 0] }));
export const turns: number = (await runBattle(stockScenario('duel'), { seed: '1', captains: { red: idle } })).turns;
export type Names = keyof VectorlockMatchers;
// @ts-expect-error: this would compile if the declarations had come out as any.
export const wrong: Captain = () => [{ type: 'no such order' }];`,
  'mistyped.mts': `import type { Order } from 'vectorlock';
export const incomplete: Order = { type: 'fire', unit: 'red/Corsair' };
export const misspelt: Order = { type: 'burn', unit: 'red/Corsair', brun: [1, 0] };`,
};

/** Every user's compiler reads the declarations, so their size is held down. */
const MOST_DECLARATION_BYTES = 250_000;

/** Runs a command in a shell, and gives what it printed. Any other exit status than the one wanted is an error. */
function run(command, { cwd = project, status = 0 } = {}) {
  console.log(`$ ${command}`);
  const result = spawnSync(command, { cwd, shell: true, encoding: 'utf8', timeout: 600_000 });
  assert.equal(result.status, status, `${command}\n${result.stdout}${result.stderr}`);
  return result;
}

const vectorlock = (line) => JSON.parse(run(`npx --no vectorlock ${line} --json`).stdout);

/** Serves a battle from the package that is installed in a folder, and fetches a player's page and its script. */
async function checkServing(cwd) {
  const command = join(cwd, 'node_modules/vectorlock/dist/cli.js');
  const server = spawn(process.execPath, [command, ...'serve duel --port 0 --json'.split(' ')], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const {
    links: { sides },
    stop,
  } = await listening(server);
  try {
    const page = await (await fetch(sides.blue)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
    assert.equal((await fetch(new URL(script, sides.blue))).status, 200);
    const joined = run(`npx --no vectorlock join "${sides.blue}" --json`, { cwd });
    assert.equal(JSON.parse(joined.stdout).finished, false);
  } finally {
    await stop();
  }
}

async function checkFromGit() {
  const cwd = join(scratch, 'from-git');
  mkdirSync(cwd);
  run('npm init -y', { cwd });
  run(`npm install --prefer-offline --no-audit "git+${pathToFileURL(root)}"`, { cwd });
  assert.ok(JSON.parse(run('npx --no vectorlock run duel --json', { cwd }).stdout).turns > 0);
  await checkServing(cwd);
}

try {
  run(`npm pack --pack-destination "${scratch}"`, { cwd: root });
  const tarball = join(scratch, readdirSync(scratch)[0]);
  mkdirSync(project);
  run('npm init -y');
  run(`npm install --prefer-offline --no-audit "${tarball}"`);
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);

  const battle = vectorlock('run duel --seed 5 --record duel.jsonl --page duel.html');
  assert.ok(battle.turns > 0);
  assert.equal(vectorlock('verify duel.jsonl').hash, battle.hash);
  assert.ok(readFileSync(join(project, 'duel.html'), 'utf8').includes(battle.hash));

  await checkServing(project);

  // This needs the worker threads and the bots' host, which are files of their own.
  const batch = vectorlock('batch duel --battles 4 --workers 2 --bot red=bot.js');
  assert.deepEqual([batch.battles, batch.crashes, batch.reasons.forfeit], [4, 0, undefined]);

  const library = JSON.parse(run('node battle.mjs').stdout);
  assert.equal(library.hash, battle.hash);
  assert.ok(library.matchers.includes('toMeetExpectations'));

  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const typeCheck = `node "${tsc}" --noEmit --strict --module nodenext --target es2023`;
  run(`${typeCheck} typed.mts`);
  const errors = run(`${typeCheck} mistyped.mts`, { status: 2 }).stdout;
  assert.match(errors, /is not assignable to type 'Order'/);
  assert.match(errors, /'brun' does not exist in type 'BurnOrder'/);

  const dist = join(project, 'node_modules/vectorlock/dist');
  const declarations = readdirSync(dist)
    .filter((name) => name.endsWith('.d.ts'))
    .map((name) => readFileSync(join(dist, name), 'utf8'))
    .join('');
  const bytes = Buffer.byteLength(declarations);
  assert.ok(bytes < MOST_DECLARATION_BYTES, `The declarations have grown to ${bytes} bytes.`);
  assert.ok(!/["'](zod|immer)["'/]/.test(declarations), 'The declarations import zod or immer.');

  // The queue's packages are the user's to install, and the advice must put them where they will be found.
  await once(standIn.listen(0, '127.0.0.1'), 'listening');
  const queue = `worker --queue redis://127.0.0.1:${standIn.address().port}`;
  assert.match(run(`npx --no vectorlock ${queue}`, { status: 2 }).stderr, /npm install bullmq/);
  const prefix = join(scratch, 'global');
  run(`npm install -g --prefix "${prefix}" --prefer-offline --no-audit "${tarball}"`);
  const installed = join(prefix, process.platform === 'win32' ? '' : 'bin', 'vectorlock');
  assert.match(run(`"${installed}" ${queue}`, { status: 2 }).stderr, /npm install -g bullmq/);
  if (process.argv.includes('--from-git')) await checkFromGit();
  console.log('The package installs and works.');
} finally {
  standIn.close();
  rmSync(scratch, { recursive: true, force: true });
}
