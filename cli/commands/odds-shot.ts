// `vectorlock odds shot` prints the chance to hit and the mean damage of each of one design's
// batteries against another design, with the reasons.

import type { Command } from 'commander';
import { InputError, LIMITS } from '#engine/base';
import {
  bandAt,
  ORDINARY_CREW,
  SENSOR_TYPES,
  shotOdds,
  systemName,
  weaponOf,
  type BatteryOdds,
  type Rules,
  type SystemName,
} from '#engine/rules';
import { capital, explainOdds, hexes, percent, plural } from '#engine/narration';
import { findDesign } from '../files/find.ts';
import { findRules, type HouseRulesOption } from '../files/house-rules.ts';
import { houseRulesOption, jsonOption, systemOption, whole, type JsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';

interface ShotOptions extends JsonOption, HouseRulesOption {
  readonly from: string;
  readonly at: string;
  readonly range: number;
  readonly locks: number;
  readonly gunnery: number;
  readonly pilot: number;
  readonly system?: SystemName;
  readonly close: boolean;
  readonly pinpoint: boolean;
  readonly hitLastTurn: boolean;
  readonly jink?: number;
  readonly hardBurn?: number;
  readonly chase?: number;
}

export function addShotOdds(odds: Command): void {
  const skill = whole(0, 15);
  odds
    .command('shot')
    .description("each battery's odds against a target, and their reasons")
    .requiredOption('--from <design>', 'the firing ship: a file or a stock name')
    .requiredOption('--at <design>', 'the target')
    .requiredOption('--range <hexes>', 'the range', whole(0, 4 * LIMITS.coordinate))
    .option('--locks <n>', 'types of sensor locked on', whole(0, SENSOR_TYPES.length), 1)
    .option('--gunnery <n>', "the gunners' skill", skill, ORDINARY_CREW.gunnery)
    .option('--pilot <n>', "the target's pilot's skill, for a dodge", skill, ORDINARY_CREW.pilot)
    .addOption(systemOption())
    .addOption(houseRulesOption())
    .option('--close', 'with --range 0, the ships are at Close range', false)
    .option('--pinpoint', 'beams try pinpoint shots', false)
    .option('--hit-last-turn', 'the ship hit this target last turn', false)
    .option('--jink <g>', 'the G that the target burns across the line of fire', whole(0, 30))
    .option('--hard-burn <g>', 'the G that the ship burns beyond its Pilot skill', whole(0, 30))
    .option(
      '--chase <g>',
      'beyond Medium range: the firer’s G toward the target, plus the target’s G away',
      whole(0, 60),
    )
    .addOption(jsonOption())
    .action(oddsOfShot);
}

function oddsOfShot({ json, ...options }: ShotOptions): void {
  if (options.close && options.range > 0) throw new InputError('--close needs --range 0.');
  const rules = findRules(options);
  if ((options.jink ?? options.hardBurn ?? options.chase) !== undefined && !rules.jinking.on)
    throw new InputError('A burn counts only with --house-rules action-stations.');
  const from = findDesign(options.from, rules);
  const at = findDesign(options.at, rules);
  const batteries = shotOdds({ ...options, from, at, rules });
  const band = options.close ? 'close' : bandAt(options.range, rules.bands);
  if (json) {
    printJson({ band, batteries: batteries.map(asJson) });
    return;
  }
  const setting = `${hexes(options.range)} (${capital(band)}), ${plural(options.locks, 'lock')}, Gunnery-${options.gunnery}`;
  print([`${from.name} firing at ${at.name} (armour ${at.armour}): ${setting}.`]);
  if (batteries.length === 0) print(['It has no battery that fires at ships.']);
  print(batteries.flatMap((battery) => asText(battery, rules)));
}

function asJson({ odds, ...battery }: BatteryOdds): object {
  if ('refused' in odds) return { ...battery, hit: 0, meanDamage: 0, reasons: [odds.refused] };
  const { hit, meanDamage } = odds;
  return { ...battery, hit, meanDamage, task: odds.task, reasons: explainOdds(odds) };
}

function asText({ battery, weapon, guns, odds }: BatteryOdds, rules: Rules): string[] {
  const missiles = weaponOf(rules, weapon).kind === 'missile';
  const name = `${capital(systemName(battery))} (${plural(guns, missiles ? 'rack' : 'gun')})`;
  if ('refused' in odds) return ['', `${name}: cannot fire, as ${odds.refused}.`];
  const proviso = missiles ? ', if the flight arrives whole' : '';
  return [
    '',
    `${name}: ${percent(odds.hit)} to hit, mean ${odds.task.kind === 'pool' ? `wounds ${odds.meanDamage.toFixed(2)}` : `damage ${odds.meanDamage.toFixed(1)}`}${proviso}.`,
    ...explainOdds(odds).map((reason) => `  ${reason}`),
  ];
}
