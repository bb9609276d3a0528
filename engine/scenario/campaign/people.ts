import { omit } from 'es-toolkit';
import { unitId, type Placement } from '../../model/new-ship.ts';
import type { FigurePlacement } from '../../model/new-figure.ts';
import { must } from '../../errors.ts';
import { sortedBy } from '../../lists.ts';
import { fold, match, mistyped, quote } from '../../names.ts';
import type { Rules } from '../../tables/rules.ts';
import { spelt, speltVehicle } from '../characters.ts';
import type { SideFile } from '../files.ts';
import type { Setting } from '../figures.ts';
import type { Roster } from '../roster.ts';
import { vehicleWear } from '../wear.ts';
import {
  hasLost,
  isNameless,
  regunned,
  type Reserve,
  type ReserveShip,
  type Somebody,
} from './reserves.ts';
import { allLost, inOrderOfClaim, Sequel } from './sequel.ts';
import type { Fielded } from './ships.ts';

// A character is the same person wherever a scenario puts them: at a station, among a ship's people, or on the ground.

function aboard({ members, people = [] }: ReserveShip): Somebody[] {
  return [...members, ...people];
}

/** One side's part in that. */
class Casting {
  readonly #sequel: Sequel;
  readonly #side: string;
  readonly #fielded: Fielded;
  readonly #rules: Rules;
  readonly #posted = new Set<string>();
  /** Where the scenario puts those whom their ship brings anyway. */
  readonly #places = new Map<Somebody, object>();

  constructor(sequel: Sequel, side: string, fielded: Fielded, rules: Rules) {
    this.#sequel = sequel;
    this.#side = side;
    this.#fielded = fielded;
    this.#rules = rules;
  }

  /** Of namesakes, one who has no ship in this battle is taken first. */
  readonly #everybody = ({ people, units }: Reserve): Somebody[] => [
    ...people,
    ...sortedBy(units, (ship) => [Number(this.#sequel.isTaken(ship))]).flatMap(aboard),
  ];

  /** A character of the campaign, with its kit under this battle's tables. */
  #equipped<T extends Somebody>(entry: T, { name, design }: Somebody): T {
    return { ...entry, design: spelt(design, this.#rules, this.#sequel.locateIn(name)) };
  }

  /** Whoever the scenario means by an entry, or nobody if they are dead. */
  recall<T extends Somebody>(entry: T): T[] {
    const [sequel, side, { name }] = [this.#sequel, this.#side, entry];
    const found = sequel.take(side, name, 'person', this.#everybody);
    if (found === 'lost') return [];
    if (!found && this.#posted.has(fold(name)))
      throw sequel.refuse(
        `${quote(name)} is in two places; a character of the aftermath can serve in only one`,
      );
    if (found) this.#posted.add(fold(name));
    else this.#noteNewcomer(name);
    return [found ? this.#equipped(entry, found) : entry];
  }

  /** The same for an entry that is called only after its look. */
  recallStock<T extends Somebody>(entry: T): T {
    const found = this.#sequel.takeOwn(this.#side, entry.name, ({ people }) => people);
    return found ? this.#equipped(entry, found) : entry;
  }

  #noteNewcomer(name: string): void {
    const [sequel, side] = [this.#sequel, this.#side];
    if (sequel.ownOf(side).length === 0) return;
    const namesIn = (reserve: Reserve): string[] => [
      ...this.#everybody(reserve).map((each) => each.name),
      ...reserve.lost,
    ];
    const meant = /\d$/.test(name) ? undefined : mistyped(name, sequel.within(side, namesIn));
    if (meant)
      sequel.warn(
        `the aftermath has nobody called ${quote(name)}, so this is somebody new; did you mean ${quote(meant)}?`,
      );
    else if (match(name, sequel.anywhere(namesIn)))
      sequel.warn(
        `the aftermath has ${quote(name)} on another side, so this one, of ${quote(side)}, is somebody else`,
      );
  }

  /** Those that the scenario lists for a ship, less any that the ship brings with it anyway. */
  signedOn<T extends Somebody>(ship: string, listed: readonly T[]): T[] {
    const earlier = this.#fielded.get(unitId(this.#side, ship));
    return listed.flatMap((entry) => {
      if (!earlier) return isNameless(entry) ? [entry] : this.recall(entry);
      const brought = aboard(earlier).find(({ name }) => fold(name) === fold(entry.name));
      if (brought && 'station' in entry && 'station' in brought)
        this.#places.set(brought, { station: entry.station });
      if (brought && 'post' in entry && 'post' in brought)
        this.#places.set(brought, { post: entry.post });
      const isDead = this.#sequel
        .within(this.#side, (reserve) => [hasLost(reserve, entry.name, 'person')])
        .includes(true);
      if (brought || isDead) return [];
      return isNameless(entry) ? [entry] : this.recall(entry);
    });
  }

  /** A ship with those that it brings, unless they serve elsewhere, ahead of those who have signed on. */
  manned<T extends Manned>(ship: T): T {
    const earlier = this.#fielded.get(unitId(this.#side, ship.name));
    if (!earlier) return ship;
    const staying = <Hand extends Somebody>(all: readonly Hand[]): Hand[] =>
      all
        .filter((each) => !this.#sequel.isTaken(each))
        .map((each) => this.#equipped({ ...each, ...this.#places.get(each) }, each));
    const members = [...staying(earlier.members), ...(ship.members ?? [])];
    return {
      ...ship,
      members: members.length > 0 ? members : undefined,
      wear: regunned({ members: earlier.members, wear: ship.wear }, members),
      design: earlier.people ? { ...ship.design, people: staying(earlier.people) } : ship.design,
    };
  }
}

type Manned = Pick<Placement, 'name' | 'design' | 'members' | 'wear'>;

/** The names that a side's file gives to people and vehicles on the ground. Any other that is lost is replaced. */
function isNamedIn(entries: SideFile['people' | 'vehicles'], name: string): boolean {
  const stem = name.replace(/ \d+$/, '');
  return entries.some((entry) => entry.name === name || entry.name === stem);
}

function recalledVehicle(
  sequel: Sequel,
  side: string,
  placement: FigurePlacement & { kind: 'vehicle' },
  isNamed: boolean,
  setting: Setting,
): FigurePlacement[] {
  const vehiclesOf = ({ vehicles }: Reserve): Reserve['vehicles'] => vehicles;
  const found = isNamed
    ? sequel.take(side, placement.name, 'vehicle', vehiclesOf)
    : sequel.takeOwn(side, placement.name, vehiclesOf);
  if (!found) return [placement];
  if (found === 'lost') return [];
  const locate = sequel.locateIn(found.name);
  const design = speltVehicle(found.design, setting.rules, locate);
  const wear = found.wear && vehicleWear(found.wear, design, setting, locate);
  return [{ ...placement, design, wear }];
}

/** Sides with their people and vehicles as the campaign left them, and without the dead. */
export function withPeople(
  sequel: Sequel,
  fielded: Fielded,
  files: readonly SideFile[],
  rosters: readonly Roster[],
  setting: Setting,
): Roster[] {
  const sides = [...rosters];
  const ids = rosters.map(({ id }) => id);
  const castings = ids.map((id) => new Casting(sequel, id, fielded, setting.rules));
  for (const [index, id] of inOrderOfClaim(sequel, ids)) {
    const file = must(files[index], id);
    const side = must(rosters[index], id);
    const casting = must(castings[index], id);
    const signOn = <T extends Manned>(ship: T): T => {
      const { name, members, design } = ship;
      return {
        ...ship,
        ...(members && { members: casting.signedOn(name, members) }),
        ...(design.people && {
          design: { ...design, people: casting.signedOn(name, design.people) },
        }),
      };
    };
    const units = side.units.map(signOn);
    const figures = side.figures?.flatMap((placement): FigurePlacement[] => {
      if (placement.kind === 'landed') return [signOn(placement)];
      const isNamed = isNamedIn(
        placement.kind === 'vehicle' ? file.vehicles : file.people,
        placement.name,
      );
      if (placement.kind === 'vehicle')
        return recalledVehicle(sequel, id, placement, isNamed, setting);
      return isNamed ? casting.recall(placement) : [casting.recallStock(placement)];
    });
    if (units.length === 0 && figures?.every(({ kind }) => kind === 'vehicle'))
      throw allLost(sequel, file.name ?? id);
    sides[index] = {
      ...side,
      units,
      ...(figures && { figures: figures.map((each) => afoot(each, figures)) }),
    };
  }
  return sides.map((side, index) => {
    const casting = must(castings[index], 'side');
    const figures = side.figures?.map((each) =>
      each.kind === 'landed' ? casting.manned(each) : each,
    );
    const units = side.units.map((ship) => casting.manned(ship));
    return { ...side, units, ...(figures && { figures }) };
  });
}

/** Whoever was to start in a vehicle that is lost stands where it would have. */
function afoot(placement: FigurePlacement, all: readonly FigurePlacement[]): FigurePlacement {
  if (placement.kind !== 'person' || placement.riding === undefined) return placement;
  return all.some(({ name }) => name === placement.riding)
    ? placement
    : omit(placement, ['riding']);
}
