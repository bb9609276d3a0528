import { describe, expect, test } from 'vitest';
import { armed, attack, cti, field, MISSES, order, person, step } from '../support/skirmish.ts';
import { edited, logOf, told } from '../support/telling.ts';

describe('a move', () => {
  const start = field({
    map: '.o*.....',
    blue: {
      people: [person('A', 0), person('B', 1), { name: 'C', in: 'Car' }, { name: 'D', in: 'Raft' }],
      vehicles: [
        { name: 'Car', design: 'ground-car', at: [3, 0] },
        { name: 'Raft', design: 'air-raft', at: [0, 0] },
      ],
    },
    red: [person('Z', 7)],
  });
  const move = (name, more) => order(name, 'move', more);

  test.each([
    ['A walks to (1, 0).', move('A', { to: [1, 0] })],
    ['A runs to (2, 0).', move('A', { to: [2, 0] })],
    ['A walks to (1, 0) and takes cover.', move('A', { to: [1, 0], posture: 'cover' })],
    ['A evades.', move('A', { posture: 'evade' })],
    ['A gets into Raft.', order('A', 'mount', { vehicle: 'blue/Raft' })],
    ['C gets out.', order('C', 'dismount')],
    ['Car drives to (5, 0).', move('Car', { to: [5, 0] })],
    ['Raft flies to (4, 0).', move('Raft', { to: [4, 0] })],
  ])('is one line: %s', (words, given) => {
    const lines = told(start, step(start, [given]));
    expect(lines.filter((line) => !line.startsWith('Red '))).toEqual([words]);
  });

  test('to hide says how it went', () => {
    const hide = (faces) => told(start, step(start, [move('B', { posture: 'hide' })], faces));
    expect(hide(cti('stealth', 6, 5))).toEqual(['B hides.', 'Red loses sight of B.']);
    expect(hide(cti('stealth', 2, 1, 1))).toEqual(['B fails to hide.']);
  });

  test('out of a status is routine, and goes unsaid with a walk', () => {
    const evading = step(step(start, [move('A', { posture: 'evade' })]).after).after;
    const next = (more) => logOf(evading, step(evading, [move('A', more)]));
    expect(next({ posture: 'stand' })).toMatchObject([{ words: 'A stands.', routine: true }]);
    expect(next({ to: [1, 0] })).toMatchObject([{ words: 'A walks to (1, 0).', routine: false }]);
  });
});

describe('an attack', () => {
  const facing = (a, red, more = {}, moves = []) =>
    step(field({ blue: [person('A', 0, a)], red, ...more }), moves).after;
  const missing = (before, weapon) =>
    told(before, step(before, [attack('A', weapon, 'B')], MISSES));

  test.each([
    ['rifle', 4, 'A fires the rifle at B (100 m, Long): a miss.'],
    ['cutlass', 0, 'A strikes at B with the cutlass (Short): a miss.'],
    ['dagger', 1, 'A throws the dagger at B (25 m, Medium): a miss.'],
    ['grenade', 1, 'A throws a grenade at B (25 m, Medium): a miss.'],
  ])('with a %s at %i hexes has its own verb', (weapon, hexes, words) => {
    expect(missing(facing(armed(weapon), [person('B', hexes)]), weapon)).toEqual([words]);
  });

  test('by automatic fire is thrown twice, and reaches those beside its target', () => {
    const before = facing(armed('smg'), [person('B', 4), person('C', 4)]);
    expect(logOf(before, step(before, [attack('A', 'smg', 'B')], MISSES))).toMatchObject([
      { words: 'A fires the SMG at B (100 m, Long): a miss.', routine: false },
      { words: 'A fires again: a miss.', routine: false },
      { words: "A's SMG also reaches C: a miss.", routine: true },
    ]);
  });

  test('on one who keeps down is not made', () => {
    const before = facing(armed('rifle'), [person('B', 1)], { map: '.o' }, [
      order('B', 'move', { posture: 'cover' }),
    ]);
    expect(missing(before, 'rifle')).toEqual(['A has no shot: B keeps down in cover.']);
  });

  test('gives way to a reload, for one who evades', () => {
    const before = edited(
      facing(armed('rifle'), [person('B', 1)], {}, [order('A', 'move', { posture: 'evade' })]),
      { type: 'supply', unit: 'blue/A', battery: 'rifle', ammunition: 0 },
    );
    expect(told(before, step(before))).toEqual(['A reloads the rifle.']);
  });

  test('gives way to a parry, under Traveller5', () => {
    const before = facing(armed('cutlass'), [person('B', 0)], { rules: { personal: 't5' } });
    expect(told(before, step(before, [order('A', 'parry')]))).toEqual(['A parries.']);
  });
});

describe('a stun check', () => {
  // The first wound is 7 points, and falls whole on STR.
  const before = step(
    field({
      rules: { stun: '2D' },
      blue: [person('A', 0, armed('rifle'))],
      red: [person('B', 2, { armour: 'mesh' })],
    }),
  ).after;
  const check = (stun) =>
    logOf(
      before,
      step(before, [attack('A', 'rifle', 'B')], {
        'to hit': [6, 5],
        wounds: [1, 2, 4],
        'first blood': [1],
        minutes: [1, 2, 3],
        stun,
      }),
    ).slice(2, 4);

  test('that is made costs a round', () => {
    expect(check([3, 4])).toMatchObject([
      { text: 'B makes the stun check. [3+4 against END 7]', details: [] },
      { text: 'B is stunned, and loses a round.' },
    ]);
  });

  test('that fails gives the minutes', () => {
    expect(check([4, 4])).toMatchObject([
      {
        text: 'B fails the stun check. [4+4 against END 7]',
        details: ['Unconscious for 1+2+3 = 6 minutes.'],
      },
      { text: 'B falls unconscious.' },
    ]);
  });
});

describe('a test of nerve', () => {
  const bereaved = edited(
    step(field({ blue: [person('A', 0, { morale: 8 }), person('B', 0)], red: [person('Z', 5)] }))
      .after,
    { type: 'damage', unit: 'blue/B', system: 'STR', points: 7 },
  );
  const nerve = (before, morale) => logOf(before, step(before, [], { morale }));

  test('is routine if it holds', () => {
    expect(nerve(bereaved, [4, 4])).toMatchObject([
      { text: "A's nerve holds. [4+4 = 8 against morale 8]", details: [], routine: true },
    ]);
  });

  test('gives the DMs that made it fail', () => {
    const cowed = edited(bereaved, {
      type: 'giveDm',
      unit: 'blue/A',
      value: -1,
      on: 'morale',
      reason: 'darkness',
    });
    expect(nerve(cowed, [4, 4]).slice(0, 2)).toMatchObject([
      {
        text: "A's nerve fails. [4+4 = 8 against morale 7]",
        details: ['Morale 8, darkness -1.'],
        routine: false,
      },
      { text: 'A withdraws.' },
    ]);
  });
});
