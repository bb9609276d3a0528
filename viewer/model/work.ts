import { Observable } from 'rxjs';
import type { Jobs, Question, Reply } from './jobs.ts';
import Jobber from './jobs.ts?worker&inline';

/** A worker that has finished is kept for the next job, since its code is by then compiled and warm. */
let idle: Worker | undefined;

/** A job's answers, worked out off the main thread. To unsubscribe is to stop it. */
export function work<Job extends keyof Jobs>(
  job: Job,
  about: Jobs[Job][0],
): Observable<Jobs[Job][1]> {
  return new Observable((subscriber) => {
    const worker = idle ?? new Jobber();
    let isDone = false;
    idle = undefined;
    worker.onmessage = ({ data }: MessageEvent<Reply<Job>>) => {
      if (data !== null) {
        subscriber.next(data);
        return;
      }
      isDone = true;
      idle?.terminate();
      idle = worker;
      subscriber.complete();
    };
    worker.onerror = ({ message }) => subscriber.error(new Error(message));
    worker.postMessage({ job, about } satisfies Question<Job>);
    return () => isDone || worker.terminate();
  });
}
