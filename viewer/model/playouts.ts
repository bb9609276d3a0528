import { chancesOf, runBatch, winChances, type Chances, type Scenario } from '#engine/host';
import type { State, View } from '#engine/model';

// The web worker. It is sent one snapshot at a time, and so never holds more than its viewpoint knows.

export interface Question {
  /** A scenario is fought from its start, by its own bots. */
  readonly from: State | View | Scenario;
  readonly playouts: number;
  readonly seed: string;
}

async function answer({ from, playouts, seed }: Question): Promise<Chances> {
  if ('phase' in from) return winChances(from, { playouts, seed });
  const { wins } = await runBatch(from, { battles: playouts, seed });
  return chancesOf(wins, playouts);
}

addEventListener(
  'message',
  ({ data }: MessageEvent<Question>) => void answer(data).then(postMessage, reportError),
);
