// Questions about a campaign's ships, vehicles and people that the rest of the wing asks: who is
// aboard what, who is unnamed crew, and what a typed name means.

import { foldCase, InputError, match, quote, remembered, unknownName } from '#engine/base';
import type { Character, Station, Wear } from '#engine/rules';
import type {
  CampaignPerson,
  CampaignShip,
  CampaignVehicle,
  Holding,
  Holdings,
  Home,
} from '#engine/files';

export const NO_HOLDINGS: Holdings = { sides: [], roster: [], losses: [], idsUsed: 0 };
export const NO_WEAR: Wear = { damage: {}, ammunition: {}, gunnersLost: 0 };
export const ASHORE: Home = { ship: null, station: null };

type Roster = Pick<Holdings, 'roster'>;

export function shipsOf({ roster }: Roster): CampaignShip[] {
  return roster.filter((each) => each.kind === 'ship');
}

export function vehiclesOf({ roster }: Roster): CampaignVehicle[] {
  return roster.filter((each) => each.kind === 'vehicle');
}

export function peopleOf({ roster }: Roster): CampaignPerson[] {
  return roster.filter((each) => each.kind === 'person');
}

const indexOf = remembered(
  (roster: readonly Holding[]) => new Map(roster.map((each) => [each.id, each])),
);

export function holdingWithId({ roster }: Roster, id: string | null): Holding | undefined {
  return id === null ? undefined : indexOf(roster).get(id);
}

/** The ship that somebody lives aboard. One whose ship has been captured is ashore until it is retaken. */
export function homeShipOf(holdings: Roster, person: CampaignPerson): CampaignShip | undefined {
  const ship = holdingWithId(holdings, person.home.ship);
  return ship?.kind === 'ship' && ship.side === person.side ? ship : undefined;
}

export function peopleAboard(holdings: Roster, { id, side }: CampaignShip): CampaignPerson[] {
  return peopleOf(holdings).filter((person) => person.home.ship === id && person.side === side);
}

export function craftOf(holdings: Roster, { id }: CampaignShip): CampaignShip[] {
  return shipsOf(holdings).filter(({ carrier }) => carrier === id);
}

/** Whether somebody is unnamed crew, such as Gunner 2 or Marine 1, whose name is only that of a station or a design. */
export function isNameless(name: string, design: Character, station?: Station | null): boolean {
  const stem = name.replace(/ \d+(?: of .+)?$/, '');
  return [design.name, station ?? ''].map(foldCase).includes(foldCase(stem));
}

/**
 * The one of some holdings that a user means, by its id or its name. Of namesakes, one that the
 * `party` has is meant, if it has only one. Throws an {@link InputError}.
 */
export function findHolding<Each extends Holding>(
  what: string,
  typed: string,
  among: readonly Each[],
  { party, losses }: Pick<Holdings, 'losses'> & { readonly party: string },
): Each {
  const withId = among.find(({ id }) => foldCase(id) === foldCase(typed));
  if (withId) return withId;
  const namesOf = (some: readonly Each[]): string[] => some.map((each) => each.name);
  const name = match(typed, namesOf(among));
  if (name === undefined) {
    const gone = losses.findLast((loss) =>
      [loss.id, loss.name].map(foldCase).includes(foldCase(typed)),
    );
    if (gone) throw new InputError(`${gone.name} is no longer in the campaign (${gone.fate}).`);
    // Players may be looking on, so the names of other sides are not offered.
    const offered = namesOf(among.filter(({ side }) => side === party));
    throw new InputError(unknownName(what, typed, offered));
  }
  const namesakes = among.filter((each) => foldCase(each.name) === foldCase(name));
  const own = namesakes.filter(({ side }) => side === party);
  const [found, rival] = own.length > 0 ? own : namesakes;
  if (found && !rival) return found;
  const ids = namesakes.map(({ id }) => id).join(' or ');
  throw new InputError(`More than one is called ${quote(name)}. Give its id: ${ids}.`);
}
