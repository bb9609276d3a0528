import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { KNOWN_MISSES } from './known-misses.ts';
import { MISSED, stamp } from './stamp.ts';

const page = readFileSync('docs/internals/balance.md', 'utf8');

test('the balance page is of today’s rules, bots and scenarios: if not, run `npm run balance`', () => {
  expect(page).toContain(stamp());
});

/** Each cell of the page's tables, named by its row and its column. */
const cells = (page.match(/(^\|.*\n)+/gm) ?? []).flatMap((table) => {
  const [headings, , ...rows] = table
    .trim()
    .split('\n')
    .map((row) => row.slice(2, -2).split(' | '));
  return rows.flatMap((row) =>
    row.map((text, column) => ({ name: `${row[0]}: ${headings[column]}`, text })),
  );
});

const isMissed = (name) => cells.some((cell) => cell.name === name && cell.text.includes(MISSED));

describe('the balance targets', () => {
  test('are all met, but for the known misses', () => {
    const names = cells.map((cell) => cell.name);
    expect(names.filter((name) => isMissed(name) && !KNOWN_MISSES.includes(name))).toEqual([]);
  });

  test.fails.each(KNOWN_MISSES)('%s meets its target', (name) => {
    expect(isMissed(name)).toBe(false);
  });
});
