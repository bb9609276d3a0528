import { randomBytes } from 'node:crypto';

export function newSeed(): string {
  return randomBytes(4).toString('hex');
}
