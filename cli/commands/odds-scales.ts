// `vectorlock odds scales` prints a table of how well people, vehicles and ships hit and damage one
// another, under every rules system.

import type { Command } from 'commander';
import { groupBy } from '#engine/base';
import { systemName, systemNameSchema } from '#engine/rules';
import { scaleOdds } from '#engine/trials';
import { jsonOption, type JsonOption } from '../options.ts';
import { columns, print, printJson } from '../output.ts';

const SCALE_NAMES = { person: 'person', vehicle: 'vehicle', landed: 'ship' } as const;

export function addScaleOdds(odds: Command): void {
  odds
    .command('scales')
    .description(
      'how well people, vehicles and ships can hurt one another, under every rules system',
    )
    .addOption(jsonOption())
    .action(oddsOfScales);
}

function oddsOfScales({ json }: JsonOption): void {
  const systems = systemNameSchema.options;
  const pairings = systems
    .flatMap(scaleOdds)
    .map((each) => ({ ...each, by: SCALE_NAMES[each.by], at: SCALE_NAMES[each.at] }));
  if (json) {
    printJson({ pairings });
    return;
  }
  const groups = groupBy(pairings, ({ weapon, at }) => `${weapon} ${at}`);
  const rows = [...groups.values()].map((alike) => [
    ...alike.slice(0, 1).flatMap(({ by, weapon, at }) => [`${by}'s ${systemName(weapon)}`, at]),
    ...alike.flatMap(({ hit, meanDamage, outOf }) => [
      `${Math.round(100 * hit)}%`,
      `${meanDamage.toFixed(meanDamage < 10 ? 2 : 0)} of ${outOf}`,
    ]),
  ]);
  print([
    'One attack at 50 m in the open, among a soldier, a G-carrier and a landed patrol cruiser:',
    'its chance to hit, and its mean damage out of what the target can take.',
    '',
    ...columns([['Weapon', 'Target', ...systems.flatMap((system) => ['hit', system])], ...rows], 2),
  ]);
}
