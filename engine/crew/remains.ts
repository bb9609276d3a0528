// What one side has after a battle: those who fought it, and those who sat it out.

import type { Placement, Wear } from '../model/new-ship.ts';
import { ORDINARY_CREW, type Crew } from '../model/design.ts';
import type { Landed, Vehicle } from '../model/figure.ts';
import type { FigurePlacement } from '../model/new-figure.ts';
import type { Ship } from '../model/ship.ts';
import { count, groupBy, sortedBy } from '../lists.ts';
import { namedApart } from '../names.ts';
import {
  hasLost,
  isNameless,
  type LostKind,
  type Reserve,
  type ReserveShip,
} from '../scenario/campaign/reserves.ts';
import { writtenWhole } from '../scenario/write.ts';
import { memberKey } from './deeds.ts';
import { rest, type Respite, type Written } from './respite.ts';
import { isKept, rollCallOf, reserveId, type Survivor } from './survivors.ts';
import { wearOfFigure, wearOfShip, writtenWear } from './wear.ts';

interface Craft {
  readonly name: string;
  readonly wear: Partial<Wear>;
  readonly design: Written;
}

/** One side, as an aftermath's file has it. */
export interface Remains {
  readonly id: string;
  readonly sandCost: number;
  readonly lost: readonly string[];
  readonly was?: Readonly<Record<string, LostKind>>;
  readonly units: readonly (Craft & { readonly crew: Written })[];
  readonly vehicles?: readonly Craft[];
  readonly people: readonly Written[];
}

/** How each ship and figure of a battle began it, under its id. */
export interface Beginnings {
  readonly placements: ReadonlyMap<string, Placement>;
  readonly figurePlacements: ReadonlyMap<string, FigurePlacement>;
}

type Rested = Survivor & { readonly written: Written };
type Unit = Remains['units'][number];

/** A ship's crew and design, with those aboard it written in. */
function manned(
  id: string,
  crew: Crew,
  design: Written,
  hasPeople: boolean,
  all: readonly Rested[],
): Pick<Unit, 'crew' | 'design'> {
  const aboard = (key: 'station' | 'post'): Written[] =>
    all
      .filter(({ berth }) => berth?.ship === id && key in berth.place)
      .map(({ written }) => written);
  const members = aboard('station');
  return {
    crew: { ...crew, ...(members.length > 0 && { members }) },
    design: hasPeople ? { ...design, people: aboard('post') } : design,
  };
}

function unitOf(
  ship: Ship,
  rested: readonly Rested[],
  { placements }: Beginnings,
  { state: { rules }, days }: Respite,
): Unit {
  const isPrize = ship.captor !== null;
  // A named gunner who died leaves a gun unmanned. A prize's are replaced with the rest of its crew.
  const gunners = count(
    ship.members,
    ({ name, station }) =>
      station === 'gunner' &&
      (isPrize || rested.some(({ key }) => key === memberKey(ship.id, name))),
  );
  const { people, ...design } = ship.design;
  return {
    name: ship.name,
    wear: wearOfShip(ship, placements.get(ship.id), gunners, days, rules),
    ...manned(
      ship.id,
      isPrize ? ORDINARY_CREW : ship.crew,
      writtenWhole(design, rules),
      !isPrize && people !== undefined,
      rested,
    ),
  };
}

/** The wear of a craft that has had nothing to do but damage control. */
function wearAtRest(
  { wear, patched: damage }: Pick<ReserveShip, 'wear' | 'patched'>,
  days: number,
): Partial<Wear> {
  return writtenWear(days > 0 && damage ? { ...wear, damage } : wear);
}

/** Each name once. One that has stood for two kinds of thing is not said to be either. */
function lossesOf(
  losses: readonly (readonly [name: string, kind: LostKind | undefined])[],
): Pick<Remains, 'lost' | 'was'> {
  const byName = groupBy(losses, ([name]) => name);
  const was = [...byName].flatMap(([name, alike]) => {
    const [kind, other] = new Set(alike.map(([, each]) => each));
    return kind && !other && alike.every(([, each]) => each) ? [[name, kind] as const] : [];
  });
  return { lost: [...byName.keys()], ...(was.length > 0 && { was: Object.fromEntries(was) }) };
}

export function remainsOf(
  id: string,
  reserves: readonly Reserve[],
  beginnings: Beginnings,
  respite: Respite,
): { side: Remains; news: string[] } {
  const { state, days, deeds } = respite;
  const { rules } = state;
  const { living, dead } = rollCallOf(state, id, beginnings.figurePlacements, reserves);
  const rested = living.map((survivor) => ({ ...survivor, ...rest(survivor, living, respite) }));
  const news = [...dead.map((name) => `${name} is dead.`), ...rested.flatMap((each) => each.news)];
  const own = state.units.filter(({ side }) => side === id);
  const craft = state.figures
    .filter((figure) => figure.kind !== 'person')
    .filter(({ side }) => side === id);
  const losses = lossesOf([
    ...reserves.flatMap(({ lost, was }) =>
      lost.map((name) => [name, Object.hasOwn(was, name) ? was[name] : undefined] as const),
    ),
    ...own
      .filter((ship) => !isKept(ship) || ship.captor !== null)
      .map(({ name }) => [name, 'ship'] as const),
    ...craft
      .filter((figure) => !isKept(figure))
      .map(({ name, kind }) => [name, kind === 'landed' ? 'ship' : kind] as const),
    ...dead.map((name) => [name, 'person'] as const),
  ]);
  const wearOf = (figure: Landed | Vehicle): Partial<Wear> => {
    const placement = beginnings.figurePlacements.get(figure.id);
    return placement && placement.kind !== 'person'
      ? wearOfFigure(figure, placement, days, rules)
      : {};
  };
  const prizes = state.units
    .filter((ship) => isKept(ship) && ship.captor === id)
    .map((ship) => unitOf(ship, rested, beginnings, respite));
  const units = [
    ...reserves.flatMap(({ id: side, units: idle }) =>
      idle.map((ship) => {
        const { name, crew, design, people } = ship;
        return {
          name,
          wear: wearAtRest(ship, days),
          ...manned(reserveId(side, ship), crew, design, people !== undefined, rested),
        };
      }),
    ),
    ...own
      .filter((ship) => isKept(ship) && ship.captor === null)
      .map((ship) => unitOf(ship, rested, beginnings, respite)),
    ...craft
      .filter((figure) => figure.kind === 'landed')
      .filter(isKept)
      .map((ship) => {
        const { people, ...design } = ship.design;
        return {
          name: ship.name,
          wear: wearOf(ship),
          ...manned(ship.id, ship.crew, writtenWhole(design, rules), people !== undefined, rested),
        };
      }),
    ...prizes,
  ];
  const vehicles = [
    ...reserves
      .flatMap((reserve) => reserve.vehicles)
      .map((each) => ({ name: each.name, wear: wearAtRest(each, days), design: each.design })),
    ...craft
      .filter((figure) => figure.kind === 'vehicle')
      .filter(isKept)
      .map((each) => ({ name: each.name, wear: wearOf(each), design: each.design })),
  ];
  // Those who were already ashore keep their names.
  const ashore = sortedBy(
    rested.filter(({ berth }) => !berth),
    ({ key }) => [Number(!key.startsWith(`${id} in reserve`))],
  );
  const spokenFor = [
    ...dead,
    ...reserves.flatMap((reserve) =>
      reserve.lost.filter((name) => hasLost(reserve, name, 'person')),
    ),
    ...rested.filter(({ berth }) => berth).map(({ name }) => name),
  ];
  const isNewAshore = (each: Survivor): boolean =>
    !each.key.startsWith(`${id} in reserve`) && !isNameless(each);
  const tell = (was: string, now: string): unknown =>
    news.push(`As its side already has that name, the other ${was} is now called ${now}.`);
  const side = {
    id,
    sandCost: (deeds.canisters.get(id) ?? 0) * rules.crew.canisterCost,
    ...losses,
    units: namedApart(units, tell, (unit) =>
      prizes.some((prize) => prize === unit) ? losses.lost : [],
    ),
    ...(vehicles.length > 0 && { vehicles: namedApart(vehicles, tell) }),
    people: namedApart(ashore, tell, (each) => (isNewAshore(each) ? spokenFor : [])).map(
      ({ name, written }) => ({ ...written, name }),
    ),
  };
  return { side, news };
}
