import type { BattleEvent } from '../battle/events.ts';
import { refereeDms } from '../battle/referee-dm.ts';
import { isWorking, moraleCauseSchema, type MoraleCause, type Ship } from '../battle/ship.ts';
import { byId, unitById, type State } from '../battle/state.ts';
import { inEffect, sumOf } from '../dice/task.ts';
import { totalOf } from '../dice/totals.ts';
import { burdensOf, credit, holderOf } from '../systems/stations.ts';
import { systemOf } from '../systems/systems.ts';
import { weaponOf, type Rules } from '../tables/rules.ts';
import { ordered, type StageContext } from './stage.ts';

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

/** A test is an order that bots give and people do not, so morale never binds a person. */
export function* testMorale(state: State, context: StageContext): Iterable<BattleEvent> {
  for (const { unit } of ordered(context, 'testMorale')) {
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
