import type { Table } from './table.ts';
import type { Words } from './words.ts';

/** A command at the prompt. It reads all of its words before it changes anything. */
export interface Verb {
  readonly name: string;
  /** What follows the name. Square brackets mark what may be left out. */
  readonly takes: string;
  readonly does: string;
  /** Gives the lines to print. */
  readonly run: (table: Table, words: Words) => readonly string[];
}

export function verb(usage: string, does: string, run: Verb['run']): Verb {
  const [, name = '', takes = ''] = /^([a-z ]+?)(?: ([A-Z[].*))?$/.exec(usage) ?? [];
  return { name, takes, does, run };
}
