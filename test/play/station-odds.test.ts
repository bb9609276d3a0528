import { describe, expect, test } from 'vitest';
import { across, add, distance, length } from '../../engine/base/hex/hex.ts';
import {
  jinkAt,
  previewActions,
  previewBurn,
  previewFire,
  seededDice,
  view,
} from '../../engine/index.ts';
import { actionHeadline, describeBurnOdds } from '../../engine/narration/station-odds.ts';
import { askForThrow } from '../../engine/narration/table-dice.ts';
import { amend } from '../../engine/play/ordering/choices.ts';
import { seeThrow, tableDiceFor } from '../../engine/rules/steps/table-dice.ts';
import { fire, pair, play, unit } from '../support/situation.ts';

const houseRules = 'action-stations';
const state = pair('movement', 10, { houseRules, sees: 'identified' });
const known = view(state, 'blue');
const order = (type, more) => ({ type, unit: 'blue/A', ...more });
const burn = (vector) => order('burn', { burn: vector });

describe('a burn’s preview', () => {
  test('gives each side’s chance, from coasting to that burn', () => {
    // Difficult 11 at DM +5 needs a 6. Three G across make that a 9, and 4G at Pilot-1 make its own a 12.
    const preview = previewBurn(known, 'blue/A', [-2, 4]);
    const chances = { contact: 'C1', coasting: { hit: 26 / 36 }, burning: { hit: 10 / 36 } };
    expect(preview).toMatchObject({
      theirs: [{ ...chances, across: 3 }],
      ours: { ...chances, burning: { hit: 1 / 36 } },
    });
    expect(describeBurnOdds(known, preview)[0]).toEqual([
      expect.stringMatching(/at you, 3G across$/),
      expect.stringMatching(/^about 72% → 28% to hit, damage \d+ → \d/),
    ]);
  });

  test.each([[[0, 0]], [[0, 2]], [[3, 0]], [[-2, 4]]])(
    'of %j is what the fire phase then offers to both',
    (vector) => {
      const { after } = play(state, { blue: [burn(vector)] });
      const offered = (side, id) => {
        const [plain, pinpoint] = [false, true].map((manner) =>
          previewFire(view(after, side), { ...fire(), unit: id, pinpoint: manner }),
        );
        return { hit: plain.hit, meanDamage: 2 * Math.max(plain.meanDamage, pinpoint.meanDamage) };
      };
      const { ours, theirs } = previewBurn(known, 'blue/A', vector);
      expect([ours.burning, theirs[0].burning]).toEqual([
        offered('blue', 'blue/A'),
        offered('red', 'red/B'),
      ]);
    },
  );
});

describe('the actions offered', () => {
  const offers = (...orders) => previewActions(known, 'blue/A', orders);
  const offer = (type, ...orders) => offers(...orders).find((each) => each.order.type === type);

  test('are those that are legal, by station', () => {
    expect(offers().map(({ station, order: { type } }) => `${station} ${type}`)).toEqual([
      'sensors paint',
      'sensors jam',
      'sensors listen',
      'engineer overcharge',
      'engineer overload',
      ...Array(4).fill('captain lead'),
    ]);
    expect(previewActions(view(pair('movement', 10), 'blue'), 'blue/A')).toEqual([]);
  });

  test('have their exact odds', () => {
    const { chance, mishap, dealt, taken } = offer('overcharge');
    expect([chance, mishap].map((share) => Math.round(36 * share))).toEqual([26, 3]);
    expect([dealt > 0, taken]).toEqual([true, 0]);
    expect(actionHeadline(offer('jam'))).toMatch(/^72%, take about \d+ less unless it listens$/);
  });

  test('hang on what the crewmates have chosen', () => {
    expect(offer('overcharge', burn([4, 0]))).toMatchObject({ lacksPower: true, dealt: 0 });
    const leading = (station, ...orders) =>
      offers(...orders).find((each) => each.order.station === station).dealt;
    expect(leading('engineer')).toBe(0);
    expect(leading('engineer', order('overcharge'))).toBeGreaterThan(0);
    expect(leading('pilot')).toBeLessThanOrEqual(0);
    expect(leading('pilot', burn([3, 0]))).toBeGreaterThan(0);
  });

  test('replace one another in a draft, station by station', () => {
    const [paint, jam] = ['paint', 'jam'].map((type) => order(type, { target: 'C1' }));
    expect(amend(known, [paint, order('overload')], jam)).toEqual([order('overload'), jam]);
  });
});

test('the navigator jinks across the line, turn after turn, and stays near its range', () => {
  const target = { at: [9, 0], vector: [0, 0] };
  let ship = unit(state, 'A');
  const jinks = [];
  for (let turn = 0; turn < 30; turn++) {
    const jink = jinkAt(ship, target, 9, 2);
    const at = add(ship.at, ship.vector);
    jinks.push(across(jink, [at[0] - 9, at[1]]));
    expect(length(jink)).toBeLessThanOrEqual(2);
    expect(Math.abs(distance(at, target.at) - 9)).toBeLessThanOrEqual(3);
    ship = { ...ship, at, vector: add(ship.vector, jink) };
  }
  expect(Math.min(...jinks)).toBe(2);
});

describe('a prompt for table dice', () => {
  const members = [
    { name: 'Okoro', station: 'captain', skills: { leader: 2 } },
    { name: 'Imre', station: 'gunner', skills: { gunnery: 2 } },
    { name: 'Sable', station: 'sensors', skills: { 'sensor-ops': 2 } },
    { name: 'Vance', station: 'pilot', skills: { pilot: 2 } },
  ];
  const asked = (phase, orders, more) => {
    const from = pair(phase, 10, { houseRules, a: { crew: { members } }, ...more });
    const dice = more ? { roll: (_, count) => Array(count).fill(9) } : seededDice('1');
    const { wanted } = tableDiceFor(from, orders, dice, {
      sides: ['blue'],
      throwsEverything: true,
      thrown: [],
    });
    return askForThrow(view(from, 'blue'), seeThrow(from, wanted));
  };

  test.each([
    [
      'movement',
      order('lead', { station: 'pilot' }),
      /^Okoro, throw 2D for A: lead\. It needs 5 or more\.$/,
    ],
    ['movement', { ...fire(), type: 'interrupt' }, /^Imre, throw 2D for A: beam laser 1 interrupt/],
    ['fire', fire(), /^Imre, throw 2D for A: beam laser 1 to hit/],
    ['sensors', order('lock', { targets: [] }), /^Sable, throw 2D for A: active EMS sweep/],
  ])('in the %s phase names who throws for %j', (phase, given, words) => {
    expect(asked(phase, { blue: [given] }).words).toMatch(words);
  });

  test('names the pilot who dodges', () => {
    const orders = { red: [{ ...fire(), unit: 'red/B' }] };
    expect(asked('fire', orders, { rules: { system: 'storyteller' } }).words).toMatch(
      /^Vance, throw \dd10/,
    );
  });

  test('does not show the enemy’s burn to a side that can still take back its own', () => {
    const blue = [order('paint', { target: 'C1' })];
    const red = [{ type: 'burn', unit: 'red/B', burn: [-2, 4] }];
    expect(asked('movement', { blue, red })).toEqual(asked('movement', { blue }));
  });
});
