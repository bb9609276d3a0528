// The log's lines for dealings between ships: hails, demands for surrender, heaving to, docking and
// capture. `narrate.ts` looks each event up in this table.

import type { Cast } from './cast.ts';
import { aside, say, type LogLine, type Tellers, type Told } from './line.ts';
import { capital, systemName } from './words.ts';

const FAILURES = {
  apart: 'their hexes and vectors do not match',
  gone: 'it is no longer there',
  unwilling: 'it is under way, and not willing',
} as const;

export const PARLEY = {
  Hailed: ({ unit, target, text }, { name, ships }) =>
    say(`${ships.get(unit)?.name ?? capital(name(unit))} hails ${name(target)}: "${text}"`),
  SurrenderDemanded({ unit, target, battery }, { name, subject }) {
    const warning = battery ? `, with a warning shot from ${systemName(battery)}` : '';
    return say(`${subject(unit)} demands that ${name(target)} surrender${warning}.`);
  },
  DemandHeard({ unit, by, side, overmatched, warned }, cast) {
    const odds = overmatched ? 'can neither outrun nor outgun' : 'is not overmatched by';
    // A log that already has the line for the ship that made the demand need not repeat it.
    const heard = cast.ships.get(by)?.unit
      ? ''
      : `is ${warned ? 'given a warning shot and ' : ''}told to surrender to ${cast.side(side)}, and `;
    return say(`${cast.subject(unit)} ${heard}${odds} ${cast.name(by)}.`);
  },
  HoveTo: ({ unit, on }, { subject }) =>
    say(`${subject(unit)} ${on ? 'heaves to' : 'gets under way'}.`),
  PlotAbandoned: ({ unit }, { subject }) => say(`${subject(unit)} abandons its jump plot.`),
  Submitted: ({ unit }, { subject }) =>
    aside(
      `${subject(unit)} has hove to before an enemy, so it can no longer win by reaching a place or lasting out.`,
    ),
  SubmissionSeen({ side, contact }, cast) {
    const who = cast.subject(cast.behind(side, contact));
    return aside(`${who} is seen by ${cast.side(side)} to lie hove to.`);
  },
  FeintSeen({ side, contact }, cast) {
    const who = cast.subject(cast.behind(side, contact));
    return say(`${who} only feigned to give up, and ${cast.side(side)} will not believe it again.`);
  },
  Docked: paired,
  Undocked: paired,
  DockingFailed: ({ unit, target, reason }, { name, subject }) =>
    say(`${subject(unit)} cannot dock with ${name(target)}: ${FAILURES[reason]}.`),
  Captured: ({ unit, side }, cast) =>
    say(`A prize crew from ${cast.side(side)} boards ${cast.name(unit)}.`),
  StanceChanged: ({ side, other, stance }, cast) =>
    say(`${cast.side(side)} and ${cast.side(other)} are now ${stance}.`),
} satisfies Partial<Tellers>;

/** The line for two ships that dock or part. Each ship has its own event, and one line does for both. */
function paired({ type, unit, target }: Told<'Docked' | 'Undocked'>, cast: Cast): LogLine[] {
  if (cast.ships.get(target)?.unit && target < unit) return [];
  const news = type === 'Docked' ? 'dock' : 'part';
  return [say(`${cast.subject(unit)} and ${cast.name(target)} ${news}.`)];
}
