// What a book's armour and sensors are in our terms, and which of a converted ship's printed figures
// still describe it. `conversion.ts` converts by these, and a ship's card shows what is still true.

import { isEqual, omitBy } from 'es-toolkit';
import type { Design, Printed } from '#engine/rules';
import { computerIn, gradeIn, type Grade } from './book-ship.ts';

const MILITARY = { activeEms: 'far-orbit', passiveEms: 'interplanetary' };
export const SENSORS: Readonly<Record<Grade, object>> = {
  basic: { activeEms: 'planetary' },
  civilian: { activeEms: 'planetary', passiveEms: 'interplanetary' },
  military: MILITARY,
  improved: { ...MILITARY, densitometer: true },
  advanced: { ...MILITARY, densitometer: true, neutrino: true },
};

const BARE_ARMOUR = 40;
const ARMOUR_A_POINT = 2;

/** Our armour for so many of a book's points. */
export function armourFor(points: number): number {
  return BARE_ARMOUR + ARMOUR_A_POINT * points;
}

/**
 * A design's printed figures, less any that no longer describe it because its own armour, computer
 * or sensors have since been changed.
 */
export function stillPrinted({
  printed = {},
  armour,
  computer,
  sensors,
}: Pick<Design, 'printed' | 'armour' | 'computer' | 'sensors'>): Printed {
  const isGrade = (grade: Grade | undefined): boolean =>
    grade !== undefined && isEqual(Object.keys(SENSORS[grade]).sort(), Object.keys(sensors).sort());
  const grades = printed.sensors ?? '';
  const isOutdated: Readonly<Record<string, boolean>> = {
    armour: armourFor(printed.armour ?? 0) !== armour,
    computer: computerIn(printed.computer ?? '')?.model !== computer,
    sensors: !isGrade(gradeIn(grades, 'mongoose')) && !isGrade(gradeIn(grades, 'cepheus')),
  };
  return omitBy(printed, (_, key) => isOutdated[key] === true);
}
