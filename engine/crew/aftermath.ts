import { ORDINARY_CREW } from '../battle/design.ts';
import { isPerson, type Person } from '../battle/figure.ts';
import { conditionOf, digitsOf, healthOf } from '../battle/health.ts';
import { GROUND } from '../battle/map.ts';
import { countAt } from '../battle/member.ts';
import { HANDS } from '../battle/muster.ts';
import type { Ship } from '../battle/ship.ts';
import { byId, type State } from '../battle/state.ts';
import { seededRoll, type Roll } from '../dice/dice.ts';
import { throwPool } from '../dice/pool.ts';
import { choose } from '../names.ts';
import type { BattleRecording } from '../recording/recording.ts';
import { replay } from '../recording/replay.ts';
import { setUp } from '../scenario/set-up.ts';
import { withoutDefaults, writtenCharacter, writtenWhole } from '../scenario/write.ts';
import { characterNow } from '../surface/complement.ts';
import { outfit } from '../systems/fitting.ts';
import { knows, trickPool } from '../surface/psionics/pools.ts';
import type { Station } from '../tables/crew.ts';
import type { Character } from '../tables/people.ts';
import { armOf, type Rules } from '../tables/rules.ts';
import { FORMAT } from '../version.ts';
import { deedsIn, keyOf, memberKey } from './deeds.ts';
import { award, earnTally, heal, improve, withWill, type Change } from './rest.ts';

/** What is to pass between a battle and the next. */
export interface AftermathOptions {
  /** Days of rest, for healing and improvement. */
  readonly days?: number | undefined;
  /** For the throws of those days. The default is the battle's own. */
  readonly seed?: string | undefined;
  /** The points of Willpower that the referee awards, from 1 to 3, under characters' names. */
  readonly awards?: Readonly<Record<string, number>> | undefined;
}

/** A character who has come through. */
interface Survivor {
  readonly key: string;
  readonly name: string;
  readonly design: Character;
  /** Its ship, if its side still has that. */
  readonly berth?: { readonly ship: string; readonly station: Station };
}

function isKept({ status }: Ship): boolean {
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
function musterOf(state: State, side: string): { living: Survivor[]; dead: string[] } {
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

/** A psion who has learned to speed healing does so, unless that was already done in the fight. */
function quickening(
  { design }: Survivor,
  all: readonly Survivor[],
  rules: Rules,
  roll: Roll,
): number {
  const healer = knows(design, 'accelerate-healing')
    ? design
    : all.find((each) => knows(each.design, 'accelerate-another') && each.design !== design)
        ?.design;
  if (!healer || !design.wounds?.marked) return 0;
  const made = trickPool(
    healer,
    healer === design ? 'accelerate-healing' : 'accelerate-another',
    [],
    [],
    0,
    rules,
  );
  return Math.max(0, throwPool(made, 'accelerate', roll).total);
}

/** After a day, damage control has given each system that is only out a point of life. */
function wearOf(
  ship: Ship,
  aboard: readonly { station: Station }[],
  days: number,
  rules: Rules,
): object {
  const { batteries } = outfit(ship.design, rules);
  const damage = ship.systems
    .filter((system) => system.damage > 0)
    .map(
      ({ id, points, damage: had, condition }) =>
        [id, days > 0 && condition === 'out' ? points[0] - 1 : had] as const,
    );
  const ammunition = ship.batteries
    .filter(({ id, ammunition: left }) => left !== byId(batteries, id).ammunition)
    .map(({ id, ammunition: left }) => [id, left] as const);
  const gunnersLost = Math.max(0, ship.design.gunners - ship.gunners - countAt(aboard, 'gunner'));
  return withoutDefaults(
    {
      under: rules.system,
      damage: Object.fromEntries(damage),
      ammunition: Object.fromEntries(ammunition),
      gunnersLost,
    },
    { damage: {}, ammunition: {}, gunnersLost: 0 },
  );
}

/**
 * What is left of each side at the end of a recording, as a file for the next scenario's `after`, and the `news` of its
 * characters, a sentence each. Throws an {@link InputError}.
 */
export function aftermath(
  recording: BattleRecording,
  options: AftermathOptions = {},
): { file: object; news: string[] } {
  const { days = 0, seed = recording.seed, awards = {} } = options;
  let state = setUp(recording.scenario);
  for (const { after } of replay(recording)) state = after;
  const { rules } = state;
  const deeds = deedsIn(
    recording.steps.flatMap(({ events }) => events),
    state,
  );
  const musters = state.sides.map(({ id }) => ({ id, ...musterOf(state, id) }));
  const names = musters.flatMap(({ living }) => living.map(({ name }) => name));
  const awarded = new Map(
    Object.entries(awards).map(([typed, points]) => [choose('survivor', typed, names), points]),
  );
  const news: string[] = [];
  const rest = (survivor: Survivor, all: readonly Survivor[]): object => {
    const { key, name } = survivor;
    const roll = seededRoll(seed, { turn: 0, phase: 'aftermath', actor: key });
    const care = {
      isTended: all.some(
        (each) =>
          each !== survivor &&
          'medical' in each.design.skills &&
          conditionOf(healthOf(each.design)) === 'fit',
      ),
      quickened: deeds.quickened.get(key) ?? quickening(survivor, all, rules, roll),
    };
    const points = awarded.get(name);
    const steps: ((design: Character) => Change)[] = [
      (design) => earnTally(design, deeds.skillOf(key), rules),
      (design) => (points ? award(design, points) : { design, news: [] }),
      (design) => heal(design, days, care, rules, roll),
      (design) => improve(design, days, rules, roll),
    ];
    let { design } = survivor;
    for (const step of steps) {
      const change = step(design);
      news.push(...change.news.map((words) => `${name} ${words}.`));
      ({ design } = change);
    }
    return {
      name,
      ...(survivor.berth && { station: survivor.berth.station }),
      ...writtenCharacter(design),
    };
  };
  const sides = musters.map(({ id, living, dead }) => {
    const ships = state.units.filter((ship) => isKept(ship) && (ship.captor ?? ship.side) === id);
    const units = ships.map((ship) => {
      const aboard = living.filter(({ berth }) => berth?.ship === ship.id);
      const members = aboard.map((each) => rest(each, living));
      // A named gunner who died leaves a gun unmanned. A prize's are replaced with the rest of its crew.
      const stations =
        ship.captor === null ? aboard.flatMap(({ berth }) => berth ?? []) : ship.members;
      const crew =
        ship.captor === null
          ? { ...ship.crew, ...(members.length > 0 && { members }) }
          : ORDINARY_CREW;
      return {
        name: ship.name,
        wear: wearOf(ship, stations, days, rules),
        crew,
        design: writtenWhole(ship.design, rules),
      };
    });
    const lost = state.units
      .filter((ship) => ship.side === id && !ships.includes(ship))
      .map(({ name }) => name);
    const people = living.filter(({ berth }) => !berth).map((each) => rest(each, living));
    return {
      id,
      sandCost: (deeds.canisters.get(id) ?? 0) * rules.crew.canisterCost,
      lost: [...lost, ...dead],
      units,
      people,
    };
  });
  const file = {
    format: FORMAT,
    kind: 'aftermath',
    description: `After ${recording.scenario.name}`,
    days,
    sides,
  };
  return { file, news };
}
