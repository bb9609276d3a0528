import { unitById, type Outcome, type Side, type State } from '../battle/state.ts';
import { distance } from '../hex/hex.ts';

/** The sides that have a ship in the fight. */
export function sidesInFight({ sides, units }: Pick<State, 'sides' | 'units'>): string[] {
  return sides
    .map(({ id }) => id)
    .filter((id) => units.some(({ side, status }) => side === id && status === 'fighting'));
}

/** Judged at the end of each turn: a side wins by its objective, or else as the last in the fight. */
export function outcomeOf(state: State): Outcome | null {
  const [first, second] = state.sides.filter((side) => hasMetObjective(state, side));
  if (first) return { winner: second ? null : first.id, reason: 'objective' };
  const [winner, rival] = sidesInFight(state);
  if (winner === undefined) return { winner: null, reason: 'none-left' };
  if (rival === undefined) {
    const fled = state.units.some(({ side, status }) => side !== winner && status === 'escaped');
    return { winner, reason: fled ? 'escape' : 'defeat' };
  }
  return state.turn >= state.turnLimit ? { winner: null, reason: 'turn-limit' } : null;
}

function hasMetObjective(state: State, { id, objective }: Side): boolean {
  const { escape, disable, reach, survive } = objective;
  if (escape !== undefined && unitById(state, escape).status === 'escaped') return true;
  if (disable !== undefined && !['fighting', 'escaped'].includes(unitById(state, disable).status))
    return true;
  return state.units.some(
    ({ side, status, at }) =>
      side === id &&
      status === 'fighting' &&
      (state.turn >= (survive ?? Infinity) ||
        (reach !== undefined && distance(at, reach.at) <= reach.within)),
  );
}
