// Lists the kinds of task, or dice check, that `vectorlock odds` and `vectorlock roll` take. Both
// commands make a subcommand for each entry, with the options that it gives.

import { choose } from '#engine/base';
import {
  CTI_DIFFICULTIES,
  ctiTask,
  DIFFICULTIES,
  STANDARD_RULES,
  t5Task,
  task,
} from '#engine/rules';
import { whole } from './options.ts';
import { SYSTEM_COMMANDS } from './system-commands.ts';
import {
  characteristic,
  diceFrom,
  given,
  targetIn,
  withDm,
  type TaskKind,
} from './task-options.ts';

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
    what: 'a Classic Traveller Improved (CTI) task, on a Skill Die and a Task Die',
    withOptions: (command) =>
      withDm(
        command
          .requiredOption('--skill <n>', 'the skill’s level', whole(0, 15))
          .requiredOption(
            '--characteristic <n>',
            'the characteristic that is used, as a number or a digit such as A for 10',
            characteristic,
          )
          .requiredOption(
            '--target <n>',
            `a number, or ${CTI_DIFFICULTIES.join(', ')}`,
            targetIn(STANDARD_RULES.cti.targets),
          ),
      ),
    taskOf: (options) => ctiTask({ ...options, dms: given(options.dm) }),
  },
  {
    name: 't5',
    what: 'a Traveller5 task, in which the dice must total the target or less',
    withOptions: (command) =>
      command
        .requiredOption('--dice <n>', 'how many, as 3 or 3D', diceFrom(1, /d6?\s*$/i))
        .requiredOption('--target <n>', 'the highest total that succeeds', whole(-100, 1000)),
    taskOf: ({ dice, target }) => t5Task(given(dice), given(target)),
  },
  ...SYSTEM_COMMANDS.taskKinds,
];
