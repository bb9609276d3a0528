import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/command.ts';

const SOURCES = ['engine', 'cli', 'viewer'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join(folder, file)),
);

const importsOf = (file) =>
  [...readFileSync(join(ROOT, file), 'utf8').matchAll(/from '(\.[^']*\.tsx?)'/g)].map(([, path]) =>
    join(dirname(file), path),
  );

test('no file imports itself by way of others, even for a type', () => {
  const [cycles, cleared] = [[], new Set()];
  const walk = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    else if (!cleared.has(file)) for (const next of importsOf(file)) walk(next, [...trail, file]);
    cleared.add(file);
  };
  for (const file of SOURCES) walk(file, []);
  expect([cleared.size, cycles]).toEqual([SOURCES.length, []]);
});
