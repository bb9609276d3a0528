// Sums up a turn or a round in a sentence or two, with the most important news first. The headlines
// are used in a seat's news, in chat messages and in the report of a battle.

import { compact, difference, maxBy, minBy, sumBy, uniq } from 'es-toolkit';
import { distance, groupBy } from '#engine/base';
import {
  BREACH,
  isInRound,
  isRuling,
  isView,
  type AnyEvent,
  type Condition,
  type Snapshot,
  type UnitId,
} from '#engine/rules';
import { castOf, type Cast } from './cast.ts';
import { casualtiesIn, describeCasualties, gunnersLost, type Casualty } from './casualties.ts';
import { STATUS_NEWS } from './damage.ts';
import { CONDITION_WORDS } from './figures.ts';
import { hullInBrief } from './gauges.ts';
import { flightsDue, hostileLaunches, knownLaunches, whoLaunches } from './missile-warnings.ts';
import type { Scene } from './narrate.ts';
import { pieces } from './pieces.ts';
import { markers } from './plot.ts';
import { timeOf } from './rounds.ts';
import { capital, hex, hexes, plural, someOf, systemName } from './words.ts';

/** Casualties and missile warnings are always told, and may take a headline past this many sentences. */
const MOST_SENTENCES = 2;
/** One sentence tells no more different fates than this. */
const MOST_FATES = 3;

/** The steps of one turn, or of one round. */
export interface Period {
  readonly title: string;
  readonly scenes: readonly Scene[];
}

/** Steps that follow each other, grouped by their turn or round. */
export function periodsOf(scenes: readonly Scene[]): Period[] {
  const periods: { title: string; scenes: Scene[] }[] = [];
  for (const scene of scenes) {
    const title = scene.before.turn === 0 ? 'The start' : capital(timeOf(scene.before));
    const last = periods.at(-1);
    if (last?.title === title) last.scenes.push(scene);
    else periods.push({ title, scenes: [scene] });
  }
  return periods;
}

/** What mattered most in some steps that follow each other. It tells only what they hold, so a side's tells no secret. */
export function headlineOf(scenes: readonly Scene[]): string {
  const last = scenes.at(-1);
  if (!last) return '';
  const { casualties, major, warnings, minor } = highlightsOf(scenes);
  const room = Math.max(0, MOST_SENTENCES - casualties.length - major.length - warnings.length);
  const sentences = [
    ...casualties,
    ...major.slice(0, MOST_SENTENCES),
    ...warnings,
    ...minor.slice(0, room),
  ];
  const quiet = last.after.phase === 'attack' ? 'The moves are made.' : 'All is quiet.';
  return sentences.join(' ') || quiet;
}

/** Sentences about some steps, the gravest first. */
interface Highlights {
  /** What became of ships' crews. */
  readonly casualties: readonly string[];
  /** Boardings, who is out of the fight, and who was hit. */
  readonly major: readonly string[];
  /** The enemy's missiles. */
  readonly warnings: readonly string[];
  /** What is worth saying when little else happened. */
  readonly minor: readonly string[];
}

/** What is a player's own, in news that is written for one seat. */
interface Own {
  /** The ids of the ships whose hits are left out, as the caller has its own words for them. */
  readonly ships?: readonly string[];
  /** Whether a casualty is left out, for the same reason. */
  readonly isCharacter?: (casualty: Casualty) => boolean;
  /** The ids of the figures whose fates are told before anybody else's. */
  readonly figures?: readonly string[];
}

export function highlightsOf(scenes: readonly Scene[], own: Own = {}): Highlights {
  const [first] = scenes;
  const last = scenes.at(-1);
  if (!first || !last) return { casualties: [], major: [], warnings: [], minor: [] };
  const cast = castOf(first.before, last.after);
  const events = scenes.flatMap((scene) => scene.events);
  const inRound = scenes.some((scene) => !isRuling(scene) && isInRound(scene.before.phase));
  const damage = events.filter(
    (event) => event.type !== 'DamageTaken' || !own.ships?.includes(event.unit),
  );
  const casualties = casualtiesIn(events, cast).filter((each) => !own.isCharacter?.(each));
  return {
    casualties: compact([describeCasualties(casualties, cast), gunnersLost(events, cast)]),
    major: compact([
      boarding(events, cast),
      mishaps(damage, cast),
      fates(cast, own.figures ?? []),
      hardestHit(damage, cast),
      hitsOfUnknownEffect(events, cast),
    ]),
    warnings: compact([hostileLaunches(events, cast), flightsDue(cast)]),
    minor: compact([
      parley(events, cast),
      breaches(events, cast),
      ownLaunches(events, cast),
      shooting(events, inRound),
      inRound ? newSightings(cast) : (newContacts(events, cast) ?? range(cast)),
    ]),
  };
}

function boarding(events: readonly AnyEvent[], { side }: Cast): string | undefined {
  const event = events.findLast(
    (each) => each.type === 'BoardingBegan' || each.type === 'BoardingEnded',
  );
  if (event?.type === 'BoardingBegan')
    return event.isInside
      ? `The inspection by ${side(event.side)} has become a fight.`
      : `A boarding party from ${side(event.side)} is in the airlock.`;
  return event?.holder
    ? `The boarding is over, and the deck is held by ${side(event.holder)}.`
    : undefined;
}

/** The status of each ship and figure, under its id, in words that can follow its name, such as "is destroyed". */
export function standings(snapshot: Snapshot): Map<string, string> {
  return new Map([
    ...markers(snapshot).flatMap(({ id, status }) =>
      status === 'stowed' ? [] : [[id, STATUS_NEWS[status].replace(/,.*/, '')] as const],
    ),
    ...pieces(snapshot).map(({ id, status, look: { condition } }) => {
      const person = condition && conditionNews(condition);
      return [
        id,
        person ?? (status === 'disabled' ? 'is knocked out' : STATUS_NEWS[status]),
      ] as const;
    }),
  ]);
}

/** What has become of one person, in words that follow their name. */
function conditionNews(condition: Condition): string {
  if (condition === 'fit') return STATUS_NEWS.fighting;
  if (condition === 'surrendered') return 'surrenders';
  return condition === 'withdrawn' ? 'withdraws' : `is ${CONDITION_WORDS[condition]}`;
}

function fates({ before, after, subject }: Cast, first: readonly string[]): string | undefined {
  const was = standings(before);
  // Whoever was not known before counts as having been in the fight, so one first seen and felled in the same steps is told.
  const changed = [...standings(after)]
    .filter(([id, now]) => (was.get(id) ?? STATUS_NEWS.fighting) !== now)
    .toSorted(([a], [b]) => Number(first.includes(b)) - Number(first.includes(a)));
  const clauses = [...groupBy(changed, ([, now]) => now)].map(([now, alike]) => {
    const verb = alike.length === 1 ? now : now.replace(/^is /, 'are ').replace(/^(\w+)s$/, '$1');
    return `${someOf(alike.map(([id]) => subject(id)))} ${verb}`;
  });
  return clauses.length > 0 ? `${clauses.slice(0, MOST_FATES).join('; ')}.` : undefined;
}

/** Whether a ship did this harm to itself, as when its engineer pushes the plant too far. */
function isMishap(
  { by, unit }: { readonly by: string; readonly unit: string },
  cast: Cast,
): boolean {
  return by === unit && cast.ships.has(unit);
}

/** Names the systems that mishaps damaged. */
function mishaps(events: readonly AnyEvent[], cast: Cast): string | undefined {
  const harmed = events.flatMap((event) =>
    event.type === 'DamageTaken' && isMishap(event, cast)
      ? `${cast.name(event.unit)}'s ${systemName(event.system)}`
      : [],
  );
  return harmed.length > 0 ? `A mishap damages ${someOf(uniq(harmed))}.` : undefined;
}

/** Of those that are still in the fight, the ship or vehicle that lost most systems, or else the most of itself. */
function hardestHit(events: readonly AnyEvent[], cast: Cast): string | undefined {
  const taken = events
    .filter((event) => event.type === 'DamageTaken')
    .filter((event) => !isMishap(event, cast));
  const lost = groupBy(
    events.filter((event) => event.type === 'SystemLost'),
    ({ unit }) => unit,
  );
  const struck = [...groupBy(taken, ({ unit }) => unit)].filter(
    ([unit]) => (cast.ships.get(unit) ?? cast.pieces.get(unit))?.status === 'fighting',
  );
  const worst = maxBy(struck, ([unit, hits]) => {
    const share =
      sumBy(hits, ({ points }) => points) / (cast.systemsOf(unit)?.[0]?.points[0] ?? Infinity);
    return (lost.get(unit)?.length ?? 0) + share;
  });
  if (!worst) return undefined;
  const [unit, hits] = worst;
  const isKnown = (by: string): boolean =>
    by !== unit && (cast.ships.has(by) || cast.pieces.has(by));
  const sources = uniq(hits.map(({ by }) => by).filter(isKnown)).map(cast.name);
  if (hits.some(({ by }) => cast.before.flights.some(({ id }) => id === by)))
    sources.push('missiles');
  const systems = uniq(lost.get(unit)?.map(({ system }) => systemName(system)) ?? []);
  const hull = cast.systemsOf(unit)?.[0];
  const cost =
    systems.length > 0
      ? `, and has its ${someOf(systems, 'more systems')} knocked out`
      : hull && hull.damage > 0 && !hullInBrief(hull).includes('100%')
        ? `, and is at ${hullInBrief(hull)}`
        : ', to little effect';
  const others =
    struck.length > 1
      ? `; ${someOf(struck.flatMap(([id]) => (id === unit ? [] : cast.name(id))))} ${struck.length > 2 ? 'are' : 'is'} hit too`
      : '';
  return `${cast.subject(unit)} is hit${sources.length > 0 ? ` by ${someOf(sources)}` : ''}${cost}${others}.`;
}

/**
 * Names those that a side hit without seeing the effect. It is shown no damage to a ship that it
 * has not identified, nor an enemy's wounds.
 */
function hitsOfUnknownEffect(events: readonly AnyEvent[], cast: Cast): string | undefined {
  if (!isView(cast.after)) return undefined;
  const damaged = new Set(events.flatMap((each) => (each.type === 'DamageTaken' ? each.unit : [])));
  const hit = events.flatMap((event) => {
    if (event.type === 'ShotFired' || event.type === 'FlightAttacked')
      return event.hits.length > 0 ? event.target : [];
    return event.type === 'Attacked' && event.hits > 0 ? event.target : [];
  });
  const others = uniq(hit).filter(
    (id) => !damaged.has(id) && (cast.ships.get(id) ?? cast.pieces.get(id))?.status === 'fighting',
  );
  if (others.length === 0) return undefined;
  return `${someOf(others.map(cast.subject))} ${others.length > 1 ? 'are' : 'is'} hit.`;
}

/** A hatch or a wall that is broken through, whether or not it was seen who did it. */
function breaches(events: readonly AnyEvent[], { after }: Cast): string | undefined {
  const places = events.flatMap((event) => {
    if (event.type !== 'MapChanged' || event.sign !== BREACH) return [];
    return after.maps.some(({ id, kind }) => id === event.map && kind === 'deck')
      ? hex(event.at)
      : [];
  });
  return places.length > 0 ? `A way is broken through at ${someOf(uniq(places))}.` : undefined;
}

/** Enemies in the fight who are in a side's sight after the steps, and were not before. */
function newSightings({ before, after, subject }: Cast): string | undefined {
  const inSight = (snapshot: Snapshot): string[] =>
    isView(snapshot)
      ? snapshot.sightings.flatMap(({ id, trail, status }) =>
          trail === 'seen' && status === 'fighting' ? id : [],
        )
      : [];
  const seen = difference(inSight(after), inSight(before));
  if (seen.length === 0) return undefined;
  return `${someOf(seen.map(subject))} ${seen.length > 1 ? 'come' : 'comes'} into sight.`;
}

function parley(events: readonly AnyEvent[], { subject, name, ships }: Cast): string | undefined {
  const admitted = events.find((event) => event.type === 'InspectorsAdmitted');
  if (admitted) return `Inspectors come aboard ${name(admitted.unit)}.`;
  // What a ship began or was told to do is no longer news once it is out of the fight.
  const isFighting = (unit: UnitId): boolean => ships.get(unit)?.status === 'fighting';
  for (const event of events) {
    if (event.type === 'BrokeOff' && isFighting(event.unit))
      return `${subject(event.unit)} breaks off, and runs.`;
    // Each ship of the pair has the same event, which does not say who came alongside whom.
    if (event.type === 'Docked')
      return `${subject(event.unit)} and ${name(event.target)} are docked.`;
    if (event.type === 'InspectionHeard' && isFighting(event.unit))
      return `${subject(event.unit)} is told to heave to for inspection.`;
    if (event.type === 'DemandHeard' && isFighting(event.unit))
      return `${subject(event.unit)} is told to surrender.`;
    if (event.type === 'Hailed')
      return `${subject(event.unit)} hails ${name(event.target)}: "${event.text}"`;
  }
  return undefined;
}

function ownLaunches(events: readonly AnyEvent[], cast: Cast): string | undefined {
  const carriers = events.flatMap((event) => (event.type === 'CraftLaunched' ? event.carrier : []));
  if (carriers.length > 0) return `${whoLaunches(carriers, cast)} ${carriers.length} craft.`;
  // A side knows that it fires missiles, so its own are news only until somebody is hurt.
  const isAnybodyHurt = events.some(({ type }) => type === 'DamageTaken');
  return isView(cast.after) && !isAnybodyHurt ? knownLaunches(events, cast) : undefined;
}

/** Counts the shots and the hits. It says nothing if any damage is known, since that is told instead. */
function shooting(events: readonly AnyEvent[], inRound: boolean): string | undefined {
  if (events.some(({ type }) => type === 'DamageTaken')) return undefined;
  const shots = events.flatMap((event) => {
    if (event.type === 'ShotFired' || event.type === 'FlightAttacked') return event.hits.length > 0;
    if (event.type === 'Attacked') return event.hits > 0;
    return event.type === 'AttackSeen' ? event.hit : [];
  });
  if (shots.length === 0) return undefined;
  const hits = compact(shots).length;
  const noun = inRound ? 'attack' : 'shot';
  if (shots.length === 1) return `The only ${noun} ${hits > 0 ? 'hits' : 'misses'}.`;
  return `Of ${plural(shots.length, noun)}, ${hits === 0 ? 'none hits' : hits === 1 ? 'one hits' : `${hits} hit`}.`;
}

function newContacts(events: readonly AnyEvent[], { name }: Cast): string | undefined {
  const found = events.flatMap((event) =>
    event.type === 'ContactChanged' && event.had === 'none' ? name(event.target) : [],
  );
  return found.length > 0 ? `Sensors pick up ${someOf(uniq(found))}.` : undefined;
}

/** The least range between two sides that are in the fight, and in contact. */
function leastRange(snapshot: Snapshot): number | undefined {
  const live = markers(snapshot).filter(
    ({ status, contact }) => status === 'fighting' && contact?.level !== 'none',
  );
  const [own, others] = [true, false].map((isOwn) =>
    live.filter(({ side }) => (side === live[0]?.side) === isOwn),
  );
  const ranges =
    own?.flatMap(({ at }) => others?.map((other) => distance(at, other.at)) ?? []) ?? [];
  return minBy(ranges, (each) => each);
}

function range({ before, after }: Cast): string | undefined {
  const was = leastRange(before);
  const now = leastRange(after);
  if (now === undefined) return undefined;
  const verb = was === undefined || was === now ? 'is' : now < was ? 'closes to' : 'opens to';
  return `The range ${verb} ${hexes(now)}.`;
}
