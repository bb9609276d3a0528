import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stamp } from './stamp.ts';

const page = readFileSync('docs/balance.md', 'utf8');

test('the balance page is of today’s rules, bots and scenarios: if not, run `npm run balance`', () => {
  expect(page).toContain(stamp());
});
