// Lists the consoles that a seat goes through in a step: one for each station of each of its units.

import { isInRound, isView, ofType, type Station } from '#engine/rules';
import type { PlayerSeat } from '#engine/files';
import { holdsPost, postOfUnit, type OrderSheet, type Post } from '#engine/play';
import type { Scene } from '#engine/narration';

const BEFORE_THE_MOVE: readonly Station[] = ['pilot', 'sensors', 'engineer', 'captain', 'gunner'];

export function postsOf({ view, units, seat, draft }: OrderSheet): Post[] {
  return units.flatMap(({ id: unit, kind }): Post[] => {
    if (isInRound(view.phase)) return [{ unit, station: 'marine' }];
    if (view.phase !== 'movement' || kind !== 'ship') return [{ unit, station: 'gunner' }];
    const held = BEFORE_THE_MOVE.filter((station) => seat.stations?.includes(station) ?? true);
    const hasSnapShot = ofType(draft, 'interrupt').some((order) => order.unit === unit);
    const acting = held.filter((station) => {
      if (station === 'gunner') return hasSnapShot || view.turn > 1;
      return station === 'pilot' || station === 'captain' || view.rules.actions.on;
    });
    return (acting.length > 0 ? acting : held.slice(0, 1)).map((station) => ({ unit, station }));
  });
}

/** The posts of a seat that took part in the latest step, so that a player who waits can be shown what they did. */
export function postsPlayed(
  seat: PlayerSeat,
  seats: readonly PlayerSeat[],
  { before, after }: Scene,
): Post[] {
  if (!isView(after)) return [];
  const figures = after.figures.filter(({ id }) => holdsPost(seat, postOfUnit(after, id, seats)));
  if (isInRound(before.phase) && figures.length > 0)
    return figures.map(({ id }) => ({ unit: id, station: 'marine' }));
  return after.units
    .flatMap(({ id }) => BEFORE_THE_MOVE.map((station) => ({ unit: id, station })))
    .filter((post) => holdsPost(seat, post));
}
