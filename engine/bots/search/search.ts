import { sortedBy } from '../../lists.ts';
import type { SideId } from '../../model/ids.ts';
import type { View } from '../../model/view.ts';
import type { Order } from '../../orders/orders.ts';
import { suppose } from '../../turn/imagine.ts';
import type { Bot } from '../bot.ts';
import { playOut } from '../playout.ts';
import { BY_THE_BOOK } from '../standard/doctrine.ts';
import { captain } from '../standard/standard.ts';
import { worthTo } from './judge.ts';
import { optionsIn } from './options.ts';

const TURNS_AHEAD = 8;
/** The lead, in whole playouts' worth, that the usual option starts with. A few lucky playouts prove little. */
const HEAD_START = 0.25;
const SEEDS = 2 ** 30;

const OTHERS = captain(BY_THE_BOOK);

interface Candidate {
  readonly bot: Bot;
  readonly orders: readonly Order[];
  score: number;
}

/** A captain that plays out its options from its own view, at most this many times for each decision. */
export function searching(playouts: number): Bot {
  return (view, die) => {
    const seed = die(SEEDS);
    let field = candidatesIn(view, seed);
    // Successive halving: each round shares out its part of the budget, and drops the worse half.
    const rounds = Math.ceil(Math.log2(field.length));
    let played = 0;
    while (field.length > 1) {
      const until = played + Math.floor(playouts / rounds / field.length);
      for (; played < until; played++) tryAll(field, view, `${seed}/${played}`);
      field = sortedBy(field, ({ score }) => [-score]).slice(0, Math.ceil(field.length / 2));
    }
    return field[0]?.orders ?? [];
  };
}

/** Options that give the same orders now need not be told apart yet. */
function candidatesIn(view: View, seed: number): Candidate[] {
  const distinct = new Map<string, Candidate>();
  for (const bot of optionsIn(view).map(captain)) {
    const orders = bot(view, (faces) => 1 + (seed % faces));
    const key = JSON.stringify(orders);
    if (!distinct.has(key))
      distinct.set(key, { bot, orders, score: distinct.size === 0 ? HEAD_START : 0 });
  }
  return [...distinct.values()];
}

/** Every candidate meets the same imagined battle with the same dice, so that luck mostly cancels. */
function tryAll(field: readonly Candidate[], view: View, seed: string): void {
  const start = suppose(view, seed);
  for (const candidate of field) {
    const botOf = (side: SideId): Bot => (side === view.side ? candidate.bot : OTHERS);
    const end = playOut(start, { seed, botOf, lastTurn: view.turn + TURNS_AHEAD - 1 });
    candidate.score += worthTo(view.side, end);
  }
}
