import type { Reading } from '../battle/events.ts';
import { atLeast, type Level } from '../battle/level.ts';
import { groupBy } from '../lists.ts';
import type { Cast } from './cast.ts';
import type { LogLine, Told } from './line.ts';
import { modifiers } from './throws.ts';
import { capital, hex, hexes, list, plural, systemName } from './words.ts';

const GAINS: Readonly<Record<Level, string>> = {
  none: 'finds nothing',
  detected: 'detects',
  locked: 'locks',
  identified: 'identifies',
};

/** Past this many, ships are counted and not named. */
const MOST_NAMED = 3;

function verb({ had, level }: Reading): string {
  if (level === 'none' && had !== 'none') return 'loses';
  if (level === 'detected' && atLeast(had, 'locked')) return 'loses its lock on';
  return level !== 'none' && atLeast(had, level) ? 'holds' : GAINS[level];
}

/** A ship found or lost, or a lock made or broken, unless the lock limit was only shuffling its locks. */
function isNews({ had, level, working }: Reading, crowded: boolean): boolean {
  if ((had === 'none') !== (level === 'none')) return true;
  return atLeast(had, 'locked') !== atLeast(level, 'locked') && !crowded && !working?.overLimit;
}

export function sensorSwept(
  { unit, sensor, dice, dms, readings }: Told<'SensorSwept'>,
  cast: Cast,
): LogLine {
  const sensed = readings.filter(({ had, level }) => had !== 'none' || level !== 'none');
  const clauses = [...groupBy(sensed, verb)].map(([does, some]) => {
    const whom =
      some.length > MOST_NAMED
        ? plural(some.length, 'ship')
        : list(some.map(({ target }) => cast.name(target)));
    return `${does} ${whom}`;
  });
  const crowded = cast.ships.size > 2 * MOST_NAMED;
  const found = clauses.length > 0 ? clauses.join('; ') : 'finds nothing new';
  return {
    text: `${cast.subject(unit)}'s ${systemName(sensor)} ${found}. [${[dice.join('+'), ...dms.map((dm) => modifiers([dm]))].join(', ')}]`,
    details: readings.flatMap((reading) => explainReading(reading, cast)),
    routine: !readings.some(
      (reading) =>
        cast.ships.get(reading.target)?.status === 'fighting' && isNews(reading, crowded),
    ),
  };
}

function explainReading({ target, had, working }: Reading, cast: Cast): string[] {
  if (!working) return [];
  const { range, band, shifts, signature, total, needs, overLimit } = working;
  const parts = [
    `${cast.subject(target)}, ${hexes(range)} (${capital(band)}), ${had === 'none' ? 'not yet sensed' : `already ${had}`}`,
    signature.length > 0 ? `signature ${modifiers(signature)}` : 'no signature',
    ...(shifts.length > 0 ? [`levels for ${modifiers(shifts)}`] : []),
    `total ${total} against ${needs.detected} to detect, ${needs.locked} to lock, ${needs.identified} to identify`,
    ...(overLimit ? ['no room for another lock'] : []),
  ];
  return [`${parts.join('; ')}.`];
}

export function contactChanged(
  { side, target, had, level, first }: Told<'ContactChanged'>,
  cast: Cast,
): LogLine {
  const ship = cast.ships.get(target);
  const [who, whom] = [cast.side(side), cast.name(target)];
  const watching = [...cast.ships.values()].some(
    (each) => each.side === side && each.status === 'fighting',
  );
  const moot = !watching || ship?.status !== 'fighting';
  if (level === 'none') {
    const where = ship ? `, last seen at ${hex(ship.at)}` : '';
    return { text: `${whom} is lost to ${who}${where}.`, details: [], routine: moot };
  }
  const design = (ship?.unit ?? ship?.contact)?.design;
  const known = ship?.contact?.tons
    ? `${ship.contact.tons} tons`
    : ship?.contact && `of ${ship.contact.size} size`;
  const what = level === 'identified' && design ? `${design.name}, ${design.tons} tons` : known;
  const where = had === 'none' && ship ? ` at ${hex(ship.at)}` : '';
  const text = `${whom} is ${level} by ${who}${where}${first && what ? `: ${what}` : ''}.`;
  return { text, details: [], routine: moot || (had !== 'none' && !first) };
}
