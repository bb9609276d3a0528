import type { BattleEvent } from '../battle/events.ts';
import type { Phase, State } from '../battle/state.ts';
import { controlDamage } from './damage-control.ts';
import { damageFalls } from './damage.ts';
import { escapes, strikes } from './escape.ts';
import { comeClose } from './fire/close.ts';
import { fireBatteries } from './fire/fire.ts';
import { interruptMoves } from './fire/interrupt.ts';
import { jumps, plotJumps } from './jump.ts';
import { flightsAttack, flightsExpire } from './missiles/attack.ts';
import { guideFlights } from './missiles/guiding.ts';
import { moveFlights } from './missiles/homing.ts';
import { throwSand } from './missiles/sand.ts';
import { testMorale } from './morale.ts';
import { changePosture, moveShips } from './movement.ts';
import { dockShips, partShips, takePrizes, undockShips } from './parley/docking.ts';
import { hailShips } from './parley/hails.ts';
import { provoke } from './parley/stances.ts';
import { dropTracks, switchActiveSensors, updateContacts, watchBurns } from './sensors/contacts.ts';
import type { Stage } from './stage.ts';
import { outcomeOf, sidesInFight } from './victory.ts';

/** The turn of ship combat: each phase's stages, in order. */
export const STAGES: Readonly<Record<Phase, readonly Stage[]>> = {
  movement: [
    undockShips,
    hailShips,
    changePosture,
    plotJumps,
    guideFlights,
    interruptMoves,
    moveShips,
    watchBurns,
    moveFlights,
    provoke,
    damageFalls,
    jumps,
    partShips,
    dockShips,
    takePrizes,
    comeClose,
    begin('fire'),
  ],
  fire: [fireBatteries, provoke, damageFalls, begin('missiles')],
  missiles: [throwSand, flightsAttack, damageFalls, flightsExpire, begin('sensors')],
  sensors: [
    controlDamage,
    switchActiveSensors,
    dropTracks,
    updateContacts,
    testMorale,
    strikes,
    escapes,
    partShips,
    takePrizes,
    endTurn,
  ],
};

/** Sand and homing need no orders, so the missile phase awaits nobody. */
export function sidesAwaited(state: Pick<State, 'sides' | 'units'>, phase: Phase): string[] {
  return phase === 'missiles' ? [] : sidesInFight(state);
}

function begin(phase: Phase): (state: State) => BattleEvent[] {
  return (state) => [{ type: 'PhaseBegan', phase, awaiting: sidesAwaited(state, phase) }];
}

export function nextTurn(state: State): BattleEvent[] {
  return [{ type: 'TurnBegan', turn: state.turn + 1 }, ...begin('movement')(state)];
}

function endTurn(state: State): BattleEvent[] {
  const outcome = outcomeOf(state);
  return outcome ? [{ type: 'BattleEnded', ...outcome }] : nextTurn(state);
}
