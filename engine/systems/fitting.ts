import { assemble, bareOutfit, type Placement } from '../battle/commission.ts';
import type { Design } from '../battle/design.ts';
import type { Figure } from '../battle/figure.ts';
import { assembleFigure, bareKit, type Kit, type Posting } from '../battle/muster.ts';
import type { Ship } from '../battle/ship.ts';
import { remembered } from '../lists.ts';
import type { Rules } from '../tables/rules.ts';
import { systemOf } from './systems.ts';

// Ships and figures as they enter play, with what the rules system makes of their damage.

/** The parts of a new ship that come from the tables. Ships of one design share them until they are copied. */
export const outfit = remembered(
  (design: Design, rules: Rules): Pick<Ship, 'systems' | 'batteries'> => {
    const { systems, batteries } = bareOutfit(design, rules);
    return { systems: systemOf(rules).fit(systems, design, rules), batteries };
  },
);

/** A ship as it enters play: undamaged, fully loaded and sensing nothing. */
export function commission(placement: Placement, rules: Rules): Ship {
  return assemble(placement, outfit(placement.design, rules));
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
