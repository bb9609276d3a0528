import { rank, type Level } from '../../battle/level.ts';
import { refereeDms } from '../../battle/referee-dm.ts';
import {
  computerFor,
  handicaps,
  workingComputers,
  type Sensor,
  type Ship,
} from '../../battle/ship.ts';
import { inEffect, succeeds, task, type Modifier, type Task } from '../../dice/task.ts';
import { bandNumber, type Band } from '../../tables/bands.ts';
import type { Rules } from '../../tables/rules.ts';

type Goal = Exclude<Level, 'none'>;

/** The three tasks that one throw is held against. */
export type SensorTasks = Readonly<Record<Goal, Task>>;

/** The better of the ship's computer and its operator, and any DM from the referee. */
export function operatorDms(ship: Ship): Modifier[] {
  const computer = computerFor(ship, 'sensors');
  const { sensorOps } = ship.crew;
  const best =
    computer > sensorOps
      ? { name: 'computer', value: computer }
      : { name: 'Sensor Ops', value: sensorOps };
  return inEffect([best, ...refereeDms(ship, 'sensors')]);
}

/** The shifts that apply alike to detecting, locking and identifying a target. */
export function sensingShifts(
  ship: Ship,
  { reach }: Sensor,
  target: { readonly band: Band; readonly dark: boolean },
  rules: Rules,
): Modifier[] {
  const { eachBandPast, near, dark } = rules.sensors.shifts;
  const [band, bands] = [bandNumber(target.band), bandNumber(reach)];
  return inEffect([
    { name: 'past its range', value: Math.max(0, band - bands) * eachBandPast },
    { name: 'near', value: 2 * band < bands ? near : 0 },
    { name: 'running dark', value: target.dark ? dark : 0 },
    ...handicaps(ship, rules),
  ]);
}

export function sensorTasks(
  had: Level,
  shifts: readonly Modifier[],
  dms: readonly Modifier[],
  rules: Rules,
): SensorTasks {
  const { difficulty: base, shifts: table } = rules.sensors;
  const taskTo = (goal: Goal, shift: number): Task => {
    const rise = rank(goal) - rank(had);
    const held = rise <= 0 ? table.keep : rise === 1 && had !== 'none' ? table.raise : 0;
    return task({ base, shifts: [...shifts, { name: goal, value: shift + held }], dms }, rules);
  };
  return {
    detected: taskTo('detected', table.detect),
    locked: taskTo('locked', 0),
    identified: taskTo('identified', table.identify),
  };
}

const BEST_FIRST: readonly Goal[] = ['identified', 'locked', 'detected'];

export function levelReached(tasks: SensorTasks, natural: number, rules: Rules): Level {
  return BEST_FIRST.find((goal) => succeeds(tasks[goal], natural, rules)) ?? 'none';
}

export function lockLimit(ship: Ship, rules: Rules): number {
  return (workingComputers(ship) > 0 ? ship.design.computer : 0) + rules.sensors.extraLocks;
}
