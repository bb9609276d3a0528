// `vectorlock verify` plays a recording's orders through the rules again, and names the first step
// whose result differs from the recorded one.

import type { Command } from 'commander';
import { sumBy } from 'es-toolkit';
import { describeProblem } from '#engine/base';
import type { AnyEvent } from '#engine/rules';
import { DamagedRecording, verify, type AnyStep, type Verdict } from '#engine/files';
import { plural } from '#engine/narration';
import { openRecording } from '../files/read.ts';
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
      /**
       * The referee's edits and the throws made at the table are counted, as they cannot be checked
       * against the seed.
       */
      readonly edits: number;
      readonly tableThrows: number;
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
    if (!verdict.ok) return verdict;
    const endingIn = ({ events }: AnyStep): AnyEvent | undefined =>
      events.findLast(({ type }) => type === 'BattleEnded' || type === 'BattleResumed');
    const ending = steps.findLast((step) => endingIn(step));
    const last = ending && endingIn(ending);
    // An early end is recorded as an edit, but the rules offer it, and players may take it.
    const edits = steps.filter((step) => 'edit' in step && step.edit?.type !== 'endEarly').length;
    const tableThrows = sumBy<AnyStep>(steps, (step) =>
      'thrown' in step ? (step.thrown?.length ?? 0) : 0,
    );
    const finished = last?.type === 'BattleEnded';
    return { ok: true, steps: steps.length, edits, tableThrows, finished, hash };
  } catch (error) {
    // Damage is what this command is asked to find, so it is a failed check and not bad input.
    if (!(error instanceof DamagedRecording)) throw error;
    return { ok: false, reason: 'damaged', message: error.message, ...error.problems[0] };
  }
}

function describe(file: string, finding: Finding): string[] {
  if (finding.ok) {
    const { steps, hash, edits, tableThrows, finished } = finding;
    const hand =
      edits + tableThrows > 0
        ? ` It has ${plural(edits, 'edit')} by the referee, and ${plural(tableThrows, 'throw')} from the table.`
        : '';
    const unfinished = finished ? '' : ' The battle is not over.';
    return [`${file}: verified, ${plural(steps, 'step')}, hash ${hash}.${hand}${unfinished}`];
  }
  const headline = describeProblem({ file, ...finding });
  if (finding.reason !== 'differs') return [headline];
  return [
    headline,
    `  recorded: ${JSON.stringify(finding.recorded)}`,
    `  expected: ${JSON.stringify(finding.expected)}`,
  ];
}
