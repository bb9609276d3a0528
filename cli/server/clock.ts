/** The time left for a battle's step. It runs on while the battle is out of memory. */
export class Clock {
  readonly #onTimeUp: () => void;
  #running:
    { readonly step: string; readonly endsAt: number; readonly timer: NodeJS.Timeout } | undefined;

  constructor(onTimeUp: () => void) {
    this.#onTimeUp = onTimeUp;
  }

  get endsAt(): number | undefined {
    return this.#running?.endsAt;
  }

  /** Gives a step so long, unless it is already being timed. */
  time(step: string, seconds: number): void {
    if (this.#running?.step === `${step} ${seconds}`) return;
    this.stop();
    const timer = setTimeout(() => {
      this.stop();
      this.#onTimeUp();
    }, 1000 * seconds);
    this.#running = { step: `${step} ${seconds}`, endsAt: Date.now() + 1000 * seconds, timer };
  }

  stop(): void {
    clearTimeout(this.#running?.timer);
    this.#running = undefined;
  }
}
