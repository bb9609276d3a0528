import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { VERBS } from '../cli/terminal/verbs.ts';
import { editSchema } from '../engine/battle/edits.ts';
import { orderSchema } from '../engine/battle/orders.ts';
import { sideEventSchema } from '../engine/battle/side-events.ts';
import * as library from '../engine/index.ts';
import { ROOT, workspace } from './support/command.ts';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocksOf = (page) => [
  ...read(page).matchAll(/^```(yaml|console|js|play)(?: (\w+))?\n(.*?)^```/gms),
];

/** An ellipsis stands for any text, and alone on a line for any lines. */
function pattern(shown) {
  const parts = shown.split(/^…\n|…/m).map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`^${parts.join('[^]*')}$`);
}

const RUNNERS = {
  /** The first line names the file, for later commands to use. */
  yaml(text, { write, run }) {
    const [, file, wrong, warns] = /^# (\S+)( \(has a mistake\))?( \(`check` warns)?/.exec(text);
    const stderr = warns ? expect.stringContaining('warning') : '';
    write(file, text.slice(text.indexOf('\n') + 1));
    expect(run('check', file)).toMatchObject(wrong ? { status: 2 } : { status: 0, stderr });
  },
  /** A command shown with no output need only succeed. */
  console(text, { run, write }) {
    for (const [, command, shown] of text.matchAll(/^\$ vectorlock (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const [line, file] = command.split(' > ');
      const { status, stdout, stderr } = run(...line.split(' '));
      if (file) write(file, stdout);
      if (shown === '') expect([command, status, stderr]).toEqual([command, 0, '']);
      else expect(stdout + stderr).toMatch(pattern(shown));
    }
  },
  /** A command, and then what is typed at its prompts among what it prints. */
  play(text, { pipe }) {
    const [, command, shown] = /^\$ vectorlock (.*)\n([^]*)/.exec(text);
    const typed = [...shown.matchAll(/^[^ >][^>\n]*> ?(.*)/gm)].map(([, line]) => line);
    const { stdout, stderr } = pipe(typed, ...command.split(' '));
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

test.each(PAGES.filter((page) => blocksOf(page).length > 0))('the examples in %s work', (page) => {
  const folder = workspace();
  mkdirSync(folder.path('node_modules'));
  symlinkSync(ROOT, folder.path('node_modules/vectorlock'), 'junction');
  for (const [, language, runner = language, text] of blocksOf(page)) RUNNERS[runner](text, folder);
});

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path === '' ? page : join(dirname(page), path);
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});

describe('the reference is whole', () => {
  test('each order and event has a row with all its fields', () => {
    const rows = read('docs/events.md').split('\n');
    const missing = [...orderSchema.options, ...sideEventSchema.options].flatMap(
      ({ shape: { type, ...fields } }) => {
        const row = rows.find((each) => each.startsWith(`| \`${type.value}\``));
        const isOrder = /^[a-z]/.test(type.value);
        const wanted = Object.keys(fields).filter((field) => !(isOrder && field === 'unit'));
        return row
          ? wanted
              .filter((field) => !row.includes(`\`${field}`))
              .map((field) => `${type.value}.${field}`)
          : type.value;
      },
    );
    expect(missing).toEqual([]);
  });

  test('so does each edit', () => {
    const rows = read('docs/referee.md').split('\n');
    const missing = editSchema.options.flatMap(({ shape: { type, ...fields } }) => {
      const row = rows.find((each) => each.startsWith(`| \`${type.value}\``)) ?? '';
      return Object.keys(fields)
        .filter((field) => !row.includes(`\`${field}`))
        .map((field) => `${type.value}.${field}`);
    });
    expect(missing).toEqual([]);
  });

  test('each command of the terminal is named', () => {
    const page = read('docs/terminal.md');
    expect(VERBS.map(({ name }) => name).filter((name) => !page.includes(`\`${name}`))).toEqual([]);
  });

  test('each paragraph of the source has its code, and a test of that name', () => {
    const rows = read('docs/source.md').match(/^\| (?!Paragraph|-).*/gm);
    const wanting = rows.filter((row) => {
      const [, , code, tests] = row.split('|');
      const named = [...tests.matchAll(/\[(.+?)\]\(\.\.\/(test\/.+?)\)/g)];
      const found = named.every(([, name, file]) => read(file).includes(name));
      return !code.includes('](../engine/') || named.length === 0 || !found;
    });
    expect([rows.length > 0, wanting]).toEqual([true, []]);
  });

  test('each export is named', () => {
    const page = read('docs/library.md');
    expect(Object.keys(library).filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual(
      [],
    );
  });
});
