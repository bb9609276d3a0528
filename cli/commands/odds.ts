import type { Command } from 'commander';
import { view } from '../../engine/battle/view.ts';
import { anyOdds, type AnyTask } from '../../engine/dice/any-task.ts';
import { poolOdds, type PoolTask } from '../../engine/dice/pool.ts';
import { LIMITS } from '../../engine/limits.ts';
import { choose } from '../../engine/names.ts';
import { describeTask } from '../../engine/narration/any-throws.ts';
import { describeChances } from '../../engine/narration/chances.ts';
import { describePool, explainPool } from '../../engine/narration/pools.ts';
import { capital, percent, signed } from '../../engine/narration/words.ts';
import { opening, replay } from '../../engine/recording/replay.ts';
import { STANDARD_RULES } from '../../engine/tables/rules.ts';
import { USUAL_PLAYOUTS, winChances } from '../../engine/trials/chances.ts';
import { openRecording } from '../files/read.ts';
import { jsonOption, readTurn, text, whole, type JsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { meanTimePercent, TASK_KINDS, type TaskOptions } from '../task-options.ts';
import { addScaleOdds } from './odds-scales.ts';
import { addShotOdds } from './odds-shot.ts';

interface WinOptions extends JsonOption {
  readonly turn?: number;
  readonly side?: string;
  readonly playouts: number;
}

export function addOdds(program: Command): void {
  const odds = program
    .command('odds')
    .description('work out the odds of a task, a shot or a battle');
  for (const { name, what, withOptions, taskOf } of TASK_KINDS) {
    withOptions(odds.command(name).description(`the chance of making ${what}`))
      .addOption(jsonOption())
      .action((options: TaskOptions & JsonOption) => {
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
    .option('--playouts <n>', 'how many', whole(1, 1_000_000), USUAL_PLAYOUTS)
    .addOption(jsonOption())
    .action(oddsOfWinning);
}

async function oddsOfWinning(file: string, options: WinOptions): Promise<void> {
  const recording = await openRecording(file);
  const turn = readTurn(recording, options.turn);
  let snapshot = opening(recording);
  for (const frame of replay(recording)) {
    if (frame.turn > turn) break;
    snapshot = frame.after;
  }
  if (options.side !== undefined) {
    const known = 'side' in snapshot ? [snapshot.side] : snapshot.sides.map(({ id }) => id);
    const side = choose('side', options.side, known);
    if ('unitIndex' in snapshot) snapshot = view(snapshot, side);
  }
  const chances = winChances(snapshot, options);
  if (options.json) printJson({ turn, ...chances });
  else print([`From the end of turn ${turn}.`, ...describeChances(chances, snapshot)]);
}

function oddsOfPool(made: PoolTask, options: TaskOptions & JsonOption): void {
  const [{ success, botch }, time] = [poolOdds(made), meanTimePercent(made, options)];
  if (options.json)
    printJson({ success, botch, dice: made.count, target: made.target, meanTimePercent: time });
  else
    print([
      `${describePool(made)}: ${percent(success)}, and ${percent(botch)} to botch${options.hazardous ? ' and be badly hurt' : ''}.`,
      ...(made.pool.length > 1 || made.shifts.length > 1 ? [`  ${explainPool('Pool', made)}`] : []),
      ...(time === null
        ? []
        : [`  A success takes ${Math.round(time)}% of the usual time, on average.`]),
    ]);
}

function oddsOfTask(
  made: Exclude<AnyTask, PoolTask>,
  { dm, json }: TaskOptions & JsonOption,
): void {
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
