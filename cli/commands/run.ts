import type { Command } from 'commander';
import { choose } from '../../engine/names.ts';
import { epilogue, prologue, transcribe } from '../../engine/narration/transcript.ts';
import { runBattle, type RunOptions } from '../../engine/recording/run.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { systemNameSchema } from '../../engine/tables/rules.ts';
import { findScenario, refuseOverwriting } from '../files.ts';
import {
  botOption,
  explainOption,
  forceOption,
  jsonOption,
  readBots,
  text,
  type JsonOption,
} from '../options.ts';
import { print, printJson } from '../output.ts';
import { writePage } from '../page-file.ts';
import { RecordingFile } from '../recording-file.ts';
import { newSeed } from '../seed.ts';

interface Options extends JsonOption {
  readonly seed?: string;
  readonly record?: string;
  readonly page?: string;
  readonly force: boolean;
  readonly bot?: readonly string[];
  readonly system?: string;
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
    .option('--system <name>', 'the rules system')
    .addOption(explainOption())
    .addOption(jsonOption())
    .action(run);
}

async function run(given: string, options: Options): Promise<void> {
  refuseOverwriting(given, [options.record, options.page]);
  const system =
    options.system === undefined
      ? undefined
      : choose('rules system', options.system, systemNameSchema.options);
  const scenario = withBots(findScenario(given, { system }), options.bot ?? []);
  const seed = options.seed ?? newSeed();
  const file =
    options.record === undefined
      ? undefined
      : new RecordingFile(options.record, options.force ? 'overwrite' : 'complete');
  let recording = '';
  const { state, ...result } = await runBattle(scenario, {
    seed,
    write: (line) => {
      file?.append(line);
      if (options.page !== undefined) recording += line;
    },
    onStep: options.json ? undefined : narrator(scenario, seed, options),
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

function withBots(scenario: Scenario, assignments: readonly string[]): Scenario {
  const bots = new Map(Object.entries(readBots(assignments, scenario.sides)));
  return {
    ...scenario,
    sides: scenario.sides.map((side) => ({ ...side, bot: bots.get(side.id) ?? side.bot })),
  };
}
