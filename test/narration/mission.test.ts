import { describe, expect, test } from 'vitest';
import { setUp, stockScenario, view } from '../../engine/index.ts';
import {
  describeObjective,
  describeStances,
  describeWorld,
  hintFor,
} from '../../engine/narration/mission.ts';
import { scenarioOf, ship, situation } from '../support/situation.ts';
import { field, person, skirmish } from '../support/skirmish.ts';
import { edited } from '../support/telling.ts';

const fleets = situation('movement', {
  blue: [ship('A', [0, 0])],
  red: [ship('B', [10, 0])],
  green: [ship('C', [20, 0])],
});

describe('an objective', () => {
  test.each([
    ['get Last Hope away', { escape: 'blue/Last Hope' }],
    ['put B out of the fight', { disable: 'red/B' }],
    ['capture B', { capture: 'red/B' }],
    ['throw back a boarding of A', { repel: 'blue/A' }],
    ['end a turn at (4, -2)', { reach: { at: [4, -2], within: 0 } }],
    ['end a turn within 6 hexes of (0, 0)', { reach: { at: [0, 0], within: 6 } }],
    ['take the ground within 1 hex of (3, 1)', { take: { at: [3, 1], within: 1 } }],
    ['have Truck end a round at (11, 1)', { take: { at: [11, 1], within: 0, with: 'blue/Truck' } }],
    ['get A away, or last until the end of turn 20', { survive: 20, escape: 'blue/A' }],
  ])('reads: %s', (words, objective) => {
    expect(describeObjective(objective, view(fleets, 'blue'))).toBe(`Objective: ${words}.`);
  });

  test('counts rounds where there are no ships', () => {
    const ground = view(field({ blue: [person('A', 0)], red: [person('B', 5)] }), 'blue');
    expect(describeObjective({ survive: 8 }, ground)).toBe(
      'Objective: last until the end of round 8.',
    );
  });

  test('is not told if there is none', () => {
    expect(describeObjective({}, view(fleets, 'blue'))).toBeUndefined();
  });
});

describe('stances', () => {
  const state = edited(
    fleets,
    { type: 'setStance', side: 'blue', other: 'green', stance: 'allied' },
    { type: 'setStance', side: 'green', other: 'red', stance: 'neutral' },
  );

  test('the referee is told once of each pair that is not hostile', () => {
    expect(describeStances(state)).toEqual([
      'Blue and Green are allied.',
      'Red and Green are neutral.',
    ]);
  });

  test('a side is told only of its own', () => {
    expect(describeStances(view(state, 'blue'))).toEqual(['Blue and Green are allied.']);
    expect(describeStances(view(state, 'red'))).toEqual(['Red and Green are neutral.']);
    expect(describeStances(view(state, 'green'))).toEqual([
      'Blue and Green are allied.',
      'Red and Green are neutral.',
    ]);
  });
});

test('a world is told with its jump limit, if it has one', () => {
  const haven = { name: 'Haven', at: [0, -3], radius: 1, gravity: 0.8, noJumpWithin: 0 };
  expect(describeWorld(haven)).toBe('Haven is at (0, -3): radius 1 hex, 0.8G.');
  expect(describeWorld({ ...haven, radius: 2, noJumpWithin: 400 })).toBe(
    'Haven is at (0, -3): radius 2 hexes, 0.8G; no jump within 400 hexes.',
  );
});

describe('a hint', () => {
  const hints = [
    { phase: 'movement', text: 'Burn.' },
    { phase: 'fire', text: 'Fire.' },
    { phase: 'fire', turn: 3, text: 'Launch.' },
  ];
  const scenario = scenarioOf({
    sides: [
      { id: 'blue', briefing: 'Stop B.', hints, units: [ship('A', [0, 0])] },
      { id: 'red', units: [ship('B', [10, 0])] },
    ],
  });
  const hint = (side, turn, phase) =>
    hintFor(
      scenario.sides.find(({ id }) => id === side),
      view({ ...setUp(scenario), turn, phase }, side),
    )?.text;

  test('gives way to the briefing with the first orders', () => {
    expect([hint('blue', 1, 'movement'), hint('blue', 2, 'movement')]).toEqual([
      'Stop B.',
      'Burn.',
    ]);
  });

  test('for one turn comes before that for every turn', () => {
    expect([1, 3, 4].map((turn) => hint('blue', turn, 'fire'))).toEqual([
      'Fire.',
      'Launch.',
      'Fire.',
    ]);
  });

  test('is not given in another phase, or to another side', () => {
    expect(hint('blue', 1, 'sensors')).toBeUndefined();
    expect(hint('red', 1, 'movement')).toBeUndefined();
  });

  test('in a firefight, the briefing comes with the first move', () => {
    const file = {
      blue: { briefing: 'Hold the road.', people: [person('A', 0)] },
      red: [person('B', 5)],
    };
    expect(hintFor(skirmish(file).sides[0], view(field(file), 'blue'))?.text).toBe(
      'Hold the road.',
    );
  });

  test('that points at a station’s control is given only to whoever has that station', () => {
    const allHands = stockScenario('all-hands');
    const turnTwo = view({ ...setUp(allHands), turn: 2, phase: 'movement' }, 'crew');
    const pointed = (stations?) => hintFor(allHands.sides[0], turnTwo, stations)?.pointsAt;
    expect([['pilot'], ['sensors'], ['marine'], undefined].map(pointed)).toEqual([
      'burn',
      'sensors',
      undefined,
      'burn',
    ]);
  });
});
