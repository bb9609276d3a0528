import { inEffect, sumOf } from '../dice/task.ts';
import { totalOf } from '../dice/totals.ts';
import type { RuleEvent } from '../model/events.ts';
import { shipOrder } from '../model/order-kind.ts';
import { refereeDms } from '../model/referee-dm.ts';
import { isWorking, moraleCauseSchema, type MoraleCause, type Ship } from '../model/ship.ts';
import { byId, unitById, type State } from '../model/state.ts';
import { burdensOf, credit, holderOf } from '../systems/stations.ts';
import { systemOf } from '../systems/systems.ts';
import { weaponOf, type Rules } from '../tables/rules.ts';
import type { StageContext } from './stage.ts';

const CAUSES = moraleCauseSchema.options;

/** The blows that a ship has taken and its captain has not yet faced. Each is faced once. */
export function testsDue(ship: Ship, rules: Rules): MoraleCause[] {
  if (ship.brokenOff) return [];
  const hull = byId(ship.systems, 'hull');
  const weapons = ship.batteries.filter(({ weapon }) => weaponOf(rules, weapon).kind !== 'sand');
  const due: Record<MoraleCause, boolean> = {
    hull: systemOf(rules).isBadlyHoled(hull, rules),
    drive: ship.design.thrust > 0 && !isWorking(ship, 'manoeuvre'),
    weapons: weapons.length > 0 && !weapons.some(({ id }) => isWorking(ship, id)),
    demand: ship.demand !== null,
  };
  return CAUSES.filter((cause) => due[cause] && !ship.moraleTested.includes(cause));
}

export const TEST_MORALE = shipOrder({
  type: 'testMorale',
  phases: ['sensors'],
  station: 'captain',
  grave: true,
  refusal: ({ unit, view }) =>
    testsDue(unit, view.rules).length > 0 ? undefined : 'no test of morale is due',
});

/** A test is an order that bots give and people do not, so morale never binds a person. */
export function* testMorale(state: State, context: StageContext): Iterable<RuleEvent> {
  for (const { unit } of TEST_MORALE.among(context.orders)) {
    const ship = unitById(state, unit);
    for (const cause of testsDue(ship, state.rules)) {
      const dice = context.dice(unit, cause)('morale', 2);
      const captain = holderOf(ship, 'captain', state.rules);
      const { morale } = captain?.design ?? ship.crew;
      const warned = cause === 'demand' && ship.demand?.warned === true;
      const dms = inEffect([
        { name: 'warning shot', value: warned ? state.rules.morale.warningShot : 0 },
        ...(captain ? burdensOf(captain, state.rules) : []),
        ...refereeDms(ship, 'morale'),
      ]);
      const held = totalOf(dice) <= morale + sumOf(dms);
      yield { type: 'MoraleTested', unit, ...credit(captain), cause, dice, morale, dms, held };
      if (held) continue;
      yield { type: 'BrokeOff', unit };
      break;
    }
  }
}
