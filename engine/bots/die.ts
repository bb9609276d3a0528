import { isInRound, type State } from '../model/state.ts';
import { seededDie, type Die } from '../dice/dice.ts';

/** A side's own dice for the next step. They tell it nothing of the seed or of the battle's dice. */
export function captainsDie(seed: string, { turn, phase, round }: State, side: string): Die {
  return seededDie(seed, {
    turn,
    phase,
    round: isInRound(phase) ? round : 0,
    actor: side,
    purpose: 'orders',
  });
}
