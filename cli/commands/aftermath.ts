// `vectorlock aftermath` reads a recording, and writes out the ships and people that are left,
// after any rest and repairs. The next battle takes that file with `--after`.

import { InvalidArgumentError, type Command } from 'commander';
import { foldCase, InputError, LIMITS } from '#engine/base';
import { toYaml } from '#engine/files';
import { aftermath } from '#engine/campaign';
import { describeBill } from '#engine/narration';
import { openRecording } from '../files/read.ts';
import { outputTo } from '../files/write.ts';
import {
  forceOption,
  jsonOption,
  portOf,
  portOptions,
  text,
  whole,
  type OutOptions,
  type PortOptions,
} from '../options.ts';
import { print, printJson, warn } from '../output.ts';
import { SYSTEM_COMMANDS } from '../system-commands.ts';

interface Options extends OutOptions, PortOptions {
  readonly days: number;
  readonly seed?: string;
  readonly side?: readonly string[];
  readonly award?: Readonly<Record<string, number>>;
}

export function addAftermath(program: Command): void {
  const command = program
    .command('aftermath')
    .description('write what is left after a battle, for the next scenario to follow on from')
    .argument('<file>', 'a recording')
    .option('--days <n>', 'days of rest, for healing and improvement', whole(0, LIMITS.days), 0);
  for (const option of portOptions()) command.addOption(option);
  command
    .option(
      '--side <id>',
      'refit only this side; may be repeated (default: all)',
      (id: string, earlier: Options['side']) => [...(earlier ?? []), id],
    )
    .option('--seed <text>', "for the throws of those days (default: the battle's own)", text)
    .option('--award <name=points>', SYSTEM_COMMANDS.awardHelp, readAward)
    .option('--out <file>', 'write it there, and not to standard output', text)
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(writeAftermath);
}

function readAward(typed: string, earlier: Options['award'] = {}): Options['award'] {
  const [, name, points] = /^(.+)= *([1-3]) *$/.exec(typed) ?? [];
  if (name === undefined)
    throw new InvalidArgumentError('It must be like Anya=2, with 1 to 3 points.');
  if (Object.keys(earlier).some((other) => foldCase(other) === foldCase(name.trim())))
    throw new InvalidArgumentError('A character can have only one award.');
  return { ...earlier, [name.trim()]: Number(points) };
}

async function writeAftermath(file: string, options: Options): Promise<void> {
  const { days, seed, award: awards, side: sides, out, force, json } = options;
  const port = portOf(options);
  if (sides && !port)
    throw new InputError('--side says who is refitted, so it needs --starport or --field.');
  const refusal = (message: string): InputError => new InputError({ file, message });
  const recording = await openRecording(file);
  if (recording.kind === 'side')
    throw refusal("one side's recording does not say what became of the rest");
  const {
    file: left,
    news,
    bills,
    finished,
  } = aftermath(recording, { days, seed, awards, port, sides });
  const told = [...news, ...bills.flatMap(describeBill)];
  const yaml = toYaml(left, told);
  if (Buffer.byteLength(yaml) > LIMITS.writtenBytes)
    throw refusal(`its aftermath would be past the limit of ${LIMITS.writtenBytes / 1e6} MB`);
  if (!finished)
    warn({ file, message: 'the battle is unfinished, so this is only how it stands so far' });
  if (out !== undefined) outputTo(out, force)(yaml);
  const next = (written: string): string =>
    `Written to ${written}. To follow on from it, add --after ${written} to the next battle.`;
  if (json) printJson({ ...left, news, bills, finished });
  else print(out === undefined ? [yaml.trimEnd()] : [...told, next(out)]);
}
