import type { State } from '../../engine/battle/state.ts';
import type { View } from '../../engine/battle/view.ts';
import { winChances } from '../../engine/trials/chances.ts';

// The web worker. It is sent one snapshot at a time, and so never holds more than its viewpoint knows.

export interface Question {
  readonly from: State | View;
  readonly playouts: number;
  readonly seed: string;
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  postMessage(winChances(data.from, data));
});
