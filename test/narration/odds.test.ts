import { describe, expect, test } from 'vitest';
import { previewAttack, previewFire, view } from '../../engine/index.ts';
import { explainAttack, explainPreview, headline } from '../../engine/narration/odds.ts';
import { STORYTELLER } from '../support/pools.ts';
import { fire, pair, play } from '../support/situation.ts';
import { armed, field, order, person, step } from '../support/skirmish.ts';

describe('the odds of a shot', () => {
  const odds = (more = {}, battery = 'beam-laser-1') =>
    previewFire(view(pair('fire', 10, { sees: 'identified', ...more }), 'blue'), fire(battery));

  test('are the task, and the penetration against armour', () => {
    // A TL12 beam laser has penetration 96, and half that at Medium.
    expect(explainPreview(odds())).toEqual([
      'Task: Difficult, 11 or more. That is Tasking, shifted by locks -1, battery -1.',
      'DMs: Gunnery +2, computer +3.',
      'Penetration 48 against armour 46: 50% of the damage.',
    ]);
    expect(explainPreview(odds({ b: { armour: 49 } })).at(-1)).toBe(
      'Penetration 48 against armour 49: only the minimum damage.',
    );
  });

  test('give a small mean to one place, and a large one whole', () => {
    // One gun needs 10 on the dice. Margins 0, 1 and 2 come 3, 2 and 1 times in 36, for 6, 12 and 24 points.
    const batteries = [{ weapon: 'beam-laser' }];
    expect(headline(odds({ a: { batteries } }))).toBe('17% to hit, mean damage 1.8');
    // With Gunnery-5 it needs 7: 6 × 6 + 5 × 12 + 7 × 24 + 3 × 48 is 408.
    expect(headline(odds({ a: { batteries, crew: { gunnery: 5 } } }))).toBe(
      '58% to hit, mean damage 11',
    );
  });

  test('say what is assumed of a stranger, and of a flight’s journey', () => {
    expect(
      explainPreview(odds({ sees: 'locked', b: { armour: 80 } }, 'missile-1')).slice(-3),
    ).toEqual([
      'Penetration 56 against armour 46: 50% of the damage.',
      'It is not identified, so armour 46 is assumed.',
      'That is if the whole flight arrives and no sand stops it.',
    ]);
  });

  test('have no armour for a meson gun', () => {
    const a = { tons: 5000, batteries: [{ weapon: 'meson-gun', mount: 'bay', factor: 3 }] };
    expect(explainPreview(odds({ a }, 'meson-gun-bay-1')).at(-1)).toBe(
      'A meson hit ignores armour, but a screen lowers its margin.',
    );
  });

  test('are four pools under Storyteller', () => {
    expect(explainPreview(odds({ rules: STORYTELLER }))).toEqual([
      'Pool: 5 dice (Gunnery 3, Dex +2) at 4.',
      'Dodge: 6 dice (G 4, Pilot +2) at 6.',
      'Damage: 3 dice (weapon 2, battery +1) at 4 (difficulty).',
      'Soak: 4 dice (armour 2, size +2) at 5 (penetration). At most 1 wound a hit.',
      'Its Pilot is assumed.',
    ]);
  });

  test('tell of radiation', () => {
    const a = { batteries: [{ weapon: 'fusion-gun' }] };
    expect(explainPreview(odds({ rules: STORYTELLER, a }, 'fusion-gun-1'))).toContain(
      'Radiation of penetration 5 may put gunners out.',
    );
  });

  function atFlight(more) {
    const { after } = play(pair('fire', 10, more), {
      red: [{ ...fire('missile-1'), unit: 'red/B' }],
    });
    const blue = view({ ...after, phase: 'fire' }, 'blue');
    return previewFire(blue, fire('beam-laser-1', blue.flights[0].id));
  }

  test('at a flight count missiles killed', () => {
    // Three guns need 6: one hits 11 times in 36, two 9 times, and all three 6 times.
    expect(headline(atFlight({}))).toBe('72% to hit, kills 1.3 on average');
    expect(explainPreview(atFlight({})).at(-1)).toBe('Each gun that hits kills one missile.');
    expect(explainPreview(atFlight({ rules: STORYTELLER })).at(-1)).toBe(
      'Each success kills one missile.',
    );
  });
});

describe('the odds of an attack on the ground', () => {
  function odds(weapon, red, { rules = undefined, moves = [] } = {}) {
    const start = field({ rules, map: '..o', blue: [person('A', 0, armed(weapon))], red });
    return previewAttack(view(step(start, moves).after, 'blue'), {
      type: 'attack',
      unit: 'blue/A',
      weapon,
      target: 'E1',
    });
  }
  const wearing = (armour) => [person('B', 2, { armour })];
  const CAR = {
    people: [{ name: 'B', in: 'Car' }],
    vehicles: [{ name: 'Car', design: 'atv', at: [1, 0] }],
  };

  test.each([
    ['mesh', 'A hit does 3D.'],
    ['none', 'A hit does 3D and a die of 3.'],
    ['cloth', 'A hit does 3D, of which armour takes 3.'],
  ])('give a rifle’s dice against %s', (armour, words) => {
    expect(explainAttack(odds('rifle', wearing(armour))).at(-1)).toBe(words);
  });

  test('tell of automatic fire, and of cover', () => {
    const moves = [order('B', 'move', { posture: 'cover' })];
    expect(explainAttack(odds('smg', wearing('mesh'), { moves })).slice(-3)).toEqual([
      'Automatic fire throws that twice.',
      'A hit does 3D.',
      'It is in cover, so the attack is made only if it attacks too.',
    ]);
  });

  test('give penetration against a vehicle', () => {
    expect(explainAttack(odds('gauss-rifle', CAR)).at(-1)).toBe(
      'Penetration 7 against armour 6, for 4 points.',
    );
  });

  test('under Storyteller, take a person to be ordinary', () => {
    expect(explainAttack(odds('rifle', wearing('none'), { rules: STORYTELLER })).slice(1)).toEqual([
      'Dodge: 3 dice (Dex) at 6.',
      'Damage: 4 dice (weapon) at 3 (End).',
      'It has no soak.',
      'The target is taken to be ordinary, and unhurt.',
    ]);
  });

  test('under Storyteller, say what a larger scale changes', () => {
    const [, dodge, damage] = explainAttack(odds('rifle', CAR, { rules: STORYTELLER }));
    expect(dodge).toMatch(/ Every 2 successes cancel one\.$/);
    expect(damage).toBe(
      'Damage: 4 dice (weapon) at 3 (difficulty). It takes 2 extra successes to add to it.',
    );
  });
});
