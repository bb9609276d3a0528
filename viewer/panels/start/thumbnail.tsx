// A small picture of how a scenario begins: its ships on their courses among any worlds, or its ground
// with the figures on it.

import type { JSX } from 'preact';
import { axial, length } from '#engine/base';
import type { Scenario } from '#engine/files';
import {
  bearing,
  extentOf,
  flat,
  ORIGIN,
  placed,
  ROW,
  svgPoints,
  toward,
  type Point,
} from '../../map/point.ts';
import { styleOf } from '../../map/side-style.ts';
import { silhouetteOf, turned } from '../../map/silhouettes.ts';
import { spread } from '../../map/spread.ts';
import { GroundTerrain } from '../ground-terrain.tsx';

const WIDTH = 260;
const HEIGHT = 120;
/** The room that is left round the ships, across and down. */
const MARGIN = { across: 90, down: 60 };
const STARS = 40;
/** With more ships than this, each is drawn smaller. */
const FEW_SHIPS = 8;

interface Props {
  readonly scenario: Scenario;
}

export function Thumbnail({ scenario }: Props): JSX.Element {
  const { ground, sides } = scenario;
  if (!ground) return <InSpace scenario={scenario} />;
  const { rows } = ground;
  return (
    <svg
      class="thumbnail"
      viewBox={`0 0 ${(rows[0]?.length ?? 1) - 0.5} ${(rows.length - 1) * ROW}`}
      aria-hidden="true"
    >
      <GroundTerrain rows={rows} />
      {sides.flatMap(({ id, figures = [] }) => {
        const { shape, colour } = styleOf(sides, id);
        return figures.map(({ name, at, kind }) => (
          <polygon
            key={`${id} ${name}`}
            points={svgPoints(placed(shape, flat(axial(at)), kind === 'person' ? 0.45 : 0.8))}
            fill={colour}
          />
        ));
      })}
    </svg>
  );
}

function InSpace({ scenario: { name, sides, worlds } }: Props): JSX.Element {
  const ships = sides.flatMap(({ id, units }) =>
    units.map((unit) => ({ ...unit, id: `${id} ${unit.name}`, colour: styleOf(sides, id).colour })),
  );
  const { across, down, ...middle } = extentOf(ships.map(({ at }) => flat(at)));
  const scale = Math.min(
    (WIDTH - MARGIN.across) / Math.max(1, across),
    (HEIGHT - MARGIN.down) / Math.max(1, down),
  );
  const pixel = ({ x, y }: Point): Point => ({
    x: WIDTH / 2 + (x - middle.x) * scale,
    y: HEIGHT / 2 + (y - middle.y) * scale,
  });
  const size = ships.length > FEW_SHIPS ? 0.45 : 1;
  const points = spread(
    ships.map(({ id, at }) => ({ id, point: pixel(flat(at)), radius: 17 * size })),
  );
  return (
    <svg class="thumbnail" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <path class="stars" d={starsOf(name)} />
      {worlds.map((world) => {
        const { x, y } = pixel(flat(world.at));
        return (
          <circle key={world.name} class="world" cx={x} cy={y} r={(world.radius + 0.5) * scale} />
        );
      })}
      {ships.map(({ id, at, vector, design, colour }) => {
        const point = points.get(id) ?? pixel(flat(at));
        const heading =
          length(vector) > 0 ? bearing(ORIGIN, flat(vector)) : bearing(point, pixel(middle));
        const silhouette = silhouetteOf(design, size);
        const course = [
          point,
          toward(point, heading, Math.min(60, 22 + 6 * length(vector)) * size),
        ];
        return (
          <g key={id} style={{ color: colour }}>
            {length(vector) > 0 && <polyline class="heading" points={svgPoints(course)} />}
            <polygon
              points={svgPoints(turned(silhouette.outline, point, silhouette.size, heading))}
              fill={colour}
            />
          </g>
        );
      })}
    </svg>
  );
}

/** Each scenario has a sky of its own, scattered by its name. */
function starsOf(name: string): string {
  const offset = name.length * 37;
  return Array.from({ length: STARS }, (_, star) => {
    const x = (offset + star * star * 31) % WIDTH;
    const y = (offset + star * 53) % HEIGHT;
    return `M${x} ${y}h.01`;
  }).join('');
}
