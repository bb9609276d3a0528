// Puts the bill for a side's refit into words, for the `aftermath` command and the viewer's panel
// between battles.

import { credits } from '#engine/base';
import { describePort, type Bill } from '#engine/campaign';
import { plural } from './words.ts';

/** A heading with the totals, and then a line for each item. */
export function describeBill({ side, port, days, credits: total, items, undone }: Bill): string[] {
  return [
    `Refit of ${side} ${describePort(port)}: ${items.length > 0 ? `${plural(days, 'day')}, ${credits(total)}` : 'nothing to do'}.`,
    ...items.map(
      (item) =>
        `  ${item.name}: ${item.work}, ${item.days > 0 ? `${plural(item.days, 'day')}, ` : ''}${credits(item.credits)}.`,
    ),
    ...undone.map((line) => `  ${line}`),
  ];
}
