import type { Wear } from '../battle/commission.ts';
import { countAt } from '../battle/member.ts';
import type { Ship } from '../battle/ship.ts';
import { byId } from '../battle/state.ts';
import { withoutDefaults } from '../scenario/write.ts';
import { outfit } from '../systems/fitting.ts';
import type { Station } from '../tables/crew.ts';
import type { Rules } from '../tables/rules.ts';

/** After a day, damage control has given each system that is only out a point of life. */
export function wearOf(
  ship: Ship,
  aboard: readonly { station: Station }[],
  days: number,
  rules: Rules,
): Partial<Wear> {
  const { batteries } = outfit(ship.design, rules);
  const damage = ship.systems
    .filter((system) => system.damage > 0)
    .map(
      ({ id, points, damage: had, condition }) =>
        [id, days > 0 && condition === 'out' ? points[0] - 1 : had] as const,
    );
  const ammunition = ship.batteries
    .filter(({ id, ammunition: left }) => left !== byId(batteries, id).ammunition)
    .map(({ id, ammunition: left }) => [id, left] as const);
  const gunnersLost = Math.max(0, ship.design.gunners - ship.gunners - countAt(aboard, 'gunner'));
  return withoutDefaults(
    {
      under: rules.system,
      damage: Object.fromEntries(damage),
      ammunition: Object.fromEntries(ammunition),
      gunnersLost,
    },
    { damage: {}, ammunition: {}, gunnersLost: 0 },
  );
}
