import { describe, expect, test } from 'vitest';
import { stockDesign } from '../../engine/index.ts';
import { STORYTELLER } from '../support/pools.ts';
import { pair } from '../support/situation.ts';
import { armed, field, person } from '../support/skirmish.ts';
import { edited, toldEdit } from '../support/telling.ts';

const unit = 'blue/A';
const start = pair('fire', 10);
const damage = (system, points, to = unit) => ({ type: 'damage', unit: to, system, points });

describe('an edit to a ship', () => {
  const crew = { gunnery: 4, sensorOps: 3, pilot: 2, engineering: 1, leader: 3, morale: 9 };
  const dm = { type: 'giveDm', unit, reason: 'solar flare' };

  test.each([
    ['A is put at (3, -1) on vector (1, 0).', { type: 'move', unit, at: [3, -1], vector: [1, 0] }],
    [
      "A's missile 1 now has 5 in its magazine.",
      { type: 'supply', unit, battery: 'missile-1', ammunition: 5 },
    ],
    ['A has 1 gunner.', { type: 'adjust', unit, gunners: 1 }],
    [
      'A has plotted a jump for 4 turns, has broken off and is dark.',
      { type: 'adjust', unit, plotted: 4, brokenOff: true, dark: true },
    ],
    [
      'A has not broken off and is not dark.',
      { type: 'adjust', unit, brokenOff: false, dark: false },
    ],
    [
      'A has Gunnery-4, Sensor Ops-3, Pilot-2, Engineering-1, Leader-3 and morale 9.',
      { type: 'adjust', unit, crew },
    ],
    ['A surrenders, and is out of the fight.', { type: 'adjust', unit, status: 'struck' }],
    ['A escapes.', { type: 'adjust', unit, status: 'escaped' }],
    ['A is taken off the map.', { type: 'remove', unit }],
    ['A has DM -2 on sensors: solar flare.', { ...dm, value: -2, on: 'sensors' }],
    ['A has DM +1 on attacks this turn: solar flare.', { ...dm, value: 1, on: 'attack', turns: 1 }],
    [
      'A has DM -1 on all tasks for 3 turns: solar flare.',
      { ...dm, value: -1, on: 'tasks', turns: 3 },
    ],
  ])('is told: %s', (words, edit) => {
    expect(toldEdit(start, edit)).toEqual([words]);
  });

  test('a DM of 0 lifts the one before', () => {
    const given = edited(start, { ...dm, value: -2, on: 'sand' });
    expect(toldEdit(given, { ...dm, value: 0, on: 'sand' })).toEqual([
      'The DM on A is lifted: solar flare.',
    ]);
  });

  test('a new ship is told with its side, its course and its design', () => {
    const place = { type: 'place', side: 'red', name: 'Crow', design: stockDesign('scout') };
    expect(toldEdit(start, { ...place, at: [5, 5], vector: [-1, 0] })).toEqual([
      'Crow, of Red, enters at (5, 5) on vector (-1, 0): Scout, 100 tons.',
    ]);
  });
});

describe('damage and mending', () => {
  // At 400 tons the hull has 3600/9000 points, and the bridge 80/160.
  test.each([
    [damage('hull', 1), ['A takes 1 point: 1 to hull. Hull 3599 of 3600.']],
    [
      damage('bridge', 80),
      ['A takes 80 points: 80 to bridge. Hull 3600 of 3600.', "A's bridge is out of action."],
    ],
    [
      damage('bridge', 240),
      ['A takes 240 points: 240 to bridge. Hull 3600 of 3600.', "A's bridge is destroyed."],
    ],
    [
      damage('hull', 3600),
      [
        'A takes 3600 points: 3600 to hull.',
        "A's hull is out of action.",
        'A is disabled, and drifts.',
      ],
    ],
    [
      damage('hull', 12_600),
      ['A takes 12600 points: 12600 to hull.', "A's hull is destroyed.", 'A is destroyed.'],
    ],
  ])('%j is told with what it costs', (edit, lines) => {
    expect(toldEdit(start, edit)).toEqual(lines);
  });

  test('a mend says if the system is still out', () => {
    const hurt = edited(start, damage('bridge', 100));
    const mend = (points) => toldEdit(hurt, { type: 'mend', unit, system: 'bridge', points });
    expect(mend(20)).toEqual(["A's bridge gets back 20 points, and is out of action."]);
    expect(mend(21)).toEqual(["A's bridge gets back 21 points."]);
  });

  test('a ship whose hull is mended is back in the fight', () => {
    expect(toldEdit(edited(start, damage('hull', 3600)), { type: 'mend', unit })).toEqual([
      "A's hull gets back 3600 points.",
      'A is back in the fight.',
    ]);
  });

  test('on a hit track, damage is wounds and mending is boxes', () => {
    // At 400 tons there are nine boxes, and the eighth disables.
    const tracked = pair('fire', 10, { rules: STORYTELLER });
    expect(toldEdit(tracked, damage('hull', 3))).toEqual([
      'A takes 3 wounds: 3 to hull. Moderate -2, with 5 boxes left.',
    ]);
    expect(
      toldEdit(edited(tracked, damage('hull', 3)), {
        type: 'mend',
        unit,
        points: 2,
        system: 'hull',
      }),
    ).toEqual(["A's hull gets back 2 boxes."]);
  });
});

describe('an edit to the battle', () => {
  test.each([
    ['In secret: B is a decoy.', { type: 'note', text: 'B is a decoy.' }],
    [
      'To Blue and Red: A flare is due.',
      { type: 'note', text: 'A flare is due.', sides: ['blue', 'red'] },
    ],
    [
      'Blue and Red are now neutral.',
      { type: 'setStance', side: 'blue', other: 'red', stance: 'neutral' },
    ],
    ['Play will go on until the referee says otherwise.', { type: 'playOn', on: true }],
  ])('is told: %s', (words, edit) => {
    expect(toldEdit(start, edit)).toEqual([words]);
  });

  test('a side is not told a secret note', () => {
    expect(toldEdit(start, { type: 'note', text: 'B is a decoy.' }, 'blue')).toEqual([]);
  });

  test('play that was held open can be let end', () => {
    const open = edited(start, { type: 'playOn', on: true });
    expect(toldEdit(open, { type: 'playOn', on: false })).toEqual([
      'The battle can now end as usual.',
    ]);
  });

  test('a battle that has ended can be reopened', () => {
    const over = edited(start, { type: 'end', winner: null });
    expect(toldEdit(over, { type: 'playOn', on: true })).toEqual([
      'Play will go on until the referee says otherwise.',
      'The battle is not over after all.',
    ]);
  });
});

describe('an edit on the ground', () => {
  const ground = (rules = undefined) =>
    field({
      rules,
      blue: {
        people: [person('A', 0, { ...armed('rifle'), morale: 9 })],
        vehicles: [{ name: 'Truck', design: 'ground-car', at: [1, 0] }],
      },
      red: [person('B', 5)],
    });

  test.each([
    ['A is put at (3, 0).', { type: 'move', unit, at: [3, 0] }],
    ["A's rifle now has 1 shot in it.", { type: 'supply', unit, battery: 'rifle', ammunition: 1 }],
    [
      'The hex at (2, 0) changes: cover.',
      { type: 'terrain', map: 'ground', at: [2, 0], sign: 'o' },
    ],
  ])('is told: %s', (words, edit) => {
    expect(toldEdit(ground(), edit)).toEqual([words]);
  });

  test('a vehicle is knocked out, where a ship would drift', () => {
    expect(toldEdit(ground(), damage('hull', 20, 'blue/Truck'))).toEqual([
      'Truck takes 20 points: 20 to hull.',
      "Truck's hull is out of action.",
      'Truck is knocked out.',
    ]);
  });

  test('a person heals to its full scores', () => {
    expect(toldEdit(edited(ground(), damage('DEX', 3)), { type: 'mend', unit })).toEqual([
      'A heals to 777.',
    ]);
  });

  test('under Storyteller, wounds and healing are told by their level', () => {
    const whole = ground(STORYTELLER);
    const hurt = edited(whole, damage('aggravated', 3));
    expect(toldEdit(whole, damage('aggravated', 3))).toEqual(['A takes 3 wounds: Injured -2.']);
    expect(toldEdit(whole, damage('non-aggravated', 1))).toEqual([
      'A takes 1 non-aggravated wound: Bruised.',
    ]);
    expect(toldEdit(hurt, { type: 'mend', unit, points: 1 })).toEqual(['A heals to Hurt -1.']);
    expect(toldEdit(hurt, { type: 'mend', unit })).toEqual(['A heals wholly.']);
  });

  test('Willpower that is set is told out of its dots', () => {
    // Morale 9 is CUF 3, and Willpower is the best virtue and 2.
    expect(toldEdit(ground(STORYTELLER), { type: 'adjust', unit, willpower: 2 })).toEqual([
      'A has Willpower 2 of 5.',
    ]);
  });
});
