import { expect, test } from 'vitest';
import { scaleOdds } from '../../engine/trials/scales.ts';

const ODDS = scaleOdds('megatraveller');
const WEAPONS = [
  ['person', 'rifle'],
  ['person', 'fgmp-14'],
  ['vehicle', 'autocannon'],
  ['vehicle', 'fusion-cannon'],
  ['landed', 'beam-laser'],
];

test.each([
  // The soldier's scores are 8, 8 and 9. A hull has 0.9 points a ton, rounded up, and ten times that in play.
  ['megatraveller', { person: 25, vehicle: 80, landed: 3600 }],
  // Seven levels come before Dead, and hulls of 8 and 400 tons have 3 and 8 boxes before Destroyed.
  ['storyteller', { person: 7, vehicle: 3, landed: 8 }],
])(
  'under %s each weapon is paired once with each target, and what that can take',
  (system, takes) => {
    expect(scaleOdds(system)).toMatchObject(
      WEAPONS.flatMap(([by, weapon]) =>
        Object.entries(takes).map(([at, outOf]) => ({ system, by, weapon, at, outOf })),
      ),
    );
  },
);

// Every attacker has +2, for skill 1 and DEX. At a Simple task, 5 throws in 36 make a margin of 2 or 3,
// 20 of 4 to 7, and 10 of 8 or more.
test.each([
  // Average. Penetration 3 is under a quarter of armour 30.
  ['rifle', 'vehicle', 30, 0],
  // Penetration 14 against 30 does only the minimum.
  ['autocannon', 'vehicle', 35, 5 * 1 + 20 * 2 + 10 * 4],
  // Damage 30 with penetration 66, which is twice 30 but not twice 46.
  ['fusion-cannon', 'vehicle', 35, 30 * (5 * 2 + 20 * 4 + 10 * 8)],
  ['fusion-cannon', 'landed', 35, 15 * (5 * 2 + 20 * 4 + 10 * 8)],
])('the %s hits a %s target %i times in 36, for %i points in all', (weapon, at, hits, points) => {
  expect(ODDS.find((each) => each.weapon === weapon && each.at === at)).toMatchObject({
    hit: expect.closeTo(hits / 36, 9),
    meanDamage: expect.closeTo(points / 36, 9),
  });
});
