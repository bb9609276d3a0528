import { GROUND } from '../model/map.ts';
import type { Ship } from '../model/ship.ts';
import type { PlayerSeat } from '../play/seats.ts';
import { isRuling } from '../views/side-events.ts';
import { describeHull } from './gauges.ts';
import { narrate, type Scene } from './narrate.ts';
import { list, systemName } from './words.ts';

/** What some steps did to a seat's units. */
interface News {
  /** A short sentence for each ship that is the worse for them. */
  readonly harm: readonly string[];
  /** All that is told of its units or their people, and the referee's rulings. */
  readonly lines: readonly string[];
}

export function newsFor({ side, units }: PlayerSeat, scenes: readonly Scene[]): News {
  const [before, after] = [scenes[0]?.before, scenes.at(-1)?.after];
  if (!before || !after) return { harm: [], lines: [] };
  const ships = after.units.filter(
    (ship) => ship.side === side && (units?.includes(ship.id) ?? true),
  );
  const people = [
    ...ships.flatMap(({ members }) => members),
    ...after.figures.filter(
      (each) => each.side === side && (each.map !== GROUND || (units?.includes(each.id) ?? true)),
    ),
  ];
  const isOfUs = (words: string): boolean =>
    [...ships, ...people].some(({ name }) => words.includes(name));
  return {
    harm: ships.flatMap((ship) =>
      harmTo(before.units.find(({ id }) => id === ship.id) ?? ship, ship),
    ),
    lines: scenes.flatMap((scene) =>
      narrate(scene).flatMap(({ routine, words }) =>
        !routine && (isRuling(scene) || isOfUs(words)) ? words : [],
      ),
    ),
  };
}

function harmTo(was: Ship, { name, systems }: Ship): string[] {
  const worse = systems.filter(({ id, damage }) =>
    was.systems.some((old) => old.id === id && old.damage < damage),
  );
  const lost = systems.filter(
    ({ id, condition }) =>
      condition !== 'working' &&
      was.systems.some((old) => old.id === id && old.condition === 'working'),
  );
  if (worse.length + lost.length === 0) return [];
  const hull = worse.find(({ kind }) => kind === 'hull');
  const namesOf = (some: Ship['systems']): string => list(some.map(({ id }) => systemName(id)));
  const damage = hull ? describeHull(hull) : namesOf(worse.filter((each) => !lost.includes(each)));
  return [
    `${name} is damaged${damage && `: ${damage}`}.${lost.length > 0 ? ` Lost: ${namesOf(lost)}.` : ''}`,
  ];
}
