import type { Command } from 'commander';
import { asSeenBy, replay } from '#engine/host';
import { decisionsIn, findBlunders } from '#engine/play';
import { describeBlunder } from '#engine/words';
import { deflated, openRecording } from '../files/read.ts';
import { jsonOption, type JsonOption } from '../options.ts';
import { print, printError, printJson } from '../output.ts';

interface Options extends JsonOption {
  readonly side?: string;
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('find the three orders of a recording that cost most')
    .argument('<file>', 'a recording')
    .option('--side <id>', 'weigh only this side’s orders')
    .addOption(jsonOption())
    .action(review);
}

async function review(file: string, { side, json }: Options): Promise<void> {
  const opened = await openRecording(file);
  const decisions = decisionsIn(
    replay(side === undefined ? opened : asSeenBy(opened, side, deflated)),
  );
  if (process.stderr.isTTY) printError(`Playing on from ${decisions.length} decisions…`);
  const blunders = findBlunders(decisions);
  if (json) {
    printJson({
      blunders: blunders.map(
        ({ view: { turn, round, phase, side: id }, orders, advice, cost }) => ({
          turn,
          round,
          phase,
          side: id,
          cost,
          orders,
          advice,
        }),
      ),
    });
  } else if (blunders.length === 0) {
    print(['No order did worse than a better captain’s would have.']);
  } else {
    print(
      blunders.flatMap((blunder) =>
        describeBlunder(blunder).map((line, index) => (index > 0 ? `  ${line}` : line)),
      ),
    );
  }
}
