// Times a bot's thinking. Its questions are answered in this thread, which can meanwhile hear no other
// bot. So the time that an answer takes counts against the bot that asked, and against nobody else.

/** The milliseconds that this thread has spent in answering questions. */
let answeringMs = 0;

export class ThinkingClock {
  readonly #endsAt: number;
  readonly #onTimeUp: () => void;
  /** How much of all the answering is not owed to this bot: it came before the clock started, or was its own. */
  #settledMs = answeringMs;
  #timer: NodeJS.Timeout;

  constructor(allowedMs: number, onTimeUp: () => void) {
    this.#endsAt = performance.now() + allowedMs;
    this.#onTimeUp = onTimeUp;
    this.#timer = setTimeout(this.#look, allowedMs);
  }

  get msLeft(): number {
    return this.#endsAt + (answeringMs - this.#settledMs) - performance.now();
  }

  /** Works out an answer for this clock's bot. */
  answering<Answer>(work: () => Answer): Answer {
    const started = performance.now();
    const answer = work();
    const taken = performance.now() - started;
    answeringMs += taken;
    this.#settledMs += taken;
    return answer;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  readonly #look = (): void => {
    if (this.msLeft > 0) this.#timer = setTimeout(this.#look, this.msLeft);
    else this.#onTimeUp();
  };
}
