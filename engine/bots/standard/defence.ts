import { sumBy } from 'es-toolkit';
import { taskOdds } from '../../dice/task.ts';
import { equal } from '../../hex/hex.ts';
import { ahead } from '../../hex/motion.ts';
import type { Ship } from '../../model/ship.ts';
import type { SeenFlight, View } from '../../model/view.ts';
import { missileAttackOf } from '../../space/fire/aim.ts';
import { readyCasters, sandThrow } from '../../space/missiles/sand.ts';
import { asDefender } from '../../systems/defender.ts';
import { oddsOf } from '../../systems/odds.ts';
import { missileWeapon } from '../../tables/rules.ts';
import { worth, type Prize } from './targeting.ts';

/** The flights in a ship's hex or due there next turn, valued on the same scale as enemy ships. */
export function inbound(view: View, ship: Ship): (Prize & { readonly target: SeenFlight })[] {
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
  const pointWorth = worth(ship, rules);
  return flights.map((flight) => {
    // Their missiles are taken to be as good as this ship's would be.
    const { meanDamage } = oddsOf(
      missileAttackOf(ship, { id: '', weapon, mount: 'turret' }, flight.missiles, 'medium', rules),
      asDefender(ship, rules),
      rules,
    );
    return { target: flight, worth: (leak * meanDamage * pointWorth) / flight.missiles };
  });
}
