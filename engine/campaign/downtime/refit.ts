// Repairs and rearms a side's ships and vehicles at a port, treats and rearms its people, and adds up
// the bill. With too little money it does what matters most. `yard.ts` prices the work on each craft.

import { omit, sumBy } from 'es-toolkit';
import { groupBy, sortedBy, withCommas } from '#engine/base';
import type { Character, Port, Yard } from '#engine/rules';
import type { CampaignPerson, CampaignShip, CampaignVehicle } from '#engine/files';
import type { Draft } from '../roster/draft.ts';
import { peopleOf } from '../roster/holdings.ts';
import { asBuilt } from './as-built.ts';
import { daysOfTreatment, patchedUp, type Downtime } from './downtime.ts';
import { daysFor, jobsFor, type BillItem } from './yard.ts';

/** What a side's refit takes. Work on each craft, and each person's treatment, goes on at the same time. */
export interface Bill {
  readonly side: string;
  readonly port: Port;
  readonly days: number;
  readonly credits: number;
  readonly items: readonly BillItem[];
  /** What could not be done there, a sentence each. */
  readonly undone: readonly string[];
}

/** Something that can be bought for one ship, vehicle or person. */
interface Offer {
  /** The id of whatever it is for. */
  readonly to: string;
  readonly item: BillItem;
  readonly isUrgent: boolean;
  readonly accept: () => void;
}

/** A bill that has been met, and the ids of those who are now to be treated in hospital. */
interface Refit {
  readonly bill: Bill;
  readonly inHospital: readonly string[];
}

/** Does the work that a `budget` can pay for. The caller then lets the bill's days pass, in which the wounded heal. */
export function refit(
  draft: Draft,
  side: string,
  port: Port,
  downtime: Downtime,
  budget: number,
): Refit {
  const yard = downtime.rules.refit.ports[port];
  const undone: string[] = [];
  const inHospital: string[] = [];
  const people = peopleOf(draft).filter((person) => person.side === side);
  const craft = draft.roster
    .filter((each) => each.kind !== 'person')
    .filter((each) => each.side === side);
  const offers = [
    ...craft.flatMap((each) => repairsFor(draft, each, yard, downtime, undone)),
    ...people.flatMap((person) => [
      ...treatmentFor(person, people, yard, downtime, () => inHospital.push(person.id)),
      ...(yard.stores ? ammunitionFor(draft, person, downtime) : []),
    ]),
  ];
  const affordable = affordableOf(offers, budget);
  const accepted = offers.filter((offer) => affordable.has(offer));
  for (const offer of accepted) offer.accept();
  for (const { item } of offers.filter((offer) => !affordable.has(offer)))
    undone.push(`${item.name}: there is not Cr${withCommas(item.credits)} left to ${item.work}.`);
  const times = [...groupBy(accepted, ({ to }) => to).values()].map((own) =>
    daysFor(
      own.map(({ item }) => item),
      yard,
    ),
  );
  const items = accepted.map(({ item }) => item);
  const credits = sumBy(items, (item) => item.credits);
  return { bill: { side, port, days: Math.max(0, ...times), credits, items, undone }, inHospital };
}

/** What is urgent comes first, and of that the cheapest, so that the money does as much as it can. */
function affordableOf(offers: readonly Offer[], budget: number): Set<Offer> {
  const chosen = new Set<Offer>();
  let left = budget;
  for (const offer of sortedBy(offers, ({ isUrgent, item }) => [Number(!isUrgent), item.credits])) {
    if (offer.item.credits > left) continue;
    left -= offer.item.credits;
    chosen.add(offer);
  }
  return chosen;
}

/** The bill is for the damage that is left after the crew has had a day of damage control. */
function repairsFor(
  draft: Draft,
  damaged: CampaignShip | CampaignVehicle,
  yard: Yard,
  { rules }: Downtime,
  undone: string[],
): Offer[] {
  const built = asBuilt(damaged, rules);
  if ('refused' in built) {
    undone.push(`${damaged.name} is left as it is: ${built.refused}.`);
    return [];
  }
  let craft = patchedUp(damaged, rules);
  const work = jobsFor(craft.name, craft.wear, built, yard, rules);
  undone.push(...work.undone);
  return work.jobs.map(({ item, isUrgent, done }) => ({
    to: craft.id,
    item,
    isUrgent,
    accept() {
      craft = { ...craft, wear: done(craft.wear) };
      draft.replace(craft);
    },
  }));
}

function treatmentFor(
  patient: CampaignPerson,
  side: readonly CampaignPerson[],
  { hospital }: Yard,
  downtime: Downtime,
  admit: () => void,
): Offer[] {
  const days = daysOfTreatment(patient, side, hospital, downtime);
  if (days <= 0) return [];
  const item = {
    name: patient.name,
    work: hospital ? 'treat in hospital' : 'rest',
    days,
    credits: hospital ? days * downtime.rules.refit.prices.hospitalDay : 0,
  };
  return [{ to: patient.id, item, isUrgent: true, accept: hospital ? admit : () => undefined }];
}

function ammunitionFor(draft: Draft, person: CampaignPerson, { rules }: Downtime): Offer[] {
  const { id, name, design } = person;
  const used = design.weapons.filter(
    (each) => typeof each === 'object' && each.shots !== undefined,
  );
  if (used.length === 0) return [];
  const item = {
    name,
    work: 'buy ammunition',
    days: 0,
    credits: used.length * rules.refit.prices.magazine,
  };
  return [
    {
      to: id,
      item,
      isUrgent: false,
      accept: () => draft.replace({ ...person, design: reloaded(design) }),
    },
  ];
}

function reloaded(design: Character): Character {
  const weapons = design.weapons.map((each) =>
    typeof each === 'string' ? each : each.sights ? omit(each, ['shots']) : each.weapon,
  );
  return { ...design, weapons };
}

/** Where a refit is done, as in "at a class B starport". */
export function describePort(port: Port): string {
  return port === 'field' ? 'in the field' : `at a class ${port} starport`;
}
