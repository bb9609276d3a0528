import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeLabels } from '../../viewer/map/labels.ts';
import { styleOf } from '../../viewer/map/side-style.ts';
import { apart, clip, overlaps } from '../../viewer/map/point.ts';
import { spread } from '../../viewer/map/spread.ts';

const SCREEN = { x: 0, y: 0, width: 400, height: 300 };
const points = fc.record({ x: fc.nat(400), y: fc.nat(300) });
const pairsOf = (items) => items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b]));

test.each([2, 3, 6, 10])('%i ships in one hex fan out', (count) => {
  const blobs = Array.from({ length: count }, (_, id) => ({
    id: `${id}`,
    point: { x: 0, y: 0 },
    radius: 15,
  }));
  expect(
    Math.min(...pairsOf([...spread(blobs).values()]).map((pair) => apart(...pair))),
  ).toBeGreaterThanOrEqual(30);
});

test('labels never overlap or leave the screen, and one alone always has a place', () => {
  fc.assert(
    fc.property(fc.array(points, { minLength: 1, maxLength: 40 }), (anchors) => {
      const labels = anchors.map((point, key) => ({
        kind: 'ship',
        key,
        point,
        lines: ['Name'],
        colour: '',
      }));
      const boxes = placeLabels(labels, [], SCREEN, () => ({ width: 90, height: 28 })).map(
        ({ box }) => box,
      );
      expect(boxes.length).toBeGreaterThan(0);
      expect(pairsOf(boxes).filter((pair) => overlaps(...pair))).toEqual([]);
      expect(boxes.filter(({ x, y }) => x < 0 || y < 0 || x > 310 || y > 272)).toEqual([]);
    }),
  );
});

test('only the part of a line that is on the screen is drawn', () => {
  expect(clip({ x: -1024, y: 5 }, { x: 1024, y: 5 }, SCREEN)).toEqual([
    { x: 0, y: 5 },
    { x: 400, y: 5 },
  ]);
  expect(clip({ x: -50, y: 10 }, { x: 10, y: -50 }, SCREEN)).toBeUndefined();
});

test('the first sides are sky blue and orange, and each of eight has its own shape', () => {
  const sides = [...'abcdefgh'].map((id) => ({ id }));
  const liveries = sides.map(({ id }) => styleOf(sides, id));
  expect(liveries.slice(0, 2).map(({ colour }) => colour)).toEqual(['#56B4E9', '#E69F00']);
  expect(new Set(liveries.map(({ shape }) => JSON.stringify(shape))).size).toBe(8);
});
