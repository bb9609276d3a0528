import licences from 'rollup-plugin-license';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
// tsdown's own command warns of Node 20 on every run, so it is called as a library.
import { build } from 'tsdown';
import { build as buildPage } from 'vite';

const SHARED = {
  loader: { '.yaml': 'text' },
  fixedExtension: false,
  checks: { pluginTimings: false },
  logLevel: 'warn',
};

const LIBRARY = { index: 'engine/index.ts', vitest: 'cli/vitest.ts' };

/** These packages load scripts or binaries that lie beside them, or are the user's to install. */
const UNBUNDLED = [
  'fs-native-extensions',
  'jiti',
  'open',
  'piscina',
  'systeminformation',
  'bullmq',
  'ioredis',
];

/**
 * Smaller builds of two packages, for the command, which parses all that it loads every time it runs.
 * Together they save it half a megabyte. Node's own build of rxjs is CommonJS, from which nothing
 * unused can be dropped. The lite decoder lacks only East Asian encodings, which no file is read in.
 */
const SMALLER_BUILDS = {
  rxjs: fileURLToPath(new URL('dist/esm/index.js', import.meta.resolve('rxjs/package.json'))),
  '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding-lite.js',
};

await build({ ...SHARED, entry: LIBRARY, dts: false });

// The declarations take most of the time, and running the program does not need them. Each entry's are
// built apart: together they would share a third file, and list every name twice more to reach it.
if (!process.argv.includes('--no-types')) {
  const types = { ...SHARED, dts: { emitDtsOnly: true }, clean: false };
  await build({ ...types, entry: { index: LIBRARY.index } });
  await build({
    ...types,
    entry: { vitest: LIBRARY.vitest },
    deps: { neverBundle: [/^#engine\//] },
    outputOptions: { paths: (id) => (id.startsWith('#engine/') ? './index.js' : id) },
  });
}

// The bundler keeps an import of zod that no declaration uses, and every user's compiler would load it.
// If one did use it, the package check's type-checking would fail.
for (const name of readdirSync('dist').filter((each) => each.endsWith('.d.ts'))) {
  const file = `dist/${name}`;
  writeFileSync(file, readFileSync(file, 'utf8').replace('import { z } from "zod";\n', ''));
}

await build({
  ...SHARED,
  entry: {
    cli: 'cli/main.ts',
    vectorlock: 'cli/vectorlock.ts',
    thread: 'cli/trials/thread.ts',
    'sparring-thread': 'cli/trials/sparring-thread.ts',
    'bot-thread': 'cli/server/bot-thread.ts',
    'bot-host': 'cli/bots/host.ts',
  },
  dts: false,
  clean: false,
  alias: SMALLER_BUILDS,
  plugins: [licences({ thirdParty: { output: 'dist/cli-licences.txt' } })],
  // Each command and worker would otherwise find and read hundreds of files.
  deps: { alwaysBundle: (name) => !UNBUNDLED.includes(name), onlyBundle: false },
});

await buildPage({ logLevel: 'warn' });
await buildPage({ logLevel: 'warn', mode: 'served' });

// A page is shared by itself, so it carries the licences of all that it holds.
const notices = ['LICENSE', 'dist/viewer-licences.md'].map((file) => readFileSync(file, 'utf8'));
const block = `<script id="licences" type="text/plain">\n${notices.join('\n').replaceAll('<', '&lt;')}</script>\n`;
const page = readFileSync('dist/index.html', 'utf8');
const end = page.lastIndexOf('</head>');
writeFileSync('dist/viewer.html', page.slice(0, end) + block + page.slice(end));
rmSync('dist/index.html');
