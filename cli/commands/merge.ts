// `vectorlock merge` joins the output of several runs of `batch --shard --json`, or of `tournament --shard`,
// into one report. It refuses shards of different batches, and any that overlap.

import type { Command } from 'commander';
import { sumBy } from 'es-toolkit';
import { formatRefusal, InputError, must } from '#engine/base';
import { isMapping, textOf } from '#engine/files';
import { addTally } from '#engine/trials';
import { expandPatterns } from '../files/patterns.ts';
import { readSource } from '../files/read.ts';
import { jsonOption } from '../options.ts';
import {
  batchFileSchema,
  batchOutput,
  withReportOptions,
  type BatchFile,
} from '../reports/batch-output.ts';
import {
  tournamentOutput,
  withGateOptions,
  type TournamentOutputOptions,
} from '../tournament/output.ts';
import { mergeShards, shardSchema, type ShardFile } from '../tournament/shards.ts';

interface Options extends TournamentOutputOptions {
  readonly partial?: boolean;
}

interface Part {
  readonly file: string;
  readonly batch: BatchFile;
}

export function addMerge(program: Command): void {
  const command = program
    .command('merge')
    .description('join the shards of a batch, or of a tournament, into one report')
    .argument('<file...>', 'what each shard printed as JSON')
    .option('--partial', 'report a batch even if some battles are missing');
  withReportOptions(withGateOptions(command)).addOption(jsonOption()).action(merge);
}

async function merge(files: readonly string[], options: Options): Promise<void> {
  const read = expandPatterns(files).map((file) => ({ file, content: readPart(file) }));
  const batches = read.flatMap(({ file, content }) =>
    content.kind === 'batch' ? { file, batch: content } : [],
  );
  const shards = read.flatMap(({ file, content }) =>
    content.kind === 'batch' ? [] : { file, content },
  );
  if (shards.length === 0) {
    mergeBatches(batches, options);
    return;
  }
  const [stray] = batches;
  if (stray)
    throw new InputError({
      file: stray.file,
      message: 'this is of a batch, and others are of a tournament',
    });
  const { draw, ledger, seconds } = mergeShards(shards);
  await tournamentOutput(draw, options)(ledger, seconds);
}

function mergeBatches(parts: readonly Part[], options: Options): void {
  if ((options.gate ?? options.place) !== undefined)
    throw new InputError('Only a tournament has a --gate, and these are the shards of a batch.');
  const first = must(parts[0], 'file');
  const stranger = parts.find(({ batch }) => batch.batch !== first.batch.batch);
  if (stranger) {
    const message = `this is not of the same batch as ${first.file}: its scenario, rules, bots, seed, size or version differs`;
    throw new InputError({ file: stranger.file, message });
  }
  const spans = spansOf(parts);
  const gaps = [...spans, [first.batch.planned, 0]].flatMap(([from = 0], index) => {
    const after = spans[index - 1]?.[1] ?? 0;
    return from > after ? `${after} to ${from - 1}` : [];
  });
  if (gaps.length > 0 && !options.partial) {
    throw new InputError(
      `Battles ${gaps.join(', and ')} are in none of these files. Give their shards too, or add --partial.`,
    );
  }
  const output = batchOutput(options);
  const seconds = sumBy(parts, ({ batch }) => batch.seconds);
  const interrupted = parts.some(({ batch }) => batch.interrupted);
  const whole = { ...structuredClone(first.batch), spans, seconds, interrupted };
  for (const { batch } of parts.slice(1)) addTally(whole, batch);
  output(whole);
}

/** The ranges of battle numbers that the shards cover. It throws if a battle is in two of them. */
function spansOf(parts: readonly Part[]): BatchFile['spans'] {
  const held = parts
    .flatMap(({ file, batch }) => batch.spans.map(([from, to]) => ({ file, from, to })))
    .filter(({ from, to }) => to > from)
    .sort((a, b) => a.from - b.from);
  const spans: BatchFile['spans'] = [];
  held.forEach(({ file, from, to }, index) => {
    const last = spans.at(-1);
    if (last && from < last[1]) {
      const message = `battle ${from} is also in ${held[index - 1]?.file ?? ''}, and would count twice`;
      throw new InputError({ file, message });
    }
    if (last?.[1] === from) last[1] = to;
    else spans.push([from, to]);
  });
  return spans;
}

function readPart(file: string): BatchFile | ShardFile {
  let value: unknown;
  try {
    value = JSON.parse(textOf(readSource(file), () => true));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  const batch = batchFileSchema.safeParse(value).data ?? shardSchema.safeParse(value).data;
  if (batch) return batch;
  const newer = formatRefusal(isMapping(value) ? value.format : undefined);
  const message =
    newer ?? 'this is not the whole of what `batch --json` prints, nor of a tournament’s shard';
  throw new InputError({ file, message });
}
