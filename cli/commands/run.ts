// `vectorlock run` has bots fight one battle, and narrates it. It can also write a recording, or a
// copy of the viewer with the battle in it.

import type { Command } from 'commander';
import type { Scenario } from '#engine/files';
import { runBattle, type RunOptions } from '#engine/play';
import { epilogue, prologue, transcribe } from '#engine/narration';
import { BotProcesses } from '../bots/processes.ts';
import { findLineup, type LineupOptions } from '../bots/spec.ts';
import { report } from '../campaign/reading.ts';
import { claim } from '../files/claims.ts';
import { withAnyFile } from '../files/growing-file.ts';
import { pageLines, pageTo } from '../files/page.ts';
import {
  afterOption,
  campaignOption,
  botOption,
  botTimeoutOption,
  explainOption,
  forceOption,
  houseRulesOption,
  jsonOption,
  systemOption,
  text,
  type JsonOption,
} from '../options.ts';
import { EXIT, print, printable, printJson } from '../output.ts';
import { newSeed } from '../seed.ts';

interface Options extends JsonOption, LineupOptions {
  readonly seed?: string;
  readonly record?: string;
  readonly page?: string;
  readonly force: boolean;
  readonly botTimeout: number;
  readonly explain?: boolean;
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('play bots against each other, and narrate the battle')
    .argument('<scenario>', 'a file, or a stock name from `list`')
    .option('--seed <text>', 'the same seed gives the same battle (default: a new one)', readSeed)
    .option('--record <file>', 'write a recording, step by step', text)
    .option('--page <file>', 'write an HTML page that replays the battle', text)
    .addOption(forceOption())
    .addOption(botOption())
    .addOption(botTimeoutOption())
    .addOption(systemOption())
    .addOption(houseRulesOption())
    .addOption(afterOption())
    .addOption(campaignOption())
    .addOption(explainOption())
    .addOption(jsonOption())
    .action(run);
}

/** In a batch's log, a seed such as 5/1 has a space before it, which keeps Excel from making it a date. */
function readSeed(typed: string): string {
  return text(typed).replace(/^ (?=\S+\/\d+$)/, '');
}

async function run(given: string, options: Options): Promise<void> {
  const { record, force, json, campaign } = options;
  const lineup = findLineup(given, options);
  const { scenario } = lineup;
  const seed = options.seed ?? newSeed();
  if (record !== undefined) claim(record);
  const writePage = options.page === undefined ? undefined : pageTo(options.page, force);
  const lines = pageLines();
  const processes = new BotProcesses();
  const onRemark = (remark: string): void => void process.stderr.write(printable(remark));
  const { state, ...result } = await withAnyFile(record, force ? 'overwrite' : 'complete', (file) =>
    runBattle(scenario, {
      seed,
      captains: processes.captainsOf(lineup, { seconds: options.botTimeout, onRemark }),
      write: (line) => {
        file?.append(line);
        if (writePage || campaign !== undefined) lines.add(line);
      },
      onStep: json ? undefined : narrator(scenario, seed, options.explain),
    }),
  ).finally(() => processes.close());
  if (result.reason === 'forfeit') process.exitCode = EXIT.failedCheck;
  const recorded = record === undefined ? '' : ` Recorded in ${record}.`;
  if (!json) print([...epilogue(state), '', `Seed ${seed}, hash ${result.hash}.${recorded}`]);
  const reported =
    campaign === undefined ? undefined : report(campaign, lines.text(), record ?? given);
  if (!json && reported) print(['', ...reported.lines]);
  const page = writePage?.({ recording: lines.text() });
  if (json) printJson({ ...result, page, report: reported?.is });
  else if (page !== undefined) print([`To watch it, open ${page}`]);
}

/** The title waits for the first step, so that nothing is printed if the recording is refused. */
function narrator(scenario: Scenario, seed: string, explain = false): RunOptions['onStep'] {
  const { name, description } = scenario;
  const title = [`${name} (seed ${seed})`, ...(description ? [description] : []), ''];
  return (frame) => {
    if (frame.turn === 0) print([...title, ...prologue(frame.before)]);
    print(transcribe(frame, { explain }));
  };
}
