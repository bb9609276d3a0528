// Says in a few words what one attacker's hits did to their target, as far as the step shows it.
// `ship-deeds.ts` and `figure-deeds.ts` both use it.

import { sumBy } from 'es-toolkit';
import { isView, type AnyEvent, type Status } from '#engine/rules';
import type { Cast } from '../cast.ts';
import { pieces } from '../pieces.ts';
import { markers } from '../plot.ts';
import { systemName, withoutNumber } from '../words.ts';
import { briefName, type Upshot } from './deed.ts';

const WORTH = { scratch: 0.5, hit: 1, wholeHull: 10, system: 4, kill: 10 };

/** The fates that a hit can bring about. */
const FATES: Partial<Record<Status, string>> = {
  disabled: 'is disabled',
  destroyed: 'is destroyed',
};

function fateOf(target: string, { before, ships, pieces: figures }: Cast): string | undefined {
  const was = [...markers(before), ...pieces(before)].find(({ id }) => id === target)?.status;
  const now = (ships.get(target) ?? figures.get(target))?.status;
  if (now === undefined || now === was) return undefined;
  return figures.get(target)?.look.kind === 'person' && now in FATES ? 'is down' : FATES[now];
}

/** `by` is the ship, flight or figure whose attack hit. */
export function upshotOfHit(
  by: string,
  target: string,
  events: readonly AnyEvent[],
  cast: Cast,
): Upshot {
  const name = briefName(cast, target);
  const fate = fateOf(target, cast);
  if (fate) return { words: `Hit. ${name} ${fate}.`, worth: WORTH.kill };
  const damage = events.flatMap((event) =>
    event.type === 'DamageTaken' && event.unit === target && event.by === by ? event : [],
  );
  const [lost] = events.flatMap((event) =>
    event.type === 'SystemLost' &&
    event.unit === target &&
    damage.some(({ system }) => system === event.system)
      ? event.system
      : [],
  );
  const points = sumBy(damage, (each) => each.points);
  const [hull] = cast.systemsOf(target) ?? [];
  const share = hull ? Math.min(1, points / hull.points[0]) : 0;
  if (lost !== undefined)
    return {
      words: `Hit. ${name}’s ${withoutNumber(systemName(lost))} is out.`,
      worth: WORTH.system + share,
    };
  if (points > 0)
    return { words: `Hit ${name} for ${points}.`, worth: WORTH.hit + share * WORTH.wholeHull };
  // A side is shown the damage only to a ship that it has identified.
  const isSeen = !isView(cast.after) || cast.ships.get(target)?.contact?.level === 'identified';
  return hull && isSeen
    ? { words: `Hit ${name}. No damage.`, worth: WORTH.scratch }
    : { words: `Hit ${name}.`, worth: WORTH.hit };
}
