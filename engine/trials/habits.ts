// Counts what a bot's ships do in its battles: the range that they keep, how they burn, and how often
// they take each action. `vectorlock train` reports these habits for the reply that it has learned,
// and a match for a bot that has lost.

import { mapValues } from 'es-toolkit';
import { across, ahead, distance, length, subtract } from '#engine/base';
import {
  bandAt,
  burnIn,
  byId,
  findContact,
  isLive,
  weaponOf,
  type Order,
  type Ship,
  type View,
} from '#engine/rules';
import { enemies, shipsInFight, type Bot } from '#engine/bots';

/** What a ship may do in a turn, besides its burn. */
export const DEEDS = [
  'paint',
  'jam',
  'spoof',
  'listen',
  'overcharge',
  'overload',
  'rest',
  'leadGunner',
  'leadPilot',
  'leadSensors',
  'leadEngineer',
  'rally',
  'snapShot',
  'launch',
  'fireAtMissiles',
  'pinpoint',
  'calledShot',
] as const;

/** Something that a ship may do in a turn, besides its burn. */
export type Deed = (typeof DEEDS)[number];

/** How a bot's ships play. Each share is of the turns in which a ship had an enemy in contact. */
export interface BotHabits {
  /** The number of those turns. */
  readonly turns: number;
  /** The median range to the nearest enemy, in hexes. */
  readonly range: number;
  /** The share of turns in each range band. */
  readonly bands: Readonly<Record<string, number>>;
  /** The mean G of a burn, and of its part across the line of fire. */
  readonly burn: number;
  readonly jink: number;
  /** The share of turns in which it does each thing. */
  readonly actions: Readonly<Partial<Record<Deed, number>>>;
}

/** The sums behind {@link BotHabits}. They are plain data, so threads can send them. */
export interface HabitCounts {
  readonly ranges: number[];
  readonly bands: Record<string, number>;
  readonly deeds: Partial<Record<Deed, number>>;
  burn: number;
  jink: number;
}

export function noHabits(): HabitCounts {
  return { ranges: [], bands: {}, deeds: {}, burn: 0, jink: 0 };
}

/** A bot that plays as another does, and adds all that it orders to these counts. */
export function watched(bot: Bot, counts: HabitCounts): Bot {
  return (view, die) => {
    const orders = bot(view, die);
    countOrders(counts, view, orders);
    return orders;
  };
}

/** Adds one step's orders to the counts. */
export function countOrders(counts: HabitCounts, view: View, orders: readonly Order[]): void {
  if (view.phase !== 'movement' && view.phase !== 'fire') return;
  for (const ship of shipsInFight(view)) {
    const own = orders.filter(({ unit }) => unit === ship.id);
    countShip(counts, view, ship, own);
  }
}

function note({ deeds }: HabitCounts, deed: Deed): void {
  deeds[deed] = (deeds[deed] ?? 0) + 1;
}

function countShip(counts: HabitCounts, view: View, ship: Ship, orders: readonly Order[]): void {
  const live = enemies(view).filter(isLive);
  if (live.length === 0) return;
  for (const deed of new Set(orders.flatMap((order) => deedsIn(view, ship, order))))
    note(counts, deed);
  if (view.phase !== 'movement') return;
  const here = ahead(ship);
  const nearest = live
    .map((enemy) => ahead(enemy))
    .reduce((a, b) => (distance(b, here) < distance(a, here) ? b : a));
  const range = distance(nearest, here);
  const band = bandAt(range, view.rules.bands);
  const burn = burnIn(orders, ship.id);
  const isPushing = orders.some(({ type }) => type === 'overcharge' || type === 'overload');
  if (view.rules.actions.on && !isPushing) note(counts, 'rest');
  counts.ranges.push(range);
  counts.bands[band] = (counts.bands[band] ?? 0) + 1;
  counts.burn += length(burn);
  counts.jink += across(burn, subtract(nearest, here));
}

const LEADS = {
  gunner: 'leadGunner',
  pilot: 'leadPilot',
  sensors: 'leadSensors',
  engineer: 'leadEngineer',
} as const;

function deedsIn(view: View, ship: Ship, order: Order): Deed[] {
  if (order.type === 'lead') return [LEADS[order.station]];
  if (order.type === 'interrupt') return ['snapShot'];
  if (order.type !== 'fire')
    return DEEDS.filter((deed) => deed === order.type && deed !== 'launch');
  if (!findContact(view, order.target)) return ['fireAtMissiles'];
  const { weapon } = byId(ship.batteries, order.battery);
  if (weaponOf(view.rules, weapon).kind === 'missile') return ['launch'];
  const deeds: Deed[] = order.pinpoint ? ['pinpoint'] : [];
  return order.location ? [...deeds, 'calledShot'] : deeds;
}

/** The habits that some counts come to together. */
export function habitsOf(all: readonly HabitCounts[]): BotHabits {
  const ranges = all.flatMap((counts) => counts.ranges).sort((a, b) => a - b);
  const mean = (of: (counts: HabitCounts) => number | undefined): number =>
    all.reduce((sum, counts) => sum + (of(counts) ?? 0), 0) / Math.max(1, ranges.length);
  const bands = Object.fromEntries(all.flatMap((counts) => Object.entries(counts.bands)));
  return {
    turns: ranges.length,
    range: ranges[ranges.length >> 1] ?? 0,
    bands: mapValues(bands, (_, band) => mean((counts) => counts.bands[band])),
    burn: mean(({ burn }) => burn),
    jink: mean(({ jink }) => jink),
    actions: Object.fromEntries(DEEDS.map((deed) => [deed, mean(({ deeds }) => deeds[deed])])),
  };
}
