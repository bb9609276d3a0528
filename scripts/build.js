import { renameSync } from 'node:fs';
// tsdown's own command warns of Node 20 on every run, so it is called as a library.
import { build } from 'tsdown';
import { build as buildPage } from 'vite';

await build({
  entry: {
    index: 'engine/index.ts',
    vitest: 'cli/vitest.ts',
    cli: 'cli/main.ts',
    thread: 'cli/trials/thread.ts',
    'bot-host': 'cli/bots/host.ts',
  },
  loader: { '.yaml': 'text' },
  fixedExtension: false,
  // The declarations take most of the time, and running the program does not need them.
  dts: !process.argv.includes('--no-types') && { entry: ['engine/index.ts', 'cli/vitest.ts'] },
  checks: { pluginTimings: false },
  logLevel: 'warn',
});

await buildPage({ logLevel: 'warn' });
renameSync('dist/index.html', 'dist/viewer.html');
