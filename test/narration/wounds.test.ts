import { expect, test } from 'vitest';
import { narrate } from '../../engine/index.ts';
import { armed, attack, field, person, step } from '../support/skirmish.ts';

test('a wound names who dealt it, and gives what its dice show even past the last point', () => {
  const start = field({
    blue: [person('A', 0, armed('rifle'))],
    red: [person('B', 2, { upp: '333777', armour: 'mesh' })],
  });
  const before = step(start).after;
  const faces = { 'to hit': [6, 5], wounds: [6, 5, 4], 'first blood': [1] };
  const { events, after } = step(before, [attack('A', 'rifle', 'B')], faces);
  expect(narrate({ before, events, after }).map(({ words }) => words)).toContain(
    'B takes 15 points from A: 333 to 000.',
  );
});
