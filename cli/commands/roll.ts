import type { Command } from 'commander';
import { anyOdds, throwAny, type AnyTask } from '../../engine/dice/any-task.ts';
import { seededDice } from '../../engine/dice/dice.ts';
import { briefAny, explainAnyThrow } from '../../engine/narration/any-throws.ts';
import { percent } from '../../engine/narration/words.ts';
import { STANDARD_RULES } from '../../engine/tables/rules.ts';
import { jsonOption, text, type JsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { newSeed } from '../seed.ts';
import { TASK_KINDS, type TaskOptions } from '../task-options.ts';

interface Options extends JsonOption {
  readonly seed?: string;
}

export function addRoll(program: Command): void {
  const roll = program.command('roll').description('throw one task for the table, and explain it');
  for (const { name, what, withOptions, taskOf } of TASK_KINDS) {
    withOptions(roll.command(name).description(what))
      .option('--seed <text>', 'the same seed gives the same throw (default: a new one)', text)
      .addOption(jsonOption())
      .action((options: TaskOptions & Options) => {
        rollTask(taskOf(options), options);
      });
  }
}

function rollTask(made: AnyTask, { seed = newSeed(), json }: Options): void {
  const dice = seededDice(seed);
  const thrown = throwAny(
    made,
    'task',
    (purpose, count) => dice.roll({ turn: 0, phase: 'roll', actor: 'table', purpose }, count, 6),
    STANDARD_RULES,
  );
  const [odds, reasons] = [anyOdds(made, STANDARD_RULES), explainAnyThrow(thrown)];
  if (json)
    printJson({ seed, success: thrown.success, total: thrown.total, odds, throw: thrown, reasons });
  else
    print([
      `${thrown.success ? 'Success' : 'Failure'}: ${briefAny(thrown)}.`,
      ...reasons.map((line) => `  ${line}`),
      `  The chance was ${percent(odds)}. Seed ${seed}.`,
    ]);
}
