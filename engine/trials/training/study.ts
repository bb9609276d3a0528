// Plays battles in which some sides explore, and adds up what they teach as a gradient for the policy
// and for its critic. This is the actor-critic method, with generalised advantage estimates. Each
// worker thread does one study at a time, and `trainer.ts` puts their findings together.

import { groupBy, must } from '#engine/base';
import type { SideId, State } from '#engine/rules';
import {
  addToRow,
  captain,
  FIRST_WEIGHT,
  INPUT_NAMES,
  Network,
  POLICY_SHAPE,
  TARGETS_START,
  type Bot,
} from '#engine/bots';
import type { Scenario } from '#engine/files';
import type { Captain } from '#engine/play';
import { fightCaptained } from '../captained.ts';
import { CRITIC_SHAPE, forecastFrom, truthsOf, worthTo } from './critic.ts';
import { Explorer, type Moment, type Onlooker } from './explorer.ts';

/** The parameters of both networks, or a gradient of them. */
interface Parameters {
  readonly policy: Float64Array;
  readonly critic: Float64Array;
}

/** What a learner cares for besides winning, each in wins. They choose among ways of playing that score alike. */
export interface Tastes {
  /** The worth of keeping the sensors' guess uncertain. Without it, learners who play each other go round in circles. */
  readonly guile: number;
  /** The cost of each turn, and the further cost of one that a ship which could jink spends beyond Medium range. */
  readonly impatience: number;
  readonly aloofness: number;
}

/** A reply to one bot cares only for its score. */
export const NO_TASTES: Tastes = { guile: 0, impatience: 0, aloofness: 0 };

/** What a worker needs for one study. */
export interface Lesson extends Parameters {
  readonly seed: string;
  /** The worth, in wins, that is put on being less certain. It keeps the policy trying other options. */
  readonly curiosity: number;
  readonly tastes: Tastes;
}

/** What a study found. */
export interface Findings extends Parameters {
  readonly battles: number;
  /** The turns of one ship that were learned from. */
  readonly moments: number;
}

/** One battle of a study. The learners explore, and each other side has a captain, a bot, or else its scenario's bot. */
export interface Bout {
  readonly scenario: Scenario;
  readonly learners: readonly SideId[];
  readonly captains?: Readonly<Record<string, Captain>>;
  readonly bots?: ReadonlyMap<SideId, Bot>;
}

/** A study ends with the battle that takes it past this many moments, so that all take about as long. */
const MOMENTS_A_STUDY = 400;
/** It also ends after this many battles, in case the learners' ships seldom meet an enemy. */
const MOST_BATTLES = 50;

/** A result is worth this share as much for each turn that it lies ahead, so a winner has reason to finish. */
const DISCOUNT = 0.997;
/**
 * How far a judgement rests on what really followed, and not on the critic's next forecast. What followed
 * is mostly the luck of the dice, which drowns the effect of one choice, so the policy trusts it less.
 */
const TRUST_IN_EVENTS = { policy: 0.55, critic: 0.85 };

/** Plays bouts until enough has been seen. `boutOf` gives the one for each battle's seed. */
export async function study(lesson: Lesson, boutOf: (seed: string) => Bout): Promise<Findings> {
  const gradient = {
    policy: new Float64Array(lesson.policy.length),
    critic: new Float64Array(lesson.critic.length),
  };
  let battles = 0;
  let moments = 0;
  for (; moments < MOMENTS_A_STUDY && battles < MOST_BATTLES; battles++) {
    const seed = `${lesson.seed}/${battles}`;
    const { explorers, end } = await explore(boutOf(seed), lesson.policy, seed);
    for (const [side, explorer] of explorers) {
      learnFrom(explorer, worthTo(side, end), lesson, gradient);
      moments += explorer.moments.length;
    }
  }
  return { ...gradient, battles, moments };
}

async function explore(
  { scenario, learners, captains = {}, bots = new Map() }: Bout,
  policy: Float64Array,
  seed: string,
): Promise<{ explorers: Map<SideId, Explorer>; end: State }> {
  // The opening sweep is played before any ship decides anything, so the state is known by then.
  let state: State | undefined;
  const onlookerOf = (side: SideId): Onlooker => {
    let known: { turn: number; truths: readonly number[] } | undefined;
    return {
      turn: () => state?.turn ?? 0,
      truths() {
        const now = must(state, 'state');
        if (known?.turn !== now.turn) known = { turn: now.turn, truths: truthsOf(now, side) };
        return known.truths;
      },
    };
  };
  const explorers = new Map(
    learners.map((side) => [side, new Explorer(policy, onlookerOf(side), `${seed}/${side}`)]),
  );
  const exploring = [...explorers].map(([side, explorer]) => [side, captain(explorer)] as const);
  const end = await fightCaptained(scenario, seed, {
    captains,
    bots: new Map([...bots, ...exploring]),
    onEvents: (_, after) => (state = after),
  });
  return { explorers, end };
}

/** What was foreseen at a moment, and how much better than that things then went, as the policy and the critic each count it. */
interface Judgement {
  readonly forecast: number;
  readonly advantage: number;
  readonly error: number;
}

function costOf({ inputs }: Moment, { impatience, aloofness }: Tastes): number {
  const is = (name: string): boolean => inputs[INPUT_NAMES.indexOf(name)] === 1;
  if (impatience + aloofness === 0 || is('mustLast') || is('isOnErrand')) return 0;
  const isAloof = is('hasJinking') && !is('isMedium') && !is('isShort');
  return isAloof ? impatience + aloofness : impatience;
}

/** Judges a side's moments from the last back to the first, and adds what each teaches to the gradient. */
function learnFrom(explorer: Explorer, worth: number, lesson: Lesson, gradient: Parameters): void {
  const policy = new Network(POLICY_SHAPE, lesson.policy);
  const critic = new Network(CRITIC_SHAPE, lesson.critic);
  const turns = [...groupBy(explorer.moments, ({ turn }) => turn)];
  const nextOfShip = new Map<string, Judgement>();
  let nextOfSide: Judgement = { forecast: worth, advantage: 0, error: 0 };
  for (const [turn, moments] of turns.reverse()) {
    // A squadron's ships share one result, so each counts for less than a ship alone.
    const share = 1 / Math.sqrt(moments.length);
    const doubt = lesson.curiosity * share * share;
    const ofSide = { forecast: 0, advantage: 0, error: 0 };
    for (const moment of moments) {
      const facts = moment.inputs.concat(moment.truths);
      critic.run(facts);
      const forecast = forecastFrom(critic.outputs[0] ?? 0);
      const next = nextOfShip.get(moment.unit) ?? nextOfSide;
      const surprise = DISCOUNT * next.forecast - forecast - costOf(moment, lesson.tastes);
      const advantage = surprise + TRUST_IN_EVENTS.policy * next.advantage;
      const error = surprise + TRUST_IN_EVENTS.critic * next.error;
      nextOfShip.set(moment.unit, { forecast, advantage, error });
      ofSide.error += error / moments.length;
      ofSide.forecast += forecast / moments.length;
      ofSide.advantage += advantage / moments.length;
      critic.learn(gradient.critic, facts, critic.hidden, Float64Array.of(share * error));
      const wanted = new Float64Array(POLICY_SHAPE.outputs);
      addToRow(wanted, 0, moment.toChosen, share * advantage);
      addToRow(wanted, 0, moment.toDoubt, doubt);
      const guessDoubt = moment.toDoubt.subarray(FIRST_WEIGHT.sensors, FIRST_WEIGHT.lead);
      addToRow(wanted, FIRST_WEIGHT.sensors, guessDoubt, lesson.tastes.guile * share * share);
      policy.learn(gradient.policy, moment.inputs, moment.hidden, wanted);
    }
    const targets = explorer.targets.get(turn);
    if (targets) {
      addToRow(gradient.policy, TARGETS_START, targets.toChosen, ofSide.advantage);
      addToRow(gradient.policy, TARGETS_START, targets.toDoubt, (doubt * share) / 2);
    }
    nextOfSide = ofSide;
  }
}
