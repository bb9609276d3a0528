import type { Command } from 'commander';
import { ORDINARY_CREW } from '../../engine/battle/design.ts';
import { view } from '../../engine/battle/view.ts';
import { anyOdds, type AnyTask } from '../../engine/dice/any-task.ts';
import { LIMITS } from '../../engine/limits.ts';
import { choose } from '../../engine/names.ts';
import { describeTask } from '../../engine/narration/any-throws.ts';
import { describeChances } from '../../engine/narration/chances.ts';
import { explainOdds } from '../../engine/narration/throws.ts';
import {
  capital,
  hexes,
  percent,
  plural,
  signed,
  systemName,
} from '../../engine/narration/words.ts';
import { opening, replay } from '../../engine/recording/replay.ts';
import { shotOdds, type BatteryOdds } from '../../engine/space/fire/odds.ts';
import { bandAt } from '../../engine/tables/bands.ts';
import { STANDARD_RULES, weaponOf } from '../../engine/tables/rules.ts';
import { SENSOR_TYPES } from '../../engine/tables/sensors.ts';
import { USUAL_PLAYOUTS, winChances } from '../../engine/trials/chances.ts';
import { findDesign, openRecording } from '../files.ts';
import { jsonOption, readTurn, text, whole, type JsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { TASK_KINDS, type TaskOptions } from '../task-options.ts';

interface ShotOptions extends JsonOption {
  readonly from: string;
  readonly at: string;
  readonly range: number;
  readonly locks: number;
  readonly gunnery: number;
  readonly pinpoint: boolean;
  readonly hitLastTurn: boolean;
}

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
        oddsOfTask(taskOf(options), options);
      });
  }
  odds
    .command('shot')
    .description("each battery's odds against a target, and their reasons")
    .requiredOption('--from <design>', 'the firing ship: a file or a stock name')
    .requiredOption('--at <design>', 'the target')
    .requiredOption('--range <hexes>', 'the range', whole(0, 4 * LIMITS.coordinate))
    .option('--locks <n>', 'types of sensor locked on', whole(0, SENSOR_TYPES.length), 1)
    .option('--gunnery <n>', "the gunners' skill", whole(0, 15), ORDINARY_CREW.gunnery)
    .option('--pinpoint', 'beams try pinpoint shots', false)
    .option('--hit-last-turn', 'the ship hit this target last turn', false)
    .addOption(jsonOption())
    .action(oddsOfShot);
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

function oddsOfTask(made: AnyTask, { dm, json }: TaskOptions & JsonOption): void {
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

function oddsOfShot({ json, ...options }: ShotOptions): void {
  const [from, at] = [findDesign(options.from), findDesign(options.at)];
  const batteries = shotOdds({ ...options, from, at });
  const band = bandAt(options.range, STANDARD_RULES.bands);
  if (json) {
    printJson({ band, batteries: batteries.map(asJson) });
    return;
  }
  const setting = `${hexes(options.range)} (${capital(band)}), ${plural(options.locks, 'lock')}, Gunnery-${options.gunnery}`;
  print([
    `${from.name} firing at ${at.name} (armour ${at.armour}): ${setting}.`,
    ...(batteries.length > 0
      ? batteries.flatMap(asText)
      : ['It has no battery that fires at ships.']),
  ]);
}

function asJson({ odds, ...battery }: BatteryOdds): object {
  if ('refused' in odds) return { ...battery, hit: 0, meanDamage: 0, reasons: [odds.refused] };
  const { hit, meanDamage } = odds;
  return { ...battery, hit, meanDamage, task: odds.task, reasons: explainOdds(odds) };
}

function asText({ battery, weapon, guns, odds }: BatteryOdds): string[] {
  const missiles = weaponOf(STANDARD_RULES, weapon).kind === 'missile';
  const name = `${capital(systemName(battery))} (${plural(guns, missiles ? 'rack' : 'gun')})`;
  if ('refused' in odds) return ['', `${name}: cannot fire, as ${odds.refused}.`];
  const proviso = missiles ? ', if the flight arrives whole' : '';
  return [
    '',
    `${name}: ${percent(odds.hit)} to hit, mean damage ${odds.meanDamage.toFixed(1)}${proviso}.`,
    ...explainOdds(odds).map((reason) => `  ${reason}`),
  ];
}
