import { describe, expect, test } from 'vitest';
import { view } from '../../engine/index.ts';
import { introducePiece } from '../../engine/narration/figures.ts';
import { markers } from '../../engine/narration/plot.ts';
import { introduce, rollCall, survey, verdictOf } from '../../engine/narration/summary.ts';
import { fire, knockOut, pair, play, ship, situation } from '../support/situation.ts';
import { field, person } from '../support/skirmish.ts';
import { edited } from '../support/telling.ts';

const A = 'blue/A';
const start = pair('fire', 10);
const damage = (system, points) => ({ type: 'damage', unit: A, system, points });

describe('the verdict', () => {
  const ground = field({ blue: [person('A', 0)], red: [person('B', 5)] });
  const verdict = (state, winner, reason) => verdictOf({ ...state, outcome: { winner, reason } });

  test('waits for the end', () => {
    expect(verdictOf(start)).toBe('The battle is not over.');
  });

  test.each([
    ['blue', 'objective', 'Victory to Blue in turn 1: its objective is met.'],
    [
      'red',
      'defeat',
      'Victory to Red in turn 1: every ship against it is disabled or destroyed, or has surrendered.',
    ],
    [
      'red',
      'escape',
      'Victory to Red in turn 1: every ship against it has escaped or been put out of the fight.',
    ],
    [null, 'objective', 'A draw in turn 1: more than one side meets its objective.'],
    [null, 'none-left', 'A draw in turn 1: no side has a ship left in the fight.'],
    [null, 'turn-limit', 'A draw in turn 1: the turn limit is reached.'],
  ])('in space, to %s by %s', (winner, reason, words) => {
    expect(verdict(start, winner, reason)).toBe(words);
  });

  test.each([
    ['blue', 'defeat', 'Victory to Blue in round 1: everybody against it is out of the fight.'],
    [
      'blue',
      'escape',
      'Victory to Blue in round 1: everybody against it has withdrawn or is out of the fight.',
    ],
    [null, 'none-left', 'A draw in round 1: no side has anybody left in the fight.'],
  ])('on the ground, to %s by %s', (winner, reason, words) => {
    expect(verdict(ground, winner, reason)).toBe(words);
  });

  test('names all who share a win', () => {
    const three = situation('fire', {
      blue: [ship('A', [0, 0])],
      red: [ship('B', [9, 0])],
      green: [ship('C', [5, 5])],
    });
    expect(
      verdictOf(edited(three, { type: 'forfeit', sides: ['red'], reason: 'its bot failed' })),
    ).toBe('Victory to Blue and Green in turn 1: a side has forfeited.');
  });
});

describe('the roll call', () => {
  const roll = (snapshot) => rollCall(snapshot, introduce, introducePiece);

  test('gives a side its own designs, and only the courses of others', () => {
    const state = pair('fire', 10, { a: { dark: true }, b: { vector: [-2, 1] } });
    expect(roll(view(state, 'blue'))).toEqual([
      'Blue (blue)',
      '  A: Picket (400 tons, 4G, armour 46), at (0, 0) on vector (0, 0), running dark.',
      'Red (red)',
      '  Contact C1, at (10, 0) on vector (-2, 1).',
    ]);
  });

  test('leaves out a side that is unknown, and says of a known one that there is no contact', () => {
    const state = field({ map: '.#.', blue: [person('A', 0)], red: [person('B', 2)] });
    const known = { ...state, sides: state.sides.map((side) => ({ ...side, strangers: [] })) };
    const own = ['Blue (blue)', '  A: 777777, no armour; at (0, 0).'];
    expect(roll(view(state, 'blue'))).toEqual(own);
    expect(roll(view(known, 'blue'))).toEqual([...own, 'Red (red)', '  No contact.']);
  });

  test('says that a ship is in orbit', () => {
    const { after } = play(pair('movement', 10), { blue: [{ type: 'orbit', unit: A }] });
    expect(introduce(markers(after)[0])).toBe(
      'A: Picket (400 tons, 4G, armour 46), at (0, 0) on vector (0, 0), in orbit.',
    );
  });
});

describe('a ship’s state', () => {
  const own = (state) => survey(markers(state)[0], state);
  const seenByRed = (state) => survey(markers(view(state, 'red'))[1], view(state, 'red'));

  test('counts the salvos and canisters that are left', () => {
    // A battery carries 12 salvos, and each of three casters twice its TL in canisters.
    expect(own(play(start, { blue: [fire('missile-1')] }).after)).toBe(
      'A: in the fight at (0, 0); undamaged; 11 salvos and 72 canisters left.',
    );
  });

  const unarmed = pair('fire', 10, { a: { batteries: [] } });

  test('lists what is out, what is destroyed, and the gunners lost', () => {
    const state = edited(
      knockOut(unarmed, 'A', 'manoeuvre', 'jump'),
      damage('hull', 600),
      damage('bridge', 240),
      {
        type: 'adjust',
        unit: A,
        gunners: 2,
        brokenOff: true,
      },
    );
    expect(own(state)).toBe(
      'A: running at (0, 0); hull 3000 of 3600; manoeuvre drive and jump drive out; bridge destroyed; 2 gunners lost.',
    );
  });

  test('gives a hull that is out no figure, and a wreck no place', () => {
    expect(own(edited(unarmed, damage('hull', 3600)))).toBe('A: disabled at (0, 0); hull out.');
    expect(own(edited(unarmed, damage('hull', 12_600)))).toBe('A: destroyed.');
    expect(own(edited(unarmed, { type: 'remove', unit: A }))).toBe('A: removed.');
  });

  test('names those of the crew who are down', () => {
    const members = [
      { name: 'Pia', station: 'pilot' },
      { name: 'Ed', station: 'engineer', scores: '077' },
    ];
    expect(own(pair('fire', 10, { a: { batteries: [], crew: { members } } }))).toBe(
      'A: in the fight at (0, 0); undamaged; Ed unconscious.',
    );
  });

  test('is as much as an enemy knows', () => {
    expect(seenByRed(start)).toBe('Contact C1: in the fight at (0, 0); damage unknown.');
    expect(seenByRed(edited(start, { type: 'reveal', side: 'red', unit: A, level: 'none' }))).toBe(
      'Contact C1: lost, last seen in the fight at (0, 0); damage unknown.',
    );
    expect(seenByRed(edited(pair('fire', 10, { sees: 'identified' }), damage('hull', 600)))).toBe(
      'Picket C1: in the fight at (0, 0); hull 3000 of 3600.',
    );
  });
});
