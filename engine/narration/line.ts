import type { SideEvent } from '../battle/side-events.ts';

/** One thing that a referee would say. */
export interface LogLine {
  readonly text: string;
  /** The dice, targets and modifiers behind it, a sentence each. */
  readonly details: readonly string[];
  /** Nothing of note happened, so it may be folded away. */
  readonly routine: boolean;
}

export type Told<Type extends SideEvent['type']> = Extract<SideEvent, { type: Type }>;

export function say(text: string, details: readonly string[] = []): LogLine {
  return { text, details, routine: false };
}

export function aside(text: string, details: readonly string[] = []): LogLine {
  return { text, details, routine: true };
}
