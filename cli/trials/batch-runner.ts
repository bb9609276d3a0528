// Splits a batch into jobs for a pool of workers, and yields the battles' results in order.
// `batch`, `test`, `match`, `tournament` and `sweep` all run their battles through it.

import { sumBy } from 'es-toolkit';
import type { Result } from '#engine/trials';
import { EXIT } from '../output.ts';
import { progressBar } from '../progress.ts';
import { MOST_IN_A_JOB, type BatchPlan, type Done, type Span, type WorkerPool } from './job.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface Part<Plan> extends Span {
  readonly plan: Plan;
}

/** A job that is with the pool: some of a part's battles, from this one on. */
interface Sent<Plan> {
  readonly part: Part<Plan>;
  readonly from: number;
  readonly job: Promise<Done>;
}

/** Runs batches of battles on a pool of workers, with a progress bar on a terminal, until they are done or Ctrl-C is pressed. */
export class BatchRunner {
  isInterrupted = false;

  readonly #pool: WorkerPool;
  /** How many battles make a job of about the right length, going by the last. */
  #size = 1;
  #wake: (() => void) | undefined;
  readonly #interrupt = (): void => {
    // A second signal does not wait for the report.
    if (this.isInterrupted) process.exit();
    this.isInterrupted = true;
    process.exitCode = EXIT.interrupted;
    this.#wake?.();
  };

  /** Runs the work, and always closes the worker pool. */
  static async with<T>(
    starting: Promise<WorkerPool>,
    work: (runner: BatchRunner) => Promise<T>,
  ): Promise<T> {
    const runner = new BatchRunner(await starting);
    for (const signal of SIGNALS) process.on(signal, runner.#interrupt);
    try {
      return await work(runner);
    } finally {
      for (const signal of SIGNALS) process.off(signal, runner.#interrupt);
      await runner.#pool.close();
    }
  }

  private constructor(pool: WorkerPool) {
    this.#pool = pool;
  }

  /** Gives each battle's result in order, so that what has come when it stops does not depend on the workers, and does not lean to short battles. */
  async *results(
    plan: BatchPlan,
    span: Span,
    label: string,
  ): AsyncIterable<[battle: number, result: Result]> {
    this.#size = 1;
    for await (const [, battle, result] of this.#inOrder([{ plan, ...span }], label))
      yield [battle, result];
  }

  /** Fights parts of several plans, and gives what is kept of each part's battles. It gives nothing if it is interrupted. */
  async all<Plan extends BatchPlan, Kept>(
    parts: readonly Part<Plan>[],
    keep: (plan: Plan, battle: number, result: Result) => Kept,
  ): Promise<Kept[][] | undefined> {
    const kept = new Map(parts.map((part) => [part, new Array<Kept>()]));
    for await (const [part, battle, result] of this.#inOrder(parts, 'battles of this round'))
      kept.get(part)?.push(keep(part.plan, battle, result));
    return this.isInterrupted ? undefined : [...kept.values()];
  }

  /** Only a few jobs are out at once, so memory stays flat. */
  async *#inOrder<Plan extends BatchPlan>(
    parts: readonly Part<Plan>[],
    label: string,
  ): AsyncIterable<[part: Part<Plan>, battle: number, result: Result]> {
    const { window, jobMs } = this.#pool;
    const total = sumBy(parts, ({ from, to }) => to - from);
    const unsent = this.#jobsOf(parts, total);
    const out: Sent<Plan>[] = [];
    let taken = 0;
    const bar = progressBar('{value}/{total} {label}, {eta_formatted} left', total, label);
    try {
      while (!this.isInterrupted) {
        while (out.length < window) {
          const next = unsent.next();
          if (next.done) break;
          out.push(next.value);
        }
        const sent = out.shift();
        const done = sent && (await this.#unlessInterrupted(sent.job));
        if (!done) return;
        const fitting = Math.floor((jobMs * done.results.length) / done.ms);
        this.#size = Math.max(1, Math.min(MOST_IN_A_JOB, fitting));
        for (const [place, result] of done.results.entries())
          yield [sent.part, sent.from + place, result];
        bar.update((taken += done.results.length));
      }
    } finally {
      bar.stop();
    }
  }

  /** Sends each job to the pool as it is asked for. */
  *#jobsOf<Plan extends BatchPlan>(
    parts: readonly Part<Plan>[],
    total: number,
  ): Generator<Sent<Plan>, void> {
    let left = total;
    for (const part of parts)
      for (let { from } = part; from < part.to;) {
        // Jobs shrink toward the end, so that the workers finish together.
        const length = Math.min(this.#size, part.to - from, Math.ceil(left / this.#pool.window));
        const job = this.#pool.fight(part.plan, { from, to: from + length });
        // A job that is abandoned may fail silently. One that is awaited still throws.
        job.catch(() => undefined);
        yield { part, from, job };
        from += length;
        left -= length;
      }
  }

  #unlessInterrupted(job: Promise<Done>): Promise<Done | undefined> {
    return new Promise((resolve, reject) => {
      this.#wake = () => resolve(undefined);
      job.then(resolve, reject);
    });
  }
}
