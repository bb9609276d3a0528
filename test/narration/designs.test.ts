import { expect, test } from 'vitest';
import { describeNote, outlineOf } from '../../engine/narration/designs.ts';
import { pair, unit } from '../support/situation.ts';

const outline = (design) => outlineOf(unit(pair('fire', 10, { a: design }), 'A').design);

test('an outline gives turrets as batteries by guns', () => {
  expect(outline({})).toBe(
    'TL12, 400 tons, 4G, armour 46; 2x3 beam laser, 1x3 missile, 1x3 sandcaster',
  );
});

test('an outline gives a bay or spinal mount with any factor', () => {
  const batteries = [
    { weapon: 'particle-accelerator', mount: 'spinal', factor: 10 },
    { weapon: 'missile', mount: 'bay' },
  ];
  expect(outline({ tons: 900, batteries })).toBe(
    'TL12, 900 tons, 4G, armour 46; 1 particle accelerator (spinal 10), 1 missile (bay)',
  );
});

test('an outline says that a ship is unarmed', () => {
  expect(outline({ batteries: [] })).toBe('TL12, 400 tons, 4G, armour 46; unarmed');
});

test.each([
  [
    'Slip? 3 batteries bear, of 2 (line 7).',
    { kind: 'slip', line: 7, message: '3 batteries bear, of 2' },
  ],
  ['Assumed: armour 40.', { kind: 'assumed', message: 'armour 40' }],
  ['Unused: cargo (line 2).', { kind: 'unused', line: 2, message: 'cargo' }],
])('a note on an import reads: %s', (words, note) => {
  expect(describeNote({ file: 'ship.txt', ...note })).toBe(words);
});
