import type { Immutable } from 'immer';
import { z } from 'zod';
import { hexSchema } from '../hex/hex.ts';
import { textSchema } from '../names.ts';
import { locationSchema } from '../tables/damage.ts';
import { postureSchema } from './figure.ts';
import { computerJobSchema } from './ship.ts';
import { isInRound, type Phase } from './state.ts';

const unit = z.string();
const shot = {
  unit,
  battery: z.string(),
  target: z.string(),
  pinpoint: z.boolean().optional(),
  location: locationSchema.optional(),
  /** Its gunner spends a point. */
  willpower: z.boolean().optional(),
};

export const jobSchema = z
  .enum(['open', 'shut', 'lock', 'force', 'cut', 'breach', 'uncover'])
  .meta({ title: 'job' });
export type Job = z.infer<typeof jobSchema>;

/** What an attack names as its target, for the component in the attacker's own compartment. */
export const COMPONENT = 'component';

export const orderSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('burn'), unit, burn: hexSchema }),
  z.strictObject({ type: z.literal('runDark'), unit, dark: z.boolean() }),
  z.strictObject({ type: z.literal('breakOff'), unit }),
  z.strictObject({ type: z.literal('guide'), unit, flight: z.string(), target: z.string() }),
  z.strictObject({ type: z.literal('abort'), unit, flight: z.string() }),
  z.strictObject({ type: z.literal('plotJump'), unit }),
  z.strictObject({ type: z.literal('jump'), unit }),
  z.strictObject({ type: z.literal('brace'), unit }),
  z.strictObject({ type: z.literal('orbit'), unit }),
  z.strictObject({ type: z.literal('assignComputer'), unit, job: computerJobSchema }),
  z.strictObject({ type: z.literal('offerClose'), unit, target: z.string() }),
  z.strictObject({ type: z.literal('hail'), unit, target: z.string(), text: textSchema }),
  z.strictObject({
    type: z.literal('demand'),
    unit,
    target: z.string(),
    battery: z.string().optional(),
  }),
  z.strictObject({ type: z.literal('heaveTo'), unit, on: z.boolean() }),
  z.strictObject({ type: z.literal('strike'), unit }),
  z.strictObject({ type: z.literal('dock'), unit, target: z.string() }),
  z.strictObject({ type: z.literal('undock'), unit }),
  z.strictObject({ type: z.literal('board'), unit, target: z.string() }),
  z.strictObject({ type: z.literal('interrupt'), ...shot }),
  z.strictObject({ type: z.literal('fire'), ...shot }),
  z.strictObject({ type: z.literal('repair'), unit, system: z.string() }),
  z.strictObject({ type: z.literal('testMorale'), unit }),
  z.strictObject({ type: z.literal('switchActiveSensor'), unit, on: z.boolean() }),
  z.strictObject({ type: z.literal('lock'), unit, targets: z.array(z.string()) }),
  z.strictObject({
    type: z.literal('move'),
    unit,
    to: hexSchema.optional(),
    posture: postureSchema.optional(),
    /** Spend a point on its Stealth if it hides, and otherwise on its next dodge. */
    willpower: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('mount'), unit, vehicle: z.string() }),
  z.strictObject({ type: z.literal('dismount'), unit }),
  z.strictObject({ type: z.literal('withdraw'), unit }),
  z.strictObject({
    type: z.literal('attack'),
    unit,
    weapon: z.string(),
    target: z.string(),
    willpower: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal('trick'),
    unit,
    trick: z.string(),
    targets: z.array(z.string()).max(20).optional(),
    /** Spend a point to make it easier. */
    willpower: z.boolean().optional(),
    /** A Stun is to cost rounds, and not to wound. */
    rounds: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('parry'), unit }),
  z.strictObject({
    type: z.literal('work'),
    unit,
    job: jobSchema,
    at: hexSchema,
    willpower: z.boolean().optional(),
  }),
]);

/** What a side tells one of its units to do. Targets are named as that side's view names them. */
export type Order = Immutable<z.infer<typeof orderSchema>>;

/** One type of order, as in `OrderOf<'fire'>`. */
export type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;

/** An order for a round on a surface map, and one for a ship's turn. */
export type SurfaceOrder = OrderOf<
  'move' | 'mount' | 'dismount' | 'withdraw' | 'attack' | 'trick' | 'parry' | 'work'
>;

export function isSurfaceOrder(order: Order): order is SurfaceOrder {
  return isInRound(PHASE_OF_ORDER[order.type]);
}

export const ordersSchema = z.record(z.string(), z.array(orderSchema));

/** One step's orders, under each side's id. A side that is left out gives none. */
export type Orders = Readonly<Record<string, readonly Order[]>>;

export const PHASE_OF_ORDER: Readonly<Record<Order['type'], Phase>> = {
  burn: 'movement',
  runDark: 'movement',
  breakOff: 'movement',
  guide: 'movement',
  abort: 'movement',
  plotJump: 'movement',
  jump: 'movement',
  brace: 'movement',
  orbit: 'movement',
  assignComputer: 'movement',
  offerClose: 'movement',
  hail: 'movement',
  demand: 'movement',
  heaveTo: 'movement',
  strike: 'movement',
  dock: 'movement',
  undock: 'movement',
  board: 'movement',
  interrupt: 'movement',
  fire: 'fire',
  repair: 'sensors',
  testMorale: 'sensors',
  switchActiveSensor: 'sensors',
  lock: 'sensors',
  move: 'move',
  mount: 'move',
  dismount: 'move',
  withdraw: 'move',
  attack: 'attack',
  trick: 'attack',
  parry: 'attack',
  work: 'attack',
};

export function ordersFrom(orders: Orders, side: string): readonly Order[] {
  return (Object.hasOwn(orders, side) ? orders[side] : undefined) ?? [];
}

export function ofType<Type extends Order['type']>(
  orders: readonly Order[],
  type: Type,
): OrderOf<Type>[] {
  return orders.filter((order): order is OrderOf<Type> => order.type === type);
}
