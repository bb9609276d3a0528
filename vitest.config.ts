import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [
    {
      name: 'yaml-as-text',
      transform: (text, id) =>
        id.endsWith('.yaml') ? `export default ${JSON.stringify(text)}` : null,
    },
  ],
  test: { include: ['test/**/*.test.ts'], setupFiles: ['test/setup.ts'], testTimeout: 120_000 },
});
