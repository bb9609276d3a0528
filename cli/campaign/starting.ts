// `vectorlock campaign new`, which starts a campaign from whatever files or stock names it is given.

import type { Command } from 'commander';
import { match } from '#engine/base';
import type { SystemName } from '#engine/rules';
import { startsAsRecording, STOCK, stockSource, type Source } from '#engine/files';
import { Campaign, summarise } from '#engine/campaign';
import { describeCampaign } from '#engine/narration';
import { createCampaign } from '../files/campaign-file.ts';
import { designsBeside, designSource } from '../files/find.ts';
import { findHouseRules, type HouseRulesOption } from '../files/house-rules.ts';
import { isPath, readWhole } from '../files/read.ts';
import {
  each,
  houseRulesOption,
  readCredits,
  systemOption,
  text,
  type JsonOption,
} from '../options.ts';
import { commandLine, print, printJson, warn } from '../output.ts';
import { newSeed } from '../seed.ts';

/** Adds one of the verbs of `campaign`, which has the campaign's file as its first argument. */
export type AddVerb = (name: string, does: string) => Command;

interface Options extends JsonOption, HouseRulesOption {
  readonly from: readonly string[];
  readonly credits?: number;
  readonly name?: string;
  readonly side?: string;
  readonly seed?: string;
  readonly system?: SystemName;
}

export function addStarting(verb: AddVerb): void {
  verb('new', 'start a campaign')
    .requiredOption(
      '--from <source>',
      'a scenario, an aftermath, a recording, or any file that `import` reads; may be repeated',
      each,
    )
    .option('--credits <n>', 'what is in the purse (default: nothing)', readCredits)
    .option('--name <name>', 'what the campaign is called (default: after its first ship)', text)
    .option('--side <id>', 'the players’ side (default: the first)', text)
    .option('--seed <text>', 'for the throws between battles (default: a new one)', text)
    .addOption(systemOption())
    .addOption(houseRulesOption())
    .action(start);
}

/** A file, a stock design, crew or scenario, or a profile typed in place. */
export function sourceOf(given: string): Source {
  if (isPath(given) || match(given, STOCK.designs)) return designSource(given);
  if (match(given, STOCK.crews)) return stockSource('crew', given);
  const isScenario = match(given, [...STOCK.scenarios, ...STOCK.scenes]);
  return isScenario ? stockSource('scenario', given) : designSource(given);
}

function start(file: string, options: Options): void {
  const { from, credits, name, side: party, system } = options;
  const sources = from.map(sourceOf);
  // A recording may be larger than any file that people write.
  const recorded = sources.find(startsAsRecording);
  const recording = recorded && readWhole(recorded.file);
  const campaign = Campaign.start(
    sources.map((source) =>
      source === recorded && recording !== undefined ? { ...source, content: recording } : source,
    ),
    {
      ...{ credits, name, party, system },
      seed: options.seed ?? newSeed(),
      houseRules: findHouseRules(options),
      readFile: designsBeside(from[0] ?? ''),
      onWarning: warn,
    },
  );
  createCampaign(file, campaign, recording);
  if (options.json) printJson(summarise(campaign.state));
  else
    print([
      ...describeCampaign(campaign.state),
      '',
      `Written to ${file}. To play it from a browser and phones: ${commandLine(['serve', '--campaign', file, '--lan'])}`,
    ]);
}
