// The options of `vectorlock odds pool` and `roll pool`, and the Storyteller dice pool that they
// describe. `cli/system-commands.ts` adds it to both commands.

import { Option } from 'commander';
import { POOL_DIFFICULTIES, poolTask, shiftsFor, STANDARD_RULES } from '#engine/rules';
import { whole } from '../options.ts';
import {
  diceFrom,
  given,
  MOST_DICE,
  targetIn,
  type TaskKind,
  type TaskOptions,
} from '../task-options.ts';

export const POOL_TASK: TaskKind = {
  name: 'pool',
  what: 'a Storyteller task, on a pool of ten-sided dice',
  withOptions: (command) =>
    command
      .requiredOption(
        '--dice <n>',
        'how many dice: the attribute plus the skill',
        diceFrom(0, /d(?:10)?\s*$/i),
      )
      .requiredOption(
        '--target <n>',
        `a number, or ${POOL_DIFFICULTIES.join(', ')}`,
        targetIn(STANDARD_RULES.storyteller.targets, 2),
      )
      .option('--penalty <n>', 'the dice that wounds take away', whole(0, MOST_DICE))
      .option('--willpower', 'spend a point for one success')
      .addOption(
        new Option('--hasty', 'harder, but each success saves more time').conflicts('cautious'),
      )
      .option('--cautious', 'easier, but twice the time')
      .option('--fateful', 'a failure is a botch')
      .option('--hazardous', 'a botch hurts badly')
      .option('--absolute', 'successes save no time')
      .option('--unskilled', 'the character lacks the skill')
      .option('--untrained', 'anybody may try the task, so --unskilled has no penalty'),
  taskOf: (options: TaskOptions & { readonly willpower?: boolean }) => {
    const { dice, target, penalty = 0, willpower, fateful } = options;
    const pool = [...given(dice), { name: 'wounds', value: -penalty }];
    const shifts = [...given(target), ...shiftsFor(options, STANDARD_RULES)];
    const made = poolTask(pool, shifts, STANDARD_RULES);
    return { ...made, ...(willpower && { willpower }), ...(fateful && { fateful }) };
  },
};
