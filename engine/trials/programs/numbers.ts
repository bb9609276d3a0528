// A movement phase as numbers, for a program that learns. Each ship has the inputs that the learned
// captain reads, and four decisions, each with a fixed list of options and a mask of those that are open.

import { round } from 'es-toolkit';
import { ahead, equal, InputError, must, quote, subtract, type Hex } from '#engine/base';
import {
  burnIn,
  burnLimit,
  byId,
  isAction,
  ledStationSchema,
  orderRefusal,
  SHIP_RULES,
  type Die,
  type Order,
  type State,
  type View,
} from '#engine/rules';
import { burnsUpTo, captain, pickFocus, standardChooser, type Chooser } from '#engine/bots';
import { withChanges } from './questions.ts';

/** The options of the three stations that act. Option 0 of every decision leaves it to `standard`, so these are numbered from 1. */
const ACTIONS = {
  engineer: ['rest', 'overcharge', 'overload'],
  sensors: ['paint', 'jam', 'listen', 'spoof'],
  captain: ledStationSchema.options,
} as const;

const STATIONS = ['engineer', 'sensors', 'captain'] as const;

type Station = (typeof STATIONS)[number];

/** Inputs are rounded to this many places, which keeps their JSON short. */
const PLACES = 4;

/** The most G that any ship of a battle could burn. */
export function mostThrustIn({ units, rules }: State): number {
  const overload = rules.actions.on
    ? Math.max(0, ...rules.actions.overload.gains.map(({ thrust }) => thrust))
    : 0;
  return Math.max(0, ...units.map(({ design }) => design.thrust)) + overload;
}

/** Each decision's name, and the names of its options. A burn is named as it would be for an enemy in the direction [1, 0]. */
export function decisionsUpTo(mostThrust: number): { name: string; options: string[] }[] {
  const burns = burnsUpTo(mostThrust, [1, 0]).map((burn) => burn.join());
  return [
    { name: 'burn', options: ['standard', ...burns] },
    ...STATIONS.map((name) => ({ name, options: ['standard', ...ACTIONS[name]] })),
  ];
}

/** What a program is told of one ship. */
export interface ShipNumbers {
  readonly inputs: readonly number[];
  /** For each decision, a 1 for each option that is open and a 0 for each that is not. */
  readonly mask: readonly string[];
  /** For each decision, the option that `standard` takes, or 0 if that is not in the list. */
  readonly advice: readonly number[];
}

/** An option is an order, or null for giving none, or undefined if it is not open. */
type Option = Order | null | undefined;

interface ShipTurn extends ShipNumbers {
  readonly burns: readonly Hex[];
  readonly actions: readonly (readonly Option[])[];
}

/** One side's movement phase. It holds the side's view, and so is good only until the next step. */
export class NumberedTurn {
  readonly #view: View;
  readonly #usual: readonly Order[];
  readonly #ships = new Map<string, ShipTurn>();

  constructor(view: View, die: Die, mostThrust: number) {
    const scorer = standardChooser();
    const inputsOf = new Map<string, readonly number[]>();
    const listener: Chooser = {
      consider(unit, inputs) {
        inputsOf.set(unit, inputs);
        scorer.consider(unit, inputs);
      },
      choose: (decision, options) => scorer.choose(decision, options),
      guess: (decision, options, guessing) => scorer.guess(decision, options, guessing),
    };
    this.#view = view;
    this.#usual = captain(listener)(view, die);
    const enemy = inputsOf.size > 0 ? pickFocus(view, scorer) : undefined;
    if (!enemy) return;
    for (const [unit, inputs] of inputsOf) {
      const ship = byId(view.units, unit);
      const line = subtract(ahead(enemy), ahead(ship));
      const burns = burnsUpTo(Math.min(mostThrust, burnLimit(ship)), line);
      const usualBurn = burnIn(this.#usual, unit);
      const actions = STATIONS.map((station) => this.#optionsOf(unit, station, enemy.id));
      const burnMask = '1'.repeat(1 + burns.length);
      this.#ships.set(unit, {
        inputs: inputs.map((input) => round(input, PLACES)),
        burns,
        actions,
        mask: [
          burnMask.padEnd(1 + burnsUpTo(mostThrust, line).length, '0'),
          ...actions.map((options) => `1${options.map(markOf).join('')}`),
        ],
        advice: [
          1 + burns.findIndex((burn) => equal(burn, usualBurn)),
          ...STATIONS.map(
            (station, place) => 1 + (actions[place] ?? []).indexOf(this.#actionOf(unit, station)),
          ),
        ],
      });
    }
  }

  /** The ships that have something to choose, under their ids. One with no enemy in contact is flown by `standard`. */
  get ships(): Record<string, ShipNumbers> {
    return Object.fromEntries(
      [...this.#ships].map(([unit, { inputs, mask, advice }]) => [unit, { inputs, mask, advice }]),
    );
  }

  get units(): string[] {
    return [...this.#ships.keys()];
  }

  /** The side's orders: `standard`'s, but for the options that are chosen for its ships. */
  ordersFor(choices: Readonly<Record<string, readonly number[]>>): readonly Order[] {
    let orders = this.#usual;
    for (const [unit, chosen] of Object.entries(choices)) {
      const ship = this.#ships.get(unit);
      if (!ship) continue;
      for (const [decision, option] of chosen.entries()) {
        if (ship.mask[decision]?.[option] !== '1')
          throw new InputError(
            `option ${option} of decision ${decision} is not open to ${quote(unit)}`,
          );
        if (option === 0 || option === ship.advice[decision]) continue;
        const order = orderAt(unit, ship, decision, option);
        // Only an engineer can choose to give no order.
        orders = order
          ? withChanges(this.#view, orders, [order])
          : orders.filter((each) => each !== this.#actionOf(unit, 'engineer'));
      }
    }
    return orders;
  }

  #actionOf(unit: string, station: Station): Order | null {
    const isOwn = (order: Order): boolean =>
      order.unit === unit && isAction(order) && SHIP_RULES.get(order.type)?.station === station;
    return this.#usual.find(isOwn) ?? null;
  }

  /** An action is aimed where `standard` aims it, or else at the side's chosen enemy, or at the first flight that it can reach. */
  #optionsOf(unit: string, station: Station, target: string): Option[] {
    const view = this.#view;
    const usual = this.#actionOf(unit, station);
    const legal = (...orders: Order[]): Option =>
      orders.find((order) => orderRefusal(view, order, []) === undefined);
    return ACTIONS[station].map((name): Option => {
      if (!view.rules.actions.on) return undefined;
      if (name === 'rest') return null;
      if (usual && (usual.type === 'lead' ? usual.station : usual.type) === name) return usual;
      switch (name) {
        case 'overcharge':
        case 'overload':
        case 'listen':
          return legal({ type: name, unit });
        case 'paint':
        case 'jam':
          return legal({ type: name, unit, target });
        case 'spoof':
          return legal(...view.flights.map(({ id }) => ({ type: name, unit, flight: id })));
        case 'gunner':
        case 'pilot':
        case 'sensors':
        case 'engineer':
          return legal({ type: 'lead', unit, station: name });
      }
    });
  }
}

function markOf(option: Option): string {
  return option === undefined ? '0' : '1';
}

function orderAt(unit: string, ship: ShipTurn, decision: number, option: number): Option {
  if (decision > 0) return ship.actions[decision - 1]?.[option - 1];
  const [q, r] = must(ship.burns[option - 1], 'burn');
  return { type: 'burn', unit, burn: [q, r] };
}
