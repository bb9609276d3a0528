// Sums up a battle for one player when it is over: their best moment, and how their dice ran.

import { maxBy, sumBy } from 'es-toolkit';
import { count } from '#engine/base';
import { anyOdds } from '#engine/rules';
import type { PlayerSeat } from '#engine/files';
import type { Scene } from '../narrate.ts';
import { timeOf } from '../rounds.ts';
import { capital, plural } from '../words.ts';
import type { Deed } from './deed.ts';
import { deedsIn, seatOfDeed } from './deeds.ts';

export interface Honours {
  /** Their deed that mattered most, and the number of steps that were played before it. */
  readonly best:
    { readonly deed: Deed; readonly when: string; readonly cursor: number } | undefined;
  readonly luck: Luck;
}

/** How some throws went, beside their exact odds. */
export interface Luck {
  readonly throws: number;
  readonly made: number;
  /** The mean number that would be made, and its standard deviation. */
  readonly expected: number;
  readonly deviation: number;
}

/** `seats` are all the seats of the player's side, or more. */
export function honoursOf(
  seat: PlayerSeat,
  seats: readonly PlayerSeat[],
  scenes: readonly Scene[],
): Honours {
  const own = scenes.flatMap((scene, cursor) =>
    deedsIn(scene)
      .filter((deed) => seatOfDeed(deed, scene, seats)?.id === seat.id)
      .map((deed) => ({ deed, scene, cursor })),
  );
  const throws = own.flatMap(({ deed, scene }) =>
    deed.throws.map((each) => ({ isMade: each.success, odds: anyOdds(each, scene.before.rules) })),
  );
  const best = maxBy(own, ({ deed }) => deed.worth);
  return {
    best:
      best && best.deed.worth > 0
        ? { deed: best.deed, when: capital(timeOf(best.scene.before)), cursor: best.cursor }
        : undefined,
    luck: {
      throws: throws.length,
      made: count(throws, ({ isMade }) => isMade),
      expected: sumBy(throws, ({ odds }) => odds),
      deviation: Math.sqrt(sumBy(throws, ({ odds }) => odds * (1 - odds))),
    },
  };
}

/** Dice are called hot or cold only if they are more than one standard deviation from their mean. */
export function describeLuck({ throws, made, expected, deviation }: Luck): string {
  if (throws === 0) return 'No dice to blame: none were thrown.';
  const isNotable = Math.abs(made - expected) > Math.max(deviation, 0.5);
  const verdict = !isNotable ? 'Fair dice' : made > expected ? 'Hot dice' : 'Cold dice';
  return `${verdict}: made ${made} of ${plural(throws, 'throw')}; expected ${expected.toFixed(1)}.`;
}
