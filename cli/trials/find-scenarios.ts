import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isAftermath, STOCK, textOf } from '#engine/host';
import { InputError } from '#engine/model';
import { withFile } from '../files/errors.ts';
import { readSource } from '../files/read.ts';

/** The scenarios that some files, folders and stock names stand for. With none given, they are the stock ones. */
export function scenariosAt(paths: readonly string[]): string[] {
  if (paths.length === 0) return [...STOCK.scenarios];
  const found = paths.flatMap((path) => {
    if (!existsSync(path) || !statSync(path).isDirectory()) return path;
    const files = filesUnder(path).filter(hasSides);
    if (files.length === 0)
      throw new InputError({ file: path, message: 'this folder holds no scenario' });
    return files;
  });
  return [...new Set(found)];
}

function filesUnder(folder: string): string[] {
  return withFile(folder, 'read', () =>
    readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return filesUnder(path);
        return /\.(ya?ml|json)$/i.test(path) ? path : [];
      })
      .sort(),
  );
}

/** It is judged by its text, so that a scenario with a mistake in it is reported and not passed over. */
function hasSides(file: string): boolean {
  try {
    const text = textOf(readSource(file));
    return (
      /\b(sides|units)["']?\s*:/i.test(text) &&
      /\b(design|people)["']?\s*:/i.test(text) &&
      !isAftermath(text) &&
      !text.includes('"$schema": "https')
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return /\.ya?ml$/i.test(file);
  }
}
