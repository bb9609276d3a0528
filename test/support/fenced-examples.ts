// Runs the fenced examples of the manual. A block's language says how it is run. The blocks of one
// page share a folder, so a command can use a file that an earlier block wrote.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect } from 'vitest';
import { newProgram } from '../../cli/program.ts';
import { BIN, ROOT, workspace } from './command.ts';
import { readPage } from './manual.ts';
import { serve } from './server.ts';

/**
 * A page's examples. A second word after the fence names the runner, or the file of a `text` block.
 * Any other `text` block is a picture, a command's output or something to paste, and is not run.
 */
export const blocksOf = (page) =>
  [...readPage(page).matchAll(/^```(\w+)(?: ([\w.]+))?\n(.*?)^```/gms)]
    .map(([, language, word = language, text]) =>
      word.includes('.') ? { runner: 'file', text, file: word } : { runner: word, text },
    )
    .filter(({ runner }) => runner !== 'text');

/** A folder in which Vectorlock is installed, as in a user's project. */
export function project() {
  const folder = workspace();
  mkdirSync(folder.path('node_modules/.bin'), { recursive: true });
  symlinkSync(ROOT, folder.path('node_modules/vectorlock'), 'junction');
  // The pages have their readers copy these, which come with the package.
  cpSync(join(ROOT, 'examples'), folder.folder, { recursive: true });
  symlinkSync(BIN, folder.path('node_modules/.bin/vectorlock'));
  return folder;
}

/** An ellipsis stands for any text, and alone on a line for any lines. */
function pattern(shown) {
  const parts = shown.split(/^…\n|…/m).map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`^${parts.join('[^]*')}$`);
}

const commandsIn = (text) =>
  [...text.matchAll(/^(?: *- run: )?(?:npx )?vectorlock (.*?)(?: +#.*)?$/gm)].map(([, line]) =>
    split(line),
  );

async function expectSuccess(args, { run }) {
  const { status, stderr } = await run(...args);
  expect({ args, status }, stderr).toEqual({ args, status: 0 });
}

/** Has the command line read, with its options and their values, but not carried out. */
async function expectUnderstood(args) {
  const program = await newProgram(args);
  let isUnderstood = false;
  program.commands[0].action(() => void (isUnderstood = true));
  await program.parseAsync(args, { from: 'user' });
  expect(isUnderstood).toBe(true);
}

/** Runs a command that a page shows with no output, because it opens a browser or does not end. */
async function runOpenEnded(args, folder) {
  const [command] = args;
  if (command === 'view') return expectSuccess([...args, '--no-open'], folder);
  if (command === 'serve') {
    // A test listens on loopback only, whatever the page says.
    const server = await serve(folder, ...args.slice(1).filter((arg) => arg !== '--lan'));
    expect(server.referee).toMatch(/^https?:.*#./);
    return server.stop();
  }
  if (command === 'join') {
    const server = await serve(folder, 'duel', '--new', '--bot', 'red=standard');
    const joining = args.map((arg) => (arg === 'LINK' ? server.sides.blue : arg));
    await expectSuccess(joining, folder);
    return server.stop();
  }
  // These name a Redis server of the reader's own. queue.test.ts runs them against one of its own.
  if (args.includes('--queue')) return expectUnderstood(args);
  return expectSuccess(args, folder);
}

export const RUNNERS = {
  file: (text, { write }, file) => write(file, text),
  /** The first line names the file, for later commands to use. */
  async yaml(text, { write, run }) {
    const [, file, wrong, warns] = /^# (\S+)( \(has a mistake\))?( \(`check` warns)?/.exec(text);
    const stderr = warns ? expect.stringContaining('warning') : '';
    write(file, text.slice(text.indexOf('\n') + 1));
    expect(await run('check', file)).toMatchObject(wrong ? { status: 2 } : { status: 0, stderr });
  },
  /** A command shown with no output need only succeed. */
  async console(text, { run, write }) {
    for (const [, command, shown] of text.matchAll(/^\$ vectorlock (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const [line, file] = command.split(' > ');
      const { status, stdout, stderr } = await run(...split(line));
      if (file) write(file, stdout);
      if (shown === '') expect([command, status, stderr]).toEqual([command, 0, '']);
      else expect(stdout + stderr).toMatch(pattern(shown));
    }
  },
  /** A command, and then what is typed at its prompts among what it prints. */
  async play(text, { pipe }) {
    const [, command, shown] = /^\$ vectorlock (.*)\n([^]*)/.exec(text);
    const typed = [...shown.matchAll(/^[^ >][^>\n]*> ?(.*)/gm)].map(([, line]) => line);
    const { stdout, stderr } = await pipe(typed, ...split(command));
    expect(stderr + stdout).toMatch(pattern(shown));
  },
  async sh(text, folder) {
    for (const args of commandsIn(text)) await runOpenEnded(args, folder);
  },
  /** A workflow for GitHub Actions, whose `vectorlock` steps must pass. */
  async yml(text, folder) {
    expect(commandsIn(text)).not.toEqual([]);
    for (const args of commandsIn(text)) await expectSuccess(args, folder);
  },
  /** The first line names the file, for later commands to use. */
  ts(text, { write }) {
    write(/^\/\/ (\S+)\n/.exec(text)[1], text);
  },
  /** A program that the first line names is a bot, for later commands to use. Any other is run. */
  python(text, { write, folder }) {
    const [, file] = /^# (\S+\.py)\n/.exec(text) ?? [];
    if (file) return write(file, text);
    const ran = spawnSync('python3', ['-c', text], { cwd: folder, encoding: 'utf8' });
    expect(ran).toMatchObject({ status: 0, stderr: '' });
  },
  vitest(text, { write, node, path }) {
    write('example.test.mjs', text);
    symlinkSync(join(ROOT, 'node_modules/vitest'), path('node_modules/vitest'), 'junction');
    expect(node('node_modules/vitest/vitest.mjs', 'run').stdout).toMatch(/Tests.* \S*1 passed/);
  },
  /** Each arrow in a comment gives a line that is printed. The first line may name the file. */
  js(text, { write, node }) {
    const [, file = 'example.mjs'] = /^\/\/ (\S+)\n/.exec(text) ?? [];
    write(file, text);
    const { stdout, stderr } = node(file);
    const shown = [...text.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
    expect([stderr, stdout.split('\n').filter(Boolean).sort()]).toEqual(['', shown.sort()]);
  },
};
