// Keeps the score of a match between two bots, for the `match` command. Battles are fought in
// pairs, with the same dice and the bots changing sides, so that neither gains from luck or from
// the stronger force. `pairs.ts` has the statistics.

import { sumBy } from 'es-toolkit';
import { must } from '#engine/base';
import { hasWon, isAllied, type Outcome } from '#engine/rules';
import type { Scenario } from '#engine/files';
import type { Pairs } from './pairs.ts';
import { addGunnery, type Gunnery, type Result } from './result.ts';

/**
 * The sides that the first bot commands, for each battle of a cycle; the second has the rest. Each
 * side with its allies is taken against all others, and then the two bots change places.
 */
export function seatingsOf({ sides }: Scenario): string[][] {
  const ids = sides.map(({ id }) => id);
  const camps: string[][] = [];
  for (const side of sides) {
    const free = ids.filter((id) => !camps.flat().includes(id));
    if (free.includes(side.id))
      camps.push(free.filter((id) => id === side.id || isAllied(side, id)));
  }
  return camps
    .slice(0, camps.length === 2 ? 1 : undefined)
    .flatMap((camp) => [camp, ids.filter((id) => !camp.includes(id))]);
}

/** The half-points that a battle gives the first bot. A win that both share is a draw. */
export function halfPoints(
  outcome: Outcome,
  first: readonly string[],
  { sides }: Scenario,
): 0 | 1 | 2 {
  const winners = sides.filter(({ id }) => hasWon(outcome, id));
  const own = winners.filter(({ id }) => first.includes(id)).length;
  if (winners.length === 0 || (own > 0 && own < winners.length)) return 1;
  return own > 0 ? 2 : 0;
}

/** The half-points of a pair in which neither bot did better. */
const LEVEL_PAIR = 2;

/** One battle of a pair, and the counts of its seating. */
interface Half {
  readonly battle: number;
  readonly counts: number[];
  readonly points: number;
}

/**
 * The score of a match, from the first bot's side. A battle counts only once the other battle of
 * its pair has been fought.
 */
export class Contest {
  /** For each seating, the battles lost, drawn and won. */
  readonly bySeating: readonly {
    readonly sides: readonly string[];
    readonly counts: [number, number, number];
  }[];
  /** The first battle with each kind of trouble, and what it was. */
  readonly troubles = new Map<string, readonly [battle: number, trouble: string]>();
  /** What each of the two bots fired, by the sides that it had. */
  readonly gunnery: readonly [Gunnery[], Gunnery[]] = [[], []];
  forfeits = 0;
  rejectedOrders = 0;

  readonly #scenario: Scenario;
  readonly #pairs: [number, number, number, number, number] = [0, 0, 0, 0, 0];
  #twin: Half | undefined;
  #worst: { readonly battle: number; readonly points: number } | undefined;

  constructor(scenario: Scenario, seatings: readonly (readonly string[])[]) {
    this.#scenario = scenario;
    this.bySeating = seatings.map((sides) => ({ sides, counts: [0, 0, 0] }));
  }

  /** Battles must be added in order. */
  add(battle: number, { outcome, gunnery, rejectedOrders, troubles }: Result): void {
    for (const [kind, trouble] of Object.entries(troubles)) {
      if (!this.troubles.has(kind)) this.troubles.set(kind, [battle, trouble]);
    }
    if (!outcome) return;
    this.rejectedOrders += rejectedOrders;
    if (outcome.reason === 'forfeit') this.forfeits += 1;
    const { sides, counts } = this.#seatingOf(battle);
    for (const row of gunnery) addGunnery(this.gunnery[sides.includes(row.side) ? 0 : 1], [row]);
    const half = { battle, counts, points: halfPoints(outcome, sides, this.#scenario) };
    const twin = this.#twin;
    this.#twin = twin ? undefined : half;
    if (!twin) return;
    const points = twin.points + half.points;
    if (points < (this.#worst?.points ?? LEVEL_PAIR))
      this.#worst = { battle: (half.points < twin.points ? half : twin).battle, points };
    for (const each of [twin, half, { counts: this.#pairs, points }]) {
      each.counts[each.points] = (each.counts[each.points] ?? 0) + 1;
    }
  }

  get pairs(): Pairs {
    return this.#pairs;
  }

  /** The first bot's worse battle in its worst pair: the other did better with the same ships and dice. */
  get worstBattle(): number | undefined {
    return this.#worst?.battle;
  }

  /** The sides that the first bot commands in a battle. */
  sidesIn(battle: number): readonly string[] {
    return this.#seatingOf(battle).sides;
  }

  #seatingOf(battle: number): Contest['bySeating'][number] {
    return must(this.bySeating[battle % this.bySeating.length], 'seating');
  }

  get crashed(): boolean {
    return this.troubles.has('crash');
  }

  get totals(): { battles: number; wins: number; draws: number; losses: number } {
    const total = (points: 0 | 1 | 2): number =>
      sumBy(this.bySeating, ({ counts }) => counts[points]);
    const losses = total(0);
    const draws = total(1);
    const wins = total(2);
    return { battles: losses + draws + wins, wins, draws, losses };
  }
}
