// Hex coordinates and the vector arithmetic on them. Positions, vectors and burns in space are all
// values of the `Hex` type. The rules, the bots and the viewer's map all build on it.

import { z } from 'zod';

/** Axial coordinates of a hex, or the step between two hexes. Always whole numbers. */
export type Hex = readonly [q: number, r: number];

export const hexSchema = z.tuple([z.int(), z.int()]).readonly();

/**
 * The origin, or a vector of no length. It is not frozen, because one frozen array slows every
 * function that it passes through, for all hexes.
 */
export const ZERO: Hex = [0, 0];

/** The six neighbours, from east and then anticlockwise. A hexside is an index into this. */
export const DIRECTIONS: readonly Hex[] = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];

export function add(a: Hex, b: Hex): Hex {
  return [a[0] + b[0], a[1] + b[1]];
}

export function subtract(a: Hex, b: Hex): Hex {
  return [a[0] - b[0], a[1] - b[1]];
}

export function scale(hex: Hex, times: number): Hex {
  // JSON cannot hold -0. Adding 0 would be rid of it too, but would leave V8 keeping every hex as two floats.
  return [hex[0] * times || 0, hex[1] * times || 0];
}

export function equal(a: Hex, b: Hex): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** A vector's length in hexes. */
export function length(hex: Hex): number {
  return Math.max(Math.abs(hex[0]), Math.abs(hex[1]), Math.abs(hex[0] + hex[1]));
}

/** The range between two hexes. */
export function distance(a: Hex, b: Hex): number {
  const q = a[0] - b[0];
  const r = a[1] - b[1];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Twice the dot product on the flat map, which keeps it whole. */
export function dot(a: Hex, b: Hex): number {
  return 2 * (a[0] * b[0] + a[1] * b[1]) + a[0] * b[1] + a[1] * b[0];
}

/** Positive when `b` lies clockwise of `a`, negative when anticlockwise. */
export function cross(a: Hex, b: Hex): number {
  return a[0] * b[1] - a[1] * b[0];
}

/** The part of a vector at right angles to a line, to the nearest whole hex. A line of no length leaves all of it. */
export function across(vector: Hex, line: Hex): number {
  const square = dot(line, line);
  if (square === 0) return length(vector);
  // The part is √(3 cross² / 2 square), which rounds to n or more when n − ½ is no greater.
  const limit = 6 * cross(vector, line) ** 2;
  let part = 0;
  while ((2 * part + 1) ** 2 * square <= limit) part++;
  return part;
}

/** The part of a vector in the direction of a line, to the nearest whole hex. It is 0 for one that points the other way. */
export function toward(vector: Hex, line: Hex): number {
  const product = dot(vector, line);
  if (product <= 0) return 0;
  // The part is √(product² / 2 square), which rounds to n or more when n − ½ is no greater.
  const square = dot(line, line);
  const limit = 2 * product ** 2;
  let part = 0;
  while ((2 * part + 1) ** 2 * square <= limit) part++;
  return part;
}

/** Every vector of at most this length. */
export function disc(radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let q = 0 - radius; q <= radius; q++) {
    for (let r = 0 - radius; r <= radius; r++) {
      if (Math.abs(q + r) <= radius) hexes.push([q, r]);
    }
  }
  return hexes;
}

/**
 * A sort key for places, the nearest to the middle of some others first. It is the same on a map turned
 * half round, but for two that lie exactly opposite, so no tie favours the side that comes from the west.
 */
export function outwardFrom(middle: readonly Hex[]): (at: Hex) => number[] {
  const total = middle.reduce(add, ZERO);
  return (at) => {
    const offset = subtract(scale(at, middle.length), total);
    const sign = Math.sign(offset[0] || offset[1]);
    return [length(offset), ...scale(offset, sign), sign];
  };
}
