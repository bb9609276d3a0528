import type { AnyEvent } from '../views/side-events.ts';

/** One thing that a referee would say. */
export interface LogLine {
  /** The words and the dice together. */
  readonly text: string;
  readonly words: string;
  /** The throw in brief, if there was one. */
  readonly dice: string | null;
  /** The targets and modifiers behind it, a sentence each. */
  readonly details: readonly string[];
  /** Nothing of note happened, so it may be folded away. */
  readonly routine: boolean;
}

export type Told<Type extends AnyEvent['type']> = Extract<AnyEvent, { type: Type }>;

export function say(
  words: string,
  details: readonly string[] = [],
  dice: string | null = null,
): LogLine {
  return {
    text: dice === null ? words : `${words} [${dice}]`,
    words,
    dice,
    details,
    routine: false,
  };
}

export function aside(...parts: Parameters<typeof say>): LogLine {
  return { ...say(...parts), routine: true };
}
