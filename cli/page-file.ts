import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { cutPage, loadPage, type Cargo } from '../engine/recording/page.ts';
import { fileError, NOT_THIS_BATTLE } from './files.ts';

/** Writes the viewer with something in it, by default to a new temporary folder. Gives its full path. */
export function writePage(cargo: Cargo, given: string | undefined, force: boolean): string {
  const page = loadPage(readFileSync(new URL('viewer.html', import.meta.url), 'utf8'), cargo);
  const file = given ?? join(mkdtempSync(join(tmpdir(), 'vectorlock-')), 'battle.html');
  try {
    const held = force || !existsSync(file) ? '' : readFileSync(file, 'utf8');
    if (held !== '' && cutPage(held)?.[1] !== cutPage(page)?.[1]) {
      throw new InputError({ file, message: NOT_THIS_BATTLE });
    }
    writeFileSync(file, page);
  } catch (error) {
    throw fileError(file, 'written', error);
  }
  return resolve(file);
}
