import { freeze } from 'immer';
import { weaponOf, type Rules } from '../tables/rules.ts';
import type { Attack, AttackOdds, Mark } from './system.ts';
import { systemOf } from './systems.ts';

const MOST_REMEMBERED = 10_000;

/** Bots ask the same few questions every turn. The answers depend on nothing but the question. */
const remembered = new WeakMap<Rules, Map<string, AttackOdds>>();

/** The exact odds of an attack under the rules system in force. */
export function oddsOf(attack: Attack, mark: Mark, rules: Rules): AttackOdds {
  // A meson hit depends on the whole of a design, and not only on its armour.
  if (weaponOf(rules, attack.weapon).meson) return systemOf(rules).odds(attack, mark, rules);
  let answers = remembered.get(rules);
  if (!answers || answers.size >= MOST_REMEMBERED)
    remembered.set(rules, (answers = new Map<string, AttackOdds>()));
  const key = keyOf(attack, mark);
  let odds = answers.get(key);
  if (!odds) answers.set(key, (odds = freeze(systemOf(rules).odds(attack, mark, rules), true)));
  return odds;
}

function keyOf(attack: Attack, mark: Mark): string {
  const against = 'missiles' in mark ? -mark.missiles : mark.armour;
  const dms = attack.dms.length === 0 ? '' : JSON.stringify(attack.dms);
  const common = `${attack.weapon} ${attack.tl} ${attack.gunnery} ${against} ${dms}`;
  if (attack.kind === 'strike') return `${common} ${attack.missiles}`;
  const {
    mount,
    factor,
    guns,
    pilot,
    computer,
    hud,
    band,
    locks,
    hitLastTurn,
    pinpoint,
    location,
    handicaps,
  } = attack;
  const handicapped = handicaps.length === 0 ? '' : JSON.stringify(handicaps);
  return `${common} ${mount} ${factor} ${guns} ${pilot} ${computer} ${hud} ${band} ${locks} ${hitLastTurn} ${pinpoint} ${location ?? ''} ${handicapped}`;
}
