import { expect, test } from 'vitest';
import { findEncounters, loadDesign, stockDesign, stockScenario } from '../../engine/index.ts';

// That an encounter's odds come true on fresh seeds is held by the slow tests.
const SKIFF = loadDesign({
  file: 'skiff.yaml',
  content:
    '{ name: Skiff, tl: 12, tons: 20, thrust: 4, armour: 10, computer: 2, batteries: [{ weapon: beam-laser }] }',
});

test('a search offers only fights whose whole interval is near the chance that was asked for', () => {
  const done = [];
  const onProgress = (progress) => done.push(progress.done);
  const encounters = findEncounters(SKIFF, {
    chance: 0.7,
    from: [SKIFF],
    onProgress,
  });
  expect(encounters).not.toEqual([]);
  for (const {
    description,
    interval: [low, high],
  } of encounters) {
    expect(description).toContain('Skiff');
    expect(low).toBeGreaterThanOrEqual(0.62);
    expect(high).toBeLessThanOrEqual(0.78);
  }
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect(done.at(-1)).toBe(1);
});

test.each([
  [stockDesign('scout'), { chance: 0.99 }, /must be from 0\.05 to 0\.95/],
  [
    stockDesign('scout'),
    { chance: 0.7, from: [{ ...SKIFF, batteries: [] }] },
    /None of the designs/,
  ],
  [stockScenario('starport-shootout'), { chance: 0.7 }, /has none in space/],
])('a search that cannot work is refused (%#)', (players, options, message) => {
  expect(() => findEncounters(players, options)).toThrow(message);
});
