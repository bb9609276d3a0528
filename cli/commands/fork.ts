// `vectorlock fork` keeps a recording up to the end of some turn, has bots fight on from there, and
// writes the result as a new recording.

import type { Command } from 'commander';
import { LIMITS } from '#engine/base';
import { NOBODY_SEATED } from '#engine/play';
import { epilogue, transcribe } from '#engine/narration';
import { readBuiltInBots } from '../bots/spec.ts';
import { claim } from '../files/claims.ts';
import { GrowingFile } from '../files/growing-file.ts';
import { PacedRoom } from '../files/room.ts';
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
      'keep the battle up to the end of this turn; 0 is the start',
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
  const paced = PacedRoom.open(file, options);
  const { room } = paced;
  const bots = readBuiltInBots(options.bot ?? [], room.scenario.sides);
  room.act({ type: 'arrange', seating: { ...NOBODY_SEATED, bots } });
  claim(options.record);
  await GrowingFile.with(options.record, options.force ? 'overwrite' : 'complete', (out) => {
    if (!json) room.steps$.subscribe((step) => print(transcribe(step, { explain })));
    room.proceed();
    return paced.savingTo(out)();
  });
  const { state, hash } = room;
  if (json)
    printJson({ seed: room.frames.at(-1)?.seed, turns: state.turn, ...state.outcome, hash });
  else print([...epilogue(state), '', `Hash ${hash}. Recorded in ${options.record}.`]);
}
