// Draws the hexes of a surface map: the terrain on the ground, or a deck's rooms, bulkheads and
// hatches. `draw.ts` in this folder calls it for each frame.

import { maxBy, sumBy } from 'es-toolkit';
import { around, gap, groupBy, type Place } from '#engine/base';
import {
  BREACH,
  gridOf,
  isInSight,
  LOCK_DOOR,
  LOCKED_HATCH,
  OPEN_HATCH,
  SHUT_HATCH,
  signAt,
  TERRAINS,
  VOID,
  WALL,
} from '#engine/rules';
import { capital } from '#engine/narration';
import type { Label } from '../labels.ts';
import { INK } from '../side-style.ts';
import type { Pen } from '../pen.ts';
import { bearing, between, contains, grown, placed, ring, through, toward } from '../point.ts';
import { lookOf } from './furniture.ts';
import { cornersOf, type Layout } from './layout.ts';

const HATCHES = [OPEN_HATCH, SHUT_HATCH, LOCKED_HATCH, LOCK_DOOR];
const BULKHEAD = { fill: '#111821', line: '#66758a' };
const HATCH = '#e0c66e';
/** Below this scale, a hex is too small for what stands on it, and open ground is left undrawn. */
const DETAIL = 10;
/** What is out of the selected figure's sight is drawn this faintly. */
const UNSEEN = 0.5;

export function drawTerrain(pen: Pen, layout: Layout): Label[] {
  const { picture, scale, pixel } = layout;
  const { map, eye } = picture;
  const sheet = grown(layout.bounds, scale);
  const places = gridOf(map).places.filter(
    (place) => signAt(map, place) !== VOID && contains(sheet, pixel(place)),
  );
  const isBulkhead = (place: Place): boolean => map.kind === 'deck' && signAt(map, place) === WALL;
  for (const place of places) {
    const sign = signAt(map, place) ?? '';
    if (scale < DETAIL && sign === '.') continue;
    const isLit = sign === WALL || !eye || scale < DETAIL || isInSight(map, eye, place);
    const alpha = isLit ? 1 : UNSEEN;
    const { floor, shapes } = lookOf(map.kind, sign);
    const corners = cornersOf(layout, place, sign === WALL ? 1.01 : 0.97);
    pen.fill(corners, isBulkhead(place) ? BULKHEAD.fill : floor, alpha);
    if (scale < DETAIL) continue;
    for (const shape of shapes)
      pen.fill(placed(shape.corners, pixel(place), scale), shape.colour, alpha);
  }
  if (map.kind !== 'deck') return [];
  for (const place of places.filter(isBulkhead)) drawBulkhead(pen, layout, place);
  for (const place of places) drawHatch(pen, layout, place);
  return roomLabels(layout);
}

/** The places beside one that a wall runs on to. */
function wallsBeside({ picture: { map } }: Layout, place: Place): Place[] {
  return around(place).filter((other) => [WALL, ...HATCHES].includes(signAt(map, other) ?? ''));
}

/** A bulkhead is a thick line from its hex to each of its neighbours', so that a row of them reads as one wall. */
function drawBulkhead(pen: Pen, layout: Layout, place: Place): void {
  const { pixel, scale } = layout;
  const centre = pixel(place);
  const width = Math.max(2, 0.3 * scale);
  pen.dot(centre, width / 2, BULKHEAD.line);
  // Where three walls meet, the gap between their lines is filled in.
  const solid = around(place).filter((other) => signAt(layout.picture.map, other) === WALL);
  for (const one of solid)
    for (const other of solid.filter((each) => gap(one, each) === 1))
      pen.fill([centre, pixel(one), pixel(other)], BULKHEAD.line);
  for (const other of wallsBeside(layout, place))
    pen.path([centre, between(centre, pixel(other), 0.52)], { color: BULKHEAD.line, width });
}

/** A hatch is two leaves across a gap in its wall. They are drawn back if it is open, and bear a padlock if it is locked. */
function drawHatch(pen: Pen, layout: Layout, place: Place): void {
  const { picture, pixel, scale } = layout;
  const sign = signAt(picture.map, place) ?? '';
  if (!HATCHES.includes(sign)) return;
  const centre = pixel(place);
  const walls = wallsBeside(layout, place).map(pixel);
  const spans = walls.flatMap((from) => walls.map((to) => [from, to] as const));
  const widest = maxBy(spans, ([from, to]) => Math.round(Math.hypot(from.x - to.x, from.y - to.y)));
  const angle = widest && walls.length > 1 ? bearing(...widest) : 0;
  const isLocked = sign === LOCKED_HATCH || sign === LOCK_DOOR;
  const ink = { color: isLocked ? INK.harm : HATCH, width: Math.max(2, 0.22 * scale) };
  const opening = sign === OPEN_HATCH ? 0.33 : 0.03;
  for (const way of [angle, angle + Math.PI])
    pen.path([toward(centre, way, opening * scale), toward(centre, way, 0.5 * scale)], ink);
  if (!isLocked || scale < DETAIL) return;
  const shackle = ring({ x: centre.x, y: centre.y - 0.1 * scale }, 0.1 * scale, 12);
  pen.dot(centre, 0.29 * scale, INK.ground);
  pen.outline(shackle, { color: ink.color, width: 0.05 * scale });
  pen.path(through({ x: centre.x, y: centre.y + 0.07 * scale }, 0, 0.16 * scale), ink);
}

/** Each room is named at its middle. */
function roomLabels({ picture: { map }, pixel }: Layout): Label[] {
  const rooms = groupBy(gridOf(map).places, (place) => signAt(map, place) ?? '');
  return [...rooms].flatMap(([sign, places]): Label[] => {
    const middle =
      ![WALL, VOID, BREACH, '.', ...HATCHES].includes(sign) &&
      maxBy(places, (place: Place) => -sumBy(places.slice(0, 200), (other) => gap(place, other)));
    const name = capital(TERRAINS.deck[sign]?.name ?? '');
    return middle
      ? [{ kind: 'aside', key: sign, point: pixel(middle), lines: [name], colour: INK.text }]
      : [];
  });
}
