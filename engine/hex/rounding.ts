import { cross, dot, length, scale, subtract, ZERO, type Hex } from './hex.ts';

/**
 * The hex nearest to `hex / divisor`. Ties go to the shorter vector and then to the clockwise one,
 * which turns with the map, so that no heading is favoured.
 */
export function divide(hex: Hex, divisor: number): Hex {
  const q = Math.floor(hex[0] / divisor) + 0;
  const r = Math.floor(hex[1] / divisor) + 0;
  const error = (candidate: Hex): number => {
    const miss = subtract(hex, scale(candidate, divisor));
    return dot(miss, miss);
  };
  const corners: Hex[] = [
    [q, r],
    [q + 1, r],
    [q, r + 1],
    [q + 1, r + 1],
  ];
  return corners.reduce((best, next) => {
    const order =
      error(next) - error(best) ||
      dot(next, next) - dot(best, best) ||
      cross(hex, best) - cross(hex, next);
    return order < 0 ? next : best;
  });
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
