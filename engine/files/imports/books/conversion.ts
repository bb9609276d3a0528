// Converts a ship from the terms of Mongoose Traveller or Cepheus Engine into one of our design
// files, so that it keeps the place that it has in its own book. Every importer of such ships passes
// its `BookShip` here. docs/reference/importing.md has the conversion as a table.

import { omitBy, sumBy } from 'es-toolkit';
import { groupBy } from '#engine/base';
import { STANDARD_RULES, standardHits, weaponOf, type Printed } from '#engine/rules';
import { craftFor } from '../carried.ts';
import { groupAt, type Group } from '../factors.ts';
import { leastTl } from '../figures.ts';
import { readAs, type EntryLog, type Read } from '../import-log.ts';
import { weaponMeant } from './armament.ts';
import {
  nameOfGrade,
  TONS_A_HULL_POINT,
  type BookShip,
  type Grade,
  type Mounting,
} from './book-ship.ts';
import { armourFor, SENSORS } from './printed.ts';
import { termsOf } from './terms.ts';

export const USUAL_SENSORS: Grade = 'civilian';

const BAY_FACTORS: Readonly<Record<string, number>> = { small: 3, medium: 6, large: 9 };
const SPINAL_FACTOR = 10;
const SCREEN_FACTOR = 3;

/** With this level of fire control, Gunnery-1 and a lock hit a little more than half the time at Medium. */
const FIRE_CONTROL = 3;
/** A computer of this model or better gives one level more. */
const FINE_COMPUTER = 5;

/** Converts a book's ship into a design file, and notes what had to be assumed. */
export function converted(ship: BookShip, line: EntryLog): Read {
  const { name, tons, jump, cost, thrust = 0, armour = 0, sensors = USUAL_SENSORS } = ship;
  noteGaps(ship, line);
  const computer = ship.computer?.model ?? 1;
  const tl = ship.tl ?? leastTl(computer, jump, line);
  const fireControl = FIRE_CONTROL + Number(computer >= FINE_COMPUTER);
  line.assumed(
    `in these rules it has armour ${armourFor(armour)}, three computers of model ${computer}, fire control ${fireControl}, a gunner a battery, and the usual salvos`,
    'conversion',
  );
  const design = {
    name,
    tl,
    tons,
    thrust,
    jump,
    armour: armourFor(armour),
    computer,
    fireControl,
    masking: ship.stealth,
    ...(ship.mesonScreen && { mesonScreen: SCREEN_FACTOR }),
    sensors: SENSORS[sensors],
    batteries: batteriesOf(ship.mounts, line),
    ...hitsOf(ship, line),
    ...craftFor(ship.craft, { tl, tons, fireControl }, line),
    ...(cost !== undefined && { cost }),
    printed: printedOf(ship),
  };
  return { ...readAs(design, line), book: termsOf(ship) };
}

function noteGaps({ thrust, armour, hull, computer, sensors }: BookShip, line: EntryLog): void {
  if (thrust === undefined) line.assumed('no thrust is given, so it has none', 'thrust');
  if (armour === undefined) line.assumed('no armour is given, so it has a bare hull', 'armour');
  if (hull === undefined) line.assumed('no hull points are given, so they go by its tonnage');
  if (!computer) line.assumed('no computer is given, so the plainest is assumed', 'computer');
  if (!sensors)
    line.assumed(`no sensors are given, so ${USUAL_SENSORS} ones are assumed`, 'sensors');
}

/** A hull is as tough as a plain one with as many of its book's points. */
function hitsOf({ book, hull, tons }: BookShip, line: EntryLog): { hits?: object } {
  if (!hull) return {};
  const asTons = hull * TONS_A_HULL_POINT[book];
  if (Math.abs(asTons - tons) > TONS_A_HULL_POINT[book] + 5 + tons * 0.7)
    line.slip(
      `a hull of ${hull} is far from the usual for ${tons} tons, but is used as given`,
      'hull',
    );
  return {
    hits: { hull: standardHits({ tons: asTons, thrust: 0, jump: 0 }, STANDARD_RULES).hull },
  };
}

function printedOf(ship: BookShip): Printed {
  const { book, armour = 0, hull, structure, fuel, cargo } = ship;
  const sensors = ship.sensors && nameOfGrade(ship.sensors, book);
  const all = { armour, hull, structure, computer: ship.computer?.name, sensors, fuel, cargo };
  return omitBy(all, (figure) => figure === undefined);
}

/** Turns mounts into batteries. Each mount is one battery, or one for each kind of gun in it. */
export function batteriesOf(mounts: readonly Mounting[], line: EntryLog): Group[] {
  const all = mounts.flatMap((mounting) =>
    groupsOf(mounting, line).map((group) => ({ group, count: mounting.count })),
  );
  return [...groupBy(all, ({ group }) => JSON.stringify(group)).values()].flatMap((alike) => {
    const count = sumBy(alike, (each) => each.count);
    return alike[0] && count > 0 ? { ...alike[0].group, count } : [];
  });
}

function groupsOf({ mount, size, guns }: Mounting, line: EntryLog): Group[] {
  const kinds = groupBy(guns, ([typed]) => weaponMeant(typed, line));
  return [...kinds].flatMap(([weapon, alike]): Group | [] => {
    if (weapon === null) return [];
    const { mounts } = weaponOf(STANDARD_RULES, weapon);
    const isHeavy = mount === 'bay' || mount === 'spinal' || !mounts.includes('turret');
    if (mount === 'spinal' && mounts.includes(mount))
      return groupAt(weapon, mount, SPINAL_FACTOR, 0);
    if (isHeavy && mounts.includes('bay')) {
      if (size === undefined)
        line.assumed(`a ${weapon} bay of no stated size is taken to be small`, 'weapons');
      return groupAt(weapon, 'bay', BAY_FACTORS[size ?? 'small'] ?? 0, 0);
    }
    if (mount === 'turret') return { weapon, guns: sumBy(alike, ([, many]) => many) };
    const many = weapon === 'particle-accelerator' ? 1 : 3;
    line.assumed(`a ${mount} is taken for a turret of ${many}`);
    return { weapon, guns: many };
  });
}
