// `vectorlock roll healing` throws the dice for some days of recovery from wounds, under the
// Storyteller rules. `cli/system-commands.ts` adds it to `roll`.

import type { Command } from 'commander';
import { choose, LIMITS } from '#engine/base';
import { STANDARD_RULES, WOUND_LEVELS } from '#engine/rules';
import { convalesce } from '#engine/campaign';
import { briefPool, plural } from '#engine/narration';
import { jsonOption, whole, type JsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { newSeed } from '../seed.ts';
import { rollFor, seedOption } from '../table-rolls.ts';

interface HealingOptions extends JsonOption {
  readonly seed?: string;
  readonly level: string;
  readonly endurance: number;
  readonly days: number;
}

export function addHealing(roll: Command): void {
  roll
    .command('healing')
    .description('the Storyteller healing throws of some days of rest')
    .requiredOption('--level <name>', `the worst wound: ${WOUND_LEVELS.slice(0, -1).join(', ')}`)
    .requiredOption('--endurance <dots>', 'the patient’s Endurance', whole(1, 10))
    .requiredOption('--days <n>', 'days of rest', whole(0, LIMITS.days))
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(rollHealing);
}

function rollHealing({ level, endurance, days, seed = newSeed(), json }: HealingOptions): void {
  const had = WOUND_LEVELS.indexOf(choose('wound level', level, WOUND_LEVELS.slice(0, -1))) + 1;
  const rallies = convalesce(had, endurance, days, STANDARD_RULES, rollFor(seed));
  const levelAt = (marked: number): (typeof WOUND_LEVELS)[number] | 'unhurt' =>
    WOUND_LEVELS[marked - 1] ?? 'unhurt';
  const left = levelAt(rallies.at(-1)?.marked ?? had);
  if (json) {
    printJson({ seed, level: left, throws: rallies });
    return;
  }
  print([`After ${plural(days, 'day')}: ${left}.`]);
  for (const { day, marked, throw: thrown } of rallies)
    print([`  Day ${day}: ${levelAt(marked)}. [${briefPool(thrown)}]`]);
  if (left !== 'unhurt') {
    const wait = STANDARD_RULES.storyteller.people.levels[left].days;
    print([`  The next throw is on day ${(rallies.at(-1)?.day ?? 0) + wait}.`]);
  }
  print([`  Seed ${seed}.`]);
}
