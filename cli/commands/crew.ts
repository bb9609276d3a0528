// `vectorlock crew` generates named characters to crew a design, by careers or by point-buy, and
// writes them as a crew file.

import type { Command } from 'commander';
import { choose, FORMAT, InputError } from '#engine/base';
import { hasOwnFigures, SYSTEMS, type SystemName } from '#engine/rules';
import { toYaml } from '#engine/files';
import { CAREER_NAMES, makeCrew, POINT_BUY } from '#engine/campaign';
import { SYSTEM_WORDS } from '#engine/narration';
import { findDesign } from '../files/find.ts';
import { findRules, type HouseRulesOption } from '../files/house-rules.ts';
import { outputTo } from '../files/write.ts';
import {
  each,
  forceOption,
  houseRulesOption,
  jsonOption,
  systemOption,
  text,
  whole,
  type OutOptions,
} from '../options.ts';
import { print, printJson } from '../output.ts';
import { newSeed } from '../seed.ts';

interface Options extends OutOptions, HouseRulesOption {
  readonly seed?: string;
  readonly career?: readonly string[];
  readonly terms?: number;
  readonly system?: SystemName;
}

export function addCrew(program: Command): void {
  program
    .command('crew')
    .description('make a crew for a design, by careers or by point-buy')
    .argument('<design>', 'a file, or a stock name from `list`')
    .option('--seed <text>', 'the same seed gives the same crew (default: a new one)', text)
    .option(
      '--career <name>',
      `${CAREER_NAMES.join(', ')}; repeat it for a second career (default: navy)`,
      each,
    )
    .option(
      '--terms <n>',
      'terms served in each career (default: 2 to 4)',
      whole(1, POINT_BUY.mostWithLeave),
    )
    .addOption(systemOption())
    .addOption(houseRulesOption())
    .option('--out <file>', 'write the crew there, and not to standard output', text)
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(recruit);
}

function recruit(given: string, options: Options): void {
  const { seed = newSeed(), career, terms, system, out, force, json } = options;
  if (system && SYSTEMS[system].characters === 'points' && career && career.length > 1)
    throw new InputError('A character who is bought with points has only one career.');
  const rules = findRules(options);
  const design = findDesign(given, rules);
  const careers = career?.map((typed) => choose('career', typed, CAREER_NAMES));
  const crew = makeCrew(design, { seed, careers, terms, rules });
  // Scores, skills and morale follow from dots, and written out they would only go stale when the dots are changed.
  const written = crew.map((member) =>
    hasOwnFigures(member)
      ? { ...member, upp: undefined, skills: undefined, morale: undefined }
      : member,
  );
  const backgrounds = crew.flatMap(({ name = '', ...member }) => {
    const has = SYSTEM_WORDS.describeMeans(member);
    return has.length > 0 ? `${name} has ${has.join('; ')}.` : [];
  });
  const description = `For a ${design.name}, from seed ${seed}.`;
  const yaml = toYaml({ format: FORMAT, kind: 'crew', description, crew: written }, backgrounds);
  if (out !== undefined) outputTo(out, force)(yaml);
  if (json) printJson({ seed, crew });
  else if (out === undefined) print([yaml.trimEnd()]);
  else print([`A crew of ${crew.length}, from seed ${seed}, is in ${out}.`]);
}
