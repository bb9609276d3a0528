import { InvalidArgumentError, type Command } from 'commander';
import { aftermath, toYaml } from '#engine/host';
import { InputError, LIMITS } from '#engine/model';
import { fold } from '#engine/words';
import { openRecording } from '../files/read.ts';
import { outputTo } from '../files/write.ts';
import { forceOption, jsonOption, text, whole, type OutOptions } from '../options.ts';
import { print, printJson, warn } from '../output.ts';

interface Options extends OutOptions {
  readonly days: number;
  readonly seed?: string;
  readonly award?: Readonly<Record<string, number>>;
}

export function addAftermath(program: Command): void {
  program
    .command('aftermath')
    .description('write what is left after a battle, for the next scenario to follow on from')
    .argument('<file>', 'a recording')
    .option('--days <n>', 'of rest, for healing and improvement', whole(0, LIMITS.days), 0)
    .option('--seed <text>', "for the throws of those days (default: the battle's own)", text)
    .option(
      '--award <name=points>',
      'give a character 1 to 3 points of Willpower; once for each',
      readAward,
    )
    .option('--out <file>', 'write it there, and not to standard output', text)
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(writeAftermath);
}

function readAward(typed: string, earlier: Options['award'] = {}): Options['award'] {
  const [, name, points] = /^(.+)= *([1-3]) *$/.exec(typed) ?? [];
  if (name === undefined)
    throw new InvalidArgumentError('It must be like Anya=2, with 1 to 3 points.');
  if (Object.keys(earlier).some((other) => fold(other) === fold(name.trim())))
    throw new InvalidArgumentError('A character can have only one award.');
  return { ...earlier, [name.trim()]: Number(points) };
}

async function writeAftermath(file: string, options: Options): Promise<void> {
  const { days, seed, award: awards, out, force, json } = options;
  const refusal = (message: string): InputError => new InputError({ file, message });
  const recording = await openRecording(file);
  if (recording.kind === 'side')
    throw refusal("one side's recording does not say what became of the rest");
  const { file: left, news, finished } = aftermath(recording, { days, seed, awards });
  const yaml = toYaml(left, news);
  if (Buffer.byteLength(yaml) > LIMITS.writtenBytes)
    throw refusal(`its aftermath would be past the limit of ${LIMITS.writtenBytes / 1e6} MB`);
  if (!finished)
    warn({ file, message: 'the battle is unfinished, so this is only how it stands so far' });
  if (out !== undefined) await outputTo(out, force)(yaml);
  const next = (written: string): string =>
    `Written to ${written}. To follow on from it, add --after ${written} to the next battle.`;
  if (json) printJson({ ...left, news, finished });
  else print(out === undefined ? [yaml.trimEnd()] : [...news, next(out)]);
}
