import type { Outcome, State } from '../battle/state.ts';

/** The sides that have a ship in the fight. */
export function sidesInFight({ sides, units }: Pick<State, 'sides' | 'units'>): string[] {
  return sides
    .map(({ id }) => id)
    .filter((id) => units.some(({ side, status }) => side === id && status === 'fighting'));
}

/** Judged at the end of each turn: the last side with a ship in the fight wins. */
export function outcomeOf(state: State): Outcome | null {
  const [winner, rival] = sidesInFight(state);
  if (winner === undefined) return { winner: null, reason: 'none-left' };
  if (rival === undefined) {
    const fled = state.units.some(({ side, status }) => side !== winner && status === 'escaped');
    return { winner, reason: fled ? 'escape' : 'defeat' };
  }
  return state.turn >= state.turnLimit ? { winner: null, reason: 'turn-limit' } : null;
}
