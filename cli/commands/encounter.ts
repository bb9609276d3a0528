// `vectorlock encounter` searches for a few fights that the players' ships win about as often as
// the referee asks, and can write the first as a scenario.

import { existsSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { InputError, match } from '#engine/base';
import type { Design, Rules } from '#engine/rules';
import {
  importShips,
  kindOfFile,
  loadRules,
  splitPick,
  STOCK,
  toYaml,
  type Scenario,
} from '#engine/files';
import { encounterScene, partyAlone } from '#engine/campaign';
import { CHANCES, DEFAULT_SEED, studyEncounters, type Progress, type Study } from '#engine/trials';
import { describeEncounter, describeNoEncounter, list } from '#engine/narration';
import { openCampaign } from '../files/campaign-file.ts';
import {
  designsBeside,
  designSource,
  findDesign,
  findScenario,
  type SettingOptions,
} from '../files/find.ts';
import { findHouseRules } from '../files/house-rules.ts';
import { filesUnder, isFile, isPath, readSource } from '../files/read.ts';
import { outputTo, refuseUnless, THE_SAME } from '../files/write.ts';
import {
  afterOption,
  campaignOption,
  forceOption,
  houseRulesOption,
  jsonOption,
  readOption,
  systemOption,
  text,
  workersOption,
  type OutOptions,
} from '../options.ts';
import { commandLine, EXIT, print, printError, printJson, warn } from '../output.ts';
import { runOnThreads } from '../trials/studies.ts';

interface Options extends OutOptions, SettingOptions {
  readonly chance: number;
  readonly from?: string;
  readonly seed: string;
  readonly workers?: number;
}

export function addEncounter(program: Command): void {
  program
    .command('encounter')
    .description('find a few fights that the players win about as often as you ask')
    .argument(
      '[players]',
      'a design, or a scenario whose first side is the players’; with --campaign, the default is its party',
    )
    .option('--chance <percent>', 'how often they should win', readChance, 70)
    .option('--from <folder>', 'take the enemy from these designs, and not the stock ones', text)
    .option('--out <file>', 'write the first fight that is found as a scenario', text)
    .option('--seed <text>', 'for the battles that are tried', text, DEFAULT_SEED)
    .addOption(systemOption())
    .addOption(houseRulesOption())
    .addOption(afterOption())
    .addOption(
      campaignOption('take the players’ ships from this campaign, and write a scene for it'),
    )
    .addOption(workersOption())
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(offerEncounters);
}

function readChance(typed: string): number {
  const percent = readOption(typed.replace(/%\s*$/, '')) ?? NaN;
  const least = 100 * CHANCES.least;
  const most = 100 * CHANCES.most;
  if (percent >= least && percent <= most) return percent;
  throw new InvalidArgumentError(`It must be a percentage from ${least} to ${most}, such as 70.`);
}

function playersAt(
  given: string | undefined,
  options: Options,
): { players: Design | Scenario; rules: Rules } {
  if (given === undefined) {
    if (options.campaign === undefined)
      throw new InputError('Name the players’ design or scenario, or give --campaign.');
    const { state } = openCampaign(options.campaign);
    const players = partyAlone(state, {
      system: options.system,
      houseRules: findHouseRules(options),
    });
    return { players, rules: players.rules };
  }
  const [path] = splitPick(given);
  const isScenario = isPath(path)
    ? kindOfFile(designSource(path)) === 'scenario'
    : match(given, STOCK.designs) === undefined && match(given, STOCK.scenarios) !== undefined;
  if (isScenario) {
    const players = findScenario(given, options);
    return { players, rules: players.rules };
  }
  if (options.campaign !== undefined)
    throw new InputError('--campaign gives the players’ ships, so leave the design out.');
  if (options.after !== undefined)
    throw new InputError('--after needs a scenario, whose first side names the players’ ships.');
  const rules = loadRules(['action-stations', ...findHouseRules(options)], options);
  return { players: findDesign(given, rules), rules };
}

/** Each file that holds no ship, and each ship that cannot be read, is passed over with a warning. */
function designsIn(folder: string, rules: Rules): Design[] {
  if (match(folder, STOCK.designs) && !existsSync(folder)) return [findDesign(folder, rules)];
  const designs = (isFile(folder) ? [folder] : filesUnder(folder)).flatMap((file) => {
    try {
      const { ships, errors } = importShips(readSource(file), {
        rules,
        readFile: designsBeside(file),
      });
      errors.forEach(warn);
      return ships.map(({ design }) => design);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const [problem] = error.problems;
      warn({ ...problem, file, message: `passed over: ${problem?.message ?? error.message}` });
      return [];
    }
  });
  if (designs.length === 0)
    throw new InputError({ file: folder, message: 'there is no design here' });
  return designs;
}

/**
 * Runs the search to its end. It shows a progress bar on a terminal, and otherwise prints a line
 * after each quarter.
 */
function followed(search: Study<Progress>, workers: number | undefined): Promise<Progress> {
  const labelOf = ({ encounters }: Progress): string => `${encounters.length} found`;
  let quarters = 0;
  return runOnThreads(search, {
    workers,
    progressOf: (progress) => ({ done: progress.done, label: labelOf(progress) }),
    onReport(progress) {
      const { done } = progress;
      if (!process.stderr.isTTY && done < 1 && Math.floor(4 * done) > quarters)
        printError(`Searching: ${Math.round(100 * done)}%, ${labelOf(progress)}.`);
      quarters = Math.floor(4 * done);
    },
  });
}

async function offerEncounters(given: string | undefined, options: Options): Promise<void> {
  const { out, seed } = options;
  const chance = options.chance / 100;
  const { players, rules } = playersAt(given, options);
  const from = options.from === undefined ? undefined : designsIn(options.from, rules);
  const write = out === undefined ? undefined : outputTo(out, options.force);
  if (out !== undefined && !options.force) refuseUnless(out, THE_SAME);
  const search = studyEncounters(players, { chance, from, rules, seed });
  const { encounters, nearest, duels } = await followed(search, options.workers);
  const [first] = encounters;
  if (options.json) printJson({ asked: chance, encounters, nearest, duels });
  else
    print(
      encounters.flatMap((each, index) => [
        `${index + 1}. ${each.description}`,
        `   ${describeEncounter(each)}`,
      ]),
    );
  if (!first) {
    printError(describeNoEncounter(chance));
    if (nearest && !options.json)
      print([
        `The nearest: ${nearest.description}`,
        `   ${describeEncounter(nearest)}`,
        `   That is of ${nearest.battles} battles, with the standard bot in the players’ place.`,
      ]);
    process.exitCode = EXIT.failedCheck;
    return;
  }
  const after = options.after &&
    out && { after: relative(dirname(out), options.after).replaceAll(sep, '/') };
  const isScene = (options.campaign ?? options.after) !== undefined;
  write?.(
    toYaml({ ...(isScene ? encounterScene(first.scenario) : first.scenario), ...after }, [
      describeEncounter(first),
    ]),
  );
  if (options.json) return;
  const battles = list(encounters.map((each) => String(each.battles)));
  print(['', `That is of ${battles} battles, with the standard bot in the players’ place.`]);
  if (out !== undefined)
    print([
      `The first is written to ${out}.${options.campaign === undefined ? '' : ` To play it: ${commandLine(['serve', out, '--campaign', options.campaign])}`}`,
    ]);
}
