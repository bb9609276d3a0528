// The draw of a tournament: its scenarios and entrants, and the plan of battles for each pairing. It is
// plain data, so a shard's file can hold it.

import { z } from 'zod';
import { InputError, must, quote } from '#engine/base';
import { designSchema, type Design } from '#engine/rules';
import { botChoiceSchema } from '#engine/bots';
import { scenarioSchema, type Scenario } from '#engine/files';
import { seatingsOf, withDesigns, type Field, type Pairing } from '#engine/trials';
import { lineupOf, type BotSpec, type Lineup } from '../bots/spec.ts';
import type { BatchPlan } from '../trials/job.ts';

/** A bot, or a design. A design is as each scenario's rules make it, and may come as a squadron. */
export interface Entrant {
  readonly name: string;
  readonly bot?: BotSpec | undefined;
  readonly designs?: readonly Design[] | undefined;
  readonly ships?: number | undefined;
}

export interface Draw {
  readonly scenarios: readonly Scenario[];
  readonly entrants: readonly Entrant[];
  readonly seed: string;
}

/** A file never names code to run. So a user's own bot is stored with only its name, and cannot play again from the file. */
export const storedDrawSchema = z.object({
  scenarios: z.array(scenarioSchema).min(1),
  entrants: z
    .array(
      z.object({
        name: z.string(),
        bot: botChoiceSchema.optional(),
        designs: z.array(designSchema).optional(),
        ships: z.int().min(1).optional(),
      }),
    )
    .min(2),
  seed: z.string(),
});

/** One battle of a lap: a scenario, by its place, and the sides that the pairing's first entrant has in it. */
interface Seating {
  readonly scenario: number;
  readonly sides: readonly string[];
}

/** Each scenario once from each side. Each two in a row are a pair, with the entrants changing places. */
export function lapOf({ scenarios }: Pick<Draw, 'scenarios'>): Seating[] {
  return scenarios.flatMap((each, scenario) => {
    const seatings = seatingsOf(each);
    if (seatings.some(({ length }) => length === 0))
      throw new InputError(`${quote(each.name)} needs two sides that are not allied.`);
    return seatings.map((sides) => ({ scenario, sides }));
  });
}

/** A pairing's battles, and the sides that its first entrant has in any one of them. */
export interface PairingPlan extends BatchPlan {
  readonly sidesIn: (battle: number) => readonly string[];
}

/** Each pairing has seeds of its own. If they shared any, their results would not be independent, as the intervals assume. */
export function seedOfPairing({ seed }: Draw, [first, second]: Pairing): string {
  return `${seed}/${first + 1}v${second + 1}`;
}

export function planOf(draw: Draw, pairing: Pairing, seconds: number): PairingPlan {
  const [first, second] = pairing;
  const lap = lapOf(draw);
  const lineups = lap.map(({ scenario, sides }) =>
    lineupFor(draw, scenario, (side) =>
      must(draw.entrants[sides.includes(side) ? first : second], 'entrant'),
    ),
  );
  return {
    lineups,
    seed: seedOfPairing(draw, pairing),
    perSeed: 2,
    seconds,
    sidesIn: (battle) => must(lap[battle % lap.length], 'seating').sides,
  };
}

function lineupFor(draw: Draw, place: number, entrantAt: (side: string) => Entrant): Lineup {
  const scenario = must(draw.scenarios[place], 'scenario');
  const fieldOf = (side: string): Field => {
    const { name, designs, ships } = entrantAt(side);
    return { name, ships, design: must(designs?.[place], 'design') };
  };
  const isOfDesigns = draw.entrants.some(({ designs }) => designs);
  // Designs are all flown by the same bot, so that only the ships differ.
  const bots = scenario.sides.map(({ id }) => [id, entrantAt(id).bot ?? 'standard'] as const);
  return lineupOf(
    isOfDesigns ? withDesigns(scenario, fieldOf) : scenario,
    Object.fromEntries(bots),
  );
}
