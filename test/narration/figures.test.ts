import { describe, expect, test } from 'vitest';
import { view } from '../../engine/index.ts';
import {
  factsOf,
  introducePiece,
  kindOfPiece,
  standingOfPiece,
  surveyPiece,
} from '../../engine/narration/figures.ts';
import { pieces } from '../../engine/narration/pieces.ts';
import { STORYTELLER } from '../support/pools.ts';
import { PICKET } from '../support/situation.ts';
import {
  armed,
  attack,
  cti,
  field,
  figure,
  MISSES,
  order,
  person,
  round,
  step,
} from '../support/skirmish.ts';
import { edited } from '../support/telling.ts';

const scene = (rules = undefined) =>
  field({
    rules,
    map: 'o...#.',
    blue: {
      people: [person('Anya', 0, { design: 'thug' }), { name: 'Bren', in: 'Truck' }],
      vehicles: [
        { name: 'Truck', design: 'atv', at: [1, 0] },
        { name: 'Car', design: 'ground-car', at: [2, 0] },
      ],
      landed: [{ name: 'Lark', design: PICKET, at: [2, 0] }],
    },
    red: [person('Zed', 3)],
  });
const start = scene();

/** A piece and its snapshot, as the referee has them or as red does. */
const own = (state, name) => [pieces(state).find((piece) => piece.name === name), state];
function seen(state, name) {
  const { sighting } = state.sightings.find(
    (file) => file.side === 'red' && file.figure === `blue/${name}`,
  );
  const red = view(state, 'red');
  return [pieces(red).find(({ id }) => id === sighting.id), red];
}
const hurt = (state, name, system, points) =>
  edited(state, { type: 'damage', unit: `blue/${name}`, system, points });

describe('what a figure is', () => {
  test.each([
    ['Anya', 'Anya: Thug, 978554, jack; auto pistol, dagger; at (0, 0), cover.'],
    ['Bren', 'Bren: 777777, no armour; in Truck.'],
    ['Truck', 'Truck: ATV, armour 6, 75 m a round, 8 seats; machine gun; at (1, 0).'],
    ['Lark', 'Lark: Picket, landed, 400 tons, armour 46; beam laser 1, beam laser 2; at (2, 0).'],
  ])('%s, to its own side', (name, words) => {
    expect(introducePiece(...own(start, name))).toBe(words);
  });

  test('to an enemy, is its look, its armour and the weapon in hand', () => {
    expect(['Anya', 'Car'].map((name) => kindOfPiece(seen(start, name)[0]))).toEqual([
      'Thug, jack, auto pistol',
      'Ground car, armour 1, no weapon to be seen',
    ]);
  });

  test('under Storyteller, has no UPP', () => {
    expect(kindOfPiece(own(scene(STORYTELLER), 'Anya')[0])).toBe('Thug, jack');
  });
});

describe('how a figure stands', () => {
  const standing = (state, name) => [own, seen].map((as) => standingOfPiece(as(state, name)[0]));
  const taking = (posture, faces = {}) =>
    step(start, [order('Anya', 'move', { posture })], faces).after;

  test('is its status', () => {
    expect(standing(start, 'Anya')).toEqual(['', '']);
    expect(standing(taking('evade'), 'Anya')).toEqual(['evading', 'evading']);
    expect(standing(taking('cover'), 'Anya')).toEqual(['in cover', 'in cover']);
    expect(standing(taking('hide', cti('stealth', 2, 1, 1)), 'Anya')).toEqual([
      'half hidden',
      'half hidden',
    ]);
    expect(standing(taking('hide', cti('stealth', 6, 5)), 'Anya')).toEqual([
      'hidden',
      'out of sight',
    ]);
  });

  test('is its scores or its level, of which an enemy sees only that it is wounded', () => {
    expect(standing(hurt(start, 'Anya', 'DEX', 3), 'Anya')).toEqual(['948', 'wounded']);
    expect(standing(hurt(scene(STORYTELLER), 'Anya', 'aggravated', 2), 'Anya')).toEqual([
      'Hurt -1',
      'wounded',
    ]);
    expect(standing(hurt(start, 'Anya', 'DEX', 7), 'Anya')).toEqual(['unconscious', 'unconscious']);
  });

  test('is, for a vehicle, whether it is damaged, unmanned or knocked out', () => {
    expect(standing(hurt(start, 'Car', 'hull', 1), 'Car')).toEqual([
      'damaged · unmanned',
      'damaged · unmanned',
    ]);
    expect(standing(hurt(start, 'Car', 'hull', 20), 'Car')).toEqual(['knocked out', 'knocked out']);
    expect(standingOfPiece(own(hurt(start, 'Car', 'hull', 1000), 'Car')[0])).toBe('destroyed');
  });
});

describe('the state that a figure ends in', () => {
  test.each([
    ['Anya: in the fight at (0, 0), cover; 948 of 978.', 'Anya', 'DEX', 3],
    ['Anya: unconscious at (0, 0), cover; 908 of 978.', 'Anya', 'DEX', 7],
    ['Truck: in the fight at (1, 0); damaged.', 'Truck', 'hull', 1],
    ['Car: knocked out at (2, 0).', 'Car', 'hull', 20],
  ])('%s', (words, name, system, points) => {
    expect(surveyPiece(...own(hurt(start, name, system, points), name))).toBe(words);
  });

  test('gives a level of wounds, but not for the dead', () => {
    const after = (wounds) =>
      surveyPiece(...own(hurt(scene(STORYTELLER), 'Anya', 'aggravated', wounds), 'Anya'));
    expect([after(5), after(8)]).toEqual([
      'Anya: in the fight at (0, 0), cover; Mauled -4.',
      'Anya: dead at (0, 0), cover.',
    ]);
  });

  test('gives no place for one who has left', () => {
    expect(surveyPiece(...own(step(start, [order('Anya', 'withdraw')]).after, 'Anya'))).toBe(
      'Anya: withdrawn.',
    );
  });

  test('is what an enemy last saw', () => {
    const gone = edited(hurt(start, 'Anya', 'DEX', 3), {
      type: 'move',
      unit: 'blue/Anya',
      at: [5, 0],
    });
    expect(surveyPiece(...seen(gone, 'Anya'))).toBe(
      'Thug E1: last seen in the fight at (0, 0), cover; wounded.',
    );
  });
});

describe('the facts of a figure', () => {
  const facts = (state, name) => factsOf(figure(state, name), state);
  const alone = (traits, rules = undefined) =>
    facts(field({ rules, blue: [person('A', 0, traits)], red: [person('B', 5)] }), 'A');

  test('are a person’s weapons, with four loads for a gun, its skills and its stores', () => {
    expect(facts(start, 'Anya')).toEqual([
      'Auto pistol (in hand, 15 + 45) and dagger (1 left).',
      'Handgun-1 and Blade-1.',
      'Morale 12 and breath for 8 rounds of running.',
    ]);
  });

  test('have sights, a last load, sleepiness and charges', () => {
    // 23 hours is END past the 16 that are free.
    const weapons = [{ weapon: 'rifle', shots: 12, sights: true }];
    expect(alone({ weapons, holstered: true, awake: 23, charges: 2 })).toEqual([
      'Rifle (sights, 12 left).',
      'Morale 12, breath for 7 rounds of running, sleepy -1 and 2 breaching charges.',
    ]);
  });

  test('are dots under Storyteller', () => {
    const storyteller = { psr: 4, talents: { telepathy: 3 }, tricks: ['stun'], shielded: true };
    expect(
      alone({ upp: '4A7777', morale: 9, ...armed('rifle', 2), storyteller }, STORYTELLER),
    ).toEqual([
      'Rifle (in hand, 20 + 60).',
      'Str 2, Dex 4, End 3 and Rifle 3.',
      'PSR 4, Telepathy 3, Stun and an artificial shield.',
      'Morale 9, CUF 3, Willpower 5 of 5 and breath for 7 rounds of running.',
    ]);
  });

  test('are a vehicle’s weapons, its DMs and who is aboard', () => {
    const dm = { type: 'giveDm', unit: 'blue/Truck', value: -1, on: 'attack', reason: 'mud' };
    expect(facts(edited(start, dm), 'Truck')).toEqual([
      'Machine gun (30 left).',
      'DM -1 on attacks: mud.',
      'Aboard: Bren.',
    ]);
    expect(facts(start, 'Car')).toEqual([]);
  });

  test('say when a landed ship’s battery can fire again, which is once in twelve rounds', () => {
    const { after } = round(start, [], [attack('Lark', 'beam-laser-1', 'Zed')], MISSES);
    expect(facts(after, 'Lark')).toEqual(['Beam laser 1 (ready in 11 rounds) and beam laser 2.']);
  });
});
