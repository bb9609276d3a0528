import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { VERBS } from '../cli/terminal/verbs.ts';
import * as library from '../engine/index.ts';
import {
  errandSchema,
  serverFeedSchema,
  serverRequestSchema,
} from '../engine/play/lobby/protocol.ts';
import { editSchema } from '../engine/rules/model/edits.ts';
import { orderSchema, SHIP_RULES } from '../engine/rules/orders/orders.ts';
import { actionSchema } from '../engine/play/room/protocol.ts';
import { sideEventSchema } from '../engine/rules/views/side-events.ts';
import { ROOT } from './support/command.ts';
import { PAGES, readPage } from './support/manual.ts';

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (page) =>
    [...readPage(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...readPage(page).matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path === '' ? page : join(dirname(page), path);
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});

test('every link in a packed page leads to a packed file', () => {
  const { files } = JSON.parse(readPage('package.json'));
  const isPacked = (path) =>
    !files.some((each) => each.startsWith('!') && path.startsWith(each.slice(1))) &&
    [...files, 'README.md', 'LICENSE'].some((each) => `${path}/`.startsWith(`${each}/`));
  const broken = PAGES.filter(isPacked).flatMap((page) =>
    [...readPage(page).matchAll(/\]\(([^)#]+)/g)]
      .filter(([, path]) => !isPacked(join(dirname(page), path)))
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});

test('every picture is shown by some page', () => {
  const manual = PAGES.map(readPage).join('');
  const pictures = readdirSync(join(ROOT, 'docs/pictures'));
  expect(pictures.filter((file) => !manual.includes(`pictures/${file})`))).toEqual([]);
});

test('every page with worked examples has a test that holds them to the engine', () => {
  const pages = PAGES.filter((page) => /^> \*\*Example\.\*\*/m.test(readPage(page)));
  const untested = pages.filter(
    (page) => !existsSync(join(ROOT, `test/manual/${basename(page, '.md')}.test.ts`)),
  );
  expect([pages.length > 0, untested]).toEqual([true, []]);
});

describe('the reference is whole', () => {
  test('each event is named', () => {
    const page = readPage('docs/reference/events.md');
    const types = sideEventSchema.options.map(({ shape }) => shape.type.value);
    expect(types.filter((type) => !page.includes(`\`${type}\``))).toEqual([]);
  });

  test('each order has a row with all its fields', () => {
    const rows = readPage('docs/reference/events.md').split('\n');
    const missing = orderSchema.options.flatMap(({ shape: { type, ...fields } }) => {
      const row = rows.find((each) => each.startsWith(`| \`${type.value}\``));
      const wanted = Object.keys(fields).filter((field) => field !== 'unit');
      return row && wanted.every((field) => row.includes(`\`${field}`)) ? [] : type.value;
    });
    expect(missing).toEqual([]);
  });

  test('so does each edit', () => {
    const rows = readPage('docs/reference/referee.md').split('\n');
    const missing = editSchema.options.flatMap(({ shape: { type, ...fields } }) => {
      const row = rows.find((each) => each.startsWith(`| \`${type.value}\``)) ?? '';
      return Object.keys(fields)
        .filter((field) => !row.includes(`\`${field}`))
        .map((field) => `${type.value}.${field}`);
    });
    expect(missing).toEqual([]);
  });

  test('and each message and action of the protocol', () => {
    const rows = readPage('docs/reference/protocol.md').split('\n');
    const missing = [serverRequestSchema, errandSchema, actionSchema, serverFeedSchema].flatMap(
      ({ options }) =>
        options.flatMap(({ shape: { type, ...fields } }) => {
          const own = rows.filter((each) => each.startsWith(`| \`${type.value}\``));
          return own.some((row) =>
            Object.keys(fields).every((field) => row.includes(`\`${field}\``)),
          )
            ? []
            : type.value;
        }),
    );
    expect(missing).toEqual([]);
  });

  test('each order for a ship has its station', () => {
    const rows = readPage('docs/reference/events.md').split('\n');
    const stations = [...SHIP_RULES.keys()].map((type) =>
      rows
        .find((row) => row.startsWith(`| \`${type}\``))
        .split('|')[3]
        .trim(),
    );
    expect(stations).toEqual([...SHIP_RULES.values()].map(({ station }) => station));
  });

  test('each command of the terminal is named', () => {
    const page = readPage('docs/reference/terminal.md') + readPage('docs/reference/events.md');
    expect(VERBS.map(({ name }) => name).filter((name) => !page.includes(`\`${name}`))).toEqual([]);
  });

  test('each paragraph of the source has its code, and a test of that name', () => {
    const rows = readPage('docs/internals/source.md').match(/^\| (?!Paragraph|-).*/gm);
    const wanting = rows.filter((row) => {
      const [, , code, tests] = row.split('|');
      const named = [...tests.matchAll(/\[(.+?)\]\(\.\.\/\.\.\/(test\/.+?)\)/g)];
      const found = named.every(([, name, file]) => readPage(file).includes(name));
      return !code.includes('](../../engine/') || named.length === 0 || !found;
    });
    expect([rows.length > 0, wanting]).toEqual([true, []]);
  });

  test('each link to a file of code has that file’s name', () => {
    const links = PAGES.flatMap((page) => [
      ...readPage(page).matchAll(/\[([\w-]+\.ts)\]\((.+?)\)/g),
    ]);
    const misnamed = links.filter(([, name, path]) => !path.endsWith(`/${name}`));
    expect([links.length > 0, misnamed.map(([link]) => link)]).toEqual([true, []]);
  });

  test('each export is named', () => {
    const page = readPage('docs/reference/library.md');
    expect(Object.keys(library).filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual(
      [],
    );
  });
});
