import { describe, expect, test } from 'vitest';
import { view } from '../../engine/index.ts';
import { markers } from '../../engine/narration/plot.ts';
import { hullShare, kindOf, remarksOn, standingOf } from '../../engine/narration/ship.ts';
import { STORYTELLER } from '../support/pools.ts';
import { change, knockOut, pair, play, unit } from '../support/situation.ts';
import { edited } from '../support/telling.ts';

const A = 'blue/A';
const start = pair('movement', 10);
const own = (state) => markers(state)[0];
const seenByRed = (state) => markers(view(state, 'red'))[1];
const holed = (state, points) => edited(state, { type: 'damage', unit: A, system: 'hull', points });
const ordered = (state, order) => play(state, { blue: [{ unit: A, ...order }] }).after;
const docked = ordered(knockOut(pair('movement', 0), 'B', 'manoeuvre'), {
  type: 'dock',
  target: 'C1',
});

test('an overload’s thrust is shown only while the drive works', () => {
  const overloaded = change(start, 'A', ({ actions }) => (actions.extraThrust = 3));
  expect(standingOf(own(overloaded))).toContain('+3G');
  expect(standingOf(own(knockOut(overloaded, 'A', 'manoeuvre')))).not.toContain('+3G');
});

describe('how a ship stands', () => {
  test.each([
    ['', { type: 'burn', burn: [1, 0] }],
    ['hove to', { type: 'heaveTo', on: true }],
    ['in orbit', { type: 'orbit' }],
    ['dark', { type: 'runDark', dark: true }],
    ['running', { type: 'breakOff' }],
    ['jump plot 1', { type: 'plotJump' }],
    ['surrendered', { type: 'strike' }],
  ])('is "%s" after %j', (words, order) => {
    expect(standingOf(own(ordered(start, order)))).toBe(words);
  });

  test('says that it is docked', () => {
    expect(standingOf(own(docked))).toBe('docked');
  });

  test('gives the hull, of its 3600 points, once that rounds to under 100%', () => {
    expect([17, 19, 900].map((points) => standingOf(own(holed(start, points))))).toEqual([
      '',
      'hull 99%',
      'hull 75%',
    ]);
  });

  test('gives the line of a hit track in place of a share', () => {
    expect(standingOf(own(holed(pair('movement', 10, { rules: STORYTELLER }), 4)))).toBe(
      'Severe -3',
    );
  });

  test('says no more of a ship that is out of the fight', () => {
    const wreck = own(holed(ordered(start, { type: 'runDark', dark: true }), 4000));
    expect([standingOf(wreck), hullShare(wreck)]).toEqual(['disabled', 0]);
  });

  test('shows an enemy’s damage only once it is identified', () => {
    const seen = (sees) => seenByRed(holed(pair('movement', 10, { sees }), 1800));
    expect([standingOf(seen('locked')), hullShare(seen('locked'))]).toEqual(['locked', undefined]);
    expect(standingOf(seen('identified'))).toBe('identified · hull 50%');
  });

  test('says when a lost contact was last seen', () => {
    const lost = edited(start, { type: 'reveal', side: 'red', unit: A, level: 'none' });
    expect(standingOf(seenByRed(lost))).toBe('last seen in turn 1');
  });
});

describe('what sort of ship it is', () => {
  test.each([
    ['locked', '400 tons. Not yet identified.'],
    ['identified', 'Picket: TL12, 400 tons, 4G, armour 46.'],
  ])('once %s: %s', (sees, words) => {
    expect(kindOf(seenByRed(pair('movement', 10, { sees })))).toBe(words);
  });

  test('is only a size class until it is locked', () => {
    expect(kindOf(seenByRed(pair('movement', 10, { sees: 'detected' })))).toBe(
      'A ship of average size. A lock would show its tonnage.',
    );
  });

  test('has the burn that a lock has shown', () => {
    expect(kindOf(seenByRed(ordered(start, { type: 'burn', burn: [3, 0] })))).toBe(
      '400 tons, seen to burn 3G. Not yet identified.',
    );
  });
});

test('the remarks on a ship are its DMs and, once it is docked, its armour within', () => {
  const dm = { type: 'giveDm', unit: A, value: 2, on: 'repair', reason: 'spares' };
  expect(remarksOn(unit(edited(start, dm), 'A'))).toEqual(['DM +2 on repairs: spares.']);
  expect(remarksOn(unit(docked, 'A'))).toEqual([
    'Aboard: bulkheads have armour 46, and components 12, or 6 with their covers off.',
  ]);
});
