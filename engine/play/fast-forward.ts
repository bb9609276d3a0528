import type { BattleEvent } from '../battle/events.ts';
import { byId, type State } from '../battle/state.ts';
import { view } from '../battle/view.ts';
import { workingCopy } from '../battle/working.ts';
import { BOTS } from '../bots/bots.ts';
import { seededDice } from '../dice/dice.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { startOf } from '../scenario/set-up.ts';
import { captainsDie } from './captains.ts';
import { advance } from './decide.ts';

/**
 * The final state of a battle between a scenario's built-in bots. It goes through the same rules
 * as a {@link Battle} and gives the same events, but is faster because it keeps no snapshots.
 */
export function fastForward(
  scenario: Scenario,
  seed: string,
  onEvents?: (events: readonly BattleEvent[]) => void,
): State {
  const state = workingCopy(startOf(scenario));
  const dice = seededDice(seed);
  while (!state.outcome) {
    const given = state.awaiting.map((side) => {
      const { play } = BOTS[byId(scenario.sides, side).bot];
      const known = view(state, side);
      return { view: known, orders: play(known, captainsDie(seed, state, side)) };
    });
    const events = advance(state, given, dice);
    onEvents?.(events);
  }
  return state;
}
