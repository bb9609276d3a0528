import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/command.ts';
import { PAGES, readPage } from '../support/manual.ts';

const blocksOf = (page) => [
  ...readPage(page).matchAll(/^```(yaml|console|js|play)(?: (\w+))?\n(.*?)^```/gms),
];

/** An ellipsis stands for any text, and alone on a line for any lines. */
function pattern(shown) {
  const parts = shown.split(/^…\n|…/m).map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`^${parts.join('[^]*')}$`);
}

const RUNNERS = {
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
      const { status, stdout, stderr } = await run(...line.split(' '));
      if (file) write(file, stdout);
      if (shown === '') expect([command, status, stderr]).toEqual([command, 0, '']);
      else expect(stdout + stderr).toMatch(pattern(shown));
    }
  },
  /** A command, and then what is typed at its prompts among what it prints. */
  async play(text, { pipe }) {
    const [, command, shown] = /^\$ vectorlock (.*)\n([^]*)/.exec(text);
    const typed = [...shown.matchAll(/^[^ >][^>\n]*> ?(.*)/gm)].map(([, line]) => line);
    const { stdout, stderr } = await pipe(typed, ...command.split(' '));
    expect(stderr + stdout).toMatch(pattern(shown));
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

test.each(PAGES.filter((page) => blocksOf(page).length > 0))(
  'the examples in %s work',
  async (page) => {
    const folder = workspace();
    mkdirSync(folder.path('node_modules'));
    symlinkSync(ROOT, folder.path('node_modules/vectorlock'), 'junction');
    for (const [, language, runner = language, text] of blocksOf(page))
      await RUNNERS[runner](text, folder);
  },
);
