// Sums up the casualties among ships' crews over some steps, for `headline.ts` and `news.ts`.
// People who are hurt on a surface map are reported separately.

import { groupBy } from '#engine/base';
import { conditionOf, type AnyEvent, type Member, type Ship } from '#engine/rules';
import type { Cast } from './cast.ts';
import { CONDITION_WORDS } from './figures.ts';
import { plural, someOf } from './words.ts';

/** One sentence tells no more different fates than this, and counts the rest. */
const MOST_CLAUSES = 3;

/** What can become of a member of a crew, the gravest first. */
const FATES = ['dead', 'serious', 'unconscious', 'wounded', 'recovered'] as const;
type Fate = (typeof FATES)[number];

export const FATE_WORDS: Readonly<Record<Fate, string>> = {
  dead: CONDITION_WORDS.dead,
  serious: CONDITION_WORDS.serious,
  unconscious: CONDITION_WORDS.unconscious,
  wounded: 'wounded',
  recovered: 'back at work',
};

/** A named member of a crew who has been hurt, or has recovered. */
export interface Casualty {
  readonly ship: Ship;
  readonly member: Member;
  readonly fate: Fate;
}

/** The casualties of some steps, the gravest first. A destroyed ship's crew go without saying. */
export function casualtiesIn(events: readonly AnyEvent[], { before, after }: Cast): Casualty[] {
  const changes = events
    .filter((event) => event.type === 'MemberChanged')
    .filter(({ cause }) => cause !== 'party' && cause !== 'fight');
  const casualties = [...groupBy(changes, ({ unit }) => unit)].flatMap(([unit, aboard]) => {
    const ship = after.units.find(({ id }) => id === unit);
    if (!ship || ship.status === 'destroyed') return [];
    const formerCrew = before.units.find(({ id }) => id === unit)?.members ?? [];
    return ship.members.flatMap((member) => {
      const causes = aboard.filter((each) => each.member === member.name).map(({ cause }) => cause);
      const former = formerCrew.find(({ name }) => name === member.name);
      const fate = former && causes.length > 0 && fateOf(former, member, causes.includes('hit'));
      return fate ? { ship, member, fate } : [];
    });
  });
  return casualties.toSorted((a, b) => FATES.indexOf(a.fate) - FATES.indexOf(b.fate));
}

function fateOf(former: Member, member: Member, wasHit: boolean): Fate | undefined {
  const was = conditionOf(former.health);
  const now = conditionOf(member.health);
  if (now !== 'fit') return now === was ? undefined : now;
  if (was !== 'fit') return 'recovered';
  return wasHit ? 'wounded' : undefined;
}

/** As in "Sable, of Halcyon, is dead; Imre and Dunn, of Halcyon, are unconscious." */
export function describeCasualties(
  casualties: readonly Casualty[],
  { name }: Cast,
): string | undefined {
  const groups = [...groupBy(casualties, ({ ship, fate }) => `${fate} ${ship.id}`).values()];
  const clauses = groups.slice(0, MOST_CLAUSES).flatMap((alike) => {
    const [first] = alike;
    if (!first) return [];
    const who = someOf(alike.map(({ member }) => member.name));
    const verb = alike.length > 1 ? 'are' : 'is';
    return `${who}, of ${name(first.ship.id)}, ${verb} ${FATE_WORDS[first.fate]}`;
  });
  const untold = groups
    .slice(MOST_CLAUSES)
    .flat()
    .filter(({ fate }) => fate !== 'recovered').length;
  if (untold > 0) clauses.push(`${untold} more ${untold > 1 ? 'are' : 'is'} hurt`);
  return clauses.length > 0 ? `${clauses.join('; ')}.` : undefined;
}

/** Tells a player what has become of their own character. */
export function describeOwnCasualty({ member, fate }: Casualty): string {
  return `Your character ${member.name} is ${FATE_WORDS[fate]}.`;
}

/** The gunners with no names who were lost from ships that are still in the fight. */
export function gunnersLost(
  events: readonly AnyEvent[],
  { ships, pieces, subject }: Cast,
): string | undefined {
  const units = events
    .flatMap((event) => (event.type === 'GunnerLost' ? event.unit : []))
    .filter((unit) => (ships.get(unit) ?? pieces.get(unit))?.status === 'fighting');
  if (units.length === 0) return undefined;
  const names = [...new Set(units)].map(subject);
  return `${someOf(names)} ${names.length > 1 ? 'lose' : 'loses'} ${plural(units.length, 'gunner')}.`;
}
