import type { EventOf, Hit } from '../../battle/events.ts';
import { weaponOf, type Rules } from '../../tables/rules.ts';
import { rowFor } from '../../tables/table.ts';
import type { Attack } from '../system.ts';

type Weighed = Pick<
  EventOf<'HitResolved'>,
  'armour' | 'marginPercent' | 'armourPercent' | 'minimum' | 'points'
>;

/** A beam's penetration falls with range. A missile keeps all of its own. */
export function penetrationOf(attack: Attack, rules: Rules): number {
  const { baseTl, perTl, bandPercent } = rules.penetration;
  const full = Math.max(
    0,
    weaponOf(rules, attack.weapon).penetration + perTl * (attack.tl - baseTl),
  );
  return attack.kind === 'shot' ? Math.floor((full * bandPercent[attack.band]) / 100) : full;
}

/** The points that a hit does through a hull's armour, and the figures behind them. */
export function weighHit(hit: Hit, hullArmour: number, rules: Rules): Weighed {
  const armour = hit.pinpoint
    ? Math.floor((hullArmour * rules.penetration.pinpointArmourPercent) / 100)
    : hullArmour;
  const { percent: marginPercent, minimum } = rowFor(rules.damage.margins, hit.margin);
  const ratio = armour === 0 ? Infinity : Math.floor((hit.penetration * 100) / armour);
  const { percent: armourPercent } = rowFor(rules.damage.armour, ratio);
  const points = Math.max(
    minimum,
    Math.floor((hit.damage * marginPercent * armourPercent) / 10_000),
  );
  return { armour, marginPercent, armourPercent, minimum, points };
}
