// Answers what a bot that is another program may ask while it thinks. Every answer is worked out from
// the bot's own view, so none can tell it more than that view does.

import { isEqual, meanBy, sumBy } from 'es-toolkit';
import { z } from 'zod';
import { count, InputError, parsed, withCommas } from '#engine/base';
import {
  isAction,
  judgeOrders,
  legalOrders,
  orderRefusal,
  orderSchema,
  previewAttack,
  previewFire,
  type Order,
  type View,
} from '#engine/rules';
import { advise } from '#engine/bots';
import { amend, burnOdds, outlookFor, previewActions } from '#engine/play';
import type { Ending } from '../playouts/ending.ts';
import { packed, runPlayoutJob } from '../playouts/job.ts';

const USUAL_PLAYOUTS = 20;
const MOST_CANDIDATES = 200;
/** One question may play this many unit-turns, which takes a few seconds. */
const MOST_WORK = 50_000;

const orders = z.array(orderSchema);
const [firstType = 'burn', ...otherTypes] = orderSchema.options.map(
  ({ shape }) => shape.type.value,
);

/** The questions, for a program that is a bot and for one that drives `vectorlock env`. */
export const QUESTIONS = [
  z.strictObject({
    ask: z.literal('legal'),
    soFar: orders.optional(),
    unit: z.string().optional(),
    type: z.enum([firstType, ...otherTypes]).optional(),
    variations: z.boolean().optional(),
  }),
  z.strictObject({ ask: z.literal('check'), orders }),
  z.strictObject({ ask: z.literal('odds'), orders, soFar: orders.optional() }),
  z.strictObject({ ask: z.literal('standard'), with: orders.optional() }),
  z.strictObject({
    ask: z.literal('playouts'),
    candidates: z.array(orders).min(1).max(MOST_CANDIDATES),
    playouts: z.int().min(1).max(MOST_WORK).optional(),
    turns: z.int().min(1).optional(),
    seed: z.string().optional(),
  }),
] as const;

const questionSchema = z.discriminatedUnion('ask', QUESTIONS);

export type Question = z.infer<typeof questionSchema>;

/** What is sent back to a program: the answer, or what was wrong with its request. */
export type Reply = { readonly answer: unknown } | { readonly error: string };

/** Gives the result of some work, or its refusal. Any other error is a fault of this program, and is thrown. */
export function replyWith(work: () => unknown): Reply {
  try {
    return { answer: work() };
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}

/** What a program's questions in one step are answered from. */
export interface Occasion {
  readonly view: View;
  /** It decides any luck in the answers. */
  readonly seed: string;
  /** What `standard` orders here with the battle's own dice, if that is known. */
  readonly usual?: readonly Order[] | undefined;
}

/** Replies to whatever a program has asked. */
export function replyTo(asked: unknown, occasion: Occasion): Reply {
  return replyWith(() => answerTo(parsed('request', questionSchema, asked), occasion));
}

export function answerTo(question: Question, { view, seed, usual }: Occasion): unknown {
  switch (question.ask) {
    case 'legal':
      return legalOrders(view, question.soFar, question);
    case 'check':
      return judgeOrders(view, question.orders);
    case 'odds': {
      const { accepted } = judgeOrders(view, question.soFar ?? []);
      return question.orders.map((order) => oddsOf(view, order, accepted));
    }
    case 'standard':
      return withChanges(view, usual ?? advise(view, { seed }).orders, question.with ?? []);
    case 'playouts':
      return playouts(view, question, question.seed ?? seed);
  }
}

/** Some orders, with each change in place of the order for the same decision, and without any that it rules out. */
export function withChanges(
  view: View,
  given: readonly Order[],
  changes: readonly Order[],
): readonly Order[] {
  return changes.reduce((all, change) => {
    const changed = amend(view, all, change);
    if (!('refused' in changed)) return changed;
    if (judgeOrders(view, [change]).rejected.length > 0) throw refusalOf(change, changed.refused);
    // Something among the orders rules the change out, as plotting a jump does a burn, and must give way.
    return all.reduce(
      (kept, order) =>
        judgeOrders(view, [...kept, order]).rejected.length > 0 ? kept : [...kept, order],
      [change],
    );
  }, given);
}

function refusalOf(order: Order, reason: string): InputError {
  return new InputError(`${JSON.stringify(order)} cannot be given: ${reason}`);
}

/** The library's preview of an order, or null for a kind of order that has no odds. */
function oddsOf(view: View, order: Order, soFar: readonly Order[]): object | null {
  const refused = orderRefusal(view, order, []);
  if (refused !== undefined) return { refused };
  if (order.type === 'fire' || order.type === 'interrupt') return previewFire(view, order, soFar);
  if (order.type === 'attack') return previewAttack(view, order);
  if (order.type === 'burn') return burnOdds(outlookFor(view, order.unit, soFar), order.burn);
  if (!isAction(order)) return null;
  const previews = previewActions(view, order.unit, withChanges(view, soFar, [order]));
  return previews.find((each) => isEqual(each.order, order)) ?? null;
}

/** How a side did when the battle was played on from one candidate's orders. */
interface Prospects {
  readonly wins: number;
  readonly losses: number;
  /** The share of the points, in which a draw or an unfinished battle counts a half. */
  readonly score: number;
  /** The mean of what was left of the side's force less what was left of its enemies', from -1 to 1. */
  readonly lead: number;
}

/** Every candidate is played on the same seeds, so that luck has little part in the differences between them. */
function playouts(
  view: View,
  { candidates, playouts: each = USUAL_PLAYOUTS, turns }: Extract<Question, { ask: 'playouts' }>,
  seed: string,
): Prospects[] {
  if (view.outcome) throw new InputError('The battle is over.');
  const start = packed(view);
  let work = 0;
  return candidates.map((firstOrders) => {
    const [illegal] = judgeOrders(view, firstOrders).rejected;
    if (illegal) throw refusalOf(illegal.order, illegal.reason);
    const endings: Ending[] = [];
    while (endings.length < each) {
      const from = endings.length;
      const played = runPlayoutJob({ start, seed, from, to: from + 1, firstOrders, turns });
      endings.push(...played);
      work += sumBy(played, (ending) => ending.work);
      if (work > MOST_WORK)
        throw new InputError(
          `That is past the limit of ${withCommas(MOST_WORK)} unit-turns for one question. Ask for fewer candidates, playouts or turns.`,
        );
    }
    const wins = count(endings, ({ winners }) => winners.includes(view.side));
    const losses = count(endings, ({ winners }) => winners.length > 0) - wins;
    const score = 0.5 + (wins - losses) / (2 * each);
    return { wins, losses, score, lead: meanBy(endings, ({ lead }) => lead) };
  });
}
