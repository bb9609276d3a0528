import { divide, type Hex } from '#engine/model';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** The distance between rows of hexes, when neighbours' centres are 1 apart. */
export const ROW = Math.sqrt(3) / 2;

/** A hex's centre on the flat map. It takes fractions too. */
export function flat([q, r]: Hex): Point {
  return { x: q + r / 2, y: r * ROW };
}

/** The hex that a point of the flat map is in. */
export function hexAt({ x, y }: Point): Hex {
  const r = y / ROW;
  return divide([Math.round(100 * (x - r / 2)), Math.round(100 * r)], 100);
}

export function toward(from: Point, angle: number, distance: number): Point {
  return { x: from.x + Math.cos(angle) * distance, y: from.y + Math.sin(angle) * distance };
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function ring(centre: Point, radius: number, corners: number, turn = 0): Point[] {
  return Array.from({ length: corners }, (_, index) =>
    toward(centre, turn + (2 * Math.PI * index) / corners, radius),
  );
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function around(point: Point, radius: number): Box {
  return grown({ ...point, width: 0, height: 0 }, radius);
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The part of a line that lies in a box. A line may be a million hexes long. */
export function clip(from: Point, to: Point, box: Box): [Point, Point] | undefined {
  let [enter, leave] = [0, 1];
  for (const [start, change, low, size] of [
    [from.x, to.x - from.x, box.x, box.width],
    [from.y, to.y - from.y, box.y, box.height],
  ] as const) {
    if (change === 0) {
      if (start < low || start > low + size) return undefined;
      continue;
    }
    const [a, b] = [(low - start) / change, (low + size - start) / change];
    enter = Math.max(enter, Math.min(a, b));
    leave = Math.min(leave, Math.max(a, b));
  }
  return enter > leave ? undefined : [between(from, to, enter), between(from, to, leave)];
}
