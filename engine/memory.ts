/** Answers that depend on nothing but an object and a key. All are forgotten together when they come to too much. */
export class Memory<About extends object, Answer, Key = string> {
  readonly #most: number;
  readonly #sizeOf: (answer: Answer) => number;
  #known = new WeakMap<About, Map<Key, Answer>>();
  #size = 0;

  constructor(most: number, sizeOf: (answer: Answer) => number = () => 1) {
    this.#most = most;
    this.#sizeOf = sizeOf;
  }

  recall(about: About, key: Key, work: () => Answer): Answer {
    const known = this.#known.get(about)?.get(key);
    if (known !== undefined) return known;
    const answer = work();
    if (this.#size > this.#most) [this.#known, this.#size] = [new WeakMap(), 0];
    this.#known.set(about, (this.#known.get(about) ?? new Map<Key, Answer>()).set(key, answer));
    this.#size += this.#sizeOf(answer);
    return answer;
  }
}
