// The terminal's commands for a ship's movement, fire and sensor orders. `verbs.ts` adds them to the
// prompt of `play` and `join`.

import { InputError, ZERO, type Body, type Hex } from '#engine/base';
import {
  complementOf,
  computerJobSchema,
  locationSchema,
  reckon,
  steadyThrust,
  stowedIn,
  type Ship,
  type ShotOrder,
  type Target,
} from '#engine/rules';
import {
  enemies,
  flee,
  holdRange,
  intercept,
  isFairGame,
  jinkAt,
  matchVectors,
} from '#engine/bots';
import {
  aimAll,
  allOrders,
  amend,
  bestShot,
  optionsFor,
  shipOf,
  type OrderSheet,
} from '#engine/play';
import { SWITCH_TYPES, SWITCHES } from '#engine/narration';
import { drafting, ordering } from './drafting.ts';
import {
  contactNames,
  flightNames,
  readContact,
  readFlight,
  readName,
  shipNames,
  systemNames,
} from './names.ts';
import type { Verb } from './verb.ts';
import { plain, type Named, type Words } from './words.ts';

function burning(
  usage: string,
  does: string,
  read: (ship: Ship, words: Words, sheet: OrderSheet) => Hex,
): Verb & { readonly gives: 'burn' } {
  return ordering('burn', usage, does, (words, sheet) => ({
    burn: read(shipOf(sheet), words, sheet),
  }));
}

/** Reads the battery with which the ship in hand is to give an order of this type. */
function battery(words: Words, sheet: OrderSheet, type: 'fire' | 'interrupt' | 'demand'): string {
  const options = optionsFor(sheet, type);
  return readName(words, {
    what: 'battery',
    known: systemNames(shipOf(sheet).batteries),
    isLegal: (id) => options.some((order) => order.battery === id),
  });
}

/** Reads the names after `with`, if the line has that word. */
function chosenParty(words: Words, sheet: OrderSheet): { who?: string[] } {
  if (words.maybe(plain(['with']), 'whole') === undefined) return {};
  const hands = plain(complementOf(shipOf(sheet), sheet.view.rules).map(({ name }) => name));
  const who = [words.one('person', hands)];
  while (!words.isDone)
    if (!words.maybe(plain(['and']), 'whole')) who.push(words.one('person', hands));
  return { who };
}

function body(words: Words, { view }: OrderSheet): Body {
  const at = words.maybeHex();
  return at ? { at, vector: ZERO } : reckon(view, words.one('contact', contactNames(view)));
}

/** Reads a target. With no name, the only enemy is meant: not a flight, a friend, or a ship that has yielded. */
export function target(
  words: Words,
  { view }: OrderSheet,
  next: readonly Named<string>[] = [],
): Target {
  const contacts = contactNames(view);
  const flights = flightNames(view.flights.filter(({ control }) => !control));
  if (!words.isDoneOrAt(next)) return words.one<Target>('target', [...contacts, ...flights]);
  const foes = contacts.filter(({ value }) => isFairGame(view, value));
  if (foes.length === 0 && contacts.length > 0)
    throw new InputError(
      'every contact has yielded or is no enemy; to aim at one all the same, name it',
    );
  return words.one('target', foes, next);
}

const MANNERS = plain(['pinpoint', 'plain']);
const LOCATIONS = plain(locationSchema.options);

function shot(type: ShotOrder['type'], gun: string, words: Words, sheet: OrderSheet): ShotOrder {
  const { order } = bestShot(
    sheet.view,
    sheet.unit,
    gun,
    target(words, sheet, [...MANNERS, ...LOCATIONS]).id,
    type,
    allOrders(sheet),
  );
  const manner = words.maybe(MANNERS);
  const location = words.maybe(LOCATIONS);
  return {
    ...order,
    ...(manner && { pinpoint: manner === 'pinpoint' }),
    ...(location && { location }),
  };
}

/** These can be given in more than one phase. */
export const ANY_PHASE_VERBS = [
  ordering(
    'abort',
    'abort [FLIGHT]',
    'destroy one of your flights, with movement or with fire',
    (words, sheet) => ({ flight: readFlight(words, sheet, 'abort') }),
  ),
  ordering(
    'switchActiveSensor',
    'sensor [on|off]',
    'switch the active sensor, from this turn on',
    (words) => ({ on: words.switch() }),
  ),
  ordering(
    'lock',
    'lock [CONTACT]',
    'lock this contact first, or with no name the best',
    (words, sheet) => ({
      targets: words.isDone ? [] : [words.one('contact', contactNames(sheet.view)).id],
    }),
  ),
  ordering('repair', 'repair SYSTEM', 'have damage control try this first', (words, sheet) => {
    const options = optionsFor(sheet, 'repair');
    const system = readName(words, {
      what: 'system',
      known: systemNames(shipOf(sheet).systems),
      isLegal: (id) => options.some((order) => order.system === id),
    });
    return { system };
  }),
];

export const MOVEMENT_VERBS = [
  burning(
    'burn Q R',
    'add this to the vector: 1 0 is east, 0 1 south-east, 1 -1 north-east',
    (_, words) => words.hex('the burn'),
  ),
  burning('coast', 'make no burn', () => ZERO),
  burning('intercept [CONTACT | Q R]', 'burn to reach it soonest', (ship, words, sheet) =>
    intercept(ship, body(words, sheet)),
  ),
  burning('match [CONTACT]', 'burn to match its vector', (ship, words, sheet) =>
    matchVectors(ship, body(words, sheet)),
  ),
  burning(
    'range HEXES [CONTACT | Q R]',
    'burn to come to rest at that range from it',
    (ship, words, sheet) => {
      const range = Math.abs(words.number('the range'));
      return holdRange(ship, body(words, sheet), range);
    },
  ),
  burning(
    'jink [HEXES] [CONTACT]',
    "burn across its line of fire, as hard as the pilot's skill allows, and hold that range",
    (ship, words, sheet) => {
      const range = Math.abs(words.maybeNumber() ?? sheet.course.range);
      const enemy = reckon(sheet.view, words.one('contact', contactNames(sheet.view)));
      return jinkAt(ship, enemy, range, steadyThrust(ship, sheet.view.rules));
    },
  ),
  burning('flee', 'burn away from every enemy', (ship, _, { view }) => {
    const threats = enemies(view).map((each) => reckon(view, each));
    return flee(ship, threats);
  }),
  ordering('runDark', 'dark [on|off]', 'run dark, with no burn or fire', (words) => ({
    dark: words.switch(),
  })),
  ordering(
    'assignComputer',
    'computer JOB',
    'give a last spare computer to gunnery or sensors',
    (words) => ({ job: words.one('job', plain(computerJobSchema.options)) }),
  ),
  ordering(
    'interrupt',
    'interrupt BATTERY [TARGET]',
    'fire in passing; it takes the same extras as fire',
    (words, sheet) => shot('interrupt', battery(words, sheet, 'interrupt'), words, sheet),
  ),
  drafting('interrupt', 'snap [TARGET]', 'fire every beam in passing', (words, sheet) =>
    aimAll(sheet.view, sheet.draft, shipOf(sheet), target(words, sheet).id, 'interrupt'),
  ),
  ordering(
    'guide',
    'guide FLIGHT [CONTACT]',
    'spend a shot on steering a flight',
    (words, sheet) => {
      const flight = readFlight(words, sheet, 'guide');
      return { flight, target: target(words, sheet).id };
    },
  ),
  ordering('offerClose', 'close [CONTACT]', 'offer Close range', (words, sheet) => ({
    target: readContact(words, sheet, 'offerClose'),
  })),
  ordering('hail', 'hail CONTACT TEXT', 'say something to it', (words, sheet) => ({
    target: readContact(words, sheet, 'hail'),
    text: words.text('something to say'),
  })),
  ordering(
    'demand',
    'demand [CONTACT] [BATTERY]',
    'demand its surrender, with a warning shot if you name a beam',
    (words, sheet) => ({
      target: readContact(words, sheet, 'demand'),
      ...(!words.isDone && { battery: battery(words, sheet, 'demand') }),
    }),
  ),
  ordering('heaveTo', 'heave to [on|off]', 'cut the drive, and let others dock', (words) => ({
    on: words.switch(),
  })),
  ordering(
    'board',
    'board [CONTACT] [with NAME…]',
    'send the boarding party to a ship that it is docked or docking with',
    (words, sheet) => ({
      target: readContact(words, sheet, 'board'),
      ...chosenParty(words, sheet),
    }),
  ),
  ordering(
    'inspect',
    'inspect [CONTACT] [with NAME…]',
    'tell a ship to heave to; once it has and is docked, send a party aboard in peace',
    (words, sheet) => ({
      target: readContact(words, sheet, 'inspect'),
      ...chosenParty(words, sheet),
    }),
  ),
  ordering(
    'dock',
    'dock [SHIP]',
    'dock, if the move ends in its hex and on its vector',
    (words, sheet) => {
      const options = optionsFor(sheet, 'dock');
      const other = readName(words, {
        what: 'ship',
        known: shipNames(sheet.view).filter(({ value }) => value.id !== sheet.unit),
        isLegal: ({ id }) => options.some((order) => order.target === id),
      });
      return { target: other.id };
    },
  ),
  ordering(
    'launch',
    'launch CRAFT [party] [with NAME…]',
    'launch a carried craft, perhaps with the boarding party; it docks to come back',
    (words, sheet) => {
      const aboard = stowedIn(sheet.view.units, shipOf(sheet));
      const choices = aboard.map(({ id, name }) => ({
        names: [name, name.replace(`${shipOf(sheet).name} `, '')],
        value: id,
      }));
      const options = optionsFor(sheet, 'launch');
      const craft = readName(words, {
        what: 'craft aboard',
        known: choices,
        isLegal: (id) => options.some((order) => order.craft === id),
      });
      const isUsualParty = words.maybe(plain(['party'])) !== undefined;
      const chosen = chosenParty(words, sheet);
      return { craft, ...((isUsualParty || chosen.who) && { party: true }), ...chosen };
    },
  ),
  ...SWITCH_TYPES.map((type) =>
    ordering(type, SWITCHES[type].verb, SWITCHES[type].does, () => ({})),
  ),
];

export const FIRE_VERBS = [
  drafting(
    'fire',
    'fire [BATTERY] [TARGET]',
    'aim every battery, or one; after one, add pinpoint, plain or a location',
    (words, sheet) => {
      const one = words.maybe(systemNames(shipOf(sheet).batteries));
      return one === undefined
        ? aimAll(sheet.view, sheet.draft, shipOf(sheet), target(words, sheet).id)
        : amend(sheet.view, sheet.draft, shot('fire', one, words, sheet));
    },
  ),
  drafting(
    'fire',
    'hold [BATTERY]',
    "hold all the ship's fire, or one battery's",
    (words, sheet) => {
      const all = words.isDone || words.maybe(plain(['fire'])) !== undefined;
      const one = all ? undefined : battery(words, sheet, 'fire');
      return sheet.draft.filter(
        (order) =>
          !(order.unit === sheet.unit && 'battery' in order && (all || order.battery === one)),
      );
    },
  ),
];
