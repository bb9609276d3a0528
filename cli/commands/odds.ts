// `vectorlock odds` and its subcommands. This file has the odds of each kind of task, and `odds
// win`, which estimates each side's chance from a recording. `odds shot` and `odds scales` have
// files of their own.

import type { Command } from 'commander';
import { choose, LIMITS } from '#engine/base';
import {
  anyOdds,
  isView,
  objectivesInHindsight,
  poolOdds,
  STANDARD_RULES,
  view,
  type AnyTask,
  type Objectives,
  type PoolTask,
} from '#engine/rules';
import { opening, replay } from '#engine/files';
import { MOST_UNASKED, studyChances } from '#engine/trials';
import {
  capital,
  describeChances,
  describePool,
  describeTask,
  explainPool,
  percent,
  signed,
} from '#engine/narration';
import { openRecording } from '../files/read.ts';
import { jsonOption, readTurn, text, whole, workersOption, type JsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { TASK_KINDS } from '../task-kinds.ts';
import { meanTimePercent, type TaskOptions } from '../task-options.ts';
import { runOnThreads } from '../trials/studies.ts';
import { addScaleOdds } from './odds-scales.ts';
import { addShotOdds } from './odds-shot.ts';

interface WinOptions extends JsonOption {
  readonly turn?: number;
  readonly side?: string;
  readonly playouts?: number;
  readonly workers?: number;
}

export function addOdds(program: Command): void {
  const odds = program
    .command('odds')
    .description('work out the odds of a task, a shot or a battle');
  for (const { name, what, withOptions, taskOf } of TASK_KINDS) {
    withOptions(odds.command(name).description(`the chance of making ${what}`))
      .addOption(jsonOption())
      .action((options: TaskOptions) => {
        const made = taskOf(options);
        if (made.kind === 'pool') oddsOfPool(made, options);
        else oddsOfTask(made, options);
      });
  }
  addShotOdds(odds);
  addScaleOdds(odds);
  odds
    .command('win')
    .description("each side's chance to win from a moment of a recording, by playouts")
    .argument('<file>', 'a recording')
    .option('--turn <n>', 'from the end of this turn (default: its last)', whole(0, LIMITS.turns))
    .option('--side <id>', 'use only what this side knew', text)
    .option(
      '--playouts <n>',
      'battles to simulate (default: until each chance is known to ten percentage points)',
      whole(1, 1_000_000),
    )
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(oddsOfWinning);
}

async function oddsOfWinning(file: string, options: WinOptions): Promise<void> {
  const recording = await openRecording(file);
  const turn = readTurn(recording, options.turn);
  let end = opening(recording);
  let snapshot = end;
  for (const frame of replay(recording)) {
    end = frame.after;
    if (frame.turn <= turn) snapshot = end;
  }
  let objectives: Objectives | undefined;
  if (options.side !== undefined) {
    const known = isView(snapshot) ? [snapshot.side] : snapshot.sides.map(({ id }) => id);
    const side = choose('side', options.side, known);
    if (!isView(snapshot)) snapshot = view(snapshot, side);
    if (!isView(end)) objectives = objectivesInHindsight(end, side);
  }
  const { playouts, workers } = options;
  const chances = await runOnThreads(studyChances(snapshot, { playouts, objectives }), {
    workers,
    progressOf: ({ playouts: played }) => ({
      done: played / (playouts ?? MOST_UNASKED),
      label: `${played} playouts`,
    }),
  });
  if (options.json) printJson({ turn, ...chances });
  else print([`From the end of turn ${turn}.`, ...describeChances(chances, snapshot)]);
}

function oddsOfPool(made: PoolTask, options: TaskOptions): void {
  const { success, botch } = poolOdds(made);
  const time = meanTimePercent(made, options);
  if (options.json) {
    printJson({ success, botch, dice: made.count, target: made.target, meanTimePercent: time });
    return;
  }
  const hurt = options.hazardous ? ' and be badly hurt' : '';
  print([`${describePool(made)}: ${percent(success)}, and ${percent(botch)} to botch${hurt}.`]);
  if (made.pool.length > 1 || made.shifts.length > 1) print([`  ${explainPool('Pool', made)}`]);
  if (time !== null)
    print([`  A success takes ${Math.round(time)}% of the usual time, on average.`]);
}

function oddsOfTask(made: Exclude<AnyTask, PoolTask>, { dm, json }: TaskOptions): void {
  const success = anyOdds(made, STANDARD_RULES);
  if (made.kind !== 'task') {
    if (json) printJson({ success, target: made.target });
    else print([`${describeTask(made)}${dm ? ` at DM ${signed(dm)}` : ''}: ${percent(success)}.`]);
    return;
  }
  if (json) {
    printJson({ success, difficulty: made.difficulty, target: made.target, dm: made.dm });
    return;
  }
  const held = made.dm === dm ? '' : ` (held to ${signed(made.dm)})`;
  const chance = `${Math.round(success * 36)} in 36, ${percent(success)}`;
  print([
    `${capital(made.difficulty)} (${made.target} or more) at DM ${signed(dm)}${held}: ${chance}.`,
  ]);
}
