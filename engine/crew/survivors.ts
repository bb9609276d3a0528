import { isPerson, type Person } from '../battle/figure.ts';
import { conditionOf, digitsOf } from '../battle/health.ts';
import { GROUND } from '../battle/map.ts';
import { HANDS } from '../battle/muster.ts';
import type { Ship } from '../battle/ship.ts';
import type { State } from '../battle/state.ts';
import { characterNow } from '../surface/complement.ts';
import type { Station } from '../tables/crew.ts';
import type { Character } from '../tables/people.ts';
import { type Rules, armOf } from '../tables/rules.ts';
import { memberKey, keyOf } from './deeds.ts';
import { withWill } from './rest.ts';

/** A character who has come through. */
export interface Survivor {
  readonly key: string;
  readonly name: string;
  readonly design: Character;
  /** Its ship, if its side still has that. */
  readonly berth?: { readonly ship: string; readonly station: Station };
}

export function isKept({ status }: Ship): boolean {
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

/** A side's characters, living and dead. Those who were aboard a ship that was destroyed died with it. */
export function musterOf(state: State, side: string): { living: Survivor[]; dead: string[] } {
  const people = state.figures.filter(isPerson).filter((person) => person.side === side);
  const members = state.units
    .filter((ship) => ship.side === side)
    .flatMap((ship) =>
      ship.members.map((member) => {
        const key = memberKey(ship.id, member.name);
        const person = people.find((each) => keyOf(each) === key);
        const isDead =
          conditionOf(member.health) === 'dead' ||
          person?.condition === 'dead' ||
          (ship.status === 'destroyed' && !member.away);
        const design = person
          ? afterFighting(characterNow(member), person, state.rules)
          : characterNow(member);
        return {
          key,
          name: member.name,
          design,
          isDead,
          ...(isKept(ship) &&
            ship.captor === null && { berth: { ship: ship.id, station: member.station } }),
        };
      }),
    );
  const grounded = people
    .filter(({ map, status }) => map === GROUND && status !== 'removed')
    .map((person) => ({
      key: person.id,
      name: person.name,
      design: afterFighting(
        { ...person.design, scores: digitsOf(person.scores), wounds: person.wounds },
        person,
        state.rules,
      ),
      isDead: person.condition === 'dead',
    }));
  const all = [...members, ...grounded];
  return {
    living: all.filter(({ isDead }) => !isDead),
    dead: all.filter(({ isDead }) => isDead).map(({ name }) => name),
  };
}
