import { chmodSync, statSync, writeFileSync } from 'node:fs';
import writeAtomic from 'fast-write-atomic';
import { InputError } from '#engine/model';
import { claim, holdsAnything, isDevice, realPath, refuseInput } from './claims.ts';
import { fileError } from './errors.ts';
import { readStart } from './read.ts';

/**
 * Replaces a file whole or not at all. The better-known libraries for this take a short write, as
 * on a full disk, for a whole one.
 */
export async function replaceFile(file: string, content: string | Uint8Array): Promise<void> {
  try {
    if (isDevice(file)) {
      writeFileSync(file, content);
      return;
    }
    const old = statSync(file, { throwIfNoEntry: false });
    await writeAtomic.promise(realPath(file), Buffer.from(content));
    if (old) chmodSync(file, old.mode);
  } catch (error) {
    throw fileError(file, 'written', error);
  }
}

/** What a command may write over without --force, and what to say of anything else. */
export interface Replaces {
  readonly test: (held: string, text: string) => boolean;
  readonly otherwise: string;
}

export const THE_SAME: Replaces = {
  test: (held, text) => held === text,
  otherwise: 'this file holds something else',
};

/** Writes one of a command's outputs. */
export type Write = (text: string) => Promise<void>;

/** Claims a file, so that a wrong path is refused before any work is done, and gives the function that writes it. */
export function outputTo(file: string, force: boolean, replaces: Replaces = THE_SAME): Write {
  claim(file);
  return async (text) => {
    refuseInput(file);
    if (!force) refuseUnless(file, replaces, text);
    await replaceFile(file, text);
  };
}

/** Enough of a file to know what it is by. */
const HEAD_BYTES = 100_000;

export function refuseUnless(file: string, { test, otherwise }: Replaces, text = ''): void {
  // One byte more than the text is enough to tell a file from it.
  const bytes = Math.max(HEAD_BYTES, Buffer.byteLength(text) + 1);
  if (holdsAnything(file) && !test(readStart(file, bytes).toString(), text))
    throw new InputError({ file, message: `${otherwise}; add --force to overwrite it` });
}
