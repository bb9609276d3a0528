import { Observable, scan, switchMap, timer } from 'rxjs';
import { pooled, type Chances, type Scenario } from '#engine/host';
import type { Question } from './playouts.ts';
import Playouts from './playouts.ts?worker&inline';

export const QUICK_BATTLES = 200;
const BATTLES_A_PASS = 10;

/** A drag changes the scenario many times, and only where it rests is worth fighting. */
const REST_MS = 300;

/** The odds of a scenario, growing firmer, from a worker that lasts as long as the subscription. */
export function quickBatch(scenario: Scenario): Observable<Chances> {
  const passes = new Observable<Chances>((subscriber) => {
    const worker = new Playouts();
    let asked = 0;
    const ask = (): void => {
      const question: Question = { from: scenario, playouts: BATTLES_A_PASS, seed: String(asked) };
      if (asked >= QUICK_BATTLES) subscriber.complete();
      else worker.postMessage(question);
      asked += BATTLES_A_PASS;
    };
    worker.addEventListener('message', ({ data }: MessageEvent<Chances>) => {
      subscriber.next(data);
      ask();
    });
    ask();
    return () => worker.terminate();
  });
  return timer(REST_MS).pipe(
    switchMap(() => passes),
    scan(pooled),
  );
}
