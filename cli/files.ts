import {
  closeSync,
  createReadStream,
  existsSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { Design } from '../engine/battle/design.ts';
import { InputError } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import { RecordingReader } from '../engine/recording/reader.ts';
import type { Recording } from '../engine/recording/recording.ts';
import type { Source } from '../engine/scenario/document/text.ts';
import { isProfileText, splitPick } from '../engine/scenario/imports/entries.ts';
import { loadDesign } from '../engine/scenario/load-design.ts';
import { loadScenario } from '../engine/scenario/load-scenario.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { stockSource } from '../engine/scenario/stock.ts';
import { STANDARD_RULES, type Rules, type SystemName } from '../engine/tables/rules.ts';
import { warn } from './output.ts';

export const NOT_THIS_BATTLE =
  'this file holds something other than this battle; add --force to overwrite it';

/** What the operating system said of a file, as an error for the user. Other errors pass through. */
export function fileError(file: string, doing: string, error: unknown): unknown {
  if (!(error instanceof Error && 'errno' in error && typeof error.errno === 'number'))
    return error;
  const cause = getSystemErrorMap().get(error.errno)?.[1] ?? error.message;
  return new InputError({ file, message: `cannot be ${doing}: ${cause}` });
}

/** A file's bytes, up to one past the limit, which is enough for the engine to refuse it. */
export function readSource(file: string): Source {
  try {
    if (file.includes('\0') || !statSync(file).isFile())
      throw new InputError({ file, message: 'this is not a file' });
    const content = Buffer.allocUnsafe(LIMITS.fileBytes + 1);
    const descriptor = openSync(file, 'r');
    const size = readSync(descriptor, content);
    closeSync(descriptor);
    return { file, content: content.subarray(0, size) };
  } catch (error) {
    throw fileError(file, 'read', error);
  }
}

/** Whether an argument means a file. A bare word that is no file here is a stock name. */
export function isPath(given: string): boolean {
  return /[./\\]/.test(given) || (existsSync(given) && statSync(given).isFile());
}

/** Not even --force writes over the file that the command was given to read. */
export function refuseOverwriting(input: string, outputs: readonly (string | undefined)[]): void {
  if (
    isPath(input) &&
    outputs.some((output) => output !== undefined && resolve(output) === resolve(input))
  ) {
    throw new InputError({ file: input, message: 'this is the file being read; write to another' });
  }
}

/** How a scenario's own folder supplies the designs that it names. */
export function designsBeside(scenarioFile: string): (path: string) => Source {
  return (typed) => {
    const path = typed.replaceAll('\\', '/');
    return readSource(isAbsolute(path) ? path : join(dirname(scenarioFile), path));
  };
}

/** The options of a command that change the scenario that it is given. */
export interface SettingOptions {
  readonly system?: SystemName | undefined;
  readonly after?: string | undefined;
}

export function findScenario(given: string, { system, after }: SettingOptions = {}): Scenario {
  const source = isPath(given) ? readSource(given) : stockSource('scenario', given);
  return loadScenario(source, {
    readFile: designsBeside(given),
    onWarning: warn,
    system,
    after: after === undefined ? undefined : readSource(after),
  });
}

/** A file, a stock name, or a High Guard profile typed in place of either. */
export function designSource(given: string): Source {
  if (isProfileText(given) && !existsSync(given)) return { file: 'the profile', content: given };
  return isPath(given) ? readSource(given) : stockSource('design', given);
}

export function findDesign(given: string, rules: Rules = STANDARD_RULES): Design {
  const [path, ship] = splitPick(given);
  return loadDesign(designSource(path), {
    rules,
    ship,
    onWarning: warn,
  });
}

/** Swaps one ASCII word in a file for another, and leaves every other byte. Says whether the word was there. */
export function replaceIn(file: string, word: string, other: string): boolean {
  try {
    const bytes = isPath(file) ? readFileSync(file, 'latin1') : '';
    // In UTF-16 of either order, a zero byte stands between each two letters.
    const spelt = (text: string, gap: string): string => text.split('').join(gap);
    const gap = ['', '\0'].find((each) => bytes.includes(spelt(word, each)));
    if (gap === undefined) return false;
    writeFileSync(file, bytes.replaceAll(spelt(word, gap), spelt(other, gap)), 'latin1');
    return true;
  } catch (error) {
    throw fileError(file, 'updated', error);
  }
}

/** A recording's whole text, for a game that will add to it. */
export async function readWhole(file: string): Promise<string> {
  return readFile(file, 'utf8').catch((error: unknown) => {
    throw fileError(file, 'read', error);
  });
}

/** Reads a recording as a stream. `onText` is given each piece too. */
export async function openRecording(
  file: string,
  onText?: (text: string) => void,
): Promise<Recording> {
  const reader = new RecordingReader(file);
  try {
    for await (const text of createReadStream(file, 'utf8')) {
      reader.push(String(text));
      onText?.(String(text));
    }
  } catch (error) {
    throw fileError(file, 'read', error);
  }
  const recording = reader.end();
  recording.warnings.forEach(warn);
  return recording;
}

/** Writes a file of YAML, unless it holds something else. */
export function writeYaml(file: string, yaml: string, force: boolean): void {
  try {
    if (!force && existsSync(file) && ![yaml, ''].includes(readFileSync(file, 'utf8')))
      throw new InputError({
        file,
        message: 'this file holds something else; add --force to overwrite it',
      });
    writeFileSync(file, yaml);
  } catch (error) {
    throw fileError(file, 'written', error);
  }
}
