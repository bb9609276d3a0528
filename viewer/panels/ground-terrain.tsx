// The hexes of a ground map in SVG, for the set-up page and the start page's pictures.

import type { JSX } from 'preact';
import { axial } from '#engine/base';
import { TERRAINS } from '#engine/rules';
import { flat, placed, ring, svgPoints } from '../map/point.ts';
import { lookOf } from '../map/surface/furniture.ts';

/** There is one path for the hexes of each terrain, and one for each shape that stands on them. */
export function GroundTerrain({ rows }: { readonly rows: readonly string[] }): JSX.Element {
  const layers = Object.keys(TERRAINS.ground).map((sign) => {
    const centres = rows.flatMap((line, row) =>
      Array.from(line).flatMap((each, column) => (each === sign ? flat(axial([column, row])) : [])),
    );
    const hexes = centres.map((centre) => `M${svgPoints(ring(centre, 0.56, 6, Math.PI / 6))}z`);
    const { floor, shapes } = lookOf('ground', sign);
    return (
      <g key={sign}>
        <path d={hexes.join('')} fill={floor} />
        {shapes.map(({ corners, colour }, layer) => (
          <path
            key={layer}
            d={centres.map((centre) => `M${svgPoints(placed(corners, centre, 1))}z`).join('')}
            fill={colour}
          />
        ))}
      </g>
    );
  });
  return <>{layers}</>;
}
