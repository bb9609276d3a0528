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
import { dropTracks, switchActiveSensors, updateContacts, watchBurns } from './sensors/contacts.ts';
import type { Stage } from './stage.ts';
import { outcomeOf, sidesInFight } from './victory.ts';

/** The turn of ship combat: each phase's stages, in order. */
export const STAGES: Readonly<Record<Phase, readonly Stage[]>> = {
  movement: [
    changePosture,
    plotJumps,
    guideFlights,
    interruptMoves,
    moveShips,
    watchBurns,
    moveFlights,
    damageFalls,
    jumps,
    comeClose,
    begin('fire'),
  ],
  fire: [fireBatteries, damageFalls, begin('missiles')],
  missiles: [throwSand, flightsAttack, damageFalls, flightsExpire, begin('sensors')],
  sensors: [
    controlDamage,
    switchActiveSensors,
    dropTracks,
    updateContacts,
    testMorale,
    strikes,
    escapes,
    endTurn,
  ],
};

function begin(phase: Phase): (state: State) => BattleEvent[] {
  // Sand and homing need no orders, so the missile phase awaits nobody.
  return (state) => [
    { type: 'PhaseBegan', phase, awaiting: phase === 'missiles' ? [] : sidesInFight(state) },
  ];
}

function endTurn(state: State): BattleEvent[] {
  const outcome = outcomeOf(state);
  if (outcome) return [{ type: 'BattleEnded', ...outcome }];
  return [{ type: 'TurnBegan', turn: state.turn + 1 }, ...begin('movement')(state)];
}
