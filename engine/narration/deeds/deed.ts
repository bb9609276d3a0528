// Defines a deed: what one station or one figure did in a step, in a few words, with its dice. A
// player's console, the table's screen and the end of a battle are all told in deeds.

import { isView, type AnyThrow, type Station } from '#engine/rules';
import type { Cast } from '../cast.ts';

export interface Deed {
  /** The ship or the figure that did it. */
  readonly unit: string;
  /** A figure's is `marine`, whoever plays it. */
  readonly station: Station;
  readonly throws: readonly AnyThrow[];
  /** What it did, with no subject, as in "Hit. Hornet’s drive is out." */
  readonly words: string;
  /** How much it mattered: 0 for nothing, about 1 for an ordinary success, and up to 10 for a kill. */
  readonly worth: number;
  /** The ship, flight or figure that it was aimed at. */
  readonly target?: string;
}

/** What came of a deed. */
export type Upshot = Pick<Deed, 'words' | 'worth'>;

export function nothing(words: string): Upshot {
  return { words, worth: 0 };
}

/** A name without the label that a side's sensors give it, if it has one of its own. */
export function briefName({ ships, after, name }: Cast, id: string): string {
  const sighting = isView(after) ? after.sightings.find((each) => each.id === id) : undefined;
  return ships.get(id)?.contact?.name ?? sighting?.name ?? name(id);
}
