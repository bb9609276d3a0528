import type { Immutable } from 'immer';
import { z } from 'zod';
import { count } from '../lists.ts';
import { UPP_DIGITS, type Character } from '../tables/people.ts';
import { WOUND_LEVELS } from '../tables/storyteller.ts';
import { UNWOUNDED, woundsSchema } from './track.ts';

export const SCORE_NAMES = ['STR', 'DEX', 'END'] as const;
export const scoresSchema = z.tuple([z.int(), z.int(), z.int()]).readonly();
export type Scores = z.infer<typeof scoresSchema>;

export const healthSchema = z.object({ scores: scoresSchema, wounds: woundsSchema });

/** Wounds as either rules system keeps them. A character may carry both from battle to battle. */
export type Health = Immutable<z.infer<typeof healthSchema>>;

export function scoresIn(digits: string): Scores {
  const score = (place: number): number => UPP_DIGITS.indexOf(digits.charAt(place).toUpperCase());
  return [score(0), score(1), score(2)];
}

/** STR, DEX and END, unwounded. */
export function fullScores({ upp }: Character): Scores {
  return scoresIn(upp);
}

export function healthOf({ upp, scores = upp, wounds = UNWOUNDED }: Character): Health {
  return { scores: scoresIn(scores), wounds };
}

export function zeros(scores: Scores): number {
  return count(scores, (score) => score === 0);
}

/** The boxes down to Incapacitated, and to Dead. */
export const [DOWN, DEAD] = [WOUND_LEVELS.length - 1, WOUND_LEVELS.length];

const BY_GRAVITY = ['fit', 'unconscious', 'serious', 'dead'] as const;

/** What wounds alone make of somebody. */
export function conditionOf({
  scores,
  wounds: { marked, aggravated },
}: Health): (typeof BY_GRAVITY)[number] {
  const byLevels = marked < DOWN ? 0 : marked === DEAD ? 3 : aggravated === DOWN ? 2 : 1;
  return BY_GRAVITY[Math.max(zeros(scores), byLevels)] ?? 'dead';
}

/** STR, DEX and END, as a UPP has them. */
export function digitsOf(scores: Scores): string {
  return scores.map((score) => UPP_DIGITS.charAt(score)).join('');
}
