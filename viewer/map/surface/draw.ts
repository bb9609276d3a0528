// Draws one frame of the ground or a deck: its terrain, the figures (people, vehicles and landed
// ships) with their labels, the hexes that one can reach, and the moves and attacks.
// `../scenery.ts` calls it.

import { AIRLOCK, placesOf } from '#engine/rules';
import { colourOf, drawCross } from '../draw-ships.ts';
import { drawLeaders } from '../draw.ts';
import { placeLabels, type Label, type PlacedLabel } from '../labels.ts';
import { measure } from '../lettering.tsx';
import { INK } from '../side-style.ts';
import type { Pen } from '../pen.ts';
import { around, bearing, between, ring, toward, type Box, type Point } from '../point.ts';
import { drawTerrain } from './draw-terrain.ts';
import { cornersOf, type Layout } from './layout.ts';
import type { FigureSymbol } from './picture.ts';

/** Draws one frame from the back to the front, and gives the labels that go over it. */
export function drawSurface(pen: Pen, layout: Layout, covered: readonly Box[]): PlacedLabel[] {
  const ground = [...drawTerrain(pen, layout), ...drawPlaces(pen, layout)];
  drawPaths(pen, layout);
  drawBlows(pen, layout);
  const figures = layout.picture.marks.flatMap((mark) => drawFigure(pen, layout, mark));
  const symbols = [...layout.spots.values()].map(({ point, radius }) => around(point, radius));
  const taken = [...covered, ...symbols];
  const labels = placeLabels(
    layout.picture.face === 'console' ? namesInHand(layout, figures) : [...figures, ...ground],
    taken,
    layout.bounds,
    measure,
    placesSpared(layout),
  );
  drawLeaders(pen, labels);
  return labels;
}

/** A console has room only for the names of the figure in hand and of its target. */
function namesInHand({ picture: { selected, aims } }: Layout, labels: readonly Label[]): Label[] {
  const named = [selected, aims.find(({ from }) => from === selected)?.to];
  return labels
    .filter(({ key }) => named.includes(key))
    .map((label) => ({ ...label, lines: label.lines.slice(0, 1) }));
}

/** The hexes that a figure can go to, and any airlock, are covered by a label only if it has nowhere else. */
function placesSpared({ picture: { map, reach }, pixel, scale }: Layout): Box[] {
  const airlocks = map.kind === 'deck' ? placesOf(map, AIRLOCK) : [];
  return [...reach, ...airlocks].map((place) => around(pixel(place), 0.4 * scale));
}

/** The hexes that mean something just now: where a figure can go, an objective, and those pointed to. */
function drawPlaces(pen: Pen, layout: Layout): Label[] {
  const { picture, pixel, scale } = layout;
  const colour =
    picture.marks.find(({ id }) => id === picture.selected)?.sideStyle.colour ?? INK.text;
  for (const place of picture.reach) {
    const ink = picture.walk.includes(place) ? { width: 1.5, alpha: 0.75 } : { alpha: 0.35 };
    pen.outline(cornersOf(layout, place, 0.84), { color: colour, ...ink });
  }
  for (const place of picture.ringed)
    pen.outline(cornersOf(layout, place, 0.9), { color: INK.text, width: 2, dashed: true });
  return picture.goals.map(({ at, within, colour }, index) => {
    const point = pixel(at);
    const area = ring(point, (within + 0.6) * scale, 6);
    pen.outline(area, { color: colour, width: 1.5, alpha: 0.7, dashed: true });
    return { kind: 'flight', key: `goal ${index}`, point, lines: ['Objective'], colour };
  });
}

function drawPaths(pen: Pen, { picture, pixel, progress }: Layout): void {
  for (const { places, colour: color, ordered } of picture.paths) {
    const points = places.map(pixel);
    const ink = ordered ? { width: 2, alpha: 0.95 } : { width: 1.5, alpha: 0.35 * progress };
    pen.path(points, { color, ...ink, dashed: ordered });
    const end = points.at(ordered ? -1 : 0);
    if (end) pen.dot(end, ordered ? 3.5 : 2, color, ordered ? 1 : 0.5);
  }
}

/** A hit is bright and ends in a burst, a miss is faint and runs past, and an order is dashed. Fire from nowhere comes from above. */
function drawBlows(pen: Pen, { picture, spots, progress }: Layout): void {
  for (const blow of [...picture.blows, ...picture.aims]) {
    const source = spots.get(blow.from);
    const target = spots.get(blow.to);
    if (!target) continue;
    const from = source?.point ?? toward(target.point, -1.9, 70);
    const color = picture.marks.find(({ id }) => id === blow.from)?.sideStyle.colour ?? INK.text;
    if (picture.aims.includes(blow)) {
      pen.path([from, target.point], { color, width: 1.5, dashed: true });
      pen.outline(ring(target.point, target.radius + 6, 24), { color, width: 1.5 });
    } else if (blow.hit) {
      pen.path([from, between(from, target.point, progress)], { color, width: 2, alpha: 0.9 });
      pen.dot(target.point, target.radius + 5, INK.harm, 0.4 * progress);
    } else {
      const past = toward(target.point, bearing(from, target.point) + 0.9, target.radius + 10);
      pen.path([from, between(from, past, progress)], { color, alpha: 0.35 });
    }
  }
}

function drawFigure(pen: Pen, { picture, spots }: Layout, mark: FigureSymbol): Label[] {
  const { id, name, note, news, status } = mark;
  const spot = spots.get(id);
  if (!spot) return [];
  const selected = id === picture.selected;
  const fights = status === 'fighting';
  if (selected) pen.dot(spot.point, spot.radius + 6, colourOf(mark), 0.25);
  drawSymbol(pen, mark, spot.point, spot.radius - 1);
  // The fallen are named only as they fall, or when asked for.
  if (!fights && !selected && news === '' && mark.look.kind === 'person') return [];
  const kind = fights || selected ? 'ship' : 'wreck';
  return [{ kind, key: id, point: spot.point, lines: [name, note, news], colour: colourOf(mark) }];
}

/** A side's own shape: bare for a person, in a box for a vehicle, and in a wedge for a ship. */
function drawSymbol(pen: Pen, mark: FigureSymbol, point: Point, radius: number): void {
  const { status, sideStyle, look, figure } = mark;
  const fights = status === 'fighting';
  const faint = look.trail !== 'seen' || (figure?.kind === 'person' && figure.hidden);
  const ink = { color: colourOf(mark), width: 1.5, alpha: fights && !faint ? 1 : 0.7 };
  const at = (x: number, y: number): Point => ({
    x: point.x + x * radius,
    y: point.y + y * radius,
  });
  const hull = {
    person: [],
    vehicle: [at(-1, -0.7), at(1, -0.7), at(1, 0.7), at(-1, 0.7)],
    landed: [at(0, -1), at(0.9, 0.8), at(0, 0.55), at(-0.9, 0.8)],
  }[look.kind];
  if (hull.length > 0) {
    pen.fill(hull, INK.ground);
    pen.outline(hull, ink);
  }
  if (status === 'destroyed') {
    drawCross(pen, point, Math.min(radius, 9), INK.wreck);
    return;
  }
  const size = { person: 0.85, vehicle: 0.4, landed: 0.25 }[look.kind];
  const shape = sideStyle.shape.map(({ x, y }) => at(x * size, y * size));
  pen.fill(shape, fights && !faint && look.manned ? sideStyle.colour : INK.ground);
  pen.outline(shape, { ...ink, color: sideStyle.colour });
  if (!fights) pen.path([at(-1.2, 1.2), at(1.2, -1.2)], ink);
  if (fights && look.trail !== 'seen')
    pen.outline(ring(point, radius + 4, 24), { ...ink, dashed: true });
  const bracket = [at(-1.3, 0.5), at(-1.3, 1.35), at(1.3, 1.35), at(1.3, 0.5)];
  const zigzag = [at(-1.2, 1.6), at(-0.4, 1.2), at(0.4, 1.6), at(1.2, 1.2)];
  if (look.posture === 'cover') pen.path(bracket, { color: INK.text, width: 2 });
  if (look.posture === 'evade') pen.path(zigzag, { color: INK.text, width: 1.5 });
}
