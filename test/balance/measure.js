// Bundles the balance trials as the command is bundled, and runs them. They write docs/balance.md.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'tsdown';

const outDir = 'node_modules/.cache/balance';
// Each is built alone, so that the thread's file is all the code that a battle's result depends on.
for (const name of ['page', 'thread']) {
  await build({
    entry: { [name]: `test/balance/${name}.ts` },
    outDir,
    clean: false,
    minify: name === 'thread',
    loader: { '.yaml': 'text' },
    fixedExtension: true,
    dts: false,
    checks: { pluginTimings: false },
    logLevel: 'error',
  });
}
await import(pathToFileURL(resolve(outDir, 'page.mjs')).href);
