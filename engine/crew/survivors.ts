import { unitId } from '../model/new-ship.ts';
import { withWill } from '../model/dots.ts';
import { isPerson, type Person } from '../model/figure.ts';
import { conditionOf, digitsOf, healthOf } from '../model/health.ts';
import { GROUND } from '../model/map.ts';
import { signOn } from '../model/member.ts';
import { HANDS, type FigurePlacement } from '../model/new-figure.ts';
import type { Ship, Status } from '../model/ship.ts';
import { byId, type State } from '../model/state.ts';
import { isNameless, type Reserve, type Somebody } from '../scenario/campaign/reserves.ts';
import { characterNow, type Hand } from '../space/complement.ts';
import type { Station } from '../tables/crew.ts';
import type { Character } from '../tables/people.ts';
import { armOf, type Rules } from '../tables/rules.ts';
import { keyOf, memberKey } from './deeds.ts';

type Place = { readonly station: Station } | { readonly post: Hand['post'] };

/** A character who has come through. */
export interface Survivor {
  readonly key: string;
  readonly name: string;
  readonly design: Character;
  /** Its place aboard a ship that its side still has. */
  readonly berth?: { readonly ship: string; readonly place: Place } | undefined;
}

export function isKept({ status }: { readonly status: Status }): boolean {
  return status !== 'destroyed' && status !== 'removed';
}

/** What it carries, with the shots that are left. */
function rearmed({ arms }: Person, rules: Rules): Character['weapons'] {
  return arms.flatMap(({ weapon, loaded, spare, sights }): Character['weapons'] => {
    const { shots, kind } = armOf(rules, weapon);
    const left = (loaded ?? 0) + spare;
    if (weapon === HANDS) return [];
    const isFull = shots === 0 || left === shots * (kind === 'grenade' ? 1 : rules.surface.loads);
    return [
      isFull && !sights
        ? weapon
        : { weapon, ...(!isFull && { shots: left }), ...(sights && { sights }) },
    ];
  });
}

function afterFighting(design: Character, person: Person, rules: Rules): Character {
  const armed = { ...design, weapons: rearmed(person, rules), charges: person.charges };
  return person.will ? withWill(armed, person.will) : armed;
}

type Fate = Survivor & { readonly isDead: boolean };

function asLeft(person: Person, rules: Rules): Character {
  const design = { ...person.design, scores: digitsOf(person.scores), wounds: person.wounds };
  return afterFighting(design, person, rules);
}

/** Those who were aboard a ship or a craft that was destroyed died with it. */
function fatesAboard(
  ship: Pick<Ship, 'id' | 'status' | 'captor' | 'design' | 'members' | 'takenOffBy'>,
  people: ReadonlyMap<string, Person>,
  { rules, units }: State,
): Fate[] {
  const refuge = ship.takenOffBy === null ? ship : byId(units, ship.takenOffBy);
  const boats = units.filter(({ carried, partySent }) => carried?.by === ship.id && !partySent);
  const isLost = (name: string, isAway: boolean): boolean => {
    const boat = boats.find(({ carried }) => carried?.party.includes(name));
    return (boat ?? (isAway ? undefined : refuge))?.status === 'destroyed';
  };
  const isOurs = isKept(ship) && ship.captor === null;
  const fate = (
    name: string,
    design: Character,
    isAway: boolean,
    place: Place,
    person?: Person,
  ): Fate => ({
    key: memberKey(ship.id, name),
    name,
    design,
    isDead:
      conditionOf(healthOf(design)) === 'dead' ||
      person?.condition === 'dead' ||
      isLost(name, isAway),
    berth: isOurs ? { ship: ship.id, place } : undefined,
  });
  const members = ship.members.map((member) => {
    const person = people.get(memberKey(ship.id, member.name));
    const design = person
      ? afterFighting(characterNow(member), person, rules)
      : characterNow(member);
    return fate(member.name, design, member.away, { station: member.station }, person);
  });
  const others = (ship.design.people ?? []).map(({ name, post, design }) => {
    const person = ship.members.some((member) => member.name === name)
      ? undefined
      : people.get(memberKey(ship.id, name));
    const now = person ? asLeft(person, rules) : design;
    // One who was on a deck has had that deck's fate.
    return fate(name, now, person !== undefined, { post }, person);
  });
  return [...members, ...others];
}

/** The id by which a ship that sat the battle out is known here. */
export function reserveId(side: string, { name }: Reserve['units'][number]): string {
  return `${unitId(side, name)} in reserve`;
}

function inReserve({ id: side, units, people }: Reserve): Survivor[] {
  const survivor = (group: string, { name, design }: Somebody, place?: Place): Survivor => ({
    key: memberKey(group, name),
    name,
    design,
    berth: place && { ship: group, place },
  });
  const aboard = units.flatMap((unit) => {
    const ship = reserveId(side, unit);
    return [
      ...unit.members.map((each) => survivor(ship, each, { station: each.station })),
      ...(unit.people ?? []).map((each) => survivor(ship, each, { post: each.post })),
    ];
  });
  return [...aboard, ...people.map((each) => survivor(`${side} in reserve`, each))];
}

/** A side's characters, living and dead, whether or not they fought. A deck's stock spacers and troops are not among them. */
export function rollCallOf(
  state: State,
  side: string,
  figurePlacements: ReadonlyMap<string, FigurePlacement>,
  reserves: readonly Reserve[],
): { living: Survivor[]; dead: string[] } {
  const { rules } = state;
  const figures = state.figures.filter((figure) => figure.side === side);
  const people = new Map(figures.filter(isPerson).map((person) => [keyOf(person), person]));
  const landed = figures.flatMap((figure) => {
    const placement = figurePlacements.get(figure.id);
    if (figure.kind !== 'landed' || placement?.kind !== 'landed') return [];
    return {
      ...figure,
      captor: null,
      takenOffBy: null,
      members: (placement.members ?? []).map(signOn),
    };
  });
  const afoot = [...people.values()]
    .filter((person) => person.berth === null && (person.map === GROUND || !isStock(person, state)))
    .map((person) => ({
      key: person.id,
      name: person.name,
      design: asLeft(person, rules),
      isDead: person.condition === 'dead',
    }));
  const ships = [...state.units.filter((ship) => ship.side === side), ...landed];
  const all = [...ships.flatMap((ship) => fatesAboard(ship, people, state)), ...afoot];
  return {
    living: [...all.filter(({ isDead }) => !isDead), ...reserves.flatMap(inReserve)],
    dead: all.filter(({ isDead }) => isDead).map(({ name }) => name),
  };
}

/** One of a ship's hands, and not somebody whom the referee has brought on to its deck by name. */
function isStock(person: Person, { units }: State): boolean {
  return (
    isNameless(person) ||
    units.some(({ design }) => design.people?.some(({ name }) => name === person.name))
  );
}
