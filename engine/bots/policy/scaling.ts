// Brings figures of any size into the small range that a policy's inputs and features need.
// `Math.log` may differ in its last digit between JavaScript engines, and a square root may not, so
// the logarithm here is made of square roots.

/** The natural logarithm of a positive number, to within 3% from 1/30 to 30, and a little steeper beyond. */
export function roughLog(x: number): number {
  const root = Math.sqrt(Math.sqrt(Math.sqrt(x)));
  return 4 * (root - 1 / root);
}

/** The exponential of a number that is not above 0, to within a few per cent wherever that is over a hundredth. */
export function roughExp(x: number): number {
  let power = Math.max(0, 1 + x / 256);
  for (let doubling = 0; doubling < 8; doubling++) power *= power;
  return power;
}

/** A share of a hull that is too small to tell from none. */
const NEGLIGIBLE = 0.001;

/** The logarithm of a share of a hull, such as one turn's damage. It is 0 for about a twentieth, and -2.4 for none. */
export function logShare(share: number): number {
  return (roughLog(Math.min(share, 2) + NEGLIGIBLE) + 3) / 2;
}

/** A number, held to between `-most` and `most`. */
export function within(x: number, most: number): number {
  return Math.max(-most, Math.min(most, x));
}

/** What a change comes to beside the whole, from -1 to 1. */
export function shareOf(change: number, whole: number): number {
  return change === 0 ? 0 : change / (whole + Math.abs(change));
}

/** The root of a share, held to between 0 and 1. It spreads out the small shares of a hull that missiles most often take. */
export function rootOfShare(share: number): number {
  return Math.sqrt(Math.min(1, Math.max(0, share)));
}
