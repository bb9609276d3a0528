import { globSync } from 'tinyglobby';
import { build } from 'tsdown';
import { expect, test } from 'vitest';
import mistakesConfig from '../mistakes/vite.config.ts';
import { ROOT } from '../support/command.ts';

// These take too long to run in CI, and nothing checks their types, so a moved name would break them unseen.
test('the programs behind `npm run balance` and the benchmarks find all that they import', async () => {
  const bundling = build({
    cwd: ROOT,
    entry: [
      'test/balance/page.ts',
      'test/balance/thread.ts',
      'test/strength/main.ts',
      'test/strength/thread.ts',
      'test/bench/race.ts',
      'test/bench/hosts.ts',
    ],
    loader: { '.yaml': 'text' },
    write: false,
    clean: false,
    dts: false,
    logLevel: 'silent',
  });
  await expect(bundling).resolves.toHaveLength(1);
});

test('`npm run mistakes` finds the rules’ tests', () => {
  const files = globSync(mistakesConfig.test.include, { cwd: ROOT });
  expect(files).toContain('test/rules/space/movement.test.ts');
});
