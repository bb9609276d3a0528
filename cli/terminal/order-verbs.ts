import type { Order } from '../../engine/battle/orders.ts';
import { computerJobSchema, type Ship } from '../../engine/battle/ship.ts';
import { byId, isInRound } from '../../engine/battle/state.ts';
import { enemies, isFairGame } from '../../engine/bots/bot.ts';
import { flee, holdRange, intercept, matchVectors } from '../../engine/bots/navigator.ts';
import { InputError } from '../../engine/errors.ts';
import { ZERO, type Hex } from '../../engine/hex/hex.ts';
import type { Body } from '../../engine/hex/motion.ts';
import { systemName } from '../../engine/narration/words.ts';
import { aimAll, amend, bestShot, suggestOrders, unitsToOrder } from '../../engine/play/choices.ts';
import { withStanding } from '../../engine/recording/sitting.ts';
import { reckon } from '../../engine/space/assumptions.ts';
import type { FireOrder } from '../../engine/space/fire/aim.ts';
import type { Target } from '../../engine/space/fire/targets.ts';
import { orderRefusal, withPosture } from '../../engine/space/legality.ts';
import { locationSchema } from '../../engine/tables/damage.ts';
import { drafting, ordering } from './drafting.ts';
import { contactNames, flightNames, shipNames, systemNames } from './names.ts';
import { oddsReport, ordersReport } from './reports.ts';
import { roundOdds } from './round-verbs.ts';
import type { Desk } from './table.ts';
import { verb, type Verb } from './verb.ts';
import { plain, type Words } from './words.ts';

/** The ship in hand, in the posture that it has been ordered to take. */
function shipOf({ view, unit, draft }: Desk): Ship {
  if (isInRound(view.phase)) throw new InputError('that is for a ship, in its own phases');
  return draft.filter((order) => order.unit === unit).reduce(withPosture, byId(view.units, unit));
}

function burning(
  usage: string,
  does: string,
  read: (ship: Ship, words: Words, desk: Desk) => Hex,
): Verb {
  return ordering(usage, does, (unit, words, desk) => ({
    type: 'burn',
    unit,
    burn: read(shipOf(desk), words, desk),
  }));
}

/** An order for every sensor phase, which is judged as if that phase had come. */
function standing(
  usage: string,
  does: string,
  read: (unit: string, words: Words, desk: Desk) => Order,
): Verb {
  return verb(usage, does, (table, words) => {
    const { desk } = table;
    const order = read(desk.unit, words, desk);
    words.end();
    const refused = orderRefusal({ ...desk.view, phase: 'sensors' }, order, []);
    if (refused !== undefined) throw new InputError(refused);
    table.sitting = withStanding(table.sitting, desk.view.side, order);
    return ordersReport(desk, table.sitting, desk.unit);
  });
}

function contact(words: Words, { view }: Desk): string {
  return words.one('contact', contactNames(view)).id;
}

function body(words: Words, { view }: Desk): Body {
  const at = words.maybeHex();
  return at ? { at, vector: ZERO } : reckon(view, words.one('contact', contactNames(view)));
}

/** With no name, the one enemy is meant: not a flight, a friend, or a ship that has yielded. */
function target(words: Words, { view }: Desk): Target {
  const contacts = contactNames(view);
  const flights = flightNames(view.flights.filter(({ control }) => !control));
  if (!words.isDone) return words.one<Target>('target', [...contacts, ...flights]);
  const foes = contacts.filter(({ value }) => isFairGame(view, value));
  if (foes.length === 0 && contacts.length > 0)
    throw new InputError(
      'every contact has yielded or is no enemy; to aim at one all the same, name it',
    );
  return words.one('target', foes);
}

function shot(type: FireOrder['type'], battery: string, words: Words, desk: Desk): FireOrder {
  const { order } = bestShot(desk.view, desk.unit, battery, target(words, desk).id, type);
  const manner = words.maybe(plain(['pinpoint', 'plain']));
  const location = words.maybe(plain(locationSchema.options));
  return {
    ...order,
    ...(manner && { pinpoint: manner === 'pinpoint' }),
    ...(location && { location }),
  };
}

export const DESK_VERBS: readonly Verb[] = [
  verb('orders', 'show the orders that Enter will give', ({ desk, sitting }, words) => {
    words.end();
    return ordersReport(desk, sitting);
  }),
  ...['ship', 'unit'].map((word) =>
    verb(`${word} NAME`, `give orders to another of your ${word}s`, ({ desk, sitting }, words) => {
      const units = unitsToOrder(desk.view).map(({ id, name }) => ({ names: [name], value: id }));
      const unit = words.one(word, units);
      words.end();
      desk.unit = unit;
      return ordersReport(desk, sitting, unit);
    }),
  ),
  verb('odds [TARGET]', "each weapon's odds, and why", ({ desk }, words) => {
    if (isInRound(desk.view.phase)) return roundOdds(desk, words);
    const aimedAt = target(words, desk);
    words.end();
    return oddsReport(desk.view, shipOf(desk), aimedAt);
  }),
  drafting('clear', "drop the ship's orders, so that it coasts or holds fire", ({ draft, unit }) =>
    draft.filter((order) => order.unit !== unit),
  ),
  drafting('reset', "fill in the ship's orders afresh", ({ view, draft, unit }) => [
    ...draft.filter((order) => order.unit !== unit),
    ...suggestOrders(view).filter((order) => order.unit === unit),
  ]),
  drafting(
    'willpower [BATTERY]',
    "under Storyteller, spend a point on a beam's shot, or on the move, attack, trick or work just ordered",
    (desk, words) => {
      const own = desk.draft.filter(({ unit }) => unit === desk.unit);
      const shots = own.filter((order) => order.type === 'fire' || order.type === 'interrupt');
      const order =
        shots.length > 0
          ? words.one(
              'battery',
              shots.map((each) => ({ names: [systemName(each.battery)], value: each })),
            )
          : own.find(
              (each) =>
                each.type === 'move' ||
                each.type === 'attack' ||
                each.type === 'trick' ||
                each.type === 'work',
            );
      return order
        ? amend(desk.view, desk.draft, { ...order, willpower: true })
        : { refused: 'order an attack first' };
    },
  ),
  ordering(
    'abort [FLIGHT]',
    'destroy one of your flights, with movement or with fire',
    (unit, words, { view }) => {
      const own = view.flights.filter(({ control }) => control);
      return { type: 'abort', unit, flight: words.one('flight of your own', flightNames(own)).id };
    },
  ),
  standing('sensor [on|off]', 'switch the active sensor, from this turn on', (unit, words) => ({
    type: 'switchActiveSensor',
    unit,
    on: words.switch(),
  })),
  standing(
    'lock [CONTACT]',
    'lock this contact first, or with no name the best',
    (unit, words, desk) => ({
      type: 'lock',
      unit,
      targets: words.isDone ? [] : [contact(words, desk)],
    }),
  ),
  standing('repair SYSTEM', 'have damage control try this first', (unit, words, desk) => ({
    type: 'repair',
    unit,
    system: words.one('system', systemNames(shipOf(desk).systems)),
  })),
];

export const MOVEMENT_VERBS: readonly Verb[] = [
  burning(
    'burn Q R',
    'add this to the vector: 1 0 is east, 0 1 south-east, 1 -1 north-east',
    (_, words) => words.hex('the burn'),
  ),
  burning('coast', 'make no burn', () => ZERO),
  burning('intercept [CONTACT | Q R]', 'burn to reach it soonest', (ship, words, desk) =>
    intercept(ship, body(words, desk)),
  ),
  burning('match [CONTACT]', 'burn to match its vector', (ship, words, desk) =>
    matchVectors(ship, body(words, desk)),
  ),
  burning(
    'range HEXES [CONTACT | Q R]',
    'burn to come to rest at that range from it',
    (ship, words, desk) => {
      const range = Math.abs(words.number('the range'));
      return holdRange(ship, body(words, desk), range);
    },
  ),
  burning('flee', 'burn away from every enemy', (ship, _, { view }) =>
    flee(
      ship,
      enemies(view).map((each) => reckon(view, each)),
    ),
  ),
  ordering('dark [on|off]', 'run dark, with no burn or fire', (unit, words) => ({
    type: 'runDark',
    unit,
    dark: words.switch(),
  })),
  ordering('plot', 'plot a jump, turn after turn, until you clear the order and burn', (unit) => ({
    type: 'plotJump',
    unit,
  })),
  ordering('jump', 'leave the battle, once the plot is done', (unit) => ({ type: 'jump', unit })),
  ordering(
    'brace',
    "under Storyteller, spend a point of the pilot's Willpower on the next dodge",
    (unit) => ({ type: 'brace', unit }),
  ),
  ordering('orbit', 'hold this hex against gravity', (unit) => ({ type: 'orbit', unit })),
  ordering('computer JOB', 'give a last spare computer to gunnery or sensors', (unit, words) => ({
    type: 'assignComputer',
    unit,
    job: words.one('job', plain(computerJobSchema.options)),
  })),
  ordering(
    'interrupt BATTERY [TARGET]',
    'fire in passing; it takes the same extras as fire',
    (_, words, desk) =>
      shot('interrupt', words.one('battery', systemNames(shipOf(desk).batteries)), words, desk),
  ),
  ordering('guide FLIGHT [CONTACT]', 'spend a shot on steering a flight', (unit, words, desk) => {
    const own = desk.view.flights.filter(({ control }) => control?.unit === unit);
    const flight = words.one('flight of its own', flightNames(own)).id;
    return { type: 'guide', unit, flight, target: target(words, desk).id };
  }),
  ordering('close [CONTACT]', 'offer Close range', (unit, words, desk) => ({
    type: 'offerClose',
    unit,
    target: contact(words, desk),
  })),
  ordering('hail CONTACT TEXT', 'say something to it', (unit, words, desk) => ({
    type: 'hail',
    unit,
    target: contact(words, desk),
    text: words.text('something to say'),
  })),
  ordering(
    'demand [CONTACT] [BATTERY]',
    'demand its surrender, with a warning shot if you name a beam',
    (unit, words, desk) => {
      const from = contact(words, desk);
      const demand = { type: 'demand', unit, target: from } as const;
      if (words.isDone) return demand;
      return { ...demand, battery: words.one('battery', systemNames(shipOf(desk).batteries)) };
    },
  ),
  ordering('heave to [on|off]', 'cut the drive, and let others dock', (unit, words) => ({
    type: 'heaveTo',
    unit,
    on: words.switch(),
  })),
  ordering(
    'board [CONTACT]',
    'send the boarding party to a ship that it is docked or docking with',
    (unit, words, desk) => ({ type: 'board', unit, target: contact(words, desk) }),
  ),
  ordering(
    'dock [SHIP]',
    'dock, if the move ends in its hex and on its vector',
    (unit, words, { view }) => {
      const others = shipNames(view).filter(({ value }) => value.id !== unit);
      return { type: 'dock', unit, target: words.one('ship', others).id };
    },
  ),
  ordering('undock', 'cast off', (unit) => ({ type: 'undock', unit })),
  ordering('break off', 'give up the fight for good, and try to escape', (unit) => ({
    type: 'breakOff',
    unit,
  })),
  ordering('strike', 'surrender the ship', (unit) => ({ type: 'strike', unit })),
];

export const FIRE_VERBS: readonly Verb[] = [
  drafting(
    'fire [BATTERY] [TARGET]',
    'aim every battery, or one; after one, add pinpoint, plain or a location',
    (desk, words) => {
      const battery = words.maybe(systemNames(shipOf(desk).batteries));
      return battery === undefined
        ? aimAll(desk.view, desk.draft, shipOf(desk), target(words, desk).id)
        : amend(desk.view, desk.draft, shot('fire', battery, words, desk));
    },
  ),
  drafting('hold [BATTERY]', "hold all the ship's fire, or one battery's", (desk, words) => {
    const all = words.isDone || words.maybe(plain(['fire'])) !== undefined;
    const battery = all ? undefined : words.one('battery', systemNames(shipOf(desk).batteries));
    return desk.draft.filter(
      (order) =>
        !(order.unit === desk.unit && 'battery' in order && (all || order.battery === battery)),
    );
  }),
];
