// Repairs during a battle. At the start of the sensor phase, each ship's engineer tries to put one
// system back in action, and the `repair` order says which.

import { z } from 'zod';
import { sortedBy } from '#engine/base';
import { attempt, task, type Task } from '../dice/task.ts';
import { shipOrder } from '../model/order-kind.ts';
import { refereeDms } from '../model/referee-dm.ts';
import { damageDms, handicaps, isWorking, type Ship, type System } from '../model/ship.ts';
import type { State } from '../model/state.ts';
import { credit, operatorAt } from '../systems/stations.ts';
import type { SystemKind } from '../tables/damage.ts';
import type { Rules } from '../tables/rules.ts';
import type { StageContext } from './stage.ts';

const MOST_NEEDED_FIRST: readonly SystemKind[] = [
  'power',
  'manoeuvre',
  'bridge',
  'sensor',
  'battery',
  'computer',
  'jump',
];

/** The systems that could be patched up, in the order that engineers left to themselves would try. */
export function repairable({ systems }: Ship): System[] {
  const out = systems.filter(({ kind, condition }) => condition === 'out' && kind !== 'hull');
  return sortedBy(out, ({ kind }) => [MOST_NEEDED_FIRST.indexOf(kind)]);
}

export const REPAIR = shipOrder({
  type: 'repair',
  fields: { system: z.string() },
  phases: ['sensors'],
  station: 'engineer',
  options: ({ type, unit }) =>
    repairable(unit).map(({ id }) => ({ type, unit: unit.id, system: id })),
  refusal: ({ order, unit }) =>
    repairable(unit).some(({ id }) => id === order.system)
      ? undefined
      : 'only a system that is out, and is not the hull, can be repaired',
});

function repairTask(ship: Ship, rules: Rules): Task {
  const engineer = operatorAt(ship, 'engineer', rules);
  const dms = [
    { name: 'Engineering', value: engineer.level },
    ...engineer.dms,
    ...damageDms(ship),
    ...refereeDms(ship, 'repair'),
  ];
  return task({ base: rules.repair.difficulty, shifts: handicaps(ship, rules), dms }, rules);
}

/** Once a turn each ship whose engineer is free tries to give one system a point of life. With its power back, it fights on. */
export function controlDamage(state: State, context: StageContext): void {
  const wanted = new Map(REPAIR.among(context.orders).map(({ unit, system }) => [unit, system]));
  for (const ship of state.units) {
    const manned =
      ship.status === 'fighting' || (ship.status === 'disabled' && isWorking(ship, 'hull'));
    const out = manned && !ship.actions.pushed ? repairable(ship) : [];
    const system = out.find(({ id }) => id === wanted.get(ship.id)) ?? out[0];
    if (!system) continue;
    const { rules } = state;
    const made = repairTask(ship, rules);
    const thrown = attempt(
      made,
      context.dice(ship.id, 'damage control', { station: 'engineer', kind: 'repair' })('repair', 2),
      rules,
    );
    const damage = thrown.success
      ? Math.max(0, system.points[0] - rules.repair.points)
      : system.damage;
    context.emit({
      type: 'RepairTried',
      unit: ship.id,
      ...credit(operatorAt(ship, 'engineer', rules)),
      system: system.id,
      throw: thrown,
      damage,
    });
    if (ship.status === 'disabled' && isWorking(ship, 'power')) {
      context.emit({ type: 'StatusChanged', unit: ship.id, status: 'fighting' });
    }
  }
}
