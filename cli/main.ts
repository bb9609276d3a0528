#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '../engine/errors.ts';
import { killAll } from './bots/orphans.ts';
import { EXIT, printError, printJson } from './output.ts';
import { program } from './program.ts';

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
