import { isEqual } from 'es-toolkit';
import { freeze } from 'immer';
import type { Modifier } from '../dice/task.ts';
import { remembered } from '../lists.ts';
import { Answers } from '../memory.ts';
import type { Rules } from '../tables/rules.ts';
import type { Attack, AttackOdds, Defender } from './attack.ts';
import { systemOf } from './systems.ts';

const MOST_REMEMBERED = 2000;

type Known = Answers<Attack, AttackOdds>;

const noneKnown = (): Known => new Answers(MOST_REMEMBERED, { digestOf, isSame });

/** Bots ask the same few questions every turn. The answers depend on nothing but the question. */
const aboutShip = remembered<Rules, Defender, Known>(noneKnown);
const aboutFlights = remembered<Rules, Known[]>(() => []);

/** The exact odds of an attack under the rules system in force. */
export function oddsOf(attack: Attack, defender: Defender, rules: Rules): AttackOdds {
  const known =
    'missiles' in defender
      ? (aboutFlights(rules)[defender.missiles] ??= noneKnown())
      : aboutShip(rules, defender);
  return known.recall(attack, () => freeze(systemOf(rules).odds(attack, defender, rules), true));
}

function digestOf(attack: Attack): number {
  const common = attack.weapon.length + 31 * attack.gunnery + 509 * attack.tl;
  if (attack.kind === 'missiles') return -common - 20_011 * attack.missiles;
  const { band, locks, hitLastTurn, pinpoint, location, guns, computer } = attack;
  const manner = (hitLastTurn ? 1 : 0) + (pinpoint ? 2 : 0) + (location ? 4 : 0) + 8 * locks;
  let edge = (attack.jink ?? 0) + 17 * (attack.overcharge?.damagePercent ?? 0);
  for (const { name, value } of attack.dms) edge = (37 * edge + value * name.length) | 0;
  const laying = manner + 41 * band.charCodeAt(0) + 8191 * edge;
  return (
    (common +
      20_011 * laying +
      7 * guns +
      1021 * computer +
      211 * attack.factor +
      4099 * attack.pilot) |
    0
  );
}

function isSame(a: Attack, b: Attack): boolean {
  if (a.weapon !== b.weapon || a.tl !== b.tl || a.gunnery !== b.gunnery) return false;
  if (a.mount !== b.mount || a.band !== b.band || (a.dots !== b.dots && !isEqual(a.dots, b.dots)))
    return false;
  if (a.penalty !== b.penalty || !areSame(a.dms, b.dms)) return false;
  if (a.kind === 'missiles') return b.kind === 'missiles' && a.missiles === b.missiles;
  return (
    b.kind === 'shot' &&
    a.factor === b.factor &&
    a.guns === b.guns &&
    a.pilot === b.pilot &&
    a.computer === b.computer &&
    a.hud === b.hud &&
    a.willpower === b.willpower &&
    a.locks === b.locks &&
    a.hitLastTurn === b.hitLastTurn &&
    a.pinpoint === b.pinpoint &&
    a.location === b.location &&
    a.jink === b.jink &&
    isEqual(a.overcharge, b.overcharge) &&
    areSame(a.handicaps, b.handicaps)
  );
}

function areSame(a: readonly Modifier[], b: readonly Modifier[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ name, value }, index) => b[index]?.name === name && b[index].value === value)
  );
}
