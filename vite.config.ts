import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';

/** A built page may load nothing and reach nowhere. The dev server needs both, so it goes without. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:; worker-src blob:";

export default defineConfig({
  root: 'viewer',
  server: { host: '127.0.0.1' },
  build: {
    outDir: '../dist',
    emptyOutDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    license: { fileName: 'viewer-licences.md' },
  },
  plugins: [
    {
      name: 'yaml-as-text',
      transform: (text, id) =>
        id.endsWith('.yaml') ? `export default ${JSON.stringify(text)}` : null,
    },
    {
      name: 'content-security-policy',
      apply: 'build',
      transformIndexHtml: (html) =>
        html.replace(
          '<title>',
          `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />$&`,
        ),
    },
    viteSingleFile(),
  ],
  test: {
    root: '.',
    include: ['test/**/*.test.ts'],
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
});
