// The decisions that a policy makes, and the features by which it tells their options apart. An
// option's score is the sum of its features, each times a weight, and the best score is chosen.
// The files of `standard/` work out the features, and a policy's file stores weights by these names.

import type { Die } from '#engine/rules';

/** The decisions of one ship in the movement phase. The network sets their weights afresh from the ship's situation. */
export const SHIP_DECISIONS = {
  burn: [
    // The damage of the enemy's beams beside what it would be if the ship coasted, and of its own beside the most.
    'taken',
    'dealt',
    // The G of the burn: in all, across the line of fire, and beyond the pilot's skill.
    'g',
    'across',
    'beyondSkill',
    // It leaves the power for an overcharge.
    'spares',
    // The G toward the enemy, and its square. Together they can ask for any one amount.
    'toward',
    'towardSquared',
    // What it adds to the speed at which the range changes, and to the drift across the line.
    'closingSpeed',
    'drift',
    // How far it is from the burn that would hold each of five ranges.
    'offShort',
    'offMedium',
    'offMediumsEdge',
    'offLong',
    'offFar',
    // The band of the next turn, if the enemy coasts.
    'nextShort',
    'nextMedium',
    'nextBeyondLong',
    // The G toward the middle of its friends, round the enemy away from them, and toward other threats.
    'towardFriends',
    'fanningOut',
    'towardOthers',
    // The share of the ship's hull that it keeps from the missiles that are due.
    'dodged',
  ],
  engineer: [
    'overcharge',
    'overload',
    // The share that an overcharge adds to the beams' damage.
    'dealt',
    // The chance of a mishap, and of one that would put the system out.
    'mishap',
    'fatalMishap',
    // The mean G that an overload adds.
    'thrust',
  ],
  sensors: [
    'paint',
    'jam',
    'listen',
    'spoof',
    // The share that it adds to the ship's damage, and takes off the enemy's.
    'dealt',
    'saved',
    // The share of the ship's hull that a spoof is likely to save.
    'harmSpoofed',
    // For listening, the share that it adds to the ship's damage if the enemy does jam.
    'found',
    // The turns running for which the action has been taken.
    'strain',
  ],
  lead: [
    'gunner',
    'pilot',
    'sensors',
    'engineer',
    'dealt',
    'saved',
    // The station that is led has an action to throw for.
    'isActing',
    // What the lead adds to the chance of that action, counting a better result as more.
    'helps',
    // The turns running for which the station has been led.
    'strain',
    // The share of the ship's hull that it keeps from the missiles that are due.
    'dodged',
  ],
  snapShot: [
    'fire',
    // The logarithm of the damage in passing, over that in the fire phase.
    'gain',
  ],
} as const;

/** The choices of targets. Their weights are the same in every situation. */
export const TARGET_DECISIONS = {
  /** The enemy that the side flies against, and keeps its locks on. */
  focus: [
    // Logarithms of its guns, its hull, its range, and the damage that it would take at Medium.
    'guns',
    'hull',
    'range',
    'damage',
    'thrust',
    // The shares of the side's ships that hit it last turn, and that have a lock on it.
    'hitLastTurn',
    'locked',
  ],
  /** What one battery fires at, and how. */
  shot: [
    // At a ship: logarithms of the share of its hull that this takes, of the chance to hit, and of its guns over ours.
    'damage',
    'hit',
    'threat',
    // The chance to hit, if no other battery of this ship is laid on it. A hit eases the next turn's shots.
    'firstHit',
    'isFocus',
    'isQuarry',
    // The share of its hull that shots already laid should take, and whether that is all of it.
    'laid',
    'isFinished',
    // A shot that is called on the power plant, the logarithm of what that gains, and whether the ship is wanted whole.
    'called',
    'calledGain',
    'calledOnPrize',
    // At a flight: the logarithm of the share of our hull that this saves, the share of it already covered, and whether it strikes now.
    'atFlight',
    'harmStopped',
    'flightCovered',
    'flightStrikesNow',
    // A launch: its moves to arrive, whether the target could outrun it or has sand, and whether the rack is low.
    'launch',
    'launchMoves',
    'launchOutrun',
    'launchAtSand',
    'launchWhenLow',
    // A rack may keep its missiles.
    'hold',
  ],
} as const;

export const DECISIONS = { ...SHIP_DECISIONS, ...TARGET_DECISIONS };

export type DecisionName = keyof typeof DECISIONS;

type Numbers<Names> = { readonly [Place in keyof Names]: number };

/** One option of a decision: a number for each of that decision's features, in their order. */
export type Features<Name extends DecisionName> = Numbers<(typeof DECISIONS)[Name]> &
  readonly number[];

/** Weights for some features of some decisions, by name. */
export type Habits = {
  readonly [Name in DecisionName]?: Partial<Record<(typeof DECISIONS)[Name][number], number>>;
};

/** Makes a captain's decisions. In play it takes the best option, and in training it tries others too. */
export interface Chooser {
  /** Takes in a ship's situation, as `inputsOf` gives it. That ship's decisions come next. */
  consider(unit: string, inputs: readonly number[]): void;
  /** The place of the chosen option in a list that is not empty. */
  choose<Name extends DecisionName>(decision: Name, options: readonly Features<Name>[]): number;
  /** Chooses by the throw of a die, the better options the likelier, where an enemy who could foresee the choice would beat it. */
  guess<Name extends DecisionName>(
    decision: Name,
    options: readonly Features<Name>[],
    die: Die,
  ): number;
}
