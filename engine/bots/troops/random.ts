import type { Die } from '../../dice/dice.ts';
import { around } from '../../hex/offset.ts';
import { postureSchema, type Figure } from '../../model/figure.ts';
import { jobSchema } from '../../model/map.ts';
import { isHostile } from '../../model/stance.ts';
import { byId } from '../../model/state.ts';
import type { View } from '../../model/view.ts';
import { canAct, surfaceRefusal } from '../../orders/legality.ts';
import type { Order } from '../../orders/orders.ts';
import { COMPONENT } from '../../surface/aim.ts';
import { tricksWithin } from '../../surface/psionics/aim.ts';
import { paceOf, routesFrom } from '../../surface/routes.ts';

/** One order in this many is of a rarer kind. */
const ORDERS_A_WHIM = 4;
const TRIES = 6;

/** Each figure, and each ship in orbit, takes the first of a few orders at random that is legal. None gives up the fight. */
export function randomRound(view: View, die: Die): Order[] {
  const orders: Order[] = [];
  const targets = view.sightings
    .filter(({ side, trail }) => trail === 'seen' && isHostile(view, side))
    .map(({ id }) => id);
  const attacks = (
    unit: string,
    weapons: readonly { readonly id: string }[],
    at: readonly string[],
  ): Order[] =>
    weapons.flatMap(({ id: weapon }) =>
      at.map((target): Order => ({ type: 'attack', unit, weapon, target })),
    );
  const orderOneOf = (choices: readonly Order[]): void => {
    const tried = Array.from(
      { length: choices.length > 0 ? TRIES : 0 },
      () => choices[die(choices.length) - 1],
    );
    const order = tried.find((each) => each && surfaceRefusal(view, each, orders) === undefined);
    if (order) orders.push(order);
  };
  for (const figure of view.figures.filter((each) => canAct(view, each))) {
    const { id: unit, arms } = figure;
    const whim = die(ORDERS_A_WHIM) === 1;
    if (view.phase === 'move') orderOneOf(whim ? seats(view, unit) : moves(view, figure));
    else
      orderOneOf(
        whim
          ? [
              ...jobs(figure),
              ...tricks(view, figure, targets),
              ...attacks(unit, arms, [COMPONENT]),
              { type: 'parry', unit },
            ]
          : attacks(unit, arms, targets),
      );
  }
  for (const { id, batteries } of view.phase === 'attack' ? view.units : [])
    orderOneOf(attacks(id, batteries, targets));
  return orders;
}

function moves(view: View, figure: Figure): Order[] {
  const map = byId(view.maps, figure.map);
  return routesFrom(map, figure, paceOf(figure, map, view.rules).most).flatMap(({ to }) =>
    postureSchema.options.map((posture): Order => ({
      type: 'move',
      unit: figure.id,
      to,
      posture,
    })),
  );
}

function tricks({ rules }: View, figure: Figure, targets: readonly string[]): Order[] {
  const within = figure.kind === 'person' ? tricksWithin(figure.design, rules) : [];
  return within.flatMap((trick) =>
    [[], [...targets]].map((named): Order => ({
      type: 'trick',
      unit: figure.id,
      trick,
      targets: named,
      willpower: named.length > 1,
    })),
  );
}

function seats({ figures }: View, unit: string): Order[] {
  const vehicles = figures.filter(({ kind }) => kind === 'vehicle');
  return [
    { type: 'dismount', unit },
    ...vehicles.map(({ id }): Order => ({ type: 'mount', unit, vehicle: id })),
  ];
}

function jobs({ id: unit, at }: Figure): Order[] {
  return [at, ...around(at)].flatMap((place) =>
    jobSchema.options.map((job): Order => ({ type: 'work', unit, job, at: place })),
  );
}
