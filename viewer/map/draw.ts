import type { Graphics } from 'pixi.js';
import { drawAims, drawEffects, drawFlights } from './draw-fire.ts';
import { drawBands, drawGrid, drawRange } from './draw-ground.ts';
import { drawPlot } from './draw-plot.ts';
import { drawCourses, drawShips } from './draw-ships.ts';
import { placeLabels, type Measure, type PlacedLabel } from './labels.ts';
import { Pen } from './pen.ts';
import { apart, around, type Box } from './point.ts';
import type { Stage } from './stage.ts';

/** Draws one frame from the back to the front, and gives the labels that go over it. */
export function draw(
  graphics: Graphics,
  stage: Stage,
  covered: readonly Box[],
  measure: Measure,
): PlacedLabel[] {
  const pen = new Pen(graphics.clear(), stage.bounds);
  drawGrid(pen, stage);
  const ground = [...drawBands(pen, stage), ...drawRange(pen, stage), ...drawPlot(pen, stage)];
  drawCourses(pen, stage);
  drawEffects(pen, stage);
  drawAims(pen, stage);
  const wanted = [...ground, ...drawFlights(pen, stage), ...drawShips(pen, stage)];

  const ships = new Set(stage.picture.ships.map(({ id }) => id));
  const symbols = [...stage.spots].flatMap(([id, { point, seen }]) =>
    seen === 'no' ? [] : around(point, ships.has(id) ? 14 : 7),
  );
  const labels = placeLabels(wanted, [...covered, ...symbols], stage.bounds, measure);
  for (const { point, box, colour, kind } of labels) {
    const nearest = {
      x: Math.max(box.x, Math.min(box.x + box.width, point.x)),
      y: Math.max(box.y, Math.min(box.y + box.height, point.y)),
    };
    if (apart(point, nearest) > (kind === 'ship' ? 24 : 12))
      pen.path([point, nearest], { color: colour, alpha: 0.35 });
  }
  return labels;
}
