// Launching and recovering small craft in the movement phase, and a crew's escape in one when its
// ship is lost.

import { maxBy } from 'es-toolkit';
import { z } from 'zod';
import { totalOf } from '../dice/totals.ts';
import { stowedIn } from '../model/carried.ts';
import type { RuleEvent } from '../model/events.ts';
import { ID } from '../model/ids.ts';
import { shipOrder } from '../model/order-kind.ts';
import { workingThrust, type Ship } from '../model/ship.ts';
import { unitById, type State } from '../model/state.ts';
import { changed } from '../systems/casualties.ts';
import { isSound } from '../systems/craft.ts';
import type { Rules } from '../tables/rules.ts';
import {
  partyChoices,
  partyIn,
  partyOf,
  partyRefusal,
  whoSchema,
  type Hand,
} from './complement.ts';
import { setContact } from './sensors/reveal.ts';
import type { Emitter, StageContext } from './stage.ts';

function launchesATurn({ design }: Ship, { craft }: Rules): number {
  return craft.launches + Math.floor(design.tons / craft.tonsALaunch);
}

/** Why a stowed craft cannot be flown, if it cannot. */
function flightRefusal(craft: Ship): string | undefined {
  if (!isSound(craft)) return 'that craft is too damaged to fly';
  return craft.carried?.hasYielded ? 'that craft has struck, and is out of this battle' : undefined;
}

export function canFly(craft: Ship): boolean {
  return flightRefusal(craft) === undefined;
}

/** The G that a craft has, or would have if it were out. */
export function thrustOnceLaunched({ systems, design }: Ship): number {
  return workingThrust({ status: 'fighting', systems, design });
}

export const LAUNCH = shipOrder({
  type: 'launch',
  warlike: true,
  fields: { craft: ID.unit, party: z.boolean().optional(), who: whoSchema },
  phases: ['movement'],
  station: 'captain',
  each: ({ craft }) => craft,
  options: ({ type, unit, view }) =>
    stowedIn(view.units, unit).flatMap(({ id: craft }) => [
      { type, unit: unit.id, craft },
      { type, unit: unit.id, craft, party: true },
    ]),
  variations: [(order, view) => (order.party ? partyChoices(order, view) : [])],
  refusal({ order, unit, view, earlier }): string | undefined {
    const craft = stowedIn(view.units, unit).find(({ id }) => id === order.craft);
    const others = LAUNCH.among(earlier);
    const most = launchesATurn(unit, view.rules);
    if (!craft) return 'it has no such craft aboard';
    if (!canFly(craft)) return flightRefusal(craft);
    if (others.some((other) => other.craft === craft.id)) return 'that craft is already launching';
    if (others.length >= most) return `it can launch only ${most} a turn`;
    if (!order.party) return order.who && 'only a boarding party has people to be chosen';
    if (!view.rules.boarding.contested) return 'boardings are not fought out in this battle';
    if (view.maps.some((map) => map.kind === 'deck' && map.ship === unit.id))
      return 'its people are needed aboard';
    const hasGone =
      unit.partySent ||
      others.some(({ party }) => party) ||
      earlier.some(({ type }) => type === 'board' || type === 'inspect');
    return hasGone
      ? 'its boarding party has already gone'
      : partyRefusal(unit, order.who, view.rules);
  },
});

function launch(
  craft: Ship,
  { id: carrier, at, vector, inOrbit }: Ship,
  party: readonly Hand[] = [],
): RuleEvent {
  return {
    type: 'CraftLaunched',
    unit: craft.id,
    carrier,
    at,
    vector,
    inOrbit,
    party: party.map(({ name }) => name),
  };
}

function embark(
  { id: unit }: Ship,
  party: readonly Hand[],
  on: boolean,
  out: Emitter,
  who?: readonly string[],
): void {
  if (party.length > 0) out.emit({ type: 'PartyEmbarked', unit, on, ...(who && { who }) });
  for (const { member } of party)
    if (member) out.emit(changed(unit, member, 'party', { away: on }));
}

/** A craft leaves on its carrier's vector, and makes its own first burn next turn. */
export function launchCraft(state: State, context: StageContext): void {
  for (const { unit, craft, party, who } of LAUNCH.among(context.orders)) {
    const carrier = unitById(state, unit);
    const hands = party ? partyOf(carrier, state.rules, who) : [];
    embark(carrier, hands, true, context, who);
    context.emit(launch(unitById(state, craft), carrier, hands));
  }
}

/** A carrier stows one of its craft, and any party that is still in it returns to its posts. */
export function recover(state: State, craft: Ship, carrier: Ship, out: Emitter): void {
  if (!craft.partySent) embark(carrier, partyIn(craft, carrier, state.rules), false, out);
  out.emit({ type: 'CraftRecovered', unit: craft.id, carrier: carrier.id });
  for (const { id } of state.sides)
    if (id !== craft.side) out.emitAll(setContact(state, id, craft, 'none'));
}

/** A craft that docks with a disabled ship of its own side takes the crew off. With nobody aboard, the ship is as good as struck. */
export function takeOff(craft: Ship, wreck: Ship): RuleEvent[] {
  const isRescue =
    craft.carried !== null && wreck.side === craft.side && wreck.status === 'disabled';
  if (!isRescue || wreck.takenOffBy !== null) return [];
  return [
    { type: 'ShipAbandoned', unit: wreck.id, craft: craft.id, dice: [], needs: 0, saved: true },
    { type: 'StatusChanged', unit: wreck.id, status: 'struck' },
  ];
}

/** The crew of a ship that has just been shot to pieces runs for its largest craft, which then takes no part in the fight. */
export function abandonShips(state: State, context: StageContext): void {
  if (!state.units.some(({ status }) => status === 'stowed')) return;
  const crashed = context.events.flatMap((event) => (event.type === 'Crashed' ? event.unit : []));
  const lost = context.events.flatMap((event) =>
    event.type === 'StatusChanged' && event.status === 'destroyed' ? event.unit : [],
  );
  for (const ship of state.units.filter(({ id }) => lost.includes(id) && !crashed.includes(id))) {
    const boat = maxBy(stowedIn(state.units, ship).filter(canFly), ({ design }) => design.tons);
    if (!boat || ship.takenOffBy !== null) continue;
    const dice = context.dice(ship.id, 'abandon ship', { station: 'captain', kind: 'action' })(
      'abandon ship',
      2,
    );
    const needs = state.rules.craft.abandon;
    const saved = totalOf(dice) >= needs;
    context.emit({ type: 'ShipAbandoned', unit: ship.id, craft: boat.id, dice, needs, saved });
    if (!saved) continue;
    context.emit(launch(boat, ship));
    context.emit({ type: 'StatusChanged', unit: boat.id, status: 'struck' });
  }
}
