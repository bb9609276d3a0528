// Fights one battle of a batch or a match, and keeps only a small `Result`: the outcome, each
// unit's fate, the gunnery and anything that went wrong. A crash is caught and becomes a result
// too. `batch.ts` and the command's worker threads call it for each seed.

import type { Immutable } from 'immer';
import { z } from 'zod';
import type { Matches } from '#engine/base';
import {
  amount,
  GROUND,
  outcomeSchema,
  settled,
  statusSchema,
  USED_ON,
  type BattleEvent,
  type State,
} from '#engine/rules';
import type { Scenario } from '#engine/files';
import type { Captain } from '#engine/play';
import { fightCaptained } from './captained.ts';
import { fastForward } from './fast-forward.ts';

export const gunnerySchema = z.object({
  side: z.string(),
  weapon: z.string(),
  attacks: z.int(),
  hits: z.int(),
  damage: z.int(),
});

/** How one side's weapons of one kind have done. */
export interface Gunnery {
  side: string;
  weapon: string;
  /** Shots and missile attacks at ships, and the guns or missiles among them that hit. */
  attacks: number;
  hits: number;
  damage: number;
}

export function addGunnery(sums: Gunnery[], rows: readonly Gunnery[]): void {
  for (const row of rows) {
    const known = sums.find(({ side, weapon }) => side === row.side && weapon === row.weapon);
    if (!known) sums.push({ ...row });
    else for (const key of ['attacks', 'hits', 'damage'] as const) known[key] += row[key];
  }
}

export const resultSchema = z.object({
  /** Null if the program itself failed. */
  outcome: outcomeSchema.nullable(),
  turns: amount,
  /** How each ship, and each figure on the ground, ended, in the scenario's order. */
  statuses: z.array(statusSchema),
  gunnery: z.array(gunnerySchema),
  rejectedOrders: amount,
  /** The first of each thing that went wrong. */
  troubles: z.object({
    rejection: z.string().optional(),
    forfeit: z.string().optional(),
    crash: z.string().optional(),
  }),
});

/** All that a batch keeps of one battle. */
export type Result = Immutable<z.infer<typeof resultSchema>>;

/** Takes a battle's events as they come, and keeps only their sums. */
class BattleTotals {
  readonly #gunnery: Gunnery[] = [];
  readonly #troubles: z.infer<typeof resultSchema>['troubles'] = {};
  #rejectedOrders = 0;
  #turn = 0;

  readonly note = (events: readonly BattleEvent[]): void => {
    for (const event of events) {
      const { type } = event;
      // An engineer's mishap is no part of a side's gunnery.
      if (type === 'DamageTaken' && event.by === event.unit) continue;
      if (type === 'DamageTaken' || type === 'Wounded' || type === 'TrackMarked') {
        this.#rowOf(event.by, event.weapon).damage += event.points;
      } else if (
        type === 'FlightAttacked' ||
        (type === 'ShotFired' && event.aimedAt.startsWith('C'))
      ) {
        const row = this.#rowOf(type === 'ShotFired' ? event.unit : event.flight, event.weapon);
        row.attacks += 1;
        row.hits += event.hits.length;
      } else if (type === 'Attacked') {
        const row = this.#rowOf(event.figure, event.weapon);
        row.attacks += 1;
        row.hits += event.hits;
      } else if (type === 'TrickTried' && USED_ON[event.trick] === 'enemy') {
        this.#rowOf(event.figure, event.trick).attacks += 1;
      } else if (type === 'TrickFelt' && USED_ON[event.trick] === 'enemy') {
        if (event.successes > 0) this.#rowOf(event.figure, event.trick).hits += 1;
      } else if (type === 'OrderRejected') {
        this.#rejectedOrders += 1;
        this.#troubles.rejection ??= `${event.side} ordered ${JSON.stringify(event.order).slice(0, 300)} in turn ${this.#turn}, but ${event.reason}`;
      } else if (type === 'TurnBegan') {
        this.#turn = event.turn;
      } else if (type === 'NoteMade') {
        this.#troubles.forfeit = event.text;
      }
    }
  };

  /**
   * The row of gunnery for an actor's side and a weapon. The id of a ship, and so of its flights,
   * begins with its side's.
   */
  #rowOf(actor: string, weapon: string): Gunnery {
    const end = actor.indexOf('/');
    for (const row of this.#gunnery) {
      if (row.weapon === weapon && row.side.length === end && actor.startsWith(row.side))
        return row;
    }
    const row = { side: actor.slice(0, end), weapon, attacks: 0, hits: 0, damage: 0 };
    this.#gunnery.push(row);
    return row;
  }

  resultOf({ outcome, turn, units, figures }: State): Result {
    const onGround = figures.filter(({ map }) => map === GROUND);
    return {
      outcome,
      turns: turn,
      statuses: [...settled(units), ...onGround].map(({ status }) => status),
      gunnery: this.#gunnery,
      rejectedOrders: this.#rejectedOrders,
      troubles: this.#troubles,
    };
  }
}

/** Fights one battle of a batch. With no captains to wait for, it does not yield until that is over. */
export async function fight(
  scenario: Scenario,
  seed: string,
  captains: Readonly<Record<string, Captain>> = {},
): Promise<Result> {
  const totals = new BattleTotals();
  try {
    if (Object.keys(captains).length === 0)
      return totals.resultOf(fastForward(scenario, seed, totals.note));
    return totals.resultOf(
      await fightCaptained(scenario, seed, { captains, onEvents: totals.note }),
    );
  } catch (error) {
    const troubles = { crash: error instanceof Error ? error.message : String(error) };
    return { outcome: null, turns: 0, statuses: [], gunnery: [], rejectedOrders: 0, troubles };
  }
}

/** The seed of one battle of a batch, by which it can be run again alone. */
export function seedOf(batch: string, index: number): string {
  return `${batch}/${index}`;
}

export const DEFAULT_SEED = '0';

/** Does not compile if a schema here and its type have come to differ. */
export type SchemaChecks = [Matches<typeof gunnerySchema, Gunnery>];
