// `vectorlock view` writes the viewer as one HTML file, with any recording or scenario inside it,
// and opens it in a browser.

import type { Command } from 'commander';
import { InputError } from '#engine/base';
import {
  asSeenBy,
  checkFits,
  isSideRecording,
  readRecording,
  sideRecording,
  startsAsRecording,
  type PageContent,
} from '#engine/files';
import { runBattle } from '#engine/play';
import { findScenario, type SettingOptions } from '../files/find.ts';
import { pageLines, pageTo } from '../files/page.ts';
import { isPath, readSource, readWhole } from '../files/read.ts';
import {
  afterOption,
  forceOption,
  houseRulesOption,
  jsonOption,
  systemOption,
  text,
  type OutOptions,
} from '../options.ts';
import { print, printJson, warn } from '../output.ts';
import { newSeed } from '../seed.ts';

interface Options extends OutOptions, SettingOptions {
  readonly side?: string;
  readonly seed?: string;
  readonly open: boolean;
}

export function addView(program: Command): void {
  program
    .command('view')
    .description('write the viewer as one HTML file, and open it')
    .argument('[battle]', 'a recording or a scenario to put in it')
    .option('--out <file>', 'where to write it (default: the folder Vectorlock in your home)', text)
    .option('--side <id>', 'include only what this side knew')
    .option('--seed <text>', "let a scenario's bots fight it first, with this seed", text)
    .option('--no-open', 'do not open a browser')
    .addOption(systemOption())
    .addOption(houseRulesOption())
    .addOption(afterOption())
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(view);
}

async function view(given: string | undefined, options: Options): Promise<void> {
  const content = await contentOf(given, options);
  const isOfSide = content && 'recording' in content && isSideRecording(content.recording);
  const side = isOfSide ? (options.side ?? 'unnamed') : undefined;
  const page = pageTo(options.out, options.force, side)(content);
  if (options.json) printJson({ page });
  else print([`The viewer is in ${page}`]);
  if (!options.open) return;
  const { default: open } = await import('open');
  // A path, unlike a `file:` address, is translated for Windows when this runs under WSL.
  await open(page).catch(() => {
    warn({ message: 'no browser could be started; open that file in one' });
  });
}

async function contentOf(given: string | undefined, options: Options): Promise<PageContent> {
  const { side, seed, system, houseRules, after } = options;
  const fought = side !== undefined || seed !== undefined;
  if (given === undefined) {
    if (fought || (system ?? houseRules ?? after))
      throw new InputError(
        '--side, --seed, --system, --house-rules and --after need a recording or a scenario',
      );
    return null;
  }
  const fresh = pageLines();
  const recorded = isPath(given) && startsAsRecording(readSource(given));
  if (recorded && (seed ?? system ?? houseRules ?? after) !== undefined) {
    const option = system
      ? '--system'
      : houseRules
        ? '--house-rules'
        : after
          ? '--after'
          : '--seed';
    const message = `a recording has its own seed and rules, so ${option} cannot apply`;
    throw new InputError({ file: given, message });
  }
  if (!recorded) {
    const scenario = findScenario(given, options);
    if (!fought) return { scenario };
    await runBattle(scenario, { seed: seed ?? newSeed(), write: fresh.add });
  }
  const lines = recorded ? readWhole(given) : fresh.text();
  const recording = readRecording(lines, given);
  recording.warnings.forEach(warn);
  if (side !== undefined && recording.kind === 'battle') {
    return { recording: [...sideRecording(recording, side)].join('') };
  }
  checkFits(side === undefined ? recording : asSeenBy(recording, side));
  return { recording: lines };
}
