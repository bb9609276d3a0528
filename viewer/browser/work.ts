// A pool of web workers, one for each core, that run the jobs of `model/jobs.ts` in the order in
// which they are asked for. `services.ts` gives it to the viewer.

import { Observable, type Subscriber } from 'rxjs';
import type { Ending, PlayoutJob, PlayoutPool } from '#engine/trials';
import JobWorker from '../model/jobs.ts?worker&inline';

/** A worker whose job is no longer wanted has this long to finish it, since a new worker starts slowly. */
const GRACE_MS = 1000;

interface Request {
  readonly job: PlayoutJob;
  readonly asker: Subscriber<Ending[]>;
}

/** Workers are started only when there is work for them, and are then kept, since their code is compiled and warm. */
export class WebWorkerPool implements PlayoutPool {
  readonly workers: number;

  readonly #idle: Worker[] = [];
  readonly #waiting = new Set<Request>();
  readonly #running = new Map<Request, Worker>();

  constructor(workers: number) {
    this.workers = workers;
  }

  play(job: PlayoutJob): Observable<Ending[]> {
    return new Observable((asker) => {
      const request = { job, asker };
      this.#waiting.add(request);
      this.#startWaiting();
      return () => {
        this.#waiting.delete(request);
        if (this.#running.has(request)) setTimeout(() => this.#stop(request), GRACE_MS);
      };
    });
  }

  #startWaiting(): void {
    for (const request of this.#waiting) {
      if (this.#running.size >= this.workers) return;
      this.#waiting.delete(request);
      this.#start(request);
    }
  }

  #start(request: Request): void {
    const worker = this.#idle.pop() ?? new JobWorker();
    this.#running.set(request, worker);
    worker.onmessage = ({ data }: MessageEvent<Ending[]>) => {
      this.#running.delete(request);
      this.#idle.push(worker);
      this.#startWaiting();
      request.asker.next(data);
      request.asker.complete();
    };
    worker.onerror = ({ message }) => {
      request.asker.error(new Error(message));
      this.#stop(request);
    };
    worker.postMessage(request.job);
  }

  /** Ends a request's worker, if it is still at that request. */
  #stop(request: Request): void {
    this.#running.get(request)?.terminate();
    this.#running.delete(request);
    this.#startWaiting();
  }
}
