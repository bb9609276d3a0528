import type { BattleEvent } from '../../battle/events.ts';
import type { Person } from '../../battle/figure.ts';
import { halfHealed, zeros } from '../../battle/health.ts';
import type { Roll } from '../../dice/dice.ts';
import { totalOf } from '../../dice/totals.ts';
import type { Rules } from '../../tables/rules.ts';
import { becomes, knockedOut, stunned } from '../conditions.ts';

const MINUTE_DICE = 3;

/** One score at zero knocks a person out, or only stuns; two are a serious wound, and three death. */
export function* settle(
  person: Person,
  round: number,
  rules: Rules,
  roll: Roll,
): Iterable<BattleEvent> {
  const lost = zeros(person.scores);
  if (lost >= 2) {
    const condition = lost === 3 ? 'dead' : 'serious';
    if (condition !== person.condition) yield becomes(person, condition);
    return;
  }
  if (lost === 0 || person.condition !== 'fit') return;
  if (rules.stun === 'off') {
    yield knockedOut(person, round, rules.surface.minutesUnconscious);
    return;
  }
  const dice = roll('stun', rules.stun === '1D' ? 1 : 2);
  const endurance = person.scores[2];
  const held = totalOf(dice) <= endurance;
  const minutes = held ? [] : roll('minutes unconscious', MINUTE_DICE);
  yield { type: 'StunChecked', figure: person.id, dice, endurance, held, minutes };
  yield held ? stunned(person, round) : knockedOut(person, round, totalOf(minutes));
}

export function recover(person: Person): BattleEvent[] {
  return [becomes({ ...person, scores: halfHealed(person) }, 'fit')];
}
