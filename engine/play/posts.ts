import type { UnitId } from '../model/ids.ts';
import type { View } from '../model/view.ts';
import { SHIP_RULES, type Order } from '../orders/orders.ts';
import { stationSchema, type Station } from '../tables/crew.ts';
import type { WantedThrow } from './table-dice.ts';

// Whose job each order and each throw is.

/** A station of a unit, which is the least that a seat can hold. */
export interface Post {
  readonly unit: UnitId;
  readonly station: Station;
}

/**
 * The post that works a unit outside the movement phase. A ship is its gunners'. A character on a deck
 * keeps the station that they have aboard, and any other figure is the marines'.
 */
export function postOfUnit({ units, figures, maps }: View, unit: UnitId): Post {
  const figure = figures.find(({ id }) => id === unit);
  if (!figure) return { unit, station: 'gunner' };
  const deck = maps.find(({ id }) => id === figure.map);
  if (deck?.kind !== 'deck' || figure.kind !== 'person') return { unit, station: 'marine' };
  const { berth } = figure;
  const ship = units.find(({ id, dockedWith }) =>
    berth ? id === berth.ship : [id, ...dockedWith].includes(deck.ship),
  );
  const member = ship?.members.find(({ name }) => name === berth?.name);
  return { unit: ship?.id ?? unit, station: member?.station ?? 'marine' };
}

export function postOfOrder(view: View, { type, unit }: Pick<Order, 'type' | 'unit'>): Post {
  const station = SHIP_RULES.get(type)?.station;
  return station ? { unit, station } : postOfUnit(view, unit);
}

/** The throw is in the names that its side knows. One that is no station's, such as a crew's morale, is the captain's. */
export function postOfThrow(view: View, wanted: WantedThrow): Post {
  const { actor, target, defends, purpose, member } = wanted;
  const launcher = view.flights.find(({ id }) => id === actor)?.control?.unit;
  const unit = defends ? (target ?? actor) : (launcher ?? actor);
  const ship = view.units.find(({ id }) => id === unit);
  if (!ship) return postOfUnit(view, unit);
  const stationOf = (): Station => {
    const thrower = ship.members.find(({ name }) => name === member);
    if (thrower) return thrower.station;
    if (defends) return purpose.startsWith('dodge') ? 'pilot' : 'engineer';
    if (launcher ?? ship.batteries.some(({ id }) => purpose.startsWith(`${id} `))) return 'gunner';
    if (purpose.endsWith(' sweep')) return 'sensors';
    if (purpose.includes('repair')) return 'engineer';
    // An action's purpose starts with its station.
    return stationSchema.safeParse(purpose.split(' ')[0]).data ?? 'captain';
  };
  return { unit, station: stationOf() };
}
