// The terminal's commands that show, choose or reset the draft of a seat's orders, such as `orders`,
// `odds` and `clear`. `verbs.ts` adds them to the prompt of `play` and `join`.

import { isInRound } from '#engine/rules';
import { advise } from '#engine/bots';
import { describeAdviceOn } from '#engine/narration';
import { SYSTEM_COMMANDS } from '../system-commands.ts';
import { writing } from './drafting.ts';
import { target } from './order-verbs.ts';
import { oddsReport, ordersReport } from './reports.ts';
import { roundOdds } from './round-verbs.ts';
import { bare, inHand, verb } from './verb.ts';
import { named, plain } from './words.ts';

export const SHEET_VERBS = [
  bare('orders', 'show the orders that Enter will give', (seats) =>
    ordersReport(inHand(seats).sheet),
  ),
  ...['ship', 'unit'].map((word) =>
    writing(`${word} NAME`, `give orders to another of your ${word}s`, (client, words, sheet) => {
      const units = named(sheet.units, ({ name }) => [name]);
      const { id } = words.one(word, units);
      words.end();
      client.orders.select(id);
      return undefined;
    }),
  ),
  verb(
    'advice [take]',
    'what a better captain would do; with take, make those your orders',
    (seats, words) => {
      const { client, sheet } = inHand(seats);
      const isTaken = words.maybe(plain(['take'])) !== undefined;
      words.end();
      const { orders } = advise(sheet.view);
      const said = describeAdviceOn(sheet, { orders });
      if (!isTaken) return said;
      client.orders.adopt(orders);
      return [said[1], ...ordersReport(inHand(seats).sheet)];
    },
  ),
  verb('odds [TARGET]', "each weapon's odds, and why", (seats, words) => {
    const { sheet } = inHand(seats);
    if (isInRound(sheet.view.phase)) return roundOdds(sheet, words);
    const aimedAt = target(words, sheet);
    words.end();
    return oddsReport(sheet, aimedAt);
  }),
  writing(
    'clear',
    "drop the ship's orders, so that it coasts or holds fire",
    ({ orders }, words) => {
      words.end();
      return orders.clear();
    },
  ),
  writing('reset', "fill in the ship's orders afresh", ({ orders }, words) => {
    words.end();
    return orders.reset();
  }),
  ...SYSTEM_COMMANDS.sheetVerbs,
];
