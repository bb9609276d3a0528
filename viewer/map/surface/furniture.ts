// How each kind of hex looks from above: its floor, and what stands on it. Every kind has a shape of its
// own, so that none is told apart by colour alone. Sizes are in hexes, about the hex's centre.

import { AIRLOCK, BREACH, BRIDGE, ENGINEERING, WALL, type SurfaceMap } from '#engine/rules';
import { ring, type Point } from '../point.ts';

interface Shape {
  readonly corners: readonly Point[];
  readonly colour: string;
}

export interface Look {
  readonly floor: string;
  readonly shapes: readonly Shape[];
}

function box(colour: string, [left, top, right, bottom]: Edges): Shape {
  const corners = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  return { colour, corners };
}

type Edges = readonly [left: number, top: number, right: number, bottom: number];

function disc(colour: string, radius: number, x = 0, y = 0): Shape {
  return { colour, corners: ring({ x, y }, radius, 10) };
}

/** `path` has the x and then the y of each corner. */
function shape(colour: string, path: readonly number[]): Shape {
  const corners = path.flatMap((x, index) =>
    index % 2 === 0 ? { x, y: path[index + 1] ?? 0 } : [],
  );
  return { colour, corners };
}

const CRATES = [
  box('#7d6740', [-0.32, -0.28, 0.08, 0.12]),
  shape('#4d3f26', [-0.32, -0.24, -0.28, -0.28, 0.08, 0.08, 0.04, 0.12]),
  shape('#4d3f26', [0.04, -0.28, 0.08, -0.24, -0.28, 0.12, -0.32, 0.08]),
  box('#66532f', [0.02, 0.04, 0.32, 0.32]),
];

const EARTH = '#232a22';

const GROUND: Readonly<Record<string, Look>> = {
  '.': { floor: EARTH, shapes: [] },
  // Bushes.
  '*': {
    floor: '#1c3024',
    shapes: [
      disc('#27573a', 0.26, -0.17, 0.12),
      disc('#2c6141', 0.24, 0.19, 0.1),
      disc('#38774f', 0.25, 0, -0.16),
    ],
  },
  o: { floor: EARTH, shapes: CRATES },
  // A rock, or a building, lit from one side.
  [WALL]: {
    floor: '#4e545c',
    shapes: [shape('#626a74', [-0.36, 0.1, -0.2, -0.3, 0.14, -0.36, 0.05, -0.02])],
  },
};

const PLATING = '#222c3a';

const DECK: Readonly<Record<string, Look>> = {
  '.': { floor: PLATING, shapes: [] },
  // Rubble.
  [BREACH]: {
    floor: '#2c2426',
    shapes: ring({ x: 0, y: 0 }, 0.3, 5).map(({ x, y }, place) => ({
      colour: '#8a6258',
      corners: ring({ x, y }, 0.11, 3, place),
    })),
  },
  // Warning stripes.
  [AIRLOCK]: {
    floor: '#203348',
    shapes: [-0.26, 0, 0.26].map((x) =>
      shape('#8c7a34', [x - 0.12, 0.2, x + 0.02, -0.2, x + 0.13, -0.2, x - 0.01, 0.2]),
    ),
  },
  H: { floor: '#2e2b25', shapes: CRATES },
  // A bunk, with its pillow.
  Q: {
    floor: '#1f332d',
    shapes: [
      box('#3f6a5c', [-0.34, -0.17, 0.34, 0.17]),
      box('#9db8ae', [-0.3, -0.12, -0.14, 0.12]),
    ],
  },
  // A seat before a screen.
  [BRIDGE]: {
    floor: '#233150',
    shapes: [
      shape('#4f8fc0', [0.12, -0.3, 0.32, -0.18, 0.32, 0.18, 0.12, 0.3, 0.2, 0]),
      disc('#46587f', 0.15, -0.12, 0),
    ],
  },
  // Racks.
  C: {
    floor: '#262a46',
    shapes: [-0.26, -0.06, 0.14].flatMap((y) => [
      box('#4a5286', [-0.28, y, 0.28, y + 0.13]),
      box('#8fe0c0', [0.16, y + 0.04, 0.22, y + 0.09]),
    ]),
  },
  // A reactor.
  [ENGINEERING]: {
    floor: '#3a2a26',
    shapes: [disc('#6e4a3c', 0.32), disc('#3a2a26', 0.22), disc('#c07a48', 0.12)],
  },
  // A nozzle.
  M: {
    floor: '#35272b',
    shapes: [shape('#7a5560', [-0.3, -0.3, 0.1, -0.1, 0.32, -0.1, 0.32, 0.1, 0.1, 0.1, -0.3, 0.3])],
  },
  // Coils.
  J: {
    floor: '#302738',
    shapes: [
      box('#54426a', [-0.34, -0.06, 0.34, 0.06]),
      ...[-0.24, -0.05, 0.14].map((x) => box('#7d62a0', [x, -0.24, x + 0.1, 0.24])),
    ],
  },
};

/** A deck's bulkheads and hatches stand on bare plating. */
export function lookOf(kind: SurfaceMap['kind'], sign: string): Look {
  return (kind === 'ground' ? GROUND : DECK)[sign] ?? { floor: PLATING, shapes: [] };
}
