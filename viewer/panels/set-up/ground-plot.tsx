// The ground map on the set-up page, drawn in SVG, with the brushes that paint its terrain.
// `plot.tsx` is the map of space.

import { isEqual } from 'es-toolkit';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { axial, equal, lineBetween, placeAt, sortedBy, type Place } from '#engine/base';
import { TERRAINS } from '#engine/rules';
import { capital } from '#engine/narration';
import { flat, hexAt, placed, ring, ROW, svgPoints } from '../../map/point.ts';
import { styleOf } from '../../map/side-style.ts';
import {
  figureAt,
  figuresOn,
  paint,
  rowsOf,
  type FigurePart,
} from '../../model/ground-planning.ts';
import type { Plan } from '../../model/plan.ts';
import { pick, replan } from '../../model/planning.ts';
import { GroundTerrain } from '../ground-terrain.tsx';
import { useViewer } from '../viewer-context.ts';

/** The ground of a firefight that is being set up. Dragging moves a figure or, with a brush in hand, paints. */
export function GroundPlot({ plan: { file, part } }: { readonly plan: Plan }): JSX.Element {
  const viewer = useViewer();
  const rows = rowsOf(file);
  const terrain = useMemo(() => <GroundTerrain rows={rows} />, [rows.join()]);
  const [brush, setBrush] = useState<string>();
  const drag = useRef<{ figure: FigurePart | undefined; last?: Place }>(null);
  const figures = figuresOn(file);
  const width = rows[0]?.length ?? 1;
  const placeUnder = ({
    currentTarget,
    clientX,
    clientY,
  }: TargetedPointerEvent<SVGSVGElement>): Place | undefined => {
    const [column, row] = placeAt(
      hexAt(
        new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse()),
      ),
    );
    return rows[row]?.[column] === undefined ? undefined : [column, row];
  };
  const dragTo = (at: Place | undefined): void => {
    const held = drag.current;
    if (!held || !at || (held.last && equal(held.last, at))) return;
    replan(
      viewer,
      (own) => {
        if (held.figure) figureAt(own, held.figure).at = [at[0], at[1]];
        // A quick stroke passes over hexes between one event and the next.
        else if (brush)
          for (const place of [...lineBetween(held.last ?? at, at, 1), at])
            paint(own, place, brush);
        return undefined;
      },
      held.last !== undefined,
    );
    held.last = at;
  };
  const sides = file.sides.map((_, index) => ({ id: String(index) }));
  return (
    <>
      <svg
        class="plot ground"
        role="img"
        aria-label="The map, which can be painted, and its figures, which can be dragged"
        viewBox={`-1.5 -1.2 ${width + 2.5} ${rows.length * ROW + 1.8}`}
        onPointerDown={(event) => {
          const at = placeUnder(event);
          const figure = figures.find((each) => at && equal(each.at, at))?.part;
          if (figure) pick(viewer, figure);
          if (!figure && !brush) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          drag.current = { figure };
          if (!figure) dragTo(at);
        }}
        onPointerMove={(event) => dragTo(placeUnder(event))}
        onLostPointerCapture={() => (drag.current = null)}
      >
        {terrain}
        {file.sides.map(({ objective: { take } }, side) => {
          if (!take) return null;
          const centre = flat(axial(take.at));
          return (
            <g key={side} class="goal" style={{ color: styleOf(sides, String(side)).colour }}>
              <polygon points={svgPoints(ring(centre, take.within + 0.6, 6))} />
              <text {...centre}>Objective</text>
            </g>
          );
        })}
        {sortedBy(figures, (each) => [Number(isEqual(each.part, part))]).map(
          ({ part: own, name, at }) => {
            const { colour, shape } = styleOf(sides, String(own.side));
            const centre = flat(axial(at));
            const isPicked = isEqual(own, part);
            return (
              <g key={name} class={isPicked ? 'picked' : ''} style={{ color: colour }}>
                <polygon
                  points={svgPoints(placed(shape, centre, own.list === 'people' ? 0.3 : 0.46))}
                >
                  <title>{name}</title>
                </polygon>
                {isPicked && (
                  <text {...centre} dy="1.1">
                    {name}
                  </text>
                )}
              </g>
            );
          },
        )}
      </svg>
      <div class="brushes" role="group" aria-label="Brushes">
        {Object.entries(TERRAINS.ground).map(([sign, { name }]) => (
          <button
            key={sign}
            aria-pressed={sign === brush}
            onClick={() => setBrush(sign === brush ? undefined : sign)}
          >
            {capital(name.replace(/ .*/, ''))}
          </button>
        ))}
      </div>
    </>
  );
}
