import { InvalidArgumentError, type Command } from 'commander';
import type { AnyTask } from '../engine/dice/any-task.ts';
import { ctiTask } from '../engine/dice/cti.ts';
import { t5Task } from '../engine/dice/t5.ts';
import { task } from '../engine/dice/task.ts';
import { choose, match } from '../engine/names.ts';
import { readNumber } from '../engine/scenario/document/tidy.ts';
import { UPP_DIGITS } from '../engine/tables/people.ts';
import { STANDARD_RULES } from '../engine/tables/rules.ts';
import { CTI_DIFFICULTIES } from '../engine/tables/surface.ts';
import { DIFFICULTIES } from '../engine/tables/tasks.ts';
import { whole } from './options.ts';

/** The options of every kind of task. Each kind requires its own. */
export interface TaskOptions {
  readonly difficulty: string;
  readonly dm: number;
  readonly skill: number;
  readonly characteristic: number;
  readonly target: number;
  readonly dice: number;
}

/** A task system, as `odds` and `roll` both take it. */
interface TaskKind {
  readonly name: string;
  readonly what: string;
  readonly withOptions: (command: Command) => Command;
  readonly taskOf: (options: TaskOptions) => AnyTask;
}

const MOST_DICE = 40;

function withDm(command: Command): Command {
  return command.option('--dm <n>', 'the sum of the DMs', whole(-100, 100), 0);
}

function given(value: number): { name: string; value: number }[] {
  return [{ name: 'given', value }];
}

/** A number, or its digit in a UPP. */
function characteristic(typed: string): number {
  const digit = typed.trim().length === 1 ? UPP_DIGITS.indexOf(typed.trim().toUpperCase()) : -1;
  return digit >= 0 ? digit : whole(0, UPP_DIGITS.length - 1)(typed);
}

function ctiTarget(typed: string): number {
  const name = match(typed, CTI_DIFFICULTIES);
  if (name) return STANDARD_RULES.cti.targets[name];
  if (readNumber(typed.trim()) !== undefined) return whole(-100, 100)(typed);
  throw new InvalidArgumentError(`It must be a number, or one of ${CTI_DIFFICULTIES.join(', ')}.`);
}

export const TASK_KINDS: readonly TaskKind[] = [
  {
    name: 'task',
    what: 'a MegaTraveller task on 2D',
    withOptions: (command) =>
      withDm(command.requiredOption('--difficulty <name>', DIFFICULTIES.join(', '))),
    taskOf: ({ difficulty, dm }) => ({
      kind: 'task',
      ...task({ base: choose('difficulty', difficulty, DIFFICULTIES), dms: given(dm) }),
    }),
  },
  {
    name: 'cti',
    what: 'a CTI task, on a Skill Die and a Task Die',
    withOptions: (command) =>
      withDm(
        command
          .requiredOption('--skill <n>', 'its level', whole(0, 15))
          .requiredOption(
            '--characteristic <n>',
            'the one that governs, as a number or a UPP digit',
            characteristic,
          )
          .requiredOption('--target <n>', `a number, or ${CTI_DIFFICULTIES.join(', ')}`, ctiTarget),
      ),
    taskOf: (options) => ctiTask({ ...options, dms: given(options.dm) }),
  },
  {
    name: 't5',
    what: 'a Traveller5 task, of some dice for a number or less',
    withOptions: (command) =>
      command
        .requiredOption('--dice <n>', 'how many, as 3 or 3D', (typed) =>
          whole(1, MOST_DICE)(typed.replace(/d6?\s*$/i, '')),
        )
        .requiredOption('--target <n>', 'the most that they may come to', whole(-100, 1000)),
    taskOf: ({ dice, target }) => t5Task(given(dice), given(target)),
  },
];
