import { sumOf } from '../dice/task.ts';
import { actorIn, type Cast } from './cast.ts';
import { aside, say, type LogLine, type Told } from './line.ts';
import { brief, explainTask, modifiers } from './throws.ts';
import { plural, systemName } from './words.ts';

export function repairTried(repair: Told<'RepairTried'>, cast: Cast): LogLine {
  const { system, throw: thrown } = repair;
  const result = thrown.success ? 'patches up' : 'cannot mend';
  return (thrown.success ? say : aside)(
    `${actorIn(repair, cast)} ${result} its ${systemName(system)}.`,
    explainTask(thrown),
    brief(thrown),
  );
}

const CAUSES = {
  hull: 'the hull badly holed',
  drive: 'the drive lost',
  weapons: 'the last weapon lost',
  demand: 'its surrender demanded',
} as const;

export function moraleTested(
  { unit, member, cause, dice, morale, dms, held }: Told<'MoraleTested'>,
  cast: Cast,
): LogLine {
  return say(
    `With ${CAUSES[cause]}, ${cast.name(unit)}'s captain${member === undefined ? '' : `, ${member},`} ${held ? 'holds firm' : 'loses heart'}.`,
    [],
    `${dice.join('+')}, needing ${dms.length > 0 ? `${morale + sumOf(dms)} or less: morale ${morale}, ${modifiers(dms)}` : `morale ${morale} or less`}`,
  );
}

export function jumpPlotted({ unit, left }: Told<'JumpPlotted'>, cast: Cast): LogLine {
  return say(
    `${cast.subject(unit)} plots a jump: ${left === 0 ? 'it is ready' : `${plural(left, 'turn')} to go`}.`,
  );
}
