// A tournament's shards. The schedule depends on results that no one shard has. So between them the
// shards fight every battle that it could ask for, and `merge` follows it through their results.

import { createHash } from 'node:crypto';
import { omit, range, sumBy } from 'es-toolkit';
import { z } from 'zod';
import { FORMAT, InputError, must, VERSION } from '#engine/base';
import { RULES_REVISION } from '#engine/rules';
import {
  battlesAPairing,
  boutSchema,
  Ledger,
  nextRound,
  pairingsOf,
  type Bout,
  type Fixture,
  type Format,
} from '#engine/trials';
import { isCode } from '../bots/spec.ts';
import type { Shard } from '../options.ts';
import { lapOf, storedDrawSchema, type Draw } from './draw.ts';

export const shardSchema = z.object({
  format: z.literal(FORMAT),
  kind: z.literal('tournament-shard'),
  /** The same for all shards of one tournament: it stands for the scenarios, entrants, seed, size and version. */
  tournament: z.string(),
  shard: z.tuple([z.int().min(1), z.int().min(1)]),
  planned: z.int().min(1),
  draw: storedDrawSchema,
  /** For each pairing, this shard's battles in order. */
  bouts: z.array(z.array(boutSchema)),
  seconds: z.number(),
});

export type ShardFile = z.infer<typeof shardSchema>;

export function formatOf(draw: Draw, battles: number): Format {
  return { entrants: draw.entrants.length, lap: lapOf(draw).length, battles };
}

/** A shard has the same part of every pairing. */
export function fixturesOf(format: Format, [which, of]: Shard): Fixture[] {
  const [from = 0, to = 0] = [which - 1, which].map((parts) =>
    Math.floor((battlesAPairing(format) * parts) / of),
  );
  return pairingsOf(format.entrants).map((_, pairing) => ({ pairing, from, to }));
}

interface Fought {
  readonly shard: Shard;
  readonly planned: number;
  readonly bouts: readonly (readonly Bout[])[];
  readonly seconds: number;
}

/** What `tournament --shard` prints. */
export function shardFileOf(draw: Draw, fought: Fought): object {
  const codes = draw.entrants.map(({ bot }) => (bot && isCode(bot) ? bot.code : null));
  const entrants = draw.entrants.map((entrant, place) =>
    codes[place] === null ? entrant : omit(entrant, ['bot']),
  );
  // A user's bot is known by its code, and may be at another path on each machine.
  const unnamed = entrants.map((entrant, place) => codes[place] ?? entrant);
  const facts = [VERSION, RULES_REVISION, draw.scenarios, unnamed, draw.seed, fought.planned];
  const tournament = createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16);
  return {
    format: FORMAT,
    kind: 'tournament-shard',
    tournament,
    draw: { ...draw, entrants },
    ...fought,
  };
}

/** A shard, and the file that it came from. */
export interface ShardPart {
  readonly file: string;
  readonly content: ShardFile;
}

/** The tournament that one machine would have played. It throws unless these are all of its shards, once each. */
export function mergeShards(parts: readonly ShardPart[]): {
  draw: Draw;
  ledger: Ledger;
  seconds: number;
} {
  const first = must(parts[0], 'shard');
  const { draw, planned, tournament, shard } = first.content;
  const [, of] = shard;
  const format = formatOf(draw, planned);
  for (const { file, content } of parts) {
    if (content.tournament !== tournament || content.shard[1] !== of) {
      const message = `this is not of the same tournament as ${first.file}: its scenarios, entrants, seed, size, number of shards or version differ`;
      throw new InputError({ file, message });
    }
    const isWhole = fixturesOf(format, content.shard).every(
      ({ pairing, from, to }) => content.bouts[pairing]?.length === to - from,
    );
    if (!isWhole)
      throw new InputError({ file, message: 'some of this shard’s battles are missing' });
  }
  const inOrder = range(1, of + 1).map((which) => {
    const [part, twin] = parts.filter(({ content }) => content.shard[0] === which);
    if (!part) throw new InputError(`Shard ${which}/${of} is in none of these files.`);
    if (twin) throw new InputError({ file: twin.file, message: `${part.file} is the same shard` });
    return part.content;
  });
  const ledger = new Ledger(format);
  const all = ledger.pairings.map((_, pairing) =>
    inOrder.flatMap(({ bouts }) => bouts[pairing] ?? []),
  );
  for (let round = nextRound(ledger); round.length > 0; round = nextRound(ledger))
    for (const { pairing, from, to } of round)
      ledger.add(pairing, all[pairing]?.slice(from, to) ?? []);
  return { draw, ledger, seconds: sumBy(inOrder, ({ seconds }) => seconds) };
}
