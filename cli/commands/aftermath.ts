import { InvalidArgumentError, type Command } from 'commander';
import { aftermath, toYaml } from '#engine/host';
import { InputError, LIMITS } from '#engine/model';
import { fold } from '#engine/words';
import { openRecording } from '../files/read.ts';
import { outputTo } from '../files/write.ts';
import { forceOption, jsonOption, text, whole, type JsonOption } from '../options.ts';
import { print, printJson, warn } from '../output.ts';

interface Options extends JsonOption {
  readonly days: number;
  readonly seed?: string;
  readonly award?: Readonly<Record<string, number>>;
  readonly out?: string;
  readonly force: boolean;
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

async function writeAftermath(
  given: string,
  { days, seed, award, out, force, json }: Options,
): Promise<void> {
  const recording = await openRecording(given);
  if (recording.kind === 'side')
    throw new InputError({
      file: given,
      message: "one side's recording does not say what became of the rest",
    });
  const { file, news, finished } = aftermath(recording, { days, seed, awards: award });
  const yaml = toYaml(file, news);
  if (Buffer.byteLength(yaml) > LIMITS.writtenBytes)
    throw new InputError({
      file: given,
      message: `its aftermath would be past the limit of ${LIMITS.writtenBytes / 1e6} MB`,
    });
  if (!finished)
    warn({
      file: given,
      message: 'the battle is unfinished, so this is only how it stands so far',
    });
  if (out !== undefined) await outputTo(out, force)(yaml);
  if (json) printJson({ ...file, news, finished });
  else
    print(
      out === undefined
        ? [yaml.trimEnd()]
        : [
            ...news,
            `Written to ${out}. To follow on from it, add --after ${out} to the next battle.`,
          ],
    );
}
