import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'dist/cli.js');

/** Most commands end before V8's inlining has repaid the time that it takes from other tests. */
const NODE_FLAGS = ['--no-turbo-inlining', '--min-semi-space-size=32'];

function runNode(args, options) {
  return spawnSync(process.execPath, [...NODE_FLAGS, ...args], {
    encoding: 'utf8',
    maxBuffer: 1e8,
    ...options,
  });
}

/** Runs the built command inside this process, which saves starting Node and warming the engine. */
async function runInProcess(args, cwd, input = '') {
  const { vectorlock } = await import(pathToFileURL(join(ROOT, 'dist/vectorlock.js')).href);
  const printed = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    ...Object.keys(printed).map((stream) =>
      vi.spyOn(process[stream], 'write').mockImplementation((piece) => (printed[stream] += piece)),
    ),
  ];
  process.chdir(cwd);
  vi.stubEnv('HOME', cwd);
  try {
    await vectorlock(args.map(String));
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(ROOT);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}

/** Runs the built command in the project's own folder. */
export const command = (args) => runInProcess(args, ROOT);

/** An empty folder that lasts for one test, in which to run the built command. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'vectorlock-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (file) => join(folder, file);
  const write = (file, content) => {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), content);
  };
  const node = (...args) => runNode(args, { cwd: folder });
  const run = (...args) => runInProcess(args, folder);
  for (const [file, content] of Object.entries(files)) write(file, content);
  return {
    folder,
    path,
    write,
    read: (file) => readFileSync(path(file), 'utf8'),
    node,
    run,
    /** Runs the command with these lines on its standard input. */
    pipe: (lines, ...args) => runInProcess(args, folder, [lines].flat().join('\n') + '\n'),
    /** Starts the command, and leaves it running. */
    start(...args) {
      const child = spawn(process.execPath, [...NODE_FLAGS, BIN, ...args], { cwd: folder });
      onTestFinished(() => void child.kill('SIGKILL'));
      const ending = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
      const ended = ending.then(([[status], stdout, stderr]) => ({ status, stdout, stderr }));
      return { kill: (signal) => child.kill(signal), ended };
    },
    json: async (...args) => JSON.parse((await run(...args, '--json')).stdout),
  };
}

/** Retries a reading until it passes. */
export const soon = (read) => expect.poll(read, { timeout: 30_000 });

/** As `map`, for commands, of which only one can run at a time. */
export async function inTurn(items, each) {
  const results = [];
  for (const item of items) results.push(await each(item));
  return results;
}
