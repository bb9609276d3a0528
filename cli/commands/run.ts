import type { Command } from 'commander';
import { epilogue, prologue, transcribe } from '../../engine/narration/transcript.ts';
import { runBattle, type RunOptions } from '../../engine/recording/run.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { lineupOf, readBots } from '../bots/spec.ts';
import { Stable } from '../bots/stable.ts';
import { findScenario, refuseOverwriting, type SettingOptions } from '../files.ts';
import {
  afterOption,
  botOption,
  botTimeoutOption,
  explainOption,
  forceOption,
  jsonOption,
  systemOption,
  text,
  type JsonOption,
} from '../options.ts';
import { EXIT, print, printable, printJson } from '../output.ts';
import { writePage } from '../page-file.ts';
import { RecordingFile } from '../recording-file.ts';
import { newSeed } from '../seed.ts';

interface Options extends JsonOption, SettingOptions {
  readonly seed?: string;
  readonly record?: string;
  readonly page?: string;
  readonly force: boolean;
  readonly bot?: readonly string[];
  readonly botTimeout: number;
  readonly explain?: boolean;
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('play bots against each other, and narrate the battle')
    .argument('<scenario>', 'a file, or a stock name from `list`')
    .option('--seed <text>', 'the same seed gives the same battle (default: a new one)', text)
    .option('--record <file>', 'write a recording, step by step', text)
    .option('--page <file>', 'write the viewer, with the battle in it', text)
    .addOption(forceOption())
    .addOption(botOption())
    .addOption(botTimeoutOption())
    .addOption(systemOption())
    .addOption(afterOption())
    .addOption(explainOption())
    .addOption(jsonOption())
    .action(run);
}

async function run(given: string, options: Options): Promise<void> {
  refuseOverwriting(given, [options.record, options.page]);
  const found = findScenario(given, options);
  const lineup = lineupOf(found, readBots(options.bot ?? [], found.sides));
  const { scenario } = lineup;
  const seed = options.seed ?? newSeed();
  const file =
    options.record === undefined
      ? undefined
      : new RecordingFile(options.record, options.force ? 'overwrite' : 'complete');
  let recording = '';
  const stable = new Stable();
  const onRemark = (remark: string): void => void process.stderr.write(printable(remark));
  // Exiting, unlike being killed, takes the bots along.
  if (Object.keys(lineup.own).length > 0)
    process.once('SIGINT', () => process.exit(EXIT.interrupted));
  const { state, ...result } = await runBattle(scenario, {
    seed,
    captains: stable.captainsOf(lineup, { seconds: options.botTimeout, onRemark }),
    write: (line) => {
      file?.append(line);
      if (options.page !== undefined) recording += line;
    },
    onStep: options.json ? undefined : narrator(scenario, seed, options),
  }).finally(() => {
    stable.close();
  });
  file?.close();
  if (!options.json) {
    print([
      ...epilogue(state),
      '',
      `Seed ${seed}, hash ${result.hash}.${file ? ` Recorded in ${options.record ?? ''}.` : ''}`,
    ]);
  }
  const page =
    options.page === undefined ? undefined : writePage({ recording }, options.page, options.force);
  if (options.json) printJson({ ...result, page });
  else if (page !== undefined) print([`To watch it, open ${page}`]);
}

/** The title waits for the first step, so that nothing is printed if the recording is refused. */
function narrator(
  { name, description }: Scenario,
  seed: string,
  { explain = false }: Options,
): RunOptions['onStep'] {
  return (frame) => {
    if (frame.turn === 0)
      print([
        `${name} (seed ${seed})`,
        ...(description ? [description] : []),
        '',
        ...prologue(frame.before),
      ]);
    print(transcribe(frame, { explain }));
  };
}
