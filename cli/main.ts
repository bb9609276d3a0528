#!/usr/bin/env node
import { killAll } from './bots/orphans.ts';
import { vectorlock } from './vectorlock.ts';

// A reader such as `head` may leave early. The command still finishes, so its recording is whole.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.on('exit', killAll);

await vectorlock(process.argv.slice(2));
