// The referee's changes to who is where: hiring, assigning, renaming and dismissing. Each changes a
// draft, and gives the sentence that says what was done. `log/actions.ts` calls them.

import { uniq } from 'es-toolkit';
import { foldCase, InputError, must, quote, unusedName } from '#engine/base';
import type { Rules, Station } from '#engine/rules';
import { membersOf, type CampaignPerson, type CampaignShip, type Holding } from '#engine/files';
import type { CareerName } from '../crew/career-tables.ts';
import { makeMember } from '../crew/recruit.ts';
import type { Draft } from './draft.ts';
import { peopleAboard, peopleOf } from './holdings.ts';

function refuseCraft({ name, carrier }: CampaignShip): void {
  if (carrier !== null)
    throw new InputError(`${name} is a carried craft, and is flown by its carrier’s people.`);
}

function placeOf(station: Station | null, ship: CampaignShip | undefined): string {
  return ship ? `${station ?? 'a passenger'} of ${ship.name}` : 'ashore';
}

/** Says so if somebody else will go on working the station. */
function noteRelief(
  draft: Draft,
  person: string,
  station: Station | null,
  ship: CampaignShip | undefined,
): void {
  if (!ship || station === null || station === 'gunner' || station === 'marine') return;
  const holder = peopleAboard(draft, ship).find(({ home }) => home.station === station);
  if (holder && holder.name !== person)
    draft.tell(ship.side, `${holder.name} is still ${station}, and ${person} is the relief.`);
}

/** Moves somebody to a station of a ship, or with no ship ashore. */
export function assign(
  draft: Draft,
  person: CampaignPerson,
  ship: CampaignShip | undefined,
  wanted: Station | undefined,
): string {
  const station = wanted ?? person.home.station ?? (ship ? 'marine' : null);
  if (ship) {
    refuseCraft(ship);
    if (ship.side !== person.side)
      throw new InputError(`${ship.name} belongs to another side than ${person.name}’s.`);
    const namesake = peopleAboard(draft, ship).find(
      ({ id, name }) => id !== person.id && foldCase(name) === foldCase(person.name),
    );
    if (namesake)
      throw new InputError(
        `${ship.name} already has somebody called ${quote(person.name)}. Rename one of them first.`,
      );
  }
  if (person.home.ship === (ship?.id ?? null) && person.home.station === station)
    throw new InputError(`${person.name} is already ${placeOf(station, ship)}.`);
  noteRelief(draft, person.name, station, ship);
  draft.replace({ ...person, home: { ship: ship?.id ?? null, station } });
  return ship ? `${person.name} is now ${placeOf(station, ship)}.` : `${person.name} goes ashore.`;
}

/** Who is wanted, and where. */
interface Vacancy {
  readonly side: string;
  readonly station: Station;
  readonly ship: CampaignShip | undefined;
  readonly name?: string | undefined;
  readonly career?: CareerName | undefined;
}

/** Signs on a new character, who is made for the station as a crew's members are. */
export function hire(draft: Draft, vacancy: Vacancy, rules: Rules, seed: string): string {
  const { side, station, ship, career } = vacancy;
  if (ship) refuseCraft(ship);
  const made = makeMember(station, { seed, rules, careers: career && [career] });
  const taken = new Set(
    peopleOf(draft).flatMap((each) => (each.side === side ? foldCase(each.name) : [])),
  );
  const isTaken = (name: string): boolean => taken.has(foldCase(name));
  if (vacancy.name !== undefined && isTaken(vacancy.name))
    throw new InputError(`There is already somebody called ${quote(vacancy.name)}.`);
  const name = vacancy.name ?? unusedName(must(made.name, 'name'), isTaken);
  const [member] = membersOf([{ ...made, name, count: 1 }], rules, (_, message) => ({ message }));
  noteRelief(draft, name, station, ship);
  const { design } = must(member, 'member');
  draft.add({ kind: 'person', side, name, design, home: { ship: ship?.id ?? null, station } });
  return `${name} is hired as ${jobAt(station)}${ship ? ` of ${ship.name}` : ''}.`;
}

export function rename(draft: Draft, holding: Holding, name: string): string {
  const { id, kind, side, name: was, formerNames = [] } = holding;
  if (name === was) throw new InputError(`${was} has that name already.`);
  const isRival = (other: Holding): boolean =>
    other.id !== id &&
    other.kind === kind &&
    other.side === side &&
    foldCase(other.name) === foldCase(name);
  if (draft.roster.some(isRival))
    throw new InputError(`Its side already has a ${kind} called ${quote(name)}.`);
  draft.replace({ ...holding, name, formerNames: uniq([...formerNames, was]) });
  return `${was} is now called ${name}.`;
}

export function dismiss(draft: Draft, person: CampaignPerson): string {
  draft.remove(person, 'left');
  return `${person.name} leaves.`;
}

/** What the person who works a station is called. */
export function jobAt(station: Station): string {
  return station === 'sensors' ? 'sensor operator' : station;
}
