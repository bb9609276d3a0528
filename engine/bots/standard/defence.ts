// Finds the missile flights that are about to reach one of the standard bot's ships, and estimates
// their damage. The bot then weighs shooting at them, spoofing them or dodging them against its other options.

import { sumBy } from 'es-toolkit';
import { ahead, equal } from '#engine/base';
import {
  asDefender,
  gunBehind,
  missileAttackOf,
  missileWeapon,
  readyCasters,
  sandThrow,
  taskOdds,
  type Conditions,
  type Flying,
  type Gun,
  type Prospect,
  type SeenFlight,
  type Ship,
  type View,
} from '#engine/rules';
import { hullLeft } from './strength.ts';

const USUAL: Conditions = {
  band: 'medium',
  locks: 0,
  hitLastTurn: false,
  jink: null,
  overcharge: null,
  dm: 0,
  dodge: 0,
};

export interface InboundFlight {
  readonly flight: SeenFlight;
  /** The share of the ship's hull that it is likely to take, allowing for sand. */
  readonly harm: number;
  /** The attack that it is taken to make, and the chance that it passes the sand to make it. */
  readonly gun: Gun;
  readonly leak: number;
}

/** The flights in a ship's hex, or due there next turn. */
export function inbound(view: View, ship: Ship): InboundFlight[] {
  const { rules } = view;
  const next = ahead(ship);
  const flights = view.flights.filter(
    (flight) =>
      flight.control === null &&
      ((equal(flight.at, ship.at) && flight.launchedTurn < view.turn) ||
        (flight.movesLeft > 0 && equal(ahead(flight), next))),
  );
  const weapon = flights.length > 0 ? missileWeapon(rules) : undefined;
  if (weapon === undefined) return [];
  // Each caster can meet only one of the hexsides that the flights may come through.
  const stops = sumBy(readyCasters(ship, rules), (battery) =>
    taskOdds(sandThrow(ship, battery, rules).task, rules),
  );
  const leak = Math.max(0.1, 1 - stops / Math.min(flights.length, 3));
  const defender = asDefender(ship, rules);
  return flights.map((flight) => {
    // Their missiles are taken to be as good as this ship's would be.
    const rack = { id: '', weapon, mount: 'turret' } as const;
    const gun = gunBehind(missileAttackOf(ship, rack, flight.missiles, USUAL.band, rules), rules);
    const { meanDamage } = gun.against(defender).in(USUAL);
    return { flight, harm: (leak * meanDamage) / hullLeft(ship), gun, leak };
  });
}

/** What some flights will do to a ship that flies in this way: the best chance to hit of any that passes the sand, and the mean damage of all, allowing for sand. */
export function takenFromFlights(
  { view, ship }: { readonly view: View; readonly ship: Ship },
  flights: readonly InboundFlight[],
  flying: Flying,
): Prospect {
  const defender = asDefender(ship, view.rules, flying);
  let hit = 0;
  let meanDamage = 0;
  for (const { gun, leak } of flights) {
    const odds = gun.against(defender).in(USUAL).aimed(false);
    hit = Math.max(hit, odds.hit);
    meanDamage += leak * odds.meanDamage;
  }
  return { hit, meanDamage };
}

/** The share of a ship's hull that it keeps from the flights by flying in one way, and not in another. */
export function hullSpared(
  own: { readonly view: View; readonly ship: Ship },
  flights: readonly InboundFlight[],
  flying: Flying,
  otherwise: Flying,
): number {
  const damageIf = (way: Flying): number => takenFromFlights(own, flights, way).meanDamage;
  return (damageIf(otherwise) - damageIf(flying)) / hullLeft(own.ship);
}
