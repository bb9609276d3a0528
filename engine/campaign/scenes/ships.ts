// Puts a campaign's ships and craft in the places that a scenario has for them, and leaves out those
// that were lost. It works on the scenario's file, before any design is read, so that a ship of the
// campaign need be given only by its name.

import { partition } from 'es-toolkit';
import { must, quote } from '#engine/base';
import { ORDINARY_CREW, PLAIN_FIGURES, unitId, type Rules } from '#engine/rules';
import {
  designFileSchema,
  MOST_PROBLEMS,
  splitCrew,
  type CampaignShip,
  type DesignFile,
  type SideFile,
} from '#engine/files';
import { isLaidUp } from '../downtime/as-built.ts';
import { craftOf, shipsOf } from '../roster/holdings.ts';
import { isCalled, type Casting, type Part } from './casting.ts';

type Entry = SideFile['units' | 'landed'][number];
type CraftEntry = NonNullable<DesignFile['craft']>[number];

/** A scenario's sides with the campaign's ships in them. */
export interface WithShips {
  readonly files: SideFile[];
  /** The campaign's craft that are stowed on each side, under the names that their entries have. */
  readonly stowed: ReadonlyMap<Part, ReadonlyMap<string, CampaignShip>>;
}

export function withShips(casting: Casting, given: readonly SideFile[], rules: Rules): WithShips {
  const files = [...given];
  const strangers: [Part, string | undefined][] = [];
  for (const [index, part] of casting.inOrderOfClaim) {
    const file = must(files[index], 'side');
    const ships = shipsFor(casting, part, [...file.units, ...file.landed], rules);
    const filled = <Each extends Entry>(entries: readonly Each[]): Each[] =>
      entries.flatMap((entry) => {
        const ship = ships.get(entry);
        if (ship === undefined) strangers.push([part, entry.name]);
        return ship === undefined
          ? entry
          : ship === 'lost'
            ? []
            : inPlaceOf(casting, part, entry, ship);
      });
    const [units, landed] = [filled(file.units), filled(file.landed)];
    if (
      units.length + landed.length + file.people.length === 0 &&
      file.units.length + file.landed.length > 0
    )
      throw casting.allLost(file.name ?? part.id);
    files[index] = { ...file, id: part.id, units, landed };
  }
  const loaded = withCraftAboard(casting, files);
  for (const [part, name] of strangers) noteNewShip(casting, part, name);
  return loaded;
}

/** The ship for each entry. One that the campaign does not know has none, unless the party is to fill it with a ship that can fight. */
function shipsFor(
  casting: Casting,
  part: Part,
  entries: readonly Entry[],
  rules: Rules,
): Map<Entry, CampaignShip | 'lost'> {
  const ships = new Map<Entry, CampaignShip | 'lost'>();
  const give = (entry: Entry, ship: CampaignShip | 'lost'): void => {
    ships.set(entry, ship);
    if (ship !== 'lost') casting.take(part, ship);
    const typed =
      entry.name ?? (typeof entry.design === 'object' ? entry.design.name : entry.design);
    if (typed !== undefined) casting.replace(part, typed, ship === 'lost' ? undefined : ship.name);
  };
  for (const entry of entries) {
    const found = entry.name === undefined ? undefined : casting.find(part, 'ship', entry.name);
    if (found && !(found === 'lost' && part.isFilled)) give(entry, found);
  }
  if (!part.isFilled) return ships;
  const [laidUp, spare] = partition(
    casting.free('ship', [part.own]).filter(({ carrier }) => carrier === null),
    (ship) => isLaidUp(ship, rules),
  );
  if (entries.length > 0 && ships.size + spare.length === 0 && laidUp.length > 0)
    throw casting.refuse(laidUpRefusal(laidUp));
  for (const entry of entries.filter((each) => !ships.has(each)))
    give(entry, spare.shift() ?? 'lost');
  return ships;
}

/** Why a party whose only ships are these cannot be put in a battle. */
export function laidUpRefusal(ships: readonly CampaignShip[]): string {
  const names = ships.map(({ name }) => name).join(' and ');
  return `${names} would begin the battle disabled; rest for a day to patch what is out, or refit`;
}

/** The scenario says where a ship is, and who has which station in this battle. The rest is the campaign's. */
function inPlaceOf<Each extends Entry>(
  casting: Casting,
  part: Part,
  entry: Each,
  ship: CampaignShip,
): Each {
  const { name, wear, design, crew } = ship;
  casting.cast.set(unitId(part.id, name), ship.id);
  if (!part.isFilled) noteOverridden(casting, entry, ship);
  const members = part.isFilled ? undefined : splitCrew(entry.crew).members;
  return {
    ...entry,
    name,
    wear,
    design: designFileSchema.parse(design),
    crew: { ...crew, ...(members && { members }) },
  };
}

/** A new ship can take a craft over by naming it in its design. Each ship of the campaign then has all of its own that are left. */
function withCraftAboard(casting: Casting, given: readonly SideFile[]): WithShips {
  const stowed = new Map(casting.parts.map((part) => [part, new Map<string, CampaignShip>()]));
  const stow = (part: Part, craft: CampaignShip): CraftEntry => {
    const { name, wear, design } = craft;
    casting.take(part, craft);
    stowed.get(part)?.set(name, craft);
    return { name, count: 1, design: designFileSchema.parse(design), wear };
  };
  const loading = (
    files: readonly SideFile[],
    craftFor: (
      part: Part,
      design: DesignFile,
      ship: CampaignShip | undefined,
    ) => CraftEntry[] | undefined,
  ): SideFile[] =>
    files.map((file, index) => {
      const part = must(casting.parts[index], 'side');
      const load = <Each extends Entry>(entry: Each): Each => {
        const { name, design } = entry;
        if (typeof design !== 'object') return entry;
        const craft = craftFor(
          part,
          design,
          name === undefined ? undefined : shipAt(casting, unitId(part.id, name)),
        );
        return craft ? { ...entry, design: { ...design, craft } } : entry;
      };
      return { ...file, units: file.units.map(load), landed: file.landed.map(load) };
    });
  const takenOver = (part: Part, entry: CraftEntry): CraftEntry[] => {
    const found =
      entry.name === undefined || entry.count > 1
        ? undefined
        : casting.find(part, 'ship', entry.name);
    return found === 'lost' ? [] : [found ? stow(part, found) : entry];
  };
  const transferred = loading(given, (part, design, ship) =>
    ship ? undefined : design.craft?.flatMap((entry) => takenOver(part, entry)),
  );
  const files = loading(transferred, (part, _, ship) => {
    const aboard = ship
      ? craftOf(casting.holdings, ship).filter((craft) => !casting.isTaken(craft))
      : [];
    return aboard.length > 0 ? aboard.map((craft) => stow(part, craft)) : undefined;
  });
  return { files, stowed };
}

/** The campaign's ship that has this id in the battle. */
export function shipAt({ holdings, cast }: Casting, unit: string): CampaignShip | undefined {
  return shipsOf(holdings).find(({ id }) => id === cast.get(unit));
}

/** A ship that the campaign does not know starts undamaged, so this refuses what looks like a slip, and warns if an old ship could be meant. */
function noteNewShip(casting: Casting, part: Part, name: string | undefined): void {
  const { source } = casting;
  const meant =
    name !== undefined && name.length > 3 ? casting.slipFor(part, 'ship', name) : undefined;
  if (name !== undefined && meant !== undefined)
    throw casting.refuse(`${source} has no ship ${quote(name)}; did you mean ${quote(meant)}?`);
  if (part.own === undefined || part.isNew) return;
  if (name !== undefined && shipsOf(casting.holdings).some((ship) => isCalled(ship, name))) {
    casting.warn(
      `${source} has ${quote(name)} on another side, so this one, of ${quote(part.id)}, is a new ship`,
    );
    return;
  }
  const idle = casting.free('ship', [part.own]).filter(({ carrier }) => carrier === null);
  if (idle.length === 0) return;
  const which =
    name === undefined
      ? `a ship of ${quote(part.id)} has no name`
      : `${source} of ${quote(part.id)} has no ship ${quote(name)}`;
  const names = idle.slice(0, MOST_PROBLEMS).map((ship) => ship.name);
  casting.warn(`${which}, so it is a new one; sitting out: ${names.join(', ')}`);
}

/** The campaign overrides the crew and the wear that a scenario gives. That is no error, since the scenario may be fought by itself too. */
function noteOverridden(casting: Casting, { crew, wear }: Entry, ship: CampaignShip): void {
  const { plain } = splitCrew(crew);
  const keys = [
    ...PLAIN_FIGURES.filter(
      (figure) => plain[figure] !== ORDINARY_CREW[figure] && plain[figure] !== ship.crew[figure],
    ),
    ...(wear ? ['wear'] : []),
  ];
  if (keys.length > 0)
    casting.warn(
      `${ship.name} takes its ${keys.map((key) => quote(key)).join(' and ')} from ${casting.source}, and not from here`,
    );
}
