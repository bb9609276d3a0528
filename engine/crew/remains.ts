// What one side has after a battle: those who fought it, and those who sat it out.

import { partition, pick } from 'es-toolkit';
import type { Placement } from '../model/new-ship.ts';
import type { Wear } from '../model/wear.ts';
import { ORDINARY_CREW } from '../model/design.ts';
import type { Landed, Vehicle } from '../model/figure.ts';
import type { FigurePlacement } from '../model/new-figure.ts';
import type { Ship } from '../model/ship.ts';
import { byId } from '../model/state.ts';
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
import type { Rules } from '../tables/rules.ts';
import { memberKey } from './deeds.ts';
import { rest, type Respite, type Written } from './respite.ts';
import { isKept, rollCallOf, reserveId, type Survivor } from './survivors.ts';
import { wearOfFigure, wearOfShip, writtenWear } from './wear.ts';

export interface Craft {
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

/** A ship with those aboard it written in. Its `design` lists no people, even if it has `people`. */
function manned(
  id: string,
  { name, crew, design, people }: Pick<ReserveShip, 'name' | 'crew' | 'design' | 'people'>,
  wear: Partial<Wear>,
  all: readonly Rested[],
): Unit {
  const aboard = (key: 'station' | 'post'): Written[] =>
    all
      .filter(({ berth }) => berth?.ship === id && key in berth.place)
      .map(({ written }) => written);
  const members = aboard('station');
  return {
    name,
    wear,
    crew: { ...crew, ...(members.length > 0 && { members }) },
    design: people ? { ...design, people: aboard('post') } : design,
  };
}

function unitOf(
  ship: Ship | Landed,
  wear: Partial<Wear>,
  rested: readonly Rested[],
  rules: Rules,
): Unit {
  const { people, ...whole } = ship.design;
  const isPrize = 'captor' in ship && ship.captor !== null;
  const company = isPrize ? { crew: ORDINARY_CREW } : { crew: ship.crew, people };
  return manned(
    ship.id,
    { name: ship.name, design: writtenWhole(whole, rules), ...company },
    wear,
    rested,
  );
}

/** After a battle, a craft goes back into its carrier, if the two are in the same hands. */
function goesAboard(craft: Ship, units: readonly Ship[]): boolean {
  const carrier = craft.carried && byId(units, craft.carried.by);
  return carrier !== null && isKept(craft) && isKept(carrier) && craft.captor === carrier.captor;
}

/** A named gunner who died leaves a gun unmanned. A prize's are replaced with the rest of its crew. */
function namedGunners({ id, members, captor }: Ship, living: readonly Survivor[]): number {
  const isLeft = (name: string): boolean => living.some(({ key }) => key === memberKey(id, name));
  return count(
    members,
    ({ name, station }) => station === 'gunner' && (captor !== null || isLeft(name)),
  );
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
  for (const { name } of own.filter((ship) => ship.carried && !isKept(ship)))
    news.push(`${name} is lost.`);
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
  const fromSpace = (ship: Ship): Unit => {
    const placed = beginnings.placements.get(ship.id);
    const wear = wearOfShip(ship, placed, namedGunners(ship, living), days, rules);
    const unit = unitOf(ship, wear, rested, rules);
    const craft = state.units
      .filter((each) => each.carried?.by === ship.id && goesAboard(each, state.units))
      .map(fromSpace)
      .map((each) => pick(each, ['name', 'wear', 'design']));
    return craft.length > 0 ? { ...unit, design: { ...unit.design, craft } } : unit;
  };
  const afloat = state.units.filter((ship) => isKept(ship) && !goesAboard(ship, state.units));
  const kept = craft.filter(isKept);
  const prizes = afloat.filter(({ captor }) => captor === id).map(fromSpace);
  const units = [
    ...reserves.flatMap(({ id: side, units: idle }) =>
      idle.map((ship) => manned(reserveId(side, ship), ship, wearAtRest(ship, days), rested)),
    ),
    ...afloat.filter(({ side, captor }) => side === id && captor === null).map(fromSpace),
    ...kept
      .filter((figure) => figure.kind === 'landed')
      .map((ship) => unitOf(ship, wearOf(ship), rested, rules)),
    ...prizes,
  ];
  const vehicles = [
    ...reserves
      .flatMap((reserve) => reserve.vehicles)
      .map((each) => ({ name: each.name, wear: wearAtRest(each, days), design: each.design })),
    ...kept
      .filter((figure) => figure.kind === 'vehicle')
      .map((each) => ({ name: each.name, wear: wearOf(each), design: each.design })),
  ];
  // Those who were already ashore keep their names.
  const isNew = ({ key }: Survivor): boolean => !key.startsWith(`${id} in reserve`);
  const [aboard, afoot] = partition(rested, ({ berth }) => berth !== undefined);
  const ashore = sortedBy(afoot, (each) => [Number(isNew(each))]);
  const spokenFor = [
    ...dead,
    ...reserves.flatMap((reserve) =>
      reserve.lost.filter((name) => hasLost(reserve, name, 'person')),
    ),
    ...aboard.map(({ name }) => name),
  ];
  const tell = (was: string, now: string): unknown =>
    news.push(`As its side already has that name, the other ${was} is now called ${now}.`);
  const side = {
    id,
    sandCost: (deeds.canisters.get(id) ?? 0) * rules.crew.canisterCost,
    ...losses,
    units: namedApart(units, tell, (unit) => (prizes.includes(unit) ? losses.lost : [])),
    ...(vehicles.length > 0 && { vehicles: namedApart(vehicles, tell) }),
    people: namedApart(ashore, tell, (each) =>
      isNew(each) && !isNameless(each) ? spokenFor : [],
    ).map(({ name, written }) => ({ ...written, name })),
  };
  return { side, news };
}
