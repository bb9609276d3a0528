import { Tychei } from './tychei.ts';

/** The generator's name, as recordings state it. */
export const GENERATOR = 'tychei';

/** Which throw is wanted. No two throws of a battle share an occasion. */
export interface Occasion {
  readonly turn: number;
  readonly phase: string;
  /** The round on a surface map. It is 0, or left out, in a ship's phases. */
  readonly round?: number;
  /** The id of the ship, flight or figure that acts. */
  readonly actor: string;
  readonly purpose: string;
}

/** A source of dice: seeded, or forced by a test. */
export interface Dice {
  /** The faces shown by `count` dice of `faces` sides. */
  roll(occasion: Occasion, count: number, faces: number): readonly number[];
}

/** Dice already tied to a step and an actor, as a rule uses them. */
export type Roll = (purpose: string, count: number, faces?: number) => readonly number[];

/** Throws one die of this many sides, again and again. */
export type Die = (faces: number) => number;

/** The run of dice that belongs to one occasion of one battle. */
export function seededDie(seed: string, occasion: Occasion): Die {
  let generator: Tychei | undefined;
  return (faces) => faceOf((generator ??= keyedFor(stepOf(seed, occasion), occasion)), faces);
}

// A throw's key is `seed|turn|phase|round|actor|purpose`.

function stepOf(seed: string, { turn, phase, round = 0 }: Occasion): Tychei {
  return new Tychei().taking(`${seed}|${turn}|${phase}|${round}|`);
}

function keyedFor(step: Tychei, { actor, purpose }: Occasion): Tychei {
  return step.taking(actor).taking('|').taking(purpose).stirred();
}

function faceOf(generator: Tychei, faces: number): number {
  return 1 + Math.floor(generator.fraction() * faces);
}

/**
 * Dice that depend only on the seed and the occasion. No throw changes another, so undoing, saving and
 * other units' orders cannot change anyone's luck.
 */
export function seededDice(seed: string): Dice {
  let last: { readonly occasion: Occasion; readonly step: Tychei } | undefined;
  return {
    roll(occasion, count, faces) {
      const { turn, phase, round } = occasion;
      if (
        last?.occasion.turn !== turn ||
        last.occasion.phase !== phase ||
        last.occasion.round !== round
      )
        last = { occasion: { ...occasion }, step: stepOf(seed, occasion) };
      const generator = keyedFor(last.step, occasion);
      const shown: number[] = [];
      while (shown.length < count) shown.push(faceOf(generator, faces));
      return shown;
    },
  };
}

/** Seeded dice for one actor's throws outside a battle. */
export function seededRoll(seed: string, occasion: Omit<Occasion, 'purpose'>): Roll {
  const dice = seededDice(seed);
  return (purpose, count, faces = 6) => dice.roll({ ...occasion, purpose }, count, faces);
}
