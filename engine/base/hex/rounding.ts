// Operations on vectors whose exact answer falls between hexes, such as dividing or shortening one.
// Each rounds to a whole hex in a way that favours no direction. `motion.ts` and `offset.ts` build
// on it.

import { cross, dot, length, scale, ZERO, type Hex } from './hex.ts';

/**
 * The hex nearest to `hex / divisor`. Ties go to the shorter vector and then to the clockwise one,
 * which turns with the map, so that no heading is favoured.
 */
export function divide(hex: Hex, divisor: number): Hex {
  const q = Math.floor(hex[0] / divisor) || 0;
  const r = Math.floor(hex[1] / divisor) || 0;
  let best: Hex = [q, r];
  let least = Infinity;
  for (let corner = 0; corner < 4 && least > 0; corner++) {
    const next: Hex = [q + (corner & 1), r + (corner >> 1)];
    const dq = hex[0] - next[0] * divisor;
    const dr = hex[1] - next[1] * divisor;
    const error = dq * dq + dr * dr + dq * dr;
    const order =
      error - least || dot(next, next) - dot(best, best) || cross(hex, best) - cross(hex, next);
    if (order >= 0) continue;
    best = next;
    least = error;
  }
  return best;
}

/** A vector on the same heading, of this length. Zero has no heading and stays zero. */
export function resize(hex: Hex, hexes: number): Hex {
  const now = length(hex);
  return now === 0 ? ZERO : divide(scale(hex, hexes), now);
}

/** The vector, shortened if need be to at most this length. */
export function cut(hex: Hex, hexes: number): Hex {
  return length(hex) <= hexes ? hex : resize(hex, hexes);
}
