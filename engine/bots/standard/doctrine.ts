import type { Location } from '../../tables/damage.ts';

/** Where a captain departs from its own judgement. The standard one never does; these are the search bot's options. */
export interface Doctrine {
  /** The range to hold. */
  readonly range: number | null;
  /** Beams fire in passing whenever they can, so as to strike first. */
  readonly eager: boolean;
  /** Where ships jink, a squadron fans out round its target. */
  readonly crossfire: boolean;
  /** It never offers Close. */
  readonly aloof: boolean;
  /** It breaks off only if its morale fails. */
  readonly stubborn: boolean;
  /** It launches even flights that may not catch their target. */
  readonly lavish: boolean;
  /** Where shots are called. */
  readonly call: Location | null;
  /** The contact to turn on. */
  readonly focus: string | null;
  /** How a ship gets away, when it must. */
  readonly escape: 'run' | 'jump' | null;
}

export const BY_THE_BOOK: Doctrine = {
  range: null,
  eager: false,
  crossfire: true,
  aloof: false,
  stubborn: false,
  lavish: false,
  call: null,
  focus: null,
  escape: null,
};
