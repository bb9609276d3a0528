// Builds the Commander program that `vectorlock.ts` runs, from the commands in `cli/commands`. A
// new command must be added to the list here.

import { Command, Help } from 'commander';
import { VERSION } from '#engine/base';
import { printable } from './output.ts';

type AddCommand = (program: Command) => void;

/** Each command under its name, in the order that the help lists them. Loading all of them takes five times as long as starting Node. */
const COMMANDS: Readonly<Record<string, () => Promise<AddCommand>>> = {
  run: async () => (await import('./commands/run.ts')).addRun,
  play: async () => (await import('./commands/play.ts')).addPlay,
  serve: async () => (await import('./commands/serve.ts')).addServe,
  join: async () => (await import('./commands/join.ts')).addJoin,
  replay: async () => (await import('./commands/replay.ts')).addReplay,
  review: async () => (await import('./commands/review.ts')).addReview,
  verify: async () => (await import('./commands/verify.ts')).addVerify,
  fork: async () => (await import('./commands/fork.ts')).addFork,
  view: async () => (await import('./commands/view.ts')).addView,
  batch: async () => (await import('./commands/batch.ts')).addBatch,
  test: async () => (await import('./commands/test.ts')).addTest,
  match: async () => (await import('./commands/match.ts')).addMatch,
  tournament: async () => (await import('./commands/tournament.ts')).addTournament,
  sweep: async () => (await import('./commands/sweep.ts')).addSweep,
  train: async () => (await import('./commands/train.ts')).addTrain,
  env: async () => (await import('./commands/env.ts')).addEnv,
  encounter: async () => (await import('./commands/encounter.ts')).addEncounter,
  merge: async () => (await import('./commands/merge.ts')).addMerge,
  worker: async () => (await import('./commands/worker.ts')).addWorker,
  list: async () => (await import('./commands/list.ts')).addList,
  check: async () => (await import('./commands/check.ts')).addCheck,
  import: async () => (await import('./commands/import.ts')).addImport,
  crew: async () => (await import('./commands/crew.ts')).addCrew,
  campaign: async () => (await import('./commands/campaign.ts')).addCampaign,
  aftermath: async () => (await import('./commands/aftermath.ts')).addAftermath,
  odds: async () => (await import('./commands/odds.ts')).addOdds,
  roll: async () => (await import('./commands/roll.ts')).addRoll,
};

/** The loaders of the commands that a command line needs. The help and a mistyped name need them all. */
function commandsFor([first = '']: readonly string[]): (() => Promise<AddCommand>)[] {
  if (first === '--version' || first === '-V') return [];
  const named = Object.hasOwn(COMMANDS, first) ? COMMANDS[first] : undefined;
  return named ? [named] : Object.values(COMMANDS);
}

/** The program for a command line. With no arguments it has every command. */
export async function newProgram(args: readonly string[] = []): Promise<Command> {
  const program = new Command('vectorlock')
    .description('A combat simulator for the Traveller role-playing game.')
    .version(VERSION)
    .addHelpText(
      'after',
      '\nTry:\n  vectorlock list\n  vectorlock run duel\n  vectorlock play duel --side blue\n  vectorlock serve all-hands --lan --bot raiders=standard\n  vectorlock batch duel --battles 500',
    )
    .configureHelp({
      // That a switch is off until it is given goes without saying.
      optionDescription: (option) =>
        new Help().optionDescription(option).replace(' (default: false)', ''),
    })
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .exitOverride();

  for (const add of await Promise.all(commandsFor(args).map((load) => load()))) add(program);
  return program;
}
