import type { BattleEvent } from '../../battle/events.ts';
import { isOnMap, workingThrust, type Ship } from '../../battle/ship.ts';
import { fileOn, unitBehind, unitById, type State } from '../../battle/state.ts';
import { equal } from '../../hex/hex.ts';
import { ordered, type StageContext } from '../stage.ts';

/** Two ships that end their moves in one hex are at Close for the turn if both offer, or one cannot refuse. */
export function* comeClose(state: State, context: StageContext): Iterable<BattleEvent> {
  const offers = ordered(context, 'offerClose').map(({ unit, target }) => {
    const ship = unitById(state, unit);
    return { ship, other: unitBehind(state, ship.side, target) };
  });
  for (const { ship, other } of offers) {
    const returned = offers.some((offer) => offer.ship === other && offer.other === ship);
    const together = equal(ship.at, other.at) && isOnMap(other) && ship.status === 'fighting';
    if (!together || !(returned || workingThrust(other) === 0)) continue;
    yield* closing(state, ship, other);
    if (!returned) yield* closing(state, other, ship);
  }
}

function closing(state: State, ship: Ship, other: Ship): BattleEvent[] {
  const file = fileOn(state, ship.side, other.id);
  return file && file.level !== 'none'
    ? [{ type: 'CameClose', unit: ship.id, target: other.id, aimedAt: file.id }]
    : [];
}
