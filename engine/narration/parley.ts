import type { Cast } from './cast.ts';
import { say, type LogLine, type Told } from './line.ts';
import { capital, systemName } from './words.ts';

type Parley = Told<
  | 'Hailed'
  | 'SurrenderDemanded'
  | 'DemandHeard'
  | 'HoveTo'
  | 'Docked'
  | 'DockingFailed'
  | 'Undocked'
  | 'Captured'
  | 'StanceChanged'
>;

const FAILURES = {
  apart: 'their hexes and vectors do not match',
  unwilling: 'it is under way, and not willing',
} as const;

export function parley(event: Parley, cast: Cast): LogLine[] {
  const { name, subject, side } = cast;
  switch (event.type) {
    case 'Hailed': {
      const caller = cast.ships.get(event.unit)?.name ?? capital(name(event.unit));
      return [say(`${caller} hails ${name(event.target)}: "${event.text}"`)];
    }
    case 'SurrenderDemanded': {
      const warning = event.battery && `, with a warning shot from ${systemName(event.battery)}`;
      return [
        say(`${subject(event.unit)} demands that ${name(event.target)} surrender${warning ?? ''}.`),
      ];
    }
    case 'DemandHeard': {
      const odds = event.overmatched ? 'can neither outrun nor outgun' : 'can outrun or outgun';
      // Whoever has been told of the demand from its maker's end need not hear it twice.
      const heard = cast.ships.get(event.by)?.unit
        ? ''
        : `is ${event.warned ? 'given a warning shot and ' : ''}told to surrender to ${side(event.side)}, and `;
      return [say(`${subject(event.unit)} ${heard}${odds} ${name(event.by)}.`)];
    }
    case 'HoveTo':
      return [say(`${subject(event.unit)} ${event.on ? 'heaves to' : 'gets under way'}.`)];
    case 'Docked':
    case 'Undocked': {
      // Each ship of a pair has its own event, and one line does for both.
      if (cast.ships.get(event.target)?.unit && event.target < event.unit) return [];
      const news = event.type === 'Docked' ? 'dock' : 'part';
      return [say(`${subject(event.unit)} and ${name(event.target)} ${news}.`)];
    }
    case 'DockingFailed':
      return [
        say(
          `${subject(event.unit)} cannot dock with ${name(event.target)}: ${FAILURES[event.reason]}.`,
        ),
      ];
    case 'Captured':
      return [say(`A prize crew from ${side(event.side)} boards ${name(event.unit)}.`)];
    case 'StanceChanged':
      return [say(`${side(event.side)} and ${side(event.other)} are now ${event.stance}.`)];
  }
}
