// Tells why one bot lost to another, as far as their habits show it. `match` and `tournament --gate`
// call it when they fail.

import { range } from 'es-toolkit';
import { must } from '#engine/base';
import { compareHabits, seedOf, type BotHabits } from '#engine/trials';
import { describeDifferences, habitRows } from '#engine/narration';
import { BotProcesses } from '../bots/processes.ts';
import { battlesOf, tableLines } from '../reports/figures.ts';
import type { BatchPlan } from './job.ts';

/** This many of the battles are fought again, in the command's own thread. */
const MOST_BATTLES = 40;

/** The habits of a bot that has lost and of its rival, in that order, and a sentence on each of their largest differences. */
export interface Comparison {
  readonly bots: readonly [string, string];
  readonly battles: number;
  readonly habits: readonly [BotHabits, BotHabits];
  readonly differences: readonly string[];
}

interface Meeting {
  readonly bots: readonly [loser: string, rival: string];
  readonly plan: BatchPlan;
  /** How many of the plan's battles were fought. */
  readonly fought: number;
  /** The loser's sides in one of them. */
  readonly sidesIn: (battle: number) => readonly string[];
}

/** There is no comparison for a fight in which no ship met another. */
export async function whyLost(meeting: Meeting): Promise<Comparison | undefined> {
  const { bots, plan, fought, sidesIn } = meeting;
  const battles = Math.min(MOST_BATTLES, fought);
  const processes = new BotProcesses();
  const rematches = range(battles).map((battle) => {
    const lineup = must(plan.lineups[battle % plan.lineups.length], 'lineup');
    return {
      scenario: lineup.scenario,
      seed: seedOf(plan.seed, Math.floor(battle / plan.perSeed)),
      captains: processes.captainsOf(lineup, plan),
      first: sidesIn(battle),
    };
  });
  const habits = await compareHabits(rematches).finally(() => processes.close());
  if (habits.every(({ turns }) => turns === 0)) return undefined;
  return { bots, battles, habits, differences: describeDifferences(bots, habits) };
}

export function comparisonLines({ bots, battles, habits, differences }: Comparison): string[] {
  const head = [`Habits, in ${battlesOf(battles)}`, ...bots];
  return [
    ...tableLines({ head, rows: habitRows(habits), firstFigure: 1 }),
    '',
    ...(differences.length > 0
      ? ['The largest differences:', ...differences.map((line) => `  ${line}`)]
      : ['No habit differs by much.']),
  ];
}
