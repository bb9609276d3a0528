// The entry point of a captain that plays by a policy, as `standard`, `novice` and trained bots all
// do. It hands each phase to the file that plans it.

import { flatMap } from '#engine/base';
import type { Die, Order, View } from '#engine/rules';
import { shipsInFight, type Bot } from '../bot.ts';
import { piloted } from '../pilotage.ts';
import type { Chooser } from '../policy/decisions.ts';
import { tacticsOf } from '../system-tactics.ts';
import { planAttacks } from '../troops/attacks.ts';
import { planMoves, STEADY_TROOPS, type Temper } from '../troops/moves.ts';
import { withLaunches } from './carriers.ts';
import { planFire } from './gunnery.ts';
import { planMovement } from './helm.ts';
import { givingQuarter, planAborts, withDemands } from './quarter.ts';
import { pickFocus } from './targeting.ts';

/** The captain that docs/reference/bots.md describes. The chooser makes its ships' choices in a fight, and the rest is scripted. */
export function captain(chooser: Chooser, troops: Temper = STEADY_TROOPS): Bot {
  return piloted((view, die) => plan(view, die, chooser, troops));
}

function plan(view: View, die: Die, chooser: Chooser, troops: Temper): Order[] {
  switch (view.phase) {
    case 'movement':
      return withLaunches(
        view,
        givingQuarter(view, withDemands(view, planMovement(view, chooser, die))),
      );
    case 'fire':
      return [
        ...tacticsOf(view.rules).withEfforts(view, planFire(view, chooser)),
        ...planAborts(view),
      ];
    case 'missiles':
      return [];
    case 'sensors':
      return planSensors(view, chooser);
    case 'move':
      return planMoves(view, troops);
    case 'attack':
      return planAttacks(view);
  }
}

/** A ship that is not hiding uses its active sensor, and keeps a lock for the side's chosen target. */
function planSensors(view: View, chooser: Chooser): Order[] {
  const focus = view.contacts.length > 1 ? pickFocus(view, chooser) : undefined;
  return flatMap(shipsInFight(view), (ship) => {
    const { id: unit, dark, activeSensor, design } = ship;
    const orders: Order[] = focus ? [{ type: 'lock', unit, targets: [focus.id] }] : [];
    if (!dark && !activeSensor && design.sensors.activeEms) {
      orders.push({ type: 'switchActiveSensor', unit, on: true });
    }
    return orders;
  });
}
