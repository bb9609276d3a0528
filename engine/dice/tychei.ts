/** The rounds that stir a key in, once all of it has been taken. */
const STIRS = 20;

/**
 * Neves and Araujo's Tyche-i generator, keyed by text as the seedrandom package keys it, which a test holds it to.
 * Unlike that, it can be copied part of the way through a key, so a step's throws share the work of its start.
 */
export class Tychei {
  a = 0;
  b = 0;
  c = 0x9e3779b9 | 0;
  d = 0x517cc1b7;

  /** A generator that has taken all that this one has, and then some more text. */
  taking(text: string): Tychei {
    const next = new Tychei();
    next.a = this.a;
    next.b = this.b;
    next.c = this.c;
    next.d = this.d;
    next.#run(text, text.length);
    return next;
  }

  /** Ends the key. */
  stirred(): this {
    this.#run('', STIRS);
    return this;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.#run('', 1);
    return (this.a >>> 0) / 2 ** 32;
  }

  #run(text: string, rounds: number): void {
    let { a, b, c, d } = this;
    for (let round = 0; round < rounds; round++) {
      if (round < text.length) b ^= text.charCodeAt(round);
      b = turned(b, 25) ^ c;
      c = (c - d) | 0;
      d = turned(d, 24) ^ a;
      a = (a - b) | 0;
      b = turned(b, 20) ^ c;
      c = (c - d) | 0;
      // The paper turns d alone here. The package takes its low half from c, and every recording rests on that.
      d = (d << 16) ^ (c >>> 16) ^ a;
      a = (a - b) | 0;
    }
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
  }
}

function turned(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
