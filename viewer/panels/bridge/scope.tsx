// The sensor operator's scope: each contact and flight at its bearing from the ship, on rings that mark
// the range bands. A tap on a ship aims the Paint and Jam cards at it.

import { meanBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { distance, sortedBy, subtract, type Hex } from '#engine/base';
import { isOnMap, ofType } from '#engine/rules';
import { shipOf, type OrderSheet } from '#engine/play';
import { bearing, flat, ORIGIN, placed, svgPoints, toward, type Point } from '../../map/point.ts';
import { styleOf } from '../../map/side-style.ts';
import { spread } from '../../map/spread.ts';
import { nameIn } from '../../model/bridge/card.ts';

const RADIUS = 100;
/** How far out the edges of Short, Medium and Long are drawn. Anything farther is at the rim. */
const RINGS = [25, 60, 88];
const MOST_NAMED = 3;

interface Props {
  readonly sheet: OrderSheet;
  /** The ships that can be tapped, and the one that has been. */
  readonly targets: readonly string[];
  readonly picked: string | undefined;
  readonly onPick: (contact: string) => void;
}

export function Scope({ sheet, targets, picked, onPick }: Props): JSX.Element {
  const { view } = sheet;
  const ship = shipOf(sheet);
  const { short, medium, long } = view.rules.bands;
  const edges = [0, short, medium, long];
  const pointOf = (at: Hex): Point => {
    const range = distance(at, ship.at);
    const band = edges.findLastIndex((edge) => edge < range);
    const [inner = 0, outer] = edges.slice(Math.max(0, band));
    const [from = 0, to = RADIUS] = [0, ...RINGS].slice(Math.max(0, band));
    const out = outer === undefined ? to : from + ((to - from) * (range - inner)) / (outer - inner);
    return toward(ORIGIN, bearing(ORIGIN, flat(subtract(at, ship.at))), out);
  };
  const contacts = sortedBy(
    view.contacts.filter((contact) => isOnMap(contact) && contact.status === 'fighting'),
    ({ id, at }) => [targets.includes(id) ? 0 : 1, distance(at, ship.at)],
  );
  const blips = spread(contacts.map(({ id, at }) => ({ id, point: pointOf(at), radius: 11 })));
  // The upper blips are named above and the lower ones below, so that no name covers a neighbour.
  const middle = meanBy([...blips.values()], ({ y }) => y);
  const gunsOn = ofType(sheet.targets, 'fire').map(({ target }) => target);
  const own = styleOf(view.sides, view.side);
  return (
    <svg class="scope" viewBox="-150 -112 300 224" role="group" aria-label="The scope">
      <circle class="glass" r={RADIUS + 6} />
      {RINGS.map((ring) => (
        <circle key={ring} class="band" r={ring} />
      ))}
      <path class="band" d={`M${-RADIUS} 0H${RADIUS}M0 ${-RADIUS}V${RADIUS}`} />
      <polygon points={svgPoints(placed(own.shape, ORIGIN, 6))} fill={own.colour} />
      {view.flights.map(({ id, at, control }) => {
        const { x, y } = pointOf(at);
        return (
          <path key={id} class={control ? 'dart own' : 'dart'} d={`M${x} ${y - 6}l5 10h-10z`} />
        );
      })}
      {contacts.map(({ id, at, side }, place) => {
        const point = blips.get(id) ?? pointOf(at);
        const { shape, colour } = styleOf(view.sides, side);
        const name = nameIn(sheet, id);
        const canPick = targets.length > 1 && targets.includes(id);
        const button = canPick && {
          role: 'button' as const,
          tabindex: 0,
          'aria-label': `Aim at ${name}`,
          'aria-pressed': id === picked,
          onClick: () => onPick(id),
          onKeyDown(event: KeyboardEvent): void {
            if (event.key !== 'Enter' && event.key !== ' ') return;
            event.stopPropagation();
            onPick(id);
          },
        };
        return (
          <g key={id} class="blip" style={{ color: colour }} {...button}>
            <circle class="reach" cx={point.x} cy={point.y} r="22" />
            {gunsOn.includes(id) && <circle class="sights" cx={point.x} cy={point.y} r="13" />}
            <polygon points={svgPoints(placed(shape, point, 7))} />
            {place < MOST_NAMED && (
              <text
                x={point.x}
                y={point.y + (point.y < middle || contacts.length === 1 ? -17 : 27)}
              >
                {name}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
