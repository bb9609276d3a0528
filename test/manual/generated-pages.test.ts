import { expect, test } from 'vitest';
import { keysPage } from './keys-page.ts';
import { optionsPage } from './options-page.ts';

test.each([
  ['options.md', optionsPage],
  ['keys.md', keysPage],
])('the reference page %s is up to date', async (file, write) => {
  await expect(`${await write()}\n`).toMatchFileSnapshot(`../../docs/reference/${file}`);
});
