// `vectorlock review` finds the orders in a recording that cost a side most, and says what a better
// captain would have done.

import type { Command } from 'commander';
import { choose, InputError } from '#engine/base';
import { asSeenBy, replay } from '#engine/files';
import { decisionsIn, studyBlunders } from '#engine/trials';
import { describeBlunder, describeReview } from '#engine/narration';
import { openRecording } from '../files/read.ts';
import { jsonOption, whole, workersOption, type JsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { runOnThreads } from '../trials/studies.ts';

const MOST_BUDGET = 1_000_000_000;

interface Options extends JsonOption {
  readonly side?: string;
  readonly budget?: number;
  readonly workers?: number;
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('find up to three orders in a recording that most lowered a side’s chance to win')
    .argument('<file>', 'a recording')
    .option('--side <id>', 'weigh only this side’s orders')
    .option(
      '--budget <n>',
      'how much to simulate, counting 1 for each ship or figure in each turn (default: 12,000 a unit, up to 96,000)',
      whole(1, MOST_BUDGET),
    )
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(review);
}

async function review(file: string, { side, budget, workers, json }: Options): Promise<void> {
  const opened = await openRecording(file);
  const isOver = opened.steps.at(-1)?.events.some(({ type }) => type === 'BattleEnded');
  if (opened.kind === 'battle' && !isOver && side === undefined) {
    const message = 'this battle is not over, so say whose orders to weigh, with --side';
    throw new InputError({ file, message });
  }
  const decisions =
    side === undefined || opened.kind === 'side'
      ? decisionsIn(replay(side === undefined ? opened : asSeenBy(opened, side)))
      : decisionsIn(
          replay(opened),
          choose(
            'side',
            side,
            opened.scenario.sides.map(({ id }) => id),
          ),
        );
  const found = await runOnThreads(studyBlunders(decisions, { budget }), {
    workers,
    progressOf: (report) => ({
      done: report.work / report.budget,
      label: `playing on from ${report.weighed} decisions`,
    }),
  });
  if (json) {
    const blunders = found.blunders.map(({ view, orders, advice, cost, error }) => {
      const { turn, round, phase } = view;
      return { turn, round, phase, side: view.side, cost, error, orders, advice };
    });
    printJson({ ...found, blunders });
    return;
  }
  const indented = (line: string, index: number): string => (index > 0 ? `  ${line}` : line);
  print([
    ...found.blunders.flatMap((each) => describeBlunder(each).map(indented)),
    ...describeReview(found),
  ]);
}
