import { maxBy } from 'es-toolkit';
import type { Immutable } from 'immer';
import { z } from 'zod';
import { VIRTUES } from '../tables/dots.ts';

export const willSchema = z.object({
  /** Temporary Willpower, and the permanent dots that it never passes. */
  left: z.int(),
  dots: z.int(),
  virtues: z.record(z.enum(VIRTUES), z.int()),
});

/** A person's Willpower, and the virtues that it draws on when it is gone. */
export type Will = Immutable<z.infer<typeof willSchema>>;

/** A permanent dot goes or, if only one is left, a dot of the highest virtue. */
export function drained({ left, dots, virtues }: Will): Will {
  if (dots > 1) return { left: Math.min(left, dots - 1), dots: dots - 1, virtues };
  const best = maxBy(VIRTUES, (virtue) => virtues[virtue]);
  return { left, dots, virtues: { ...virtues, [best]: Math.max(0, virtues[best] - 1) } };
}

/** With no point left, it is drained and refilled first. */
export function lessAPoint(will: Will): Will {
  if (will.left > 0) return { ...will, left: will.left - 1 };
  const less = drained(will);
  return { ...less, left: less.dots - 1 };
}

export function canSpend({ left, dots, virtues }: Will): boolean {
  return left > 0 || dots > 1 || VIRTUES.some((virtue) => virtues[virtue] > 0);
}

export const MOST_WILLPOWER = 10;
