import { maxBy } from 'es-toolkit';
import { distance, length } from '../hex/hex.ts';
import { ahead } from '../hex/motion.ts';
import type { Cast } from './cast.ts';
import { aside, say, type LogLine, type Told } from './line.ts';
import type { Marker } from './plot.ts';
import { hex, hexes } from './words.ts';

export function shipMoved(
  { unit, at, vector, burn, pull }: Told<'ShipMoved'>,
  cast: Cast,
): LogLine {
  const ship = cast.ships.get(unit);
  if (ship?.status !== 'fighting') return aside(`${cast.subject(unit)} drifts to ${hex(at)}.`);
  const coasting =
    length(vector) === 0
      ? `lies still at ${hex(at)}`
      : `coasts to ${hex(at)} on vector ${hex(vector)}`;
  const burning = `reaches ${hex(at)} and burns ${length(burn)}G to vector ${hex(vector)}`;
  return say(
    `${ship.name} ${length(burn) > 0 ? burning : coasting}${pull ? `, with a pull of ${hex(pull)}` : ''}.${nearestEnemy(ship, cast)}`,
  );
}

export function contactPlotted(
  { contact, changes }: Told<'ContactPlotted'>,
  cast: Cast,
): LogLine[] {
  const ship = cast.ships.get(contact);
  if (ship?.status !== 'fighting' || !(changes.at ?? changes.vector)) return [];
  return [say(`${ship.name} is at ${hex(ship.at)} on vector ${hex(ship.vector)}.`)];
}

function nearestEnemy(ship: Marker, cast: Cast): string {
  const enemies = [...cast.ships.values()].filter(
    ({ side, status, contact }) =>
      status === 'fighting' && !cast.areAllied(ship.side, side) && contact?.level !== 'none',
  );
  const enemy = maxBy(enemies, ({ at }) => -distance(at, ship.at));
  if (!enemy) return '';
  const [now, next] = [distance(ship.at, enemy.at), distance(ahead(ship), ahead(enemy))];
  const trend = next === now ? 'steady' : `${next < now ? 'closing' : 'opening'} to ${next}`;
  return ` ${enemy.name} is ${now === 0 ? 'in the same hex' : `${hexes(now)} off`}, ${trend}.`;
}
