import type { SideEvent } from '../battle/side-events.ts';
import { groupBy, sum } from '../lists.ts';
import type { Cast } from './cast.ts';
import { aside, say, type LogLine, type Told } from './line.ts';
import { plural, systemName } from './words.ts';

type Harm = Told<'HitResolved' | 'DamageTaken' | 'SystemLost' | 'GunnerLost' | 'StatusChanged'>;

export function isHarm(event: SideEvent): event is Harm {
  return ['HitResolved', 'DamageTaken', 'SystemLost', 'GunnerLost', 'StatusChanged'].includes(
    event.type,
  );
}

/** A step's hits, told ship by ship: the sum of the damage, then what it cost. */
export function harmDone(events: readonly Harm[], cast: Cast): LogLine[] {
  return [...groupBy(events, ({ unit }) => unit)].flatMap(([unit, harm]) => {
    const name = cast.subject(unit);
    return [...damageLine(name, harm, cast), ...lossLines(name, harm)];
  });
}

function damageLine(name: string, harm: readonly Harm[], cast: Cast): LogLine[] {
  const details = harm.flatMap((event) =>
    event.type === 'HitResolved' ? [explainHit(event, cast)] : [],
  );
  const taken = harm.filter((event) => event.type === 'DamageTaken');
  if (taken.length === 0) {
    if (details.length === 0) return [];
    const crewHit = harm.some(({ type }) => type === 'GunnerLost');
    return [
      crewHit
        ? aside(`${name} is hit among the crew.`, details)
        : say(`${name} is hit, but takes no damage.`, details),
    ];
  }
  const total = (some: typeof taken): number => sum(some, ({ points }) => points);
  const parts = [...groupBy(taken, ({ system }) => system)].map(
    ([system, some]) => `${total(some)} to ${systemName(system)}`,
  );
  const hull = hullOf(taken[0]?.unit ?? '', cast);
  return [
    say(`${name} takes ${plural(total(taken), 'point')}: ${parts.join(', ')}.${hull}`, details),
  ];
}

function hullOf(id: string, cast: Cast): string {
  const ship = cast.ships.get(id);
  const hull = (ship?.unit ?? ship?.contact)?.systems?.find(({ kind }) => kind === 'hull');
  return hull?.condition === 'working'
    ? ` Hull ${hull.points[0] - hull.damage} of ${hull.points[0]}.`
    : '';
}

const STATUS_NEWS = {
  fighting: 'is back in the fight',
  disabled: 'is disabled, and drifts',
  struck: 'cannot run, and strikes',
  destroyed: 'is destroyed',
  escaped: 'escapes',
} as const;

/** Only the last word on each system, and on the ship, is worth saying. */
function lossLines(name: string, harm: readonly Harm[]): LogLine[] {
  const lost = new Map(
    harm
      .filter((event) => event.type === 'SystemLost')
      .map((event) => [event.system, event.condition]),
  );
  const lines = [...lost].map(([system, condition]) =>
    say(
      `${name}'s ${systemName(system)} is ${condition === 'out' ? 'out of action' : 'destroyed'}.`,
    ),
  );
  const gunners = harm.filter(({ type }) => type === 'GunnerLost').length;
  if (gunners > 0) lines.push(say(`${name} loses ${plural(gunners, 'gunner')}.`));
  const status = harm.findLast((event) => event.type === 'StatusChanged')?.status;
  return status ? [...lines, say(`${name} ${STATUS_NEWS[status]}.`)] : lines;
}

function explainHit(event: Told<'HitResolved'>, cast: Cast): string {
  const { hit, armour, marginPercent, armourPercent, minimum, points, where } = event;
  const through = `penetration ${hit.penetration} against ${hit.pinpoint ? 'pinpointed ' : ''}armour ${armour}`;
  const sums = `${hit.damage} x ${marginPercent / 100} (margin ${hit.margin}) x ${armourPercent / 100} (${through})`;
  const product = Math.floor((hit.damage * marginPercent * armourPercent) / 10_000);
  const result = product < minimum ? `${product}, raised to the minimum of ${points}` : `${points}`;
  const ship = cast.ships.get(event.unit);
  const alike = (ship?.unit ?? ship?.contact)?.systems?.filter(
    ({ kind }) => kind === where?.location,
  );
  const picked = systemName(alike?.[(where?.pick?.die ?? 0) - 1]?.id ?? 'one of them');
  const pick = where?.pick ? `; ${where.pick.die} on a die of ${where.pick.of}: ${picked}` : '';
  const place = where
    ? `; location ${where.dice.join('+')}: ${systemName(where.location)}${pick}`
    : '';
  return `From ${cast.name(event.by)}: ${sums} = ${result}${place}.`;
}
