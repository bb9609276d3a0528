// Bundles the engine's benchmark as the command is bundled, and runs it. docs/internals/speed.md has the method.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'tsdown';
import { raceAgainst } from './against.js';

const { against } = parseArgs({
  options: { against: { type: 'string' }, json: { type: 'boolean' } },
}).values;
if (against !== undefined) {
  await raceAgainst(against);
  process.exit();
}

const outDir = 'node_modules/.cache/bench';
await build({
  entry: {
    race: 'test/bench/race.ts',
    hosts: 'test/bench/hosts.ts',
    thread: 'cli/trials/thread.ts',
  },
  outDir,
  loader: { '.yaml': 'text' },
  fixedExtension: false,
  dts: false,
  checks: { pluginTimings: false },
  logLevel: 'error',
});
// boardgame.io skips its own checks in production.
process.env.NODE_ENV = 'production';
await import(pathToFileURL(resolve(outDir, 'race.js')).href);
