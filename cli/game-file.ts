import { InputError } from '../engine/errors.ts';
import { Game, type Seats } from '../engine/recording/game.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { readWhole } from './files.ts';
import { readTurn } from './options.ts';
import { warn } from './output.ts';
import type { RecordingFile } from './recording-file.ts';

/** A game's file could not be written, so play must stop. */
export class SaveFailed extends InputError {
  override readonly name = 'SaveFailed';
}

/** Where a game branches from its recording: the end of a turn, and perhaps new dice. */
export interface Branch {
  readonly turn?: number | undefined;
  readonly seed?: string | undefined;
}

/** A recording, opened to be played on. */
export async function openGame(
  file: string,
  seatsOf: (scenario: Scenario) => Seats,
  { turn, seed }: Branch,
): Promise<Game> {
  const game = new Game(await readWhole(file), {}, file);
  game.warnings.forEach(warn);
  game.seat(seatsOf(game.scenario));
  const last = readTurn({ file, steps: game.frames }, turn);
  game.rewind(game.frames.filter((frame) => frame.turn <= last).length);
  if (seed !== undefined) game.reseed(seed);
  return game;
}

/** A function that writes whatever a game has recorded since it was last called. */
export function saver(game: Game, out: RecordingFile): () => void {
  let written = 0;
  return () => {
    try {
      out.append(game.recording.slice(written));
    } catch (error) {
      throw error instanceof InputError ? new SaveFailed(...error.problems) : error;
    }
    written = game.recording.length;
  };
}
