import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Immutable } from 'immer';
import { z } from 'zod';
import { linkSchema, stepSecondsSchema } from '#engine/host';
import { InputError } from '#engine/model';
import { tokenSchema } from '#engine/play';
import { withFile } from '../files/errors.ts';
import { newSeed } from '../seed.ts';

const format = z.literal(1);
const hostSchema = z.object({ format, token: tokenSchema });
const cardSchema = z.object({
  format,
  name: z.string(),
  openedAt: z.number(),
  progress: z.string(),
  isOver: z.boolean(),
  stepSeconds: stepSecondsSchema,
  links: z.array(linkSchema),
});
/** What a server keeps of a battle beside its recording: its links, its clock, and enough to list it unread. */
export type Card = Immutable<z.infer<typeof cardSchema>>;

const CARD = '.links.json';
const LONGEST_STEM = 40;

/** A server's files. A battle goes by the stem of its recording's name. */
export class Folder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
    withFile(path, 'made', () => mkdirSync(path, { recursive: true, mode: 0o700 }));
  }

  /** A recording that has no card is somebody else's file, and is left alone. */
  stems(): string[] {
    return withFile(this.path, 'read', () => readdirSync(this.path))
      .filter((file) => file.endsWith(CARD))
      .map((file) => file.slice(0, -CARD.length))
      .filter((stem) => existsSync(this.recordingOf(stem)));
  }

  /** It is only letters, digits and hyphens, whatever a battle is called. */
  unusedStem(name: string): string {
    const words = name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? ['battle'];
    const first = words.join('-').slice(0, LONGEST_STEM);
    for (let number = 1; ; number++) {
      const stem = number === 1 ? first : `${first}-${number}`;
      if (!existsSync(this.recordingOf(stem)) && !this.hasCard(stem)) return stem;
    }
  }

  recordingOf(stem: string): string {
    return join(this.path, `${stem}.jsonl`);
  }

  hasCard(stem: string): boolean {
    return existsSync(join(this.path, stem + CARD));
  }

  readCard(stem: string): Card {
    return readJson(join(this.path, stem + CARD), cardSchema);
  }

  writeCard(stem: string, card: Card): void {
    writePrivate(join(this.path, stem + CARD), JSON.stringify(card));
  }

  /** The token of the link that lists every battle. It is made when it is first wanted. */
  hostToken(): string {
    const file = join(this.path, 'host-link.json');
    if (!existsSync(file)) writePrivate(file, JSON.stringify({ format: 1, token: newSeed() }));
    return readJson(file, hostSchema).token;
  }
}

/** Replaces a file, whole or not at all, with one that nobody but its owner could ever read. */
export function writePrivate(file: string, text: string): void {
  withFile(file, 'written', () => {
    writeFileSync(`${file}.part`, text, { mode: 0o600, flush: true });
    renameSync(`${file}.part`, file);
    // Until its folder is synced, a power cut could undo the renaming. Windows cannot open a folder.
    if (process.platform === 'win32') return;
    const folder = openSync(dirname(file), 'r');
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  });
}

function readJson<T>(file: string, schema: z.ZodType<T>): T {
  const text = withFile(file, 'read', () => readFileSync(file, 'utf8'));
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new InputError({ file, message: 'this file is damaged, or is from a later version' });
  }
}
