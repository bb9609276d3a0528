// Fights some of a match's battles again, to count the habits of its two bots. That shows a designer
// what a bot that has lost does differently.

import { judgeOrders } from '#engine/rules';
import { botFor } from '#engine/bots';
import type { Scenario } from '#engine/files';
import type { Captain } from '#engine/play';
import { fightCaptained } from './captained.ts';
import { countOrders, habitsOf, noHabits, type BotHabits } from './habits.ts';

/** One battle between two bots. */
export interface Rematch {
  readonly scenario: Scenario;
  readonly seed: string;
  /** Those that take the place of the scenario's bots. */
  readonly captains: Readonly<Record<string, Captain>>;
  /** The sides of the first bot. The second has the rest. */
  readonly first: readonly string[];
}

/** The habits of the first bot and of the second. An order that is rejected is not counted. */
export async function compareHabits(battles: readonly Rematch[]): Promise<[BotHabits, BotHabits]> {
  const counts = [noHabits(), noHabits()] as const;
  for (const { scenario, seed, captains, first } of battles) {
    const watching = scenario.sides.map(({ id, bot }): [string, Captain] => [
      id,
      async (view, die) => {
        const own = Object.hasOwn(captains, id) ? captains[id] : undefined;
        const orders = await (own ?? botFor(bot))(view, die);
        countOrders(counts[first.includes(id) ? 0 : 1], view, judgeOrders(view, orders).accepted);
        return orders;
      },
    ]);
    await fightCaptained(scenario, seed, { captains: Object.fromEntries(watching) });
  }
  return [habitsOf([counts[0]]), habitsOf([counts[1]])];
}
