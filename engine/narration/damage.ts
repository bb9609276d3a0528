// The log's lines for damage to ships and vehicles. A step's hits are not told one by one:
// `narrate.ts` gathers them, and this file sums them up for each unit.

import { sumBy } from 'es-toolkit';
import { groupBy } from '#engine/base';
import { REFEREE, type AnyEvent } from '#engine/rules';
import type { Cast } from './cast.ts';
import { hullAfterHits, nounsFor } from './gauges.ts';
import { explainHit, explainMesonHit } from './hits.ts';
import { aside, say, type LogLine, type Teller, type Told } from './line.ts';
import { capital, plural, systemName } from './words.ts';

/** A meson hit can touch every system of a ship, which is too many to name. */
const MOST_SYSTEMS = 10;

const HARMS = [
  'HitResolved',
  'MesonHit',
  'DamageTaken',
  'SystemLost',
  'GunnerLost',
  'StatusChanged',
] as const;
type Harm = Told<(typeof HARMS)[number]>;

export function isHarm(event: AnyEvent): event is Harm {
  return HARMS.some((type) => type === event.type);
}

/** A step's hits, told ship by ship: the sum of the damage, then what it cost. */
export function harmDone(events: readonly Harm[], cast: Cast): LogLine[] {
  return [...groupBy(events, ({ unit }) => unit)].flatMap(([unit, harm]) => {
    const name = cast.subject(unit);
    const piece = cast.pieces.get(unit);
    // A hit that does anything to a person is told with the wounds.
    const told = harm.filter(
      (event) =>
        piece?.look.kind !== 'person' || (event.type === 'HitResolved' && event.points === 0),
    );
    return [...damageLine(name, told, cast), ...lossLines(name, told, piece !== undefined)];
  });
}

function damageLine(name: string, harm: readonly Harm[], cast: Cast): LogLine[] {
  const details = harm.flatMap((event) => {
    if (event.type === 'HitResolved') return explainHit(event, cast);
    return event.type === 'MesonHit' ? explainMesonHit(event, cast) : [];
  });
  const taken = harm.filter((event) => event.type === 'DamageTaken');
  if (taken.length === 0) {
    if (details.length === 0) return [];
    const crewHit = harm.some(
      (event) =>
        event.type === 'GunnerLost' ||
        (event.type === 'HitResolved' && event.points > 0 && cast.pieces.has(event.unit)),
    );
    if (crewHit) return [aside(`${name} is hit among the crew.`, details)];
    return [say(`${name} is hit, but takes no damage.`, details)];
  }
  const total = (some: typeof taken): number => sumBy(some, ({ points }) => points);
  const parts = [...groupBy(taken, ({ system }) => system)].map(
    ([system, some]) => `${total(some)} to ${systemName(system)}`,
  );
  const spread =
    parts.length > MOST_SYSTEMS ? `, over ${parts.length} systems` : `: ${parts.join(', ')}`;
  const systems = cast.systemsOf(taken[0]?.unit ?? '');
  const ship = cast.ships.get(taken[0]?.unit ?? '');
  const { left, isTold } = hullAfterHits(systems?.[0], (ship?.unit ?? ship?.contact)?.design);
  if (isTold && taken.every(({ system, by }) => system === 'hull' && by !== REFEREE))
    return left ? [say(`${name} is at ${left}.`)] : [];
  const cause = taken.every(({ by, unit }) => by === unit) ? ' from the mishap' : '';
  const words = `${name} takes ${plural(total(taken), nounsFor(systems).taken)}${cause}${spread}.`;
  const amongCrew = sumBy(harm, (event) =>
    event.type === 'HitResolved' && event.where?.location === 'crew' ? event.points : 0,
  );
  const uncounted =
    amongCrew > 0 && `The ${amongCrew} that fell among the crew are not in this total.`;
  const reasons = details.length > 0 ? [...details, uncounted] : hitByHit(taken, cast);
  return [say(left ? `${words} ${capital(left)}.` : words, reasons)];
}

/** Lists what struck where, for a side that is not shown the enemy's throws. */
function hitByHit(taken: readonly Told<'DamageTaken'>[], cast: Cast): string[] {
  const struck = taken.filter(({ by, unit }) => by !== REFEREE && by !== unit);
  if (struck.length === 0) return [];
  const sources = [...groupBy(struck, ({ by }) => by)].map(([by, some]) => {
    const hits = some.map(({ points, system }) => `${points} to ${systemName(system)}`);
    return `From ${cast.name(by)}: ${hits.join(', ')}.`;
  });
  return [...sources, 'The throws behind these are hidden from this side.'];
}

export const STATUS_NEWS = {
  fighting: 'is back in the fight',
  disabled: 'is disabled, and drifts',
  struck: 'surrenders, and is out of the fight',
  captured: 'is captured',
  removed: 'is taken off the map',
  destroyed: 'is destroyed',
  escaped: 'escapes',
  stowed: 'is taken aboard',
} as const;

/**
 * The lines for lost systems, lost gunners and a change of status. Only the last change to each
 * system, and to the ship, is told.
 */
function lossLines(name: string, harm: readonly Harm[], isFigure: boolean): LogLine[] {
  const losses = harm.filter((event) => event.type === 'SystemLost');
  const lost = new Map(losses.map(({ system, condition }) => [system, condition]));
  const lines = [...lost].map(([system, condition]) => {
    const state = condition === 'out' ? 'out of action' : 'destroyed';
    return say(`${name}'s ${systemName(system)} is ${state}.`);
  });
  const gunners = harm.filter(({ type }) => type === 'GunnerLost').length;
  if (gunners > 0) lines.push(say(`${name} loses ${plural(gunners, 'gunner')}.`));
  const status = harm.findLast((event) => event.type === 'StatusChanged')?.status;
  if (!status) return lines;
  const news = isFigure && status === 'disabled' ? 'is knocked out' : STATUS_NEWS[status];
  return [...lines, say(`${name} ${news}.`)];
}

/**
 * Tells of a ship's surrender as it happens, if a later status in the same step, such as its
 * capture, would hide it in the summing up.
 */
export const strikeOvertaken: Teller<Told<'StatusChanged'>> = (change, { subject }, events) => {
  const { type, unit, status } = change;
  const last = events.findLast((event) => event.type === type && event.unit === unit);
  const isOvertaken = status === 'struck' && change !== last;
  return isOvertaken ? say(`${subject(unit)} ${STATUS_NEWS.struck}.`) : [];
};
