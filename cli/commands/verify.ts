import type { Command } from 'commander';
import { describeProblem } from '../../engine/errors.ts';
import { plural } from '../../engine/narration/words.ts';
import { DamagedRecording } from '../../engine/recording/reader.ts';
import { verify, type Verdict } from '../../engine/recording/verify.ts';
import { openRecording } from '../files.ts';
import { jsonOption, type JsonOption } from '../options.ts';
import { EXIT, print, printJson } from '../output.ts';

type Finding =
  | Exclude<Verdict, { ok: true }>
  | {
      readonly ok: false;
      readonly reason: 'damaged';
      readonly message: string;
      readonly line?: number;
    }
  | {
      readonly ok: true;
      readonly steps: number;
      readonly finished: boolean;
      readonly hash: string;
    };

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description("run a recording's orders again, and name the first step that differs")
    .argument('<file>', 'a recording')
    .addOption(jsonOption())
    .action(async (file: string, { json }: JsonOption) => {
      const finding = await examine(file);
      if (json) printJson(finding);
      else print(describe(file, finding));
      if (!finding.ok) process.exitCode = EXIT.failedCheck;
    });
}

async function examine(file: string): Promise<Finding> {
  try {
    const recording = await openRecording(file);

    const verdict = verify(recording);
    const { steps, hash } = recording;
    const finished = steps.at(-1)?.events.at(-1)?.type === 'BattleEnded';
    return verdict.ok ? { ok: true, steps: steps.length, finished, hash } : verdict;
  } catch (error) {
    // Damage is what this command is asked to find, so it is a failed check and not bad input.
    if (!(error instanceof DamagedRecording)) throw error;
    return { ok: false, reason: 'damaged', message: error.message, ...error.problems[0] };
  }
}

function describe(file: string, finding: Finding): string[] {
  if (finding.ok) {
    const unfinished = finding.finished ? '' : ' The battle is not over.';
    return [
      `${file}: verified, ${plural(finding.steps, 'step')}, hash ${finding.hash}.${unfinished}`,
    ];
  }
  const headline = describeProblem({ file, ...finding });
  if (finding.reason !== 'differs') return [headline];
  return [
    headline,
    `  recorded: ${JSON.stringify(finding.recorded)}`,
    `  expected: ${JSON.stringify(finding.expected)}`,
  ];
}
