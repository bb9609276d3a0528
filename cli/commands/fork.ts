import type { Command } from 'commander';
import { must } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { epilogue, transcribe } from '../../engine/narration/transcript.ts';
import { letEnd } from '../../engine/recording/sitting.ts';
import { readBuiltInBots } from '../bots/spec.ts';
import { claim } from '../files/claims.ts';
import { openGame, saver } from '../files/game.ts';
import { GrowingFile } from '../files/growing-file.ts';
import {
  botOption,
  explainOption,
  forceOption,
  jsonOption,
  text,
  whole,
  type JsonOption,
} from '../options.ts';
import { print, printJson } from '../output.ts';

interface Options extends JsonOption {
  readonly turn: number;
  readonly record: string;
  readonly seed?: string;
  readonly bot?: readonly string[];
  readonly force: boolean;
  readonly explain?: boolean;
}

export function addFork(program: Command): void {
  program
    .command('fork')
    .description('ask "what if": let bots fight on from a turn of a recording')
    .argument('<file>', "a recording, of the whole battle or of one side's")
    .requiredOption(
      '--turn <n>',
      'keep all up to the end of this turn; 0 is the start',
      whole(0, LIMITS.turns),
    )
    .requiredOption('--record <file>', 'where to write the new battle', text)
    .option('--seed <text>', 'new dice (default: the same ones, if the recording holds them)', text)
    .addOption(botOption())
    .addOption(forceOption())
    .addOption(explainOption())
    .addOption(jsonOption())
    .action(fork);
}

async function fork(file: string, options: Options): Promise<void> {
  const { json = false, explain = false } = options;
  const game = openGame(file, ({ sides }) => readBuiltInBots(options.bot ?? [], sides), options);
  claim(options.record);
  letEnd(game);
  await GrowingFile.with(options.record, options.force ? 'overwrite' : 'complete', (out) => {
    const save = saver(game, out);
    save();
    while (!game.state.outcome) {
      game.play();
      save();
      if (!json) print(transcribe(must(game.lastFrame, 'step played'), { explain }));
    }
  });
  const { state, hash } = game;
  if (json) printJson({ seed: game.lastFrame?.seed, turns: state.turn, ...state.outcome, hash });
  else print([...epilogue(state), '', `Hash ${hash}. Recorded in ${options.record}.`]);
}
