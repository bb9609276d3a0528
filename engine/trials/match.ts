import { sumBy } from 'es-toolkit';
import { isAllied } from '../battle/stance.ts';
import { hasWon, type Outcome } from '../battle/state.ts';
import { must } from '../errors.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Pairs } from './pairs.ts';
import type { Result } from './result.ts';

/**
 * The sides that the first bot commands, for each battle of a cycle; the second has the rest. Each
 * side with its allies is taken against all others, and then the two bots change places.
 */
export function seatingsOf({ sides }: Scenario): string[][] {
  const ids = sides.map(({ id }) => id);
  const camps: string[][] = [];
  for (const side of sides) {
    if (camps.flat().includes(side.id)) continue;
    camps.push(
      ids.filter((id) => id === side.id || (isAllied(side, id) && !camps.flat().includes(id))),
    );
  }
  return camps
    .slice(0, camps.length === 2 ? 1 : undefined)
    .flatMap((camp) => [camp, ids.filter((id) => !camp.includes(id))]);
}

/** The half-points that a battle gives the first bot. A win that both share is a draw. */
function halfPoints(outcome: Outcome, first: readonly string[], { sides }: Scenario): 0 | 1 | 2 {
  const winners = sides.filter(({ id }) => hasWon(outcome, id));
  const own = winners.filter(({ id }) => first.includes(id)).length;
  if (winners.length === 0 || (own > 0 && own < winners.length)) return 1;
  return own > 0 ? 2 : 0;
}

/** The score of a match, from the first bot's side. A battle counts only once its twin has been fought. */
export class Contest {
  /** For each seating, the battles lost, drawn and won. */
  readonly bySeating: readonly {
    readonly sides: readonly string[];
    readonly counts: [number, number, number];
  }[];
  /** The first battle with each kind of trouble, and what it was. */
  readonly troubles = new Map<string, readonly [battle: number, trouble: string]>();
  forfeits = 0;
  rejectedOrders = 0;

  readonly #scenario: Scenario;
  readonly #pairs: [number, number, number, number, number] = [0, 0, 0, 0, 0];
  #twin: { readonly counts: number[]; readonly points: number } | undefined;

  constructor(scenario: Scenario, seatings: readonly (readonly string[])[]) {
    this.#scenario = scenario;
    this.bySeating = seatings.map((sides) => ({ sides, counts: [0, 0, 0] }));
  }

  /** Battles must be added in order. */
  add(battle: number, { outcome, rejectedOrders, troubles }: Result): void {
    for (const [kind, trouble] of Object.entries(troubles)) {
      if (!this.troubles.has(kind)) this.troubles.set(kind, [battle, trouble]);
    }
    if (!outcome) return;
    this.rejectedOrders += rejectedOrders;
    if (outcome.reason === 'forfeit') this.forfeits += 1;
    const { sides, counts } = must(this.bySeating[battle % this.bySeating.length], 'seating');
    const half = { counts, points: halfPoints(outcome, sides, this.#scenario) };
    const twin = this.#twin;
    this.#twin = twin ? undefined : half;
    if (!twin) return;
    for (const each of [twin, half, { counts: this.#pairs, points: twin.points + half.points }]) {
      each.counts[each.points] = (each.counts[each.points] ?? 0) + 1;
    }
  }

  get pairs(): Pairs {
    return this.#pairs;
  }

  get crashed(): boolean {
    return this.troubles.has('crash');
  }

  get totals(): { battles: number; wins: number; draws: number; losses: number } {
    const total = (points: 0 | 1 | 2): number =>
      sumBy(this.bySeating, ({ counts }) => counts[points]);
    return {
      battles: total(0) + total(1) + total(2),
      wins: total(2),
      draws: total(1),
      losses: total(0),
    };
  }
}
