import { assemble, bareOutfit, type Placement, type Wear } from '../battle/commission.ts';
import type { Design } from '../battle/design.ts';
import type { Figure } from '../battle/figure.ts';
import { assembleFigure, bareKit, type Kit, type Posting } from '../battle/muster.ts';
import type { Ship, System } from '../battle/ship.ts';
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

/** Damage to a system, as the same share of that system with other points. */
export function rescaled(
  damage: number,
  [wasOut, wasMore]: System['points'],
  [out, more]: System['points'],
  round = Math.floor,
): number {
  const had = Math.min(damage, wasOut + wasMore);
  if (had < wasOut) return Math.min(out - 1, round((had * out) / wasOut));
  return out + (wasMore === 0 ? more : round(((had - wasOut) * more) / wasMore));
}

/** A new craft's systems under some rules. */
export type SystemsUnder = (rules: Rules) => readonly System[];

/** Damage that was counted under other rules is the same share of each system under these. */
function wornSystems(systemsUnder: SystemsUnder, { under, damage }: Wear, rules: Rules): System[] {
  const systems = systemsUnder(rules);
  const counted =
    under === undefined || under === rules.system
      ? systems
      : systemsUnder({ ...rules, system: under });
  return systems.map((system) => {
    const taken = rescaled(damage[system.id] ?? 0, byId(counted, system.id).points, system.points);
    return { ...system, damage: taken, condition: conditionAfter({ ...system, damage: taken }) };
  });
}

function worn(design: Design, wear: Wear, rules: Rules): Pick<Ship, 'systems' | 'batteries'> {
  return {
    systems: wornSystems((each) => outfit(design, each).systems, wear, rules),
    batteries: outfit(design, rules).batteries.map((battery) => ({
      ...battery,
      ammunition:
        battery.ammunition === null ? null : (wear.ammunition[battery.id] ?? battery.ammunition),
    })),
  };
}

export function newKitOf(posting: Posting, rules: Rules): Kit {
  const [kit, system] = [bareKit(posting, rules), systemOf(rules)];
  return posting.kind === 'person'
    ? { ...kit, ...system.surface.body.fit(posting.design, rules) }
    : { ...kit, systems: system.fit(kit.systems, posting.design, rules) };
}

/** The same, less any wear. */
export function kitOf(posting: Posting, rules: Rules): Kit {
  const kit = newKitOf(posting, rules);
  const wear = posting.kind === 'person' ? undefined : posting.wear;
  if (!wear) return kit;
  return {
    systems: wornSystems((each) => newKitOf(posting, each).systems, wear, rules),
    arms: kit.arms.map((arm) => ({
      ...arm,
      loaded: arm.loaded === null ? null : (wear.ammunition[arm.id] ?? arm.loaded),
    })),
  };
}

/** A figure as it enters play. */
export function muster(posting: Posting, side: string, map: string, rules: Rules): Figure {
  const figure = assembleFigure(posting, side, map, kitOf(posting, rules));
  return figure.kind === 'person' ? figure : { ...figure, status: statusOf(figure) };
}
