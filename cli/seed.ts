import { randomBytes } from 'node:crypto';

/** 128 bits, as a player who has seen some of a battle's dice could search 32. */
export function newSeed(): string {
  return randomBytes(16).toString('hex');
}
