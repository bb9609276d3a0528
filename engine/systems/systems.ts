import type { Rules, SystemName } from '../tables/rules.ts';
import { attack, odds } from './megatraveller/attack.ts';
import { damage } from './megatraveller/damage.ts';
import type { RulesSystem } from './system.ts';

const SYSTEMS: Readonly<Record<SystemName, RulesSystem>> = {
  megatraveller: { attack, odds, damage },
};

export function systemOf(rules: Rules): RulesSystem {
  return SYSTEMS[rules.system];
}
