import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../../engine/errors.ts';
import { cutPage } from '../../engine/recording/page.ts';
import { startsAsRecording } from '../../engine/scenario/kind.ts';
import { fileError, readSource } from '../files.ts';

/** A report replaces the last, but not a scenario, a battle or a bot. */
function holdsWork(file: string): boolean {
  if (!existsSync(file) || !statSync(file).isFile()) return false;
  if (/\.(ya?ml|json|[cm]?js|py)$/i.test(file) || startsAsRecording(readSource(file))) return true;
  return /\.html?$/i.test(file) && cutPage(readFileSync(file, 'utf8')) !== undefined;
}

/** A file that is checked before the battles are fought, so that a wrong path costs no time. */
export class ReportFile {
  static readonly #taken = new Set<string>();
  readonly #file: string;
  #isBegun = false;

  static forget(): void {
    ReportFile.#taken.clear();
  }

  static at(file: string | undefined, force: boolean): ReportFile | undefined {
    return file === undefined ? undefined : new ReportFile(file, force);
  }

  private constructor(file: string, force: boolean) {
    this.#file = file;
    if (ReportFile.#taken.has(resolve(file)))
      throw new InputError({ file, message: 'two reports cannot go in one file' });
    ReportFile.#taken.add(resolve(file));
    if (!force && holdsWork(file)) {
      throw new InputError({
        file,
        message: 'this file is not a report; add --force to overwrite it',
      });
    }
    this.#try(() => {
      mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, '');
    });
  }

  /** The first text replaces what the file held, and the rest follows it. */
  write(text: string): void {
    this.#try(() => {
      (this.#isBegun ? appendFileSync : writeFileSync)(this.#file, text);
    });
    this.#isBegun = true;
  }

  #try(write: () => void): void {
    try {
      write();
    } catch (error) {
      throw fileError(this.#file, 'written', error);
    }
  }
}
