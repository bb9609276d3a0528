import { closeSync, fstatSync, ftruncateSync, openSync, readSync, writeFileSync } from 'node:fs';
import { InputError } from '../engine/errors.ts';
import { fileError, NOT_THIS_BATTLE } from './files.ts';

/**
 * What to do with what a file already holds. To `complete` it, that must be the start of what is
 * written. To `resume` it, the first text written is what was read from it, less any torn last line.
 */
type Holding = 'complete' | 'resume' | 'overwrite';

/** A recording on disk, which is only ever appended to. */
export class RecordingFile {
  readonly #file: string;
  readonly #descriptor: number;
  #resuming: boolean;
  #size: number;
  #offset = 0;

  constructor(file: string, holding: Holding) {
    this.#file = file;
    this.#resuming = holding === 'resume';
    try {
      this.#descriptor = openSync(file, holding === 'overwrite' ? 'w' : 'a+');
      this.#size = fstatSync(this.#descriptor).size;
    } catch (error) {
      throw fileError(file, 'written', error);
    }
  }

  append(text: string): void {
    const bytes = Buffer.from(text);
    const held = Buffer.alloc(Math.max(0, Math.min(bytes.length, this.#size - this.#offset)));
    try {
      const stats = fstatSync(this.#descriptor);
      if (stats.isFile() && stats.size !== this.#size) {
        throw new InputError({
          file: this.#file,
          message: 'another program is writing to this file',
        });
      }
      if (held.length > 0) readSync(this.#descriptor, held, 0, held.length, this.#offset);
      const differs = held.findIndex((byte, index) => byte !== bytes[index]);
      const kept = differs < 0 ? held.length : differs;
      if (this.#resuming) ftruncateSync(this.#descriptor, (this.#size = kept));
      else if (differs >= 0) throw new InputError({ file: this.#file, message: NOT_THIS_BATTLE });
      writeFileSync(this.#descriptor, bytes.subarray(kept));
      this.#size += bytes.length - kept;
    } catch (error) {
      throw fileError(this.#file, 'written', error);
    }
    this.#resuming = false;
    this.#offset += bytes.length;
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
