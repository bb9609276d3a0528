import { maxBy } from 'es-toolkit';
import { add, cross, length, rotate, scale, subtract, ZERO, type Hex } from '../../hex/hex.ts';
import { ahead } from '../../hex/motion.ts';
import { resize } from '../../hex/rounding.ts';
import { sortedBy } from '../../lists.ts';
import { gunsLeft, workingThrust, type Ship } from '../../model/ship.ts';
import type { View } from '../../model/view.ts';
import { burnLimit } from '../../space/movement.ts';
import { shipsInFight } from '../bot.ts';
import { burnsOf, offCourse, type Course } from '../navigator.ts';
import { gainOf, lossOf, type Outlook } from './outlook.ts';
import { firepower } from './range.ts';
import type { Stations } from './stations.ts';
import { worth } from './targeting.ts';

/** What a hex off course costs, squared, as a share of a turn's best fire. Short range is narrow, and needs finer flying. */
const OFF_COURSE = { wide: 0.03, narrow: 0.12 };

/** The burn that best weighs the enemy's aim, its own, and what the other stations can do with it, against the course that it wants. */
export function bestJink(
  outlook: Outlook,
  stations: Stations,
  enemy: Ship,
  course: Course,
  range: number,
): Hex {
  const { view, ship } = outlook;
  const { rules } = view;
  const { short, medium, long } = firepower(ship, enemy, rules);
  const stake = Math.max(
    worth(enemy, rules) * Math.max(short, medium, long),
    lossOf(outlook, ZERO),
    Number.EPSILON,
  );
  const price = stake * OFF_COURSE[range > rules.bands.short ? 'wide' : 'narrow'];
  const flown = (burn: Hex): number => -lossOf(outlook, burn) - price * offCourse(burn, course);
  const hardest = Array.from({ length: burnLimit(ship) + 1 }, (_, g) =>
    maxBy(burnsOf(g, course), flown),
  );
  return (
    maxBy(hardest, (burn = ZERO) => flown(burn) + gainOf(outlook, burn) + stations(burn).worth) ??
    ZERO
  );
}

/**
 * Where a ship of a squadron should lie from the enemy. They fan out over a quarter of a circle, so
 * that no burn is across all their lines. A ship alone has no such place.
 */
export function placeInCrossfire(
  view: View,
  ship: Ship,
  enemy: Ship,
  range: number,
): Hex | undefined {
  const { rules } = view;
  if (range <= rules.bands.short || workingThrust(enemy) === 0) return undefined;
  const bearingOf = (each: Ship): Hex => subtract(ahead(each), ahead(enemy));
  const squadron = shipsInFight(view).filter(
    (each) => !each.brokenOff && workingThrust(each) > 0 && gunsLeft(each, rules) > 0,
  );
  if (squadron.length < 2 || !squadron.includes(ship)) return undefined;
  const middle = resize(squadron.map(bearingOf).reduce(add), FINE);
  if (length(middle) === 0) return undefined;
  const byName = squadron.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const place = sortedBy(byName, (each) => [-cross(middle, bearingOf(each))]).indexOf(ship);
  // This is at right angles to the middle, and √3 times as long, so 4 of it to 7 of that is half a right angle.
  const aside = add(rotate(middle), rotate(rotate(middle)));
  const gaps = squadron.length - 1;
  return resize(add(scale(middle, 7 * gaps), scale(aside, 4 * (2 * place - gaps))), range);
}

/** A bearing is kept at this length, which is enough to tell its direction. */
const FINE = 24;
