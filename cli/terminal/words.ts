// The parser for a line typed at the terminal's prompt. Each command takes its arguments from a
// `Words`, one at a time: names, numbers, hexes and free text.

import {
  foldCase,
  InputError,
  LIMITS,
  quote,
  readNumber,
  twoWaysRefusal,
  unknownName,
  type Hex,
} from '#engine/base';

/** Something that can be named in a command, by any of its names. */
export interface Named<T> {
  readonly names: readonly string[];
  readonly value: T;
}

export function named<T>(things: readonly T[], namesOf: (thing: T) => string[]): Named<T>[] {
  return things.map((value) => ({ names: namesOf(value), value }));
}

/** Choices that are each named by their own text. */
export function plain<T extends string>(words: readonly T[]): Named<T>[] {
  return named(words, (word) => [word]);
}

/** Brackets, quotes and commas only part words, so a hex can be typed as the log shows it. */
const WORD = /[^\s,()[\]"“”]+/g;
const LONGEST_NAME_WORDS = 20;

function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Numbers keep the gap or sign between them, so that `Fighter 1 2` is not `Fighter 12`. */
function keyOf(words: readonly string[]): string {
  return foldCase(words.join(' ').replace(/(?<=\d) (?=\d)| [-−–](?=\d)/g, '|'));
}

/** A typed line, read from the left. Names may be of several words, and may be cut short. */
export class Words {
  #rest: string;

  constructor(line: string) {
    this.#rest = line;
  }

  get isDone(): boolean {
    return wordsIn(this.#rest).length === 0;
  }

  /** Takes the choice that the next words name, if they name one. */
  maybe<T>(choices: readonly Named<T>[], spelling: 'whole' | 'short' = 'short'): T | undefined {
    const words = wordsIn(this.#rest).slice(0, LONGEST_NAME_WORDS);
    const keyed = choices.map(({ names, value }) => ({
      keys: names.map((name) => keyOf(wordsIn(name))),
      value,
    }));
    for (let count = words.length; count > 0; count--) {
      const typed = keyOf(words.slice(0, count));
      const whole = keyed.filter(({ keys }) => keys.includes(typed));
      const begun = keyed.filter(
        ({ keys }) => /\p{L}$/u.test(typed) && keys.some((key) => key.startsWith(typed)),
      );
      const [found, rival] = whole.length > 0 || spelling === 'whole' ? whole : begun;
      if (found && !rival) {
        this.#skip(count);
        return found.value;
      }
    }
    return undefined;
  }

  /** Whether the line has ended, or goes on with one of these choices, spelt out whole. It takes nothing. */
  isDoneOrAt(choices: readonly Named<unknown>[]): boolean {
    return this.isDone || new Words(this.#rest).maybe(choices, 'whole') !== undefined;
  }

  /**
   * Takes the choice that the next words name, and throws if they name none. With only one choice,
   * it need not be named, and the line may end or go straight on to one of the words that come `next`.
   */
  one<T>(what: string, choices: readonly Named<T>[], next: readonly Named<unknown>[] = []): T {
    const found = this.maybe(choices);
    if (found !== undefined) return found;
    const [only, second] = choices;
    const [typed] = this.isDoneOrAt(next) ? [] : wordsIn(this.#rest);
    if (!only) throw new InputError(`there is no ${what} to choose`);
    if (typed === undefined && !second) return only.value;
    const shown = (some: typeof choices): string[] =>
      some.flatMap(({ names }) => names.slice(0, 1));
    const alike = choices.filter(({ names }) =>
      names.some((name) => foldCase(name).startsWith(foldCase(typed ?? ''))),
    );
    if (alike.length < 2 && typed !== undefined)
      throw new InputError(unknownName(what, typed, shown(choices)));
    throw new InputError(`say which ${what}: ${shown(alike).slice(0, 20).join(', ')}`);
  }

  maybeNumber(): number | undefined {
    const word = wordsIn(this.#rest)[0] ?? '';
    const refused = /^0\d\d$/.test(word)
      ? 'write a number with nothing between its thousands'
      : twoWaysRefusal(word);
    if (refused !== undefined) throw new InputError(refused);
    const value = readNumber(word);
    if (value === undefined) return undefined;
    if (!Number.isInteger(value) || Math.abs(value) > LIMITS.coordinate) {
      throw new InputError(`${value} is not a whole number within ±${LIMITS.coordinate}`);
    }
    this.#skip(1);
    return value;
  }

  number(what: string): number {
    const value = this.maybeNumber();
    if (value === undefined) throw new InputError(`give ${what}, as a number`);
    return value;
  }

  maybeHex(): Hex | undefined {
    const q = this.maybeNumber();
    return q === undefined ? undefined : [q, this.number('the second half of the pair')];
  }

  hex(what: string): Hex {
    const hex = this.maybeHex();
    if (!hex) throw new InputError(`give ${what} as two numbers, such as 3 -2`);
    return hex;
  }

  /** Reads `on` or `off`. If the line has ended, that means on. */
  switch(): boolean {
    return this.isDone || this.one('setting', plain(['on', 'off'])) === 'on';
  }

  /** The next word as typed, or the next words if they are in quotes. */
  word(what: string): string {
    const [taken, quoted, bare] = /^\s*(?:"([^"]+)"|(\S+))/.exec(this.#rest) ?? [];
    if (taken === undefined) throw new InputError(`give ${what}`);
    this.#rest = this.#rest.slice(taken.length);
    return quoted ?? bare ?? '';
  }

  /** All that is left, as typed. */
  text(what: string): string {
    const text = this.#rest
      .replace(/^[\s,)\]]+/, '')
      .replace(/\s+/g, ' ')
      .trim();
    if (text === '') throw new InputError(`give ${what}`);
    this.#rest = '';
    return text.replace(/^["“](.+)["”]$/, '$1');
  }

  /** Refuses a line with words left over, before anything is done about it. */
  end(): void {
    if (!this.isDone) throw new InputError(`${quote(this.#rest.trim())} was not understood`);
  }

  #skip(count: number): void {
    const last = [...this.#rest.matchAll(WORD)][count - 1];
    this.#rest = last ? this.#rest.slice(last.index + last[0].length) : '';
  }
}
