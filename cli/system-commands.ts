// Gathers the subcommands and prompt commands that belong to just one rules system (a set of rules
// for how attacks hit and what damage does). `odds`, `roll`, `aftermath` and `cli/terminal` read
// them from here, so that they need not import any rules system's folder.

import type { Command } from 'commander';
import type { Edit } from '#engine/rules';
import { addHealing } from './storyteller/healing.ts';
import { POOL_TASK } from './storyteller/pool-task.ts';
import { SPEND_WILLPOWER } from './storyteller/willpower.ts';
import type { TaskKind } from './task-options.ts';
import type { Verb } from './terminal/verb.ts';

interface SystemCommands {
  /** The kinds of task that `odds` and `roll` gain. */
  readonly taskKinds: readonly TaskKind[];
  /** Adds any other subcommands of `roll`. */
  addRolls(roll: Command): void;
  /** The commands at the prompt that change orders already written. */
  readonly sheetVerbs: readonly Verb[];
  /** The word by which the referee sets the effort that somebody has left, and the edit that it makes. */
  readonly effortSetting: { readonly word: string; edit(unit: string, points: number): Edit };
  /** The help for `aftermath --award`. */
  readonly awardHelp: string;
}

export const SYSTEM_COMMANDS: SystemCommands = {
  taskKinds: [POOL_TASK],
  addRolls: addHealing,
  sheetVerbs: [SPEND_WILLPOWER],
  effortSetting: {
    word: 'willpower',
    edit: (unit, willpower) => ({ type: 'adjust', unit, willpower }),
  },
  awardHelp: 'give a character 1 to 3 points of Willpower; may be repeated',
};
