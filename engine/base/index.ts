// What knows nothing of the game: hex geometry, errors, limits, names, and helpers for lists and
// caches.  The other wings, the command and the viewer import only what is listed here, as
// `#engine/base`.

export { complaint, parsed, type Issue } from './complaints.ts';
export { describeProblem, InputError, must, type Problem } from './errors.ts';
export { LIMITS } from './limits.ts';
export { count, flatMap, groupBy, joined, mapSome, remembered, sortedBy } from './lists.ts';
export { Answers, Memory } from './memory.ts';
export {
  choose,
  foldCase,
  match,
  mistyped,
  namedApart,
  nameSchema,
  quote,
  textSchema,
  unknownName,
  unusedName,
} from './names.ts';
export { readNumber, twoWaysRefusal, credits, withCommas } from './numbers.ts';
export type { Matches } from './schema-check.ts';
export { FORMAT, formatRefusal, RECORDING_FORMAT, VERSION } from './version.ts';

// Geometry
export {
  across,
  toward,
  add,
  cross,
  DIRECTIONS,
  disc,
  distance,
  dot,
  equal,
  hexSchema,
  length,
  outwardFrom,
  scale,
  subtract,
  ZERO,
  type Hex,
} from './hex/hex.ts';
export {
  ahead,
  burnToMeet,
  closestApproach,
  movesToMeet,
  nearestPass,
  relative,
  type Body,
  type Chase,
} from './hex/motion.ts';
export { around, axial, gap, lineBetween, placeAt, type Place } from './hex/offset.ts';
export { crossesOrigin, hexsideToward } from './hex/path.ts';
export { cut, divide, resize } from './hex/rounding.ts';
