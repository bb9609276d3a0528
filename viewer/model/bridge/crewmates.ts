// Says, in a few words, which of a crewmate's choices bears on a station's own.

import { compact } from 'es-toolkit';
import { length } from '#engine/base';
import { leavesPower, ofType, type Station } from '#engine/rules';
import { burnOf, holdsPost, ordersOf, shipOf, type OrderSheet } from '#engine/play';
import { capital, type Scene } from '#engine/narration';

/** The player at a station of the ship in hand, or else the station. A player is not named to themselves. */
export function workerAt({ seat, seats, unit }: OrderSheet, station: Station): string {
  const holder = seats.find((each) => each.id !== seat.id && holdsPost(each, { unit, station }));
  return holder?.name ?? station;
}

export interface CrewNote {
  readonly words: string;
  /** Two choices clash, so that one will come to nothing. */
  readonly isClash: boolean;
}

/** `lastStep` is the one that was just played. */
export function crewNoteFor(
  sheet: OrderSheet,
  station: Station,
  lastStep: Scene | undefined,
): CrewNote | undefined {
  if (sheet.view.phase === 'fire') return helpGiven(sheet, lastStep);
  if (sheet.view.phase !== 'movement') return undefined;
  const orders = ordersOf(sheet);
  const who = (other: Station): string => capital(workerAt(sheet, other));
  const burn = burnOf(sheet);
  const isOvercharging = ofType(orders, 'overcharge').length > 0;
  const isClash = isOvercharging && !leavesPower(shipOf(sheet), burn, sheet.view.rules);
  const { spareThrust } = sheet.view.rules.actions.overcharge;
  const isLed = ofType(orders, 'lead').some((lead) => lead.station === station);
  const [words] = compact([
    station === 'pilot' &&
      isOvercharging &&
      `Leave ${spareThrust}G for ${workerAt(sheet, 'engineer')}`,
    station === 'engineer' && isClash && `${who('pilot')} burns it all`,
    isLed && `${who('captain')} helps you`,
    station === 'pilot' && sheet.view.rules.jinking.on && 'Brighter is safer',
    station !== 'pilot' && station !== 'sensors' && `${who('pilot')} burns ${length(burn)}G`,
  ]);
  return words === undefined ? undefined : { words, isClash };
}

/** The gunner chooses after the others have thrown, and is told which of them have helped. */
function helpGiven(sheet: OrderSheet, lastStep: Scene | undefined): CrewNote | undefined {
  const own =
    lastStep?.events.filter((event) => 'unit' in event && event.unit === sheet.unit) ?? [];
  const helps = compact([
    own.some((event) => event.type === 'PaintTried' && event.dm > 0 && !event.foiled) && 'painted',
    shipOf(sheet).actions.overcharge && 'overcharged',
    own.some((event) => event.type === 'LeadTried' && event.station === 'gunner' && event.dm > 0) &&
      'led',
  ]);
  return helps.length > 0 ? { words: capital(helps.join(', ')), isClash: false } : undefined;
}
