import { describe, expect, test } from 'vitest';
import { view } from '../../engine/index.ts';
import { describeOrder, idleOf } from '../../engine/narration/orders.ts';
import { fire, play, ship, situation } from '../support/situation.ts';
import { field, figure, order, person, step } from '../support/skirmish.ts';

describe('a ship’s order', () => {
  const start = situation('fire', {
    blue: [ship('A', [0, 0])],
    red: [ship('B', [10, 0]), ship('C', [12, 0])],
  });
  const blue = view(start, 'blue');
  const shot = { battery: 'beam-laser-1', target: 'C1' };

  test.each([
    ['coast', { type: 'burn', burn: [0, 0] }],
    ['burn (2, -1), 2G', { type: 'burn', burn: [2, -1] }],
    ['burn (2, 1), 3G', { type: 'burn', burn: [2, 1] }],
    ['run dark', { type: 'runDark', dark: true }],
    ['come out of the dark', { type: 'runDark', dark: false }],
    ['break off', { type: 'breakOff' }],
    ['plot a jump', { type: 'plotJump' }],
    ['jump', { type: 'jump' }],
    ['orbit', { type: 'orbit' }],
    ['give the spare computer to sensors', { type: 'assignComputer', job: 'sensors' }],
    ['offer Close to Contact C1', { type: 'offerClose', target: 'C1' }],
    ['hail Contact C2: "Stand by"', { type: 'hail', target: 'C2', text: 'Stand by' }],
    ['demand that Contact C1 surrender', { type: 'demand', target: 'C1' }],
    [
      'demand that Contact C1 surrender, with a warning shot from beam laser 1',
      { type: 'demand', ...shot },
    ],
    ['heave to', { type: 'heaveTo', on: true }],
    ['get under way', { type: 'heaveTo', on: false }],
    ['strike', { type: 'strike' }],
    ['dock with Contact C1', { type: 'dock', target: 'C1' }],
    ['undock', { type: 'undock' }],
    ['board Contact C1', { type: 'board', target: 'C1' }],
    ['fire beam laser 1 at Contact C1', { type: 'fire', ...shot }],
    [
      'fire beam laser 1 at Contact C1, in passing, pinpoint',
      { type: 'interrupt', ...shot, pinpoint: true },
    ],
    [
      'fire beam laser 1 at Contact C1, called on the power plant',
      { type: 'fire', ...shot, location: 'power' },
    ],
    ['repair the manoeuvre drive first', { type: 'repair', system: 'manoeuvre' }],
    ['test morale', { type: 'testMorale' }],
    ['keep the active sensor on', { type: 'switchActiveSensor', on: true }],
    ['keep the active sensor off', { type: 'switchActiveSensor', on: false }],
    ['lock Contact C2 and Contact C1 first', { type: 'lock', targets: ['C2', 'C1'] }],
  ])('reads: %s', (words, given) => {
    expect(describeOrder(blue, { unit: 'blue/A', ...given })).toBe(words);
  });

  test('names a flight by its tag', () => {
    const launched = view(play(start, { blue: [fire('missile-1')] }).after, 'blue');
    const guide = { type: 'guide', unit: 'blue/A', flight: launched.flights[0].id, target: 'C2' };
    expect(describeOrder(launched, guide)).toBe('guide flight F1.1 at Contact C2');
  });
});

const start = field({
  map: '.o....',
  blue: {
    people: [person('Anya', 0), person('Bren', 1), { name: 'Cato', in: 'Truck' }],
    vehicles: [{ name: 'Truck', design: 'ground-car', at: [0, 0] }],
  },
  red: [person('Zed', 4, { design: 'thug' })],
});

describe('a person’s order', () => {
  test.each([
    ['stand', { type: 'move' }],
    ['evade', { type: 'move', posture: 'evade' }],
    ['go to (2, 0)', { type: 'move', to: [2, 0], posture: 'stand' }],
    ['go to (1, 0) and take cover', { type: 'move', to: [1, 0], posture: 'cover' }],
    ['go to (1, 0) and hide', { type: 'move', to: [1, 0], posture: 'hide' }],
    ['get into Truck', { type: 'mount', vehicle: 'blue/Truck' }],
    ['get out', { type: 'dismount' }],
    ['withdraw', { type: 'withdraw' }],
    ['parry', { type: 'parry' }],
    ['attack Thug E1 with SMG', { type: 'attack', weapon: 'smg', target: 'E1' }],
    [
      'attack Thug E1 with auto rifle, and Willpower',
      { type: 'attack', weapon: 'auto-rifle', target: 'E1', willpower: true },
    ],
    [
      'attack the component here with cutlass',
      { type: 'attack', weapon: 'cutlass', target: 'component' },
    ],
    ['try Regenerate', { type: 'trick', trick: 'regenerate' }],
    [
      'try Regenerate another on Bren and Cato',
      { type: 'trick', trick: 'regenerate-another', targets: ['blue/Bren', 'blue/Cato'] },
    ],
    [
      'try Stun on Thug E1, for rounds, with Willpower',
      { type: 'trick', trick: 'stun', targets: ['E1'], rounds: true, willpower: true },
    ],
  ])('reads: %s', (words, given) => {
    expect(describeOrder(view(start, 'blue'), { unit: 'blue/Anya', ...given })).toBe(words);
  });
});

describe('with no order', () => {
  const idle = (state, ...names) =>
    names.map((name) => idleOf(view(state, 'blue'), figure(state, name)));

  test('a person stands, a passenger rides and a vehicle stays', () => {
    expect(idle(start, 'Anya', 'Cato', 'Truck')).toEqual(['stand', 'ride', 'stay']);
  });

  test('all hold their fire, and whoever is in cover reloads', () => {
    const { after } = step(start, [order('Bren', 'move', { posture: 'cover' })]);
    expect(idle(after, 'Anya', 'Bren', 'Truck')).toEqual([
      'hold fire',
      'keep down, and reload',
      'hold fire',
    ]);
  });
});
