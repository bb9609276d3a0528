#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError } from '../engine/errors.ts';
import { VERSION } from '../engine/version.ts';
import { killAll } from './bots/orphans.ts';
import { addAftermath } from './commands/aftermath.ts';
import { addBatch } from './commands/batch.ts';
import { addCheck } from './commands/check.ts';
import { addCrew } from './commands/crew.ts';
import { addFork } from './commands/fork.ts';
import { addImport } from './commands/import.ts';
import { addList } from './commands/list.ts';
import { addMatch } from './commands/match.ts';
import { addMerge } from './commands/merge.ts';
import { addOdds } from './commands/odds.ts';
import { addPlay } from './commands/play.ts';
import { addReplay } from './commands/replay.ts';
import { addRoll } from './commands/roll.ts';
import { addRun } from './commands/run.ts';
import { addSweep } from './commands/sweep.ts';
import { addTest } from './commands/test.ts';
import { addVerify } from './commands/verify.ts';
import { addView } from './commands/view.ts';
import { addWorker } from './commands/worker.ts';
import { EXIT, printError, printJson, printable } from './output.ts';

const program = new Command('vectorlock')
  .description('A combat simulator for the Traveller role-playing game.')
  .version(VERSION)
  .addHelpText(
    'after',
    '\nTry:\n  vectorlock list\n  vectorlock run duel\n  vectorlock play duel --side blue\n  vectorlock batch duel --battles 500',
  )
  .configureOutput({
    outputError: (text, write) => {
      write(printable(text));
    },
  })
  .exitOverride();

for (const add of [
  addRun,
  addPlay,
  addReplay,
  addVerify,
  addFork,
  addView,
  addBatch,
  addTest,
  addMatch,
  addSweep,
  addMerge,
  addWorker,
  addList,
  addCheck,
  addImport,
  addCrew,
  addAftermath,
  addOdds,
  addRoll,
])
  add(program);

// A reader such as `head` may leave early. The command still finishes, so its recording is whole.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.on('exit', killAll);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError || error instanceof CommanderError)) throw error;
  if (error instanceof InputError) printError(error.message);
  if (error instanceof InputError || error.exitCode !== 0) {
    process.exitCode = EXIT.badInput;
    const errors = error instanceof InputError ? error.problems : [{ message: error.message }];
    if (process.argv.includes('--json')) printJson({ ok: false, errors });
  }
}
