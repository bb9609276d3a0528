import { assemble, bareOutfit, type Placement, type Wear } from '../battle/commission.ts';
import type { Design } from '../battle/design.ts';
import type { Figure } from '../battle/figure.ts';
import { assembleFigure, bareKit, type Kit, type Posting } from '../battle/muster.ts';
import type { Ship } from '../battle/ship.ts';
import { byId } from '../battle/state.ts';
import { remembered } from '../lists.ts';
import type { Rules } from '../tables/rules.ts';
import { conditionAfter, statusOf } from './craft.ts';
import { systemOf } from './systems.ts';

// Ships and figures as they enter play, with what the rules system makes of their damage.

/** The parts of a new ship that come from the tables. Ships of one design share them until they are copied. */
export const outfit = remembered(
  (design: Design, rules: Rules): Pick<Ship, 'systems' | 'batteries'> => {
    const { systems, batteries } = bareOutfit(design, rules);
    return { systems: systemOf(rules).fit(systems, design, rules), batteries };
  },
);

/** A ship as it enters play: sensing nothing, and but for any wear undamaged and fully loaded. */
export function commission(placement: Placement, rules: Rules): Ship {
  const { design, wear } = placement;
  if (!wear) return assemble(placement, outfit(design, rules));
  const ship = assemble(placement, worn(design, wear, rules));
  return { ...ship, status: statusOf(ship) };
}

/** Damage that was counted under other rules is the same share of each system under these. */
function worn(
  design: Design,
  { under, damage, ammunition }: Wear,
  rules: Rules,
): Pick<Ship, 'systems' | 'batteries'> {
  const { systems, batteries } = outfit(design, rules);
  const counted =
    (under ?? rules.system) === rules.system
      ? systems
      : outfit(design, { ...rules, system: under ?? rules.system }).systems;
  return {
    systems: systems.map((system) => {
      const [[out, more], [wasOut, wasMore]] = [system.points, byId(counted, system.id).points];
      const had = Math.min(damage[system.id] ?? 0, wasOut + wasMore);
      const taken =
        had < wasOut
          ? Math.floor((had * out) / wasOut)
          : out + (wasMore === 0 ? more : Math.floor(((had - wasOut) * more) / wasMore));
      return { ...system, damage: taken, condition: conditionAfter({ ...system, damage: taken }) };
    }),
    batteries: batteries.map((battery) => ({
      ...battery,
      ammunition:
        battery.ammunition === null ? null : (ammunition[battery.id] ?? battery.ammunition),
    })),
  };
}

export function kitOf(posting: Posting, rules: Rules): Kit {
  const [kit, system] = [bareKit(posting, rules), systemOf(rules)];
  return posting.kind === 'person'
    ? { ...kit, ...system.surface.body.fit(posting.design, rules) }
    : { ...kit, systems: system.fit(kit.systems, posting.design, rules) };
}

/** A figure as it enters play. */
export function muster(posting: Posting, side: string, map: string, rules: Rules): Figure {
  return assembleFigure(posting, side, map, kitOf(posting, rules));
}
