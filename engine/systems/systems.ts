import type { Rules, SystemName } from '../tables/rules.ts';
import { attack, odds } from './megatraveller/attack.ts';
import { damage } from './megatraveller/damage.ts';
import { SURFACE_SYSTEM } from './megatraveller/surface.ts';
import { harm, isSound, mend } from './megatraveller/wounds.ts';
import type { RulesSystem } from './system.ts';

const SYSTEMS: Readonly<Record<SystemName, RulesSystem>> = {
  megatraveller: { attack, odds, damage, harm, mend, isSound, surface: SURFACE_SYSTEM },
};

export function systemOf(rules: Rules): RulesSystem {
  return SYSTEMS[rules.system];
}
