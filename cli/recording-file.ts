import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { InputError } from '../engine/errors.ts';
import { fileError, NOT_THIS_BATTLE } from './files.ts';

/**
 * A recording on disk, which is only ever appended to. What the file already holds must be the
 * start of what is written, so a run that was cut short is completed and nothing else is touched.
 */
export class RecordingFile {
  readonly #file: string;
  readonly #descriptor: number;
  readonly #existing: number;
  #offset = 0;

  /** With `force`, whatever the file held is thrown away. */
  constructor(file: string, force: boolean) {
    this.#file = file;
    try {
      this.#descriptor = openSync(file, force ? 'w' : 'a+');
      this.#existing = fstatSync(this.#descriptor).size;
    } catch (error) {
      throw fileError(file, 'written', error);
    }
  }

  append(line: string): void {
    const bytes = Buffer.from(line);
    const held = Buffer.alloc(Math.max(0, Math.min(bytes.length, this.#existing - this.#offset)));
    try {
      if (held.length > 0) readSync(this.#descriptor, held, 0, held.length, this.#offset);
      if (!held.equals(bytes.subarray(0, held.length))) {
        throw new InputError({ file: this.#file, message: NOT_THIS_BATTLE });
      }
      writeFileSync(this.#descriptor, bytes.subarray(held.length));
    } catch (error) {
      throw fileError(this.#file, 'written', error);
    }
    this.#offset += bytes.length;
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
