import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { across, add, toward } from '../../../engine/base/hex/hex.ts';
import { previewFire, shotOdds, stockDesign, loadRules, view } from '../../../engine/index.ts';
import { hexWithin } from '../../support/arbitrary.ts';
import { change, fire, pair, play, ship, situation } from '../../support/situation.ts';

const houseRules = 'action-stations';
const MISS = { 'to hit': [1, 1] };
/** A ship that has just made a burn, from this vector. */
const burning = (state, name, burn, from = [0, 0]) =>
  change(state, name, (draft) => void Object.assign(draft, { burn, vector: add(from, burn) }));
const dmsOf = ({ of }) => of('ShotFired').map((shot) => shot.throw.dms.slice(2));
const shotAt = (state, order = fire()) => dmsOf(play(state, { blue: [order] }, MISS))[0];

test('the parts of a burn across a line and along it are what trigonometry makes them, rounded', () => {
  const flat = ([q, r]) => [q + r / 2, (r * Math.sqrt(3)) / 2];
  fc.assert(
    fc.property(hexWithin(8), hexWithin(300), (burn, line) => {
      fc.pre(line[0] !== 0 || line[1] !== 0);
      const [[x, y], [lx, ly]] = [flat(burn), flat(line)];
      const part = Math.abs(x * ly - y * lx) / Math.hypot(lx, ly);
      expect(across(burn, line)).toBe(Math.floor(part + 0.5 + 1e-9));
      const ahead = Math.max(0, x * lx + y * ly) / Math.hypot(lx, ly);
      expect(toward(burn, line)).toBe(Math.floor(ahead + 0.5 + 1e-9));
    }),
  );
});

describe('a beam’s shot', () => {
  test.each([
    ['straight across at Medium', 10, [-2, 4], 3],
    ['at sixty degrees', 10, [0, 2], 2],
    ['along the line', 10, [-4, 0], 0],
    ['at Long', 40, [-2, 4], 3],
    ['at Short, where it is halved and rounded down', 1, [-2, 4], 1],
    ['in the same hex, where all of it is across, and is halved', 0, [4, 0], 2],
  ])('at a ship that burns %s', (_, range, burn, jink) => {
    const state = burning(pair('fire', range, { houseRules }), 'B', burn);
    expect(shotAt(state)).toEqual(jink ? [{ name: 'jinking', value: -jink }] : []);
  });

  test.each([
    ['against its drift', [1, -2], 3],
    ['with its drift, which counts half', [-1, 2], 1],
    ['with no drift, but a speed along the line', [5, 0], 3],
  ])('at a ship that jinks %s', (_, from, jink) => {
    const state = burning(pair('fire', 10, { houseRules }), 'B', [-2, 4], from);
    expect(shotAt(state)).toEqual([{ name: 'jinking', value: -jink }]);
  });

  test.each([
    ['toward a ship that coasts', 17, [2, 0], [0, 0], 0, 2],
    ['at a ship that runs', 17, [0, 0], [3, 0], 0, 3],
    ['after a ship that runs', 17, [2, 0], [3, 0], 0, 5],
    ['away from a ship that follows', 17, [-2, 0], [-3, 0], 0, 0],
    ['while closing by 3', 17, [2, 0], [0, 0], 3, 2],
    ['while closing by 4, which is no chase', 17, [2, 0], [3, 0], 4, 0],
    ['at Medium, which is no chase', 16, [2, 0], [3, 0], 0, 0],
  ])('from a ship that burns %s', (_, range, own, theirs, closing, dm) => {
    const still = pair('fire', range, { houseRules, a: { crew: { pilot: 2 } } });
    const state = burning(burning(still, 'A', own, [closing, 0]), 'B', theirs);
    expect(shotAt(state)).toEqual(dm ? [{ name: 'chase', value: dm }] : []);
  });

  test('at Close takes nothing for a jink', () => {
    const state = burning(pair('fire', 0, { houseRules }), 'B', [4, 0]);
    expect(shotAt(change(state, 'A', (a) => void (a.closeWith = ['C1'])))).toEqual([]);
  });

  test('with no lock takes the jink that its side has not seen', () => {
    const state = burning(pair('fire', 0, { houseRules, sees: 'detected' }), 'B', [4, 0]);
    expect(shotAt(state)).toEqual([{ name: 'jinking', value: -2 }]);
  });

  test.each([
    [2, 2, []],
    [2, 4, [{ name: 'hard burn', value: -4 }]],
    [0, 1, [{ name: 'hard burn', value: -2 }]],
  ])('from a ship with Pilot-%i that burns %iG', (pilot, g, dms) => {
    const state = pair('fire', 10, { houseRules, a: { crew: { pilot } } });
    expect(shotAt(burning(state, 'A', [g, 0]))).toEqual(dms);
  });

  test('from two bearings is jinked only by the ship that the burn is across', () => {
    const state = situation('fire', {
      houseRules,
      blue: [ship('A', [-10, 0]), ship('A2', [-5, 10])],
      red: [ship('B', [0, 0])],
    });
    const orders = [fire(), { ...fire(), unit: 'blue/A2' }];
    expect(dmsOf(play(burning(state, 'B', [-2, 4]), { blue: orders }, MISS))).toEqual([
      [{ name: 'jinking', value: -3 }],
      [],
    ]);
  });

  test('as written takes nothing for either ship’s burn', () => {
    const state = pair('fire', 10, { houseRules: [houseRules, 'as-written'] });
    expect(shotAt(burning(burning(state, 'B', [-2, 4]), 'A', [4, 0]))).toEqual([]);
  });

  test('is previewed with the very task that is thrown', () => {
    const state = burning(burning(pair('fire', 10, { houseRules }), 'B', [0, 2]), 'A', [3, 0]);
    const { task, hit } = previewFire(view(state, 'blue'), fire());
    // Difficult 11 at DM 2 + 3 − 2 − 4 needs a 12.
    expect([task.dm, hit]).toEqual([-1, 1 / 36]);
    expect(play(state, { blue: [fire()] }, MISS).of('ShotFired')[0].throw).toMatchObject(task);
  });

  test('between designs has the odds of the jink and the hard burn asked about', () => {
    const design = stockDesign('patrol-cruiser');
    const question = { from: design, at: design, range: 9, rules: loadRules(houseRules) };
    const dmOf = (more) => shotOdds({ ...question, ...more })[0].odds.task.dm;
    expect([dmOf({}), dmOf({ jink: 3 }), dmOf({ hardBurn: 1 })]).toEqual([4, 1, 2]);
  });
});

describe('under Storyteller the dodge pool', () => {
  const dodgeAfter = (burn, rulesOfHouse) => {
    const state = pair('fire', 10, { houseRules: rulesOfHouse, rules: { system: 'storyteller' } });
    const faces = {
      'to hit': (count) => Array(count).fill(9),
      '': (count) => Array(count).fill(2),
    };
    const [shot] = play(burning(state, 'B', burn), { blue: [fire()] }, faces).of('ShotFired');
    return shot.dodge.throw.pool;
  };

  test('is the G across the line, and Pilot', () => {
    const pilot = { name: 'Pilot', value: 2 };
    expect(dodgeAfter([-2, 4], houseRules)).toEqual([{ name: 'jinking', value: 3 }, pilot]);
    expect(dodgeAfter([4, 0], houseRules)).toEqual([pilot]);
    expect(dodgeAfter([0, 0], undefined)).toEqual([{ name: 'G', value: 4 }, pilot]);
  });
});

describe('a snap shot', () => {
  const snap = { ...fire(), type: 'interrupt' };
  const faces = { interrupt: [6, 6], ...MISS };
  const burn = (unit, vector) => ({ type: 'burn', unit, burn: vector });

  test('takes 2, and this turn’s burns and not the last', () => {
    const stopped = burning(pair('movement', 10, { houseRules }), 'B', [-2, 4], [2, -4]);
    const state = burning(stopped, 'A', [4, 0], [-4, 0]);
    const orders = { blue: [snap, burn('blue/A', [2, 0])], red: [burn('red/B', [0, 1])] };
    expect(dmsOf(play(state, orders, faces))).toEqual([
      [
        { name: 'hard burn', value: -2 },
        { name: 'snap shot', value: -2 },
        { name: 'jinking', value: -1 },
      ],
    ]);
  });

  test('is jinked across the line at the nearest pass', () => {
    // B goes by from east to west, six hexes to the south, so a burn to the east is across.
    const state = situation('movement', {
      houseRules,
      blue: [ship('A', [0, 0])],
      red: [ship('B', [20, 6], { vector: [-46, 0] })],
    });
    const { of } = play(state, { blue: [snap], red: [burn('red/B', [3, 0])] }, faces);
    expect(of('ShotFired')[0].range).toBe(6);
    expect(of('ShotFired')[0].throw.dms.at(-1)).toEqual({ name: 'jinking', value: -3 });
  });

  test('is previewed with the burn that is ordered with it', () => {
    const known = view(pair('movement', 10, { houseRules }), 'blue');
    const dmWith = (...others) => previewFire(known, snap, others).task.dm;
    expect([dmWith(), dmWith(burn('blue/A', [4, 0]))]).toEqual([3, -3]);
  });
});
