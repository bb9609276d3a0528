// Finds the deeds of a ship's stations among one step's events.

import { maxBy, sumBy } from 'es-toolkit';
import { count, groupBy, length, must } from '#engine/base';
import type { AnyEvent, Flight, SeenFlight, Station } from '#engine/rules';
import { STATION_NAMES } from '../actions.ts';
import type { Cast } from '../cast.ts';
import { moreDamage } from '../gauges.ts';
import type { Told } from '../line.ts';
import { plural, signed, systemName } from '../words.ts';
import { upshotOfHit } from './blows.ts';
import { briefName, nothing, type Deed, type Upshot } from './deed.ts';

/** The station that makes each kind of throw, other than a shot. */
const THROWERS = {
  LeadTried: 'captain',
  RallyTried: 'captain',
  PaintTried: 'sensors',
  JamTried: 'sensors',
  ListenTried: 'sensors',
  SpoofTried: 'sensors',
  OverloadTried: 'engineer',
  OverchargeTried: 'engineer',
  RepairTried: 'engineer',
  SandThrown: 'gunner',
  AidTried: 'medic',
} as const satisfies Partial<Record<AnyEvent['type'], Station>>;

type Attempt = Told<keyof typeof THROWERS>;

/** To stop a flight, mend a system or save a life is worth about as much as to knock a system out. */
const RESCUE = 4;

function isAttempt(event: AnyEvent): event is Attempt {
  return event.type in THROWERS;
}

export function shipDeeds(events: readonly AnyEvent[], cast: Cast): Deed[] {
  const attempts = events.filter(isAttempt).map((event): Deed => ({
    unit: event.unit,
    station: THROWERS[event.type],
    throws: [event.throw],
    ...upshotOf(event, events, cast),
  }));
  return [
    ...attempts,
    ...events.flatMap((event) => unthrown(event, cast) ?? []),
    ...volleys(events, cast),
    ...strikes(events, cast),
    ...dodges(events, cast),
  ];
}

function upshotOf(event: Attempt, events: readonly AnyEvent[], cast: Cast): Upshot {
  const either = (success: Upshot, failure: string): Upshot =>
    event.throw.success ? success : nothing(failure);
  switch (event.type) {
    case 'LeadTried': {
      const whom = STATION_NAMES[event.station];
      if (event.dm === 0) return nothing(`No help to ${whom}.`);
      return {
        words: `${event.dm > 0 ? 'Led' : 'Flustered'} ${whom}: ${signed(event.dm)}.`,
        worth: Math.max(0, event.dm / 2),
      };
    }
    case 'RallyTried':
      return either({ words: 'Rallied the crew.', worth: RESCUE }, 'The crew will not rally.');
    case 'PaintTried': {
      const name = briefName(cast, event.target);
      if (event.foiled) return nothing(`Paint cancelled: ${name} jammed.`);
      const words = `Painted ${name}: ${signed(event.dm)} to hit.`;
      return either({ words, worth: event.dm / 2 }, 'The paint failed.');
    }
    case 'JamTried': {
      const name = briefName(cast, event.target);
      if (event.foiled) return nothing(`Jam cancelled: ${name} listened.`);
      const words = `Jammed ${name}: its aim ${signed(event.dm)}.`;
      return either({ words, worth: -event.dm / 2 }, 'The jam failed.');
    }
    case 'ListenTried': {
      const isCaught = events.some(
        (each) => each.type === 'SignalHeard' && each.unit === event.unit && each.dm !== 0,
      );
      const caught = { words: `Caught a jammer: ${signed(event.dm)} to hit.`, worth: event.dm };
      return either(
        isCaught ? caught : nothing('Listened, but nobody jammed.'),
        'Heard only noise.',
      );
    }
    case 'SpoofTried':
      return either(
        { words: 'Spoofed. The missiles fly wide.', worth: RESCUE },
        'The spoof failed.',
      );
    case 'OverloadTried':
      return either(
        { words: `Overloaded: +${event.thrust}G next turn.`, worth: event.thrust / 2 },
        event.mishap ? 'Overload damaged our drive.' : 'The overload failed.',
      );
    case 'OverchargeTried': {
      const { overcharge, mishap } = event;
      if (!overcharge)
        return nothing(mishap ? 'Overcharge damaged our plant.' : 'The overcharge failed.');
      return {
        words: `Overcharged: ${moreDamage(overcharge, cast.systemsOf(event.unit))}.`,
        worth: overcharge.damagePercent / 100,
      };
    }
    case 'RepairTried':
      return either(
        { words: `Repaired the ${systemName(event.system)}.`, worth: RESCUE },
        'The repair failed.',
      );
    case 'SandThrown':
      return either({ words: 'Sand stopped the missiles.', worth: RESCUE }, 'The sand failed.');
    case 'AidTried':
      return either({ words: `Tended ${event.patient}.`, worth: RESCUE }, 'First aid failed.');
  }
}

/** A deed that takes no throw. */
function unthrown(event: AnyEvent, cast: Cast): Deed | undefined {
  const deed = (unit: string, station: Station, upshot: Upshot): Deed | undefined =>
    cast.ships.get(unit)?.unit ? { unit, station, throws: [], ...upshot } : undefined;
  if (event.type === 'ShipMoved' && length(event.burn) > 0)
    return deed(event.unit, 'pilot', { words: `Burned ${length(event.burn)}G.`, worth: 0.1 });
  if (event.type === 'OverchargeForgone')
    return deed(event.unit, 'engineer', nothing('No power left to overcharge.'));
  if (event.type === 'FlightLaunched') {
    const words = `Launched ${plural(event.missiles, 'missile')}.`;
    return deed(event.unit, 'gunner', { words, worth: 0.1 });
  }
  return undefined;
}

/** All of one ship's shots are one deed, which is told by the best of them. */
function volleys(events: readonly AnyEvent[], cast: Cast): Deed[] {
  const shots = events.filter((event) => event.type === 'ShotFired');
  return [...groupBy(shots, ({ unit }) => unit)].map(([unit, own]) => {
    const upshots = [...groupBy(own, ({ target }) => target)].map(([target, alike]) => {
      const hits = sumBy(alike, (shot) => shot.hits.length);
      if (!cast.ships.has(target)) return { target, ...upshotAtFlight(hits) };
      const missed = nothing(`Missed ${briefName(cast, target)}.`);
      return { target, ...(hits > 0 ? upshotOfHit(unit, target, events, cast) : missed) };
    });
    const best = must(
      maxBy(upshots, ({ worth }) => worth),
      'shot',
    );
    return { unit, station: 'gunner', throws: own.map((shot) => shot.throw), ...best };
  });
}

function upshotAtFlight(hits: number): Upshot {
  return hits > 0 ? { words: 'Shot missiles down.', worth: hits } : nothing('Missed the missiles.');
}

/** What missiles do is the deed of the gunner who launched them. */
function strikes(events: readonly AnyEvent[], cast: Cast): Deed[] {
  const flights: readonly (Flight | SeenFlight)[] = cast.before.flights;
  return events.flatMap((event): Deed | [] => {
    if (event.type !== 'FlightAttacked') return [];
    const { flight, target, hits } = event;
    const unit = flights.find(({ id }) => id === flight)?.control?.unit;
    if (unit === undefined) return [];
    const { words, worth } =
      hits.length > 0 ? upshotOfHit(flight, target, events, cast) : nothing('Missed.');
    const told = `Missiles ${words.charAt(0).toLowerCase()}${words.slice(1)}`;
    return { unit, station: 'gunner', throws: [event.throw], target, words: told, worth };
  });
}

/** A pilot throws nothing, and is judged by how many of the enemy's beams miss and, where ships jink, its flights. */
function dodges(events: readonly AnyEvent[], { ships, before }: Cast): Deed[] {
  const areFlights = before.phase === 'missiles';
  if (areFlights && !before.rules.jinking.on) return [];
  const shots = events.flatMap((event) => {
    if (event.type === 'AttackSeen') return { target: event.target, isHit: event.hit };
    const isAttack = event.type === 'ShotFired' || event.type === 'FlightAttacked';
    return isAttack ? { target: event.target, isHit: event.hits.length > 0 } : [];
  });
  return [...groupBy(shots, ({ target }) => target)].flatMap(([unit, own]): Deed | [] => {
    if (!ships.get(unit)?.unit) return [];
    const missed = count(own, ({ isHit }) => !isHit);
    const shots = plural(own.length, areFlights ? 'flight' : 'shot');
    const partly = missed < own.length ? `${missed} of ` : '';
    const words = missed > 0 ? `Dodged ${partly}${shots}.` : `Could not dodge ${shots}.`;
    return { unit, station: 'pilot', throws: [], words, worth: missed ** 2 / own.length };
  });
}
