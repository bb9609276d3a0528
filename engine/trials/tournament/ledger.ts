// What is kept of a tournament's battles: for each pairing of two entrants, how each of its battles came
// out, in order. Ratings, the schedule and the reports are all worked out from this.

import { range } from 'es-toolkit';
import { z } from 'zod';
import { must } from '#engine/base';
import type { Scenario } from '#engine/files';
import { halfPoints } from '../match.ts';
import type { Pairs } from '../pairs.ts';
import type { Result } from '../result.ts';

/** Two entrants, by their places in the list, the earlier first. */
export type Pairing = readonly [first: number, second: number];

export function pairingsOf(entrants: number): Pairing[] {
  return range(entrants).flatMap((first) =>
    range(first + 1, entrants).map((second): Pairing => [first, second]),
  );
}

export const boutSchema = z.tuple([
  z.int().min(0).max(2),
  z.int().min(0),
  z.partialRecord(z.enum(['crash', 'forfeit', 'rejection']), z.string()).optional(),
]);

/** One battle: the first entrant's half-points, its turns, and whatever went wrong. A shard's file has many, so it is short. */
export type Bout = readonly [points: number, turns: number, troubles?: Result['troubles']];

/** A battle that crashed counts as a draw. */
export function boutOf(result: Result, firstSides: readonly string[], scenario: Scenario): Bout {
  const { outcome, turns, troubles } = result;
  const points = outcome ? halfPoints(outcome, firstSides, scenario) : 1;
  return Object.keys(troubles).length > 0 ? [points, turns, troubles] : [points, turns];
}

/** The size of a tournament. */
export interface Format {
  readonly entrants: number;
  /** The battles in which a pairing plays each scenario once from each side. It always fights whole laps. */
  readonly lap: number;
  /** The most battles in all. */
  readonly battles: number;
}

/** No pairing has more than its even share of the battles. So shards that fight every share have all that the schedule could ask for. */
export function battlesAPairing({ entrants, lap, battles }: Format): number {
  return lap * Math.floor(battles / lap / pairingsOf(entrants).length);
}

export class Ledger {
  readonly format: Format;
  readonly pairings: readonly Pairing[];
  readonly #bouts: Bout[][];
  readonly #pairs: [number, number, number, number, number][];

  constructor(format: Format) {
    this.format = format;
    this.pairings = pairingsOf(format.entrants);
    this.#bouts = this.pairings.map(() => []);
    this.#pairs = this.pairings.map(() => [0, 0, 0, 0, 0]);
  }

  /** Adds a pairing's next battles. Each two in a row share a seed, and are counted as a pair. */
  add(pairing: number, bouts: readonly Bout[]): void {
    const all = must(this.#bouts[pairing], 'pairing');
    const pairs = must(this.#pairs[pairing], 'pairing');
    for (const bout of bouts) {
      const twin = all.length % 2 === 1 ? all.at(-1) : undefined;
      all.push(bout);
      if (twin) pairs[twin[0] + bout[0]] = (pairs[twin[0] + bout[0]] ?? 0) + 1;
    }
  }

  boutsOf(pairing: number): readonly Bout[] {
    return must(this.#bouts[pairing], 'pairing');
  }

  pairsOf(pairing: number): Pairs {
    return must(this.#pairs[pairing], 'pairing');
  }
}
