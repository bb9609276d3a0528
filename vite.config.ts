import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type Plugin } from 'vitest/config';
import { manual } from './scripts/manual.ts';

/** What a built page may load and reach. The dev server needs more, so it goes without. */
const POLICIES = {
  /** The viewer as one file may load nothing, and reach nowhere. */
  file: "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:; worker-src blob:",
  /** A served page may reach its own server, and play the clip that keeps a phone awake. */
  served:
    "default-src 'none'; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src data:; worker-src blob:; connect-src 'self'; media-src data:",
};

/** The tests that need a browser, a server, many processes or thousands of battles. */
const SLOW = ['test/{browser,slow}/**/*.test.ts'];

const yamlAsText = (): Plugin => ({
  name: 'yaml-as-text',
  transform: (text, id) => (id.endsWith('.yaml') ? `export default ${JSON.stringify(text)}` : null),
});

// The viewer is built twice: as one file, and in the mode `served` as parts that a phone fetches as it needs them.
export default defineConfig(({ mode }) => ({
  root: 'viewer',
  base: './',
  server: { host: '127.0.0.1' },
  build: {
    // The oldest browsers, as viewer/index.html and docs/reference/viewer.md name them.
    target: ['safari16.4', 'chrome111', 'edge111', 'firefox121'],
    outDir: mode === 'served' ? '../dist/served' : '../dist',
    emptyOutDir: mode === 'served',
    modulePreload: mode === 'served' && { polyfill: false },
    // The largest part is the manual, which is fetched only when it is opened.
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    license: { fileName: 'viewer-licences.md' },
  },
  worker: { plugins: () => [yamlAsText()] },
  plugins: [
    yamlAsText(),
    manual(),
    {
      name: 'content-security-policy',
      apply: 'build',
      transformIndexHtml: (html) =>
        html.replace(
          '<title>',
          `<meta http-equiv="Content-Security-Policy" content="${POLICIES[mode === 'served' ? mode : 'file']}" />$&`,
        ),
    },
    mode !== 'served' && viteSingleFile(),
  ],
  test: {
    root: '.',
    projects: [
      { extends: true, test: { name: 'quick', include: ['test/**/*.test.ts'], exclude: SLOW } },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
    server: { deps: { external: [/\/dist\//] } },
    setupFiles: ['test/setup.ts'],
    maxWorkers: '100%',
    // No test mocks a module, so the files can share one loaded and warmed-up engine.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    coverage: {
      include: ['engine/**/*.ts'],
      reporter: ['text-summary', 'html', 'json'],
      thresholds: { branches: 90 },
    },
  },
}));
