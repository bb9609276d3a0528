// Draws one frame of the space map for `scenery.ts`, by calling the `draw-*.ts` files in order and
// then placing their labels. `surface/draw.ts` does the same for the ground and decks.

import { add } from '#engine/base';
import { hullShare, whole } from '#engine/narration';
import { drawAims, drawEffects, drawFlights } from './draw-fire.ts';
import { drawBands, drawGrid, drawRange, drawStars } from './draw-ground.ts';
import { drawPlaces } from './draw-places.ts';
import { drawPick, drawPlot } from './draw-plot.ts';
import { drawCourses, drawShips } from './draw-ships.ts';
import { placeLabels, type Label, type PlacedLabel } from './labels.ts';
import { measure } from './lettering.tsx';
import type { Pen } from './pen.ts';
import type { Picture } from './picture.ts';
import { apart, around, type Box } from './point.ts';
import type { Stage } from './stage.ts';

/** What no label may cover: each symbol with any sights or blast round it. */
function keptClear({ picture: { ships, aims, effects }, spots, crowded }: Stage): Box[] {
  const radii = new Map([
    ...ships.map(({ id }) => [id, crowded ? 14 : 17] as const),
    ...aims.map(({ to }) => [to, 24] as const),
    ...effects.flatMap((effect) =>
      effect.kind === 'impact' || effect.kind === 'sand' ? [[effect.on, 24] as const] : [],
    ),
  ]);
  return [...spots].flatMap(([id, { point, seen }]) =>
    seen === 'no' ? [] : around(point, radii.get(id) ?? 7),
  );
}

function burnBoxes({ picture: { plot }, pixel, scale }: Stage): Box[] {
  return plot?.burns.map((burn) => around(pixel(add(plot.marker, burn)), scale / 2)) ?? [];
}

/** Draws one frame from the back to the front, and gives the labels that go over it. */
export function draw(pen: Pen, stage: Stage, covered: readonly Box[]): PlacedLabel[] {
  drawStars(pen, stage);
  drawGrid(pen, stage);
  const ground = [
    ...drawPlaces(pen, stage),
    ...drawBands(pen, stage),
    ...drawRange(pen, stage),
    ...drawPlot(pen, stage),
    ...drawPick(pen, stage),
  ];
  drawCourses(pen, stage);
  drawEffects(pen, stage);
  drawAims(pen, stage);
  const wanted = [...ground, ...drawFlights(pen, stage), ...drawShips(pen, stage)];

  const taken = [...covered, ...keptClear(stage)];
  const shown = wanted.flatMap((label) => labelFor(stage.picture, label));
  const labels = placeLabels(shown, taken, stage.bounds, measure, burnBoxes(stage));
  drawLeaders(pen, labels);
  return labels;
}

/** A console has room only for the names of other ships, and the table's screen leaves out the small print. */
function labelFor({ face, ships, selected }: Picture, label: Label): Label | [] {
  if (face === 'viewer') return label;
  const ship = label.kind === 'ship' ? ships.find(({ id }) => id === label.key) : undefined;
  if (face === 'table') {
    const [heading = '', , news = ''] = label.lines;
    const hull = (ship && hullShare(ship)) ?? 1;
    if (ship) return { ...label, lines: [heading, hull < 1 ? `hull ${whole(hull)}` : '', news] };
    if (label.kind === 'flight') return { ...label, lines: [heading] };
    return label.kind === 'aside' ? [] : label;
  }
  return ship && ship.id !== selected ? { ...label, lines: [ship.contact?.name ?? ship.name] } : [];
}

/** Draws a thin line from each label that is far from its point back to that point. */
export function drawLeaders(pen: Pen, labels: readonly PlacedLabel[]): void {
  for (const { point, box, colour, kind } of labels) {
    const nearest = {
      x: Math.max(box.x, Math.min(box.x + box.width, point.x)),
      y: Math.max(box.y, Math.min(box.y + box.height, point.y)),
    };
    if (apart(point, nearest) > (kind === 'ship' ? 24 : 12))
      pen.path([point, nearest], { color: colour, alpha: 0.35 });
  }
}
