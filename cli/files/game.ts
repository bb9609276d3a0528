import { InputError } from '../../engine/errors.ts';
import { count } from '../../engine/lists.ts';
import { Game, type Seats } from '../../engine/recording/game.ts';
import { readRecording } from '../../engine/recording/reader.ts';
import type { SideRecording } from '../../engine/recording/recording.ts';
import { isSideRecording } from '../../engine/scenario/kind.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { readTurn } from '../options.ts';
import { warn } from '../output.ts';
import { newSeed } from '../seed.ts';
import { GrowingFile } from './growing-file.ts';
import { readWhole } from './read.ts';

/** Where a game branches from its recording: the end of a turn, and perhaps new dice. */
export interface Branch {
  readonly turn?: number | undefined;
  readonly seed?: string | undefined;
}

/** A recording, opened to be played on. One side's gives a what-if, with new dice. */
export function openGame(
  file: string,
  seatsOf: (scenario: Scenario) => Seats,
  branch: Branch,
): Game {
  const text = readWhole(file);
  const recording = isSideRecording(text) ? readRecording(text, file) : undefined;
  const game =
    recording?.kind === 'side'
      ? imagined(recording, branch)
      : resumed(new Game(text, {}, file), file, branch);
  (recording ?? game).warnings.forEach(warn);
  game.seat(seatsOf(game.scenario));
  return game;
}

function resumed(game: Game, file: string, { turn, seed }: Branch): Game {
  game.rewind(stepsTo({ file, steps: game.frames }, turn));
  if (seed !== undefined) game.reseed(seed);
  return game;
}

function imagined(recording: SideRecording, { turn, seed = newSeed() }: Branch): Game {
  if (turn === undefined) {
    const message = "this is one side's recording: add --turn to start a what-if from it";
    throw new InputError({ file: recording.file, message });
  }
  return Game.whatIf(recording, stepsTo(recording, turn), seed);
}

function stepsTo(recording: Parameters<typeof readTurn>[0], turn: number | undefined): number {
  const last = readTurn(recording, turn);
  return count(recording.steps, (step) => step.turn <= last);
}

/** A function that writes whatever a game has recorded since it was last called. */
export function saver(game: Game, out: GrowingFile): () => void {
  const tail = game.tail();
  return () => {
    out.append(tail());
  };
}
