// Where the league's learning starts: a captain who goes by this turn's odds, and a few rules of thumb
// about range. From a captain that chooses at random, an hour would not be enough.

import {
  PARAMETER_COUNT,
  POLICY_SHAPE,
  withHabits,
  withRules,
  type Habits,
  type RuleOfThumb,
} from '#engine/bots';
import { newParameters } from '#engine/trials';

/** Every choice but the range, made by this turn's odds alone. */
export const BY_THE_ODDS: Habits = {
  burn: { taken: -2.5, dealt: 1.3, drift: -0.1, fanningOut: 0.3, nextBeyondLong: -3, dodged: 2 },
  engineer: { overcharge: -0.5, overload: -0.5, thrust: 1, dealt: 1, mishap: -1, fatalMishap: -1 },
  sensors: { dealt: 0.7, saved: 0.5, harmSpoofed: 2, found: 0.35 },
  lead: { dealt: 1, saved: 1, helps: 1, dodged: 2 },
  snapShot: { gain: 3 },
  focus: { guns: 2, hull: -2, range: -2, damage: 1, hitLastTurn: 2, locked: 1 },
  shot: {
    damage: 3,
    hit: 1.5,
    threat: 2,
    firstHit: 1.5,
    isFocus: 1,
    isQuarry: 1,
    isFinished: -2,
    called: -3,
    calledGain: 2,
    atFlight: -2,
    harmStopped: 4,
    flightCovered: -4,
    launch: 6,
    launchMoves: -1,
    launchOutrun: -1,
    hold: -1,
  },
};

const CLOSING: Habits = { burn: { offMedium: -1.2, nextMedium: 1.5, drift: -0.2 } };
const STANDING_OFF: Habits = { burn: { offFar: -0.5, offMedium: 1.2, nextMedium: -3, drift: 0.2 } };
const RUSHING: Habits = { burn: { offShort: -5 } };

const RULES_OF_THUMB: readonly RuleOfThumb[] = [
  // Stand off if the ship need only last, or if the exchange is much better at Long and nobody can bear down.
  { when: { mustLast: 1 }, then: STANDING_OFF },
  { when: { edgeAtLong: 1, edgeAtMedium: -1, hasJinking: -2, always: -0.2 }, then: STANDING_OFF },
  // Close harder on a ship that must be taken, and on one that cannot shoot back.
  { when: { mustCapture: 1.5, mustDisable: 0.5 }, then: CLOSING },
  { when: { theirGuns: -3, always: 1.5 }, then: CLOSING },
  // A prize must be reached before its help comes, and an ally before it is taken.
  { when: { mustCapture: 2, allyIsNearer: 2 }, then: RUSHING },
  { when: { isOnErrand: 1 }, then: { engineer: { thrust: 1.5 } } },
  { when: { needsRepair: 1 }, then: { engineer: { overcharge: -1.5, overload: -1.5 } } },
];

export function firstGuess(seed: string): Float64Array {
  const untaught = new Float64Array(PARAMETER_COUNT);
  untaught.set(newParameters(POLICY_SHAPE, seed));
  return withRules(RULES_OF_THUMB, withHabits(CLOSING, withHabits(BY_THE_ODDS, untaught)));
}
