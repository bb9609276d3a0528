import { freeze } from 'immer';
import { BOTS } from '../bots/bots.ts';
import { seededDice } from '../dice/dice.ts';
import { applyEvents } from '../evolve/evolve.ts';
import type { SideId } from '../model/ids.ts';
import { byId, type State } from '../model/state.ts';
import type { View } from '../model/view.ts';
import { copyFigure, copyShip, copySystem, workingCopy } from '../model/working.ts';
import type { BattleEvent } from '../orders/events.ts';
import { ordersFrom } from '../orders/orders.ts';
import { decideEdit } from '../play/decide.ts';
import { readOrders } from '../play/read-orders.ts';
import { askCaptains, forfeitOf, type Captain } from '../room/captains.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { startOf } from '../scenario/set-up.ts';
import { advance } from '../turn/advance.ts';
import { view } from '../views/view.ts';

/** The final state of the battle that `runBattle` would give with these captains, reached with no snapshots and no recording. */
export async function fightCaptained(
  scenario: Scenario,
  seed: string,
  captains: Readonly<Record<string, Captain>>,
  onEvents: (events: readonly BattleEvent[]) => void,
): Promise<State> {
  const [state, dice, own] = [
    workingCopy(startOf(scenario)),
    seededDice(seed),
    new Map(Object.entries(captains)),
  ];
  const captainOf = (side: SideId): Captain => {
    const captain = own.get(side);
    return captain
      ? (known, die) => captain(kept(known), die)
      : BOTS[byId(scenario.sides, side).bot].play;
  };
  while (!state.outcome) {
    const { orders, forfeits } = await askCaptains(state, seed, captainOf);
    if (forfeits.length > 0) {
      const events = decideEdit(state, forfeitOf(forfeits));
      onEvents(events);
      return applyEvents(state, events);
    }
    const read = readOrders(orders, state.sides);
    const given = state.awaiting.map((side) => ({
      view: view(state, side),
      orders: ordersFrom(read, side),
    }));
    onEvents(advance(state, given, dice));
  }
  return state;
}

/** A view of a working copy shares the parts that events change. A stranger's code gets one that it can neither change nor see change. */
function kept(known: View): View {
  return freeze(
    {
      ...known,
      stances: { ...known.stances },
      units: known.units.map(copyShip),
      contacts: known.contacts.map((each) => ({
        ...each,
        systems: each.systems?.map(copySystem) ?? null,
      })),
      flights: known.flights.map((each) => ({
        ...each,
        control: each.control && { ...each.control },
      })),
      figures: known.figures.map(copyFigure),
    },
    true,
  );
}
