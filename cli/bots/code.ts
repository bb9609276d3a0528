import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { noteRead } from '../files/claims.ts';
import { withFile } from '../files/errors.ts';
import { isFile } from '../files/read.ts';

/** A hash of a file's text, and of the files that it names by relative paths, as a module does its imports. */
function hashOf(file: string, seen: Set<string>): string {
  if (seen.has(file)) return '';
  seen.add(file);
  noteRead(file);
  const text = withFile(file, 'read', () => readFileSync(file, 'latin1')).replaceAll('\r\n', '\n');
  const parts = [...text.matchAll(/["'](\.\.?\/[^"'\n\0]{1,200}\.(?:[cm]?[jt]s|json))["']/g)]
    .map(([, path = '']) => resolve(dirname(file), path))
    .filter(isFile);
  const hash = createHash('sha256').update(text);
  for (const part of parts) hash.update(hashOf(part, seen));
  return hash.digest('hex');
}

/** A bot may lie at another path on each machine, so a file counts by what it holds. */
export function ownBot(kind: OwnBot['kind'], text: string): OwnBot {
  const words = kind === 'module' ? [text] : (text.match(/"[^"]*"|'[^']*'|\S+/g) ?? []);
  const code = words
    .map((word) => word.replace(/^(["'])(.*)\1$/, '$2'))
    .map((word) => (isFile(word) ? hashOf(resolve(word), new Set()) : word))
    .join(' ');
  return { kind, text, code };
}

/** A user's own bot: a JavaScript or TypeScript module by its full path, or a command for the shell. */
export interface OwnBot {
  readonly kind: 'module' | 'command';
  readonly text: string;
  /** What tells it from another bot. */
  readonly code: string;
}
