import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '#engine/model';
import { withFile } from './errors.ts';

// The files that a command has read or means to write, so that none is used for two things.

const read = new Set<string>();
const written = new Set<string>();

export function forgetClaims(): void {
  read.clear();
  written.clear();
}

/** Where a path leads through any links, whether or not there is a file there yet. */
export function realPath(file: string): string {
  const path = resolve(file);
  if (existsSync(path)) return realpathSync(path);
  const folder = realPath(dirname(path));
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    ? resolve(folder, readlinkSync(path))
    : join(folder, basename(path));
}

/** The same for every name and link that a file has. */
function identityOf(file: string): string {
  const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.dev} ${stats.ino}` : realPath(file);
}

export function isSameFile(file: string, other: string): boolean {
  return identityOf(file) === identityOf(other);
}

/** A pipe or a device, which holds nothing to lose. */
export function isDevice(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

export function noteRead(file: string): void {
  read.add(identityOf(file));
}

/** Not even --force writes over a file that the command reads. */
export function refuseInput(file: string): void {
  if (read.has(identityOf(file)))
    throw new InputError({ file, message: 'this is a file being read; write to another' });
}

/** Takes a file for one of a command's outputs, and makes its folder. */
export function claim(file: string): void {
  withFile(file, 'written', () => {
    if (isDevice(file)) return;
    refuseInput(file);
    if (written.has(identityOf(file)))
      throw new InputError({ file, message: 'two outputs cannot go in one file' });
    written.add(identityOf(file));
    if (existsSync(file) && !statSync(file).isFile())
      throw new InputError({ file, message: 'this is a folder' });
    mkdirSync(dirname(file), { recursive: true });
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  });
}

/** Whether there is anything in a file that writing to it would lose. */
export function holdsAnything(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats !== undefined && stats.isFile() && stats.size > 0;
}
