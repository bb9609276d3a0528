// Writes a campaign's holdings as the sides of an aftermath's file, in which ships hold their crews and
// their craft, and everything goes by its name. `read-aftermath.ts` is the other way.

import { pick } from 'es-toolkit';
import { groupBy, namedApart } from '#engine/base';
import type { Wear } from '#engine/rules';
import {
  withoutDefaults,
  writtenCharacter,
  type CampaignPerson,
  type CampaignShip,
  type Holdings,
  type Loss,
  type Written,
} from '#engine/files';
import {
  craftOf,
  homeShipOf,
  NO_WEAR,
  peopleAboard,
  peopleOf,
  shipsOf,
  vehiclesOf,
} from '../roster/holdings.ts';

/** A ship or a vehicle, as an aftermath's file has it. */
interface WrittenCraft {
  readonly name: string;
  readonly wear: Partial<Wear>;
  readonly design: Written;
}

/** One side, as an aftermath's file has it. */
export interface Remains {
  readonly id: string;
  readonly sandCost: number;
  readonly lost: readonly string[];
  readonly was?: Readonly<Record<string, 'ship' | 'vehicle' | 'person'>>;
  readonly units: readonly (WrittenCraft & { readonly crew: Written })[];
  readonly vehicles?: readonly WrittenCraft[];
  readonly people: readonly Written[];
}

function writtenWear(wear: Wear): Partial<Wear> {
  return withoutDefaults(wear, NO_WEAR);
}

function writtenPerson({ name, design, home }: CampaignPerson): Written {
  return {
    name,
    ...withoutDefaults(pick(home, ['station', 'post']), { station: null }),
    ...writtenCharacter(design),
  };
}

function writtenShip(holdings: Holdings, ship: CampaignShip): Remains['units'][number] {
  const aboard = peopleAboard(holdings, ship);
  const members = aboard.filter(({ home }) => home.station !== null).map(writtenPerson);
  const people = aboard.filter(({ home }) => home.station === null).map(writtenPerson);
  const craft = craftOf(holdings, ship).map((each) =>
    pick(writtenShip(holdings, each), ['name', 'wear', 'design']),
  );
  return {
    name: ship.name,
    wear: writtenWear(ship.wear),
    crew: { ...ship.crew, ...(members.length > 0 && { members }) },
    design: {
      ...ship.design,
      ...(ship.listsPeople && { people }),
      ...(craft.length > 0 && { craft }),
    },
  };
}

/** Lists each lost name once. If two kinds of thing had the same name, that name's kind is left out of `was`. */
function writtenLosses(
  losses: readonly Pick<Loss, 'name' | 'kind'>[],
): Pick<Remains, 'lost' | 'was'> {
  const byName = groupBy(losses, ({ name }) => name);
  const was = [...byName].flatMap(([name, alike]) => {
    const [kind = 'unknown', other] = new Set(alike.map((each) => each.kind));
    return kind === 'unknown' || other ? [] : [[name, kind] as const];
  });
  return { lost: [...byName.keys()], ...(was.length > 0 && { was: Object.fromEntries(was) }) };
}

export function writtenSides(holdings: Holdings, sandCostOf: (side: string) => number): Remains[] {
  const captured = shipsOf(holdings).flatMap(({ takenFrom = [] }) =>
    takenFrom.map(({ side, name }) => ({ side, name, kind: 'ship' }) as const),
  );
  const isPerson = ({ kind }: Loss): boolean => kind === 'person';
  const losses = [
    ...holdings.losses.filter((each) => !isPerson(each)),
    ...captured,
    ...holdings.losses.filter(isPerson),
  ];
  return holdings.sides.map(({ id }) => {
    const isOwn = ({ side }: { readonly side: string }): boolean => side === id;
    const ships = shipsOf(holdings).filter((ship) => isOwn(ship) && ship.carrier === null);
    const vehicles = vehiclesOf(holdings)
      .filter(isOwn)
      .map(({ name, wear, design }) => ({ name, wear: writtenWear(wear), design: { ...design } }));
    const ashore = peopleOf(holdings)
      .filter((person) => isOwn(person) && !homeShipOf(holdings, person))
      .map((person) => ({ ...person, home: { ship: null, station: person.home.station } }));
    return {
      id,
      sandCost: sandCostOf(id),
      ...writtenLosses(losses.filter(isOwn)),
      units: ships.map((ship) => writtenShip(holdings, ship)),
      ...(vehicles.length > 0 && { vehicles }),
      // The file has only names to tell them by.
      people: namedApart(ashore, () => undefined).map(writtenPerson),
    };
  });
}
