import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/command.ts';
import { blocksOf, project, RUNNERS } from '../support/fenced-examples.ts';
import { PAGES } from '../support/manual.ts';

test.each(PAGES.filter((page) => blocksOf(page).length > 0))(
  'the examples in %s work',
  async (page) => {
    const folder = project();
    for (const { runner, text, file } of blocksOf(page)) await RUNNERS[runner](text, folder, file);
  },
);

test('the examples in TypeScript have no type errors', () => {
  const folder = project();
  const examples = PAGES.flatMap(blocksOf).filter(({ runner }) => runner === 'ts');
  examples.forEach(({ text }, place) => folder.write(`example-${place}.ts`, text));
  const compilerOptions = {
    paths: { vectorlock: [join(ROOT, 'engine/index.ts')] },
    typeRoots: [join(ROOT, 'node_modules/@types')],
    types: ['node', join(ROOT, 'node_modules/vite/types/importMeta')],
  };
  const include = ['*.ts', join(ROOT, 'engine/**/*.d.ts')];
  const config = { extends: join(ROOT, 'tsconfig.json'), compilerOptions, include };
  folder.write('tsconfig.json', JSON.stringify(config));
  expect(examples).not.toEqual([]);
  expect(folder.node(join(ROOT, 'node_modules/typescript/bin/tsc'))).toMatchObject({
    status: 0,
    stdout: '',
  });
});
