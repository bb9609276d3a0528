// Puts a campaign into words: its ships with their damage, its people with their wounds, its ledger and
// its story. The command prints these lines, and the campaign's page shows many of them.

import { compact } from 'es-toolkit';
import { credits, groupBy } from '#engine/base';
import { conditionAfter, signOn, type Rules } from '#engine/rules';
import {
  rulesOfFile,
  type CampaignPerson,
  type CampaignShip,
  type CampaignVehicle,
  type Holding,
} from '#engine/files';
import {
  asBuilt,
  homeShipOf,
  type CampaignFact,
  type CampaignState,
  type Estimate,
  type LedgerEntry,
  type StoryEntry,
} from '#engine/campaign';
import { describeBill } from './bills.ts';
import { skillOfMember, standingOfMember } from './members.ts';
import { capital, list, percent, plural, systemName } from './words.ts';

/** What is wrong with a ship or a vehicle, in a few phrases. There are none if it is as new. */
export function describeWear(craft: CampaignShip | CampaignVehicle, rules: Rules): string[] {
  const { damage, ammunition, gunnersLost } = craft.wear;
  const isWorn = Object.keys({ ...damage, ...ammunition }).length > 0;
  const built = isWorn ? asBuilt(craft, rules) : undefined;
  const { systems = [], magazines = [] } = built && !('refused' in built) ? built : {};
  const hurt = systems.flatMap((system) =>
    damage[system.id] ? { ...system, damage: damage[system.id] ?? 0 } : [],
  );
  const hull = hurt.find(({ id }) => id === 'hull');
  const others = groupBy(
    hurt.filter((system) => system !== hull),
    (system) => conditionAfter(system),
  );
  const those = (condition: 'working' | 'out' | 'destroyed', words: string): string | undefined => {
    const names = others.get(condition)?.map(({ id }) => systemName(id));
    return names && `${list(names)} ${words}`;
  };
  return compact([
    built && 'refused' in built && 'damaged',
    hull && `hull ${percent(Math.max(0, 1 - hull.damage / hull.points[0]))}`,
    those('destroyed', 'destroyed'),
    those('out', 'out'),
    those('working', 'damaged'),
    ...magazines.map(
      ({ id, full }) =>
        id in ammunition && `${systemName(id)} has ${ammunition[id] ?? 0} of ${full}`,
    ),
    gunnersLost > 0 && `${plural(gunnersLost, 'gunner')} short`,
  ]);
}

/** A person's wounds, in a few words. It is empty for somebody who is whole. */
export function describeWounds({ name, design, home }: CampaignPerson, rules: Rules): string {
  const standing = standingOfMember(
    signOn({ name, design, station: home.station ?? 'marine' }),
    rules,
  );
  // Bare scores would not say that they are wounds.
  return /^[0-9A-Z]{3} of /.test(standing) ? `wounded, ${standing}` : standing;
}

/** A character's sheet, as labels and their words. A line that would be empty is left out. */
export function describeSheet(
  person: CampaignPerson,
  rules: Rules,
): [label: string, words: string][] {
  const { upp, skills, weapons, armour } = person.design;
  const lines: [string, string][] = [
    ['Profile', upp],
    ['Health', capital(describeWounds(person, rules) || 'fit')],
    [
      'Skills',
      Object.entries(skills)
        .map(([skill, level]) => `${capital(systemName(skill))}-${level}`)
        .join(', '),
    ],
    [
      'Kit',
      capital(
        list(
          compact([
            ...weapons.map((each) => (typeof each === 'string' ? each : each.weapon)),
            armour !== 'none' && armour,
          ]).map(systemName),
        ),
      ),
    ],
  ];
  return lines.filter(([, words]) => words !== '');
}

/** Where somebody belongs, as in "pilot of Halcyon". */
export function describeHome(state: CampaignState, person: CampaignPerson): string {
  const ship = homeShipOf(state, person);
  const { station } = person.home;
  if (!ship) return station === null ? 'ashore' : `${station}, ashore`;
  return station === null ? `aboard ${ship.name}` : `${station} of ${ship.name}`;
}

/** What a ship or a vehicle is, as in "Scout, a prize". */
export function describeMake(state: CampaignState, craft: CampaignShip | CampaignVehicle): string {
  const make = typeof craft.design.name === 'string' ? craft.design.name : 'Ship';
  if (craft.kind === 'vehicle') return make;
  const carrier = state.roster.find(({ id }) => id === craft.carrier);
  return compact([make, craft.takenFrom && 'a prize', carrier && `aboard ${carrier.name}`]).join(
    ', ',
  );
}

function describeHolding(state: CampaignState, holding: Holding, rules: Rules): string {
  const { name, id } = holding;
  if (holding.kind !== 'person')
    return `${name} (${id}): ${[describeMake(state, holding), ...describeWear(holding, rules)].join('; ')}.`;
  const { station } = holding.home;
  const skill = station && skillOfMember({ name, station, design: holding.design });
  return `${name} (${id}): ${compact([describeHome(state, holding), skill, describeWounds(holding, rules)]).join('; ')}.`;
}

/** What a side has had and has no longer, as in "Kaye (dead)". */
export function describeLosses(state: CampaignState, side: string): string[] {
  const captured = state.roster.flatMap((each) =>
    each.kind === 'ship' ? (each.takenFrom ?? []).filter((owner) => owner.side === side) : [],
  );
  return [
    ...state.losses
      .filter((loss) => loss.side === side)
      .map(({ name, fate }) => `${name} (${fate})`),
    ...captured.map(({ name }) => `${name} (captured)`),
  ];
}

function describeStanding({ day, credits: purse }: CampaignState): string {
  return `Day ${day}, with ${credits(purse)} in the purse`;
}

export function describeCampaign(state: CampaignState, { withOthers = false } = {}): string[] {
  const rules = rulesOfFile(state.rules);
  const kinds: readonly Holding['kind'][] = ['ship', 'vehicle', 'person'];
  const linesOf = (side: string): string[] => {
    const own = state.roster.filter((each) => each.side === side);
    const losses = describeLosses(state, side);
    return [
      ...kinds.flatMap((kind) =>
        own.filter((each) => each.kind === kind).map((each) => describeHolding(state, each, rules)),
      ),
      ...(losses.length > 0 ? [`Gone: ${losses.join(', ')}.`] : []),
    ].map((line) => `  ${line}`);
  };
  const others = withOthers ? state.sides.filter(({ id }) => id !== state.party) : [];
  return [
    `${state.name}. ${describeStanding(state)}, after ${plural(state.battles.length, 'battle')}.`,
    ...linesOf(state.party),
    ...others.flatMap(({ id, name }) => [`${name} (${id})`, ...linesOf(id)]),
  ];
}

/** What has just happened, and how the campaign stands after it. Players may be reading, so it has only the party's news. */
export function describeFact(
  { text, news = [], isSecret }: CampaignFact,
  state: CampaignState,
): string[] {
  const told = news.filter(({ side }) => side === state.party || isSecret);
  return [text, ...told.map((each) => `  ${each.text}`), `${describeStanding(state)}.`];
}

export function describeStory(
  story: readonly StoryEntry[],
  recordingOf: (hash: string) => string,
): string[] {
  return story.flatMap(({ entry, day, text, news, battle }) => [
    `${entry}. Day ${day}: ${text}`,
    ...news.map((each) => `     ${each.text}`),
    ...(battle === undefined ? [] : [`     Recorded in ${recordingOf(battle)}`]),
  ]);
}

/** A payment, with its sign. */
function describePayment(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${credits(Math.abs(amount))}`;
}

/** The rows of a table, with its heading. */
export function describeLedger(ledger: readonly LedgerEntry[]): string[][] {
  return [
    ['Day', 'For', 'Credits', 'Purse'],
    ...ledger.map((each) => [
      String(each.day),
      each.reason,
      describePayment(each.credits),
      credits(each.balance),
    ]),
  ];
}

/** Says that the purse cannot meet a bill, and what it can meet. */
export function describeShortfall({ whole, withinMeans }: Estimate, purse: number): string[] {
  if (!withinMeans) return [];
  const short = `The purse has ${credits(purse)}, which is ${credits(whole.credits - purse)} short.`;
  if (withinMeans.items.length === 0) return [`${short} It cannot pay for any of this.`];
  const [, ...items] = describeBill({ ...withinMeans, undone: [] });
  return [`${short} For ${credits(withinMeans.credits)} it can have:`, ...items];
}
