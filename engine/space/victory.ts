import { isOnMap, workingThrust } from '../battle/ship.ts';
import { isAllied, isHostile } from '../battle/stance.ts';
import { byId, unitById, type Outcome, type Side, type State } from '../battle/state.ts';
import { distance } from '../hex/hex.ts';
import { LIMITS } from '../limits.ts';

/** The sides that have a ship in the fight. */
export function sidesInFight({ sides, units }: Pick<State, 'sides' | 'units'>): string[] {
  return sides
    .map(({ id }) => id)
    .filter((id) => units.some(({ side, status }) => side === id && status === 'fighting'));
}

/** Judged at the end of each turn: a side wins by its objective, or else as the last in the fight. */
export function outcomeOf(state: State): Outcome | null {
  const draw: Outcome = { winner: null, reason: 'turn-limit' };
  if (state.playOn) return state.turn >= LIMITS.turns ? draw : null;
  const met = byObjective(state);
  if (met) return met;
  if (state.turn >= state.turnLimit) return byElimination(state) ?? draw;
  return state.sides.some((side) => canCapture(state, side)) ? null : byElimination(state);
}

/** A win is shared among the victors, and with their allies unless one of them is hostile to it. */
export function victory(
  state: State,
  victors: readonly Side[],
  reason: Outcome['reason'],
): Outcome {
  const allies = state.sides.filter(
    (side) =>
      !victors.includes(side) &&
      victors.some(({ id }) => isAllied(side, id)) &&
      !victors.some(({ id }) => isHostile(side, id)),
  );
  const [winner = null, ...sharedWith] = [...victors, ...allies].map(({ id }) => id);
  return { winner, reason, ...(sharedWith.length > 0 && { sharedWith }) };
}

function areAtWar(sides: readonly Side[]): boolean {
  return sides.some((side) => sides.some(({ id }) => isHostile(side, id)));
}

function byObjective(state: State): Outcome | null {
  const met = state.sides.filter((side) => hasMetObjective(state, side));
  return met.length === 0 ? null : victory(state, areAtWar(met) ? [] : met, 'objective');
}

/** Sides that are not hostile need not fight it out, and a bystander wins only by being left alone. */
function byElimination(state: State): Outcome | null {
  const left = sidesInFight(state).map((id) => byId(state.sides, id));
  if (left.length === 0) return { winner: null, reason: 'none-left' };
  if (areAtWar(left)) return null;
  const victors = left.filter(
    ({ stances }) => left.length === 1 || Object.values(stances).includes('hostile'),
  );
  if (victors.length === 0) return null;
  const fled = state.units.some(
    ({ side, status }) => status === 'escaped' && !left.some(({ id }) => id === side),
  );
  return victory(state, victors, fled ? 'escape' : 'defeat');
}

/** Play goes on while a prize is still on the map, and the side has a ship that could go and take it. */
function canCapture(state: State, { id, objective: { capture } }: Side): boolean {
  return (
    capture !== undefined &&
    isOnMap(unitById(state, capture)) &&
    state.units.some((ship) => ship.side === id && !ship.brokenOff && workingThrust(ship) > 0)
  );
}

const PUT_OUT = ['disabled', 'struck', 'captured', 'destroyed'];

function hasMetObjective(state: State, { id, objective }: Side): boolean {
  const { escape, disable, capture, reach, survive } = objective;
  if (escape !== undefined && unitById(state, escape).status === 'escaped') return true;
  if (disable !== undefined && PUT_OUT.includes(unitById(state, disable).status)) return true;
  if (capture !== undefined && unitById(state, capture).captor === id) return true;
  return state.units.some(
    ({ side, status, at }) =>
      side === id &&
      status === 'fighting' &&
      (state.turn >= (survive ?? Infinity) ||
        (reach !== undefined && distance(at, reach.at) <= reach.within)),
  );
}
