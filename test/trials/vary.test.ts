import { describe, expect, test } from 'vitest';
import { InputError, stockDesign } from '../../engine/index.ts';
import { vary } from '../../engine/trials/vary.ts';
import { fleets, ship } from '../support/situation.ts';
import { person, skirmish } from '../support/skirmish.ts';

const sides = (design) => ({ blue: [ship('A', [0, 0], design)], red: [ship('B', [20, 0])] });
const SPACE = fleets({ ...sides(), worlds: [{ at: [10, 0], radius: 2 }] });
const GROUND = skirmish({
  blue: { units: [ship('A', [0, 0])], people: [person('Ana', 0), person('Bo', 1)] },
  red: [person('Cy', 5)],
});
const designOf = (scenario) => scenario.sides[0].units[0].design;

test('a person is varied by name, and nobody else is', () => {
  const varied = vary(GROUND, 'Bo.morale', 4);
  expect(varied.sides.flatMap(({ figures }) => figures.map(({ design }) => design.morale))).toEqual(
    [12, 4, 12],
  );
});

test('the tables may be called houseRules, as a scenario calls them', () => {
  expect(vary(SPACE, 'house-rules.missiles.thrust', 9).rules.missiles.thrust).toBe(9);
});

test.each([
  [
    'rules.people.guard.morale',
    4,
    GROUND,
    'those on the map have already been made from that table; vary one of them by name',
  ],
  ['Ana.at.0', 2, GROUND, 'a place on the ground cannot be varied'],
  ['A.at.0', 9, SPACE, 'A.at.0 cannot be 9: A would start inside a world'],
  ['worlds.0.radius', 11, SPACE, 'worlds.0.radius cannot be 11: A would start inside a world'],
  ['A.dark', 1, SPACE, '"A.dark" is true or false, and cannot be "1"'],
])('%s cannot be %i', (setting, value, scenario, message) => {
  expect(() => vary(scenario, setting, value)).toThrow(new InputError(message));
});

test('damage points that are varied outright do not go back to following the tonnage', () => {
  // 400 tons make a hull of 360/900.
  expect(designOf(vary(SPACE, 'A.hits.hull.0', 100)).hits.hull).toEqual([100, 900]);
});

describe('when a battery’s count is varied', () => {
  test.each([
    ['all go on bearing if all did', 3, 5],
    ['as many bear as before if only some did', 2, 2],
  ])('%s', (_, bearing, after) => {
    const scenario = fleets(sides({ batteries: [{ weapon: 'beam-laser', count: 3, bearing }] }));
    expect(designOf(vary(scenario, 'A.batteries.0.count', 5)).batteries).toMatchObject([
      { count: 5, bearing: after },
    ]);
  });
});

test('a word, a switch and a whole design can be varied', () => {
  expect(vary(SPACE, 'red.bot', 'flee').sides[1].bot).toBe('flee');
  expect(vary(SPACE, 'A.dark', 'On').sides[0].units[0].dark).toBe(true);
  expect(designOf(vary(SPACE, 'A.design', 'corsair'))).toEqual(stockDesign('corsair'));
  expect(() => vary(SPACE, 'A.armour', 'thick')).toThrow('is a number, and cannot be "thick"');
});

test('a battery that is given missiles has salvos, and loses them with the missiles', () => {
  const racks = vary(SPACE, 'A.batteries.0.weapon', 'missile');
  expect(designOf(racks).batteries[0].salvos).toBe(SPACE.rules.missiles.salvos);
  const { weapon } = designOf(SPACE).batteries[0];
  expect(designOf(vary(racks, 'A.batteries.0.weapon', weapon))).toEqual(designOf(SPACE));
});
