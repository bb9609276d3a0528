import { describe, expect, test } from 'vitest';
import { STANDARD_POLICY } from '../../engine/bots/index.ts';
import { stockScenario, train } from '../../engine/index.ts';
import { describeTraining, trainingTable } from '../../engine/narration/training.ts';

// That training finds a better way to play is held by the slow tests. These are too short to learn anything.
const scenario = stockScenario('duel');

test('a training moves the policy, reports its progress, and scores both bots on fresh seeds', async () => {
  const progress = [];
  const onProgress = (battles) => progress.push(battles);
  const trained = await train(scenario, {
    battles: 500,
    side: 'red',
    against: 'novice',
    onProgress,
  });
  expect(trained.policy).not.toEqual(STANDARD_POLICY);
  expect(progress.at(-1)).toBe(trained.battles);
  expect(trained.battles).toBeGreaterThanOrEqual(500);
  expect(trained.baseline.score.rate).toBeGreaterThan(0.8);
  expect(trained.gain.rate).toBeCloseTo(trained.reply.score.rate - trained.baseline.score.rate);
  expect(trainingTable(trained)[1]).toEqual([
    'Score',
    trained.reply.score.rate.toFixed(2),
    trained.baseline.score.rate.toFixed(2),
  ]);
});

test.each([
  [scenario, { battles: 0 }, /from 1 to/],
  [scenario, { side: 'green' }, /unknown side "green"/],
  [stockScenario('starport-shootout'), {}, /Only fights between ships are learned/],
])('a training that cannot work is refused (%#)', async (given, options, message) => {
  await expect(train(given, options)).rejects.toThrow(message);
});

describe('the words about a training', () => {
  const habits = (actions) => ({
    turns: 99,
    range: 12,
    bands: { long: 0.25, medium: 0.75, short: 0 },
    actions,
  });
  const told = (rate, { battles = 5000, own = habits({}), usual = habits({}) } = {}) =>
    describeTraining({
      battles,
      gain: { rate, low: rate - 0.05, high: rate + 0.05 },
      reply: { habits: own },
      baseline: { habits: usual },
    });

  test('say whether the gain is more than luck', () => {
    expect(told(0.1)[0]).toMatch(/^It scores 0\.10 ±0\.05 more than standard/);
    expect(told(-0.1)[0]).toMatch(/^It scores 0\.10 ±0\.05 less than standard/);
    expect(told(0.02)[0]).toMatch(/may be luck/);
    expect(told(0.02, { battles: 300 })[0]).toMatch(/too few battles/);
    expect(told(0, { own: { turns: 0 } })).toEqual([expect.stringMatching(/nothing was learned/)]);
  });

  test('name its range, and the habits that differ from those of standard', () => {
    const own = habits({ paint: 0.95, overload: 0.1 });
    const usual = habits({ paint: 0.4, overload: 0.4 });
    expect(told(0.1, { own, usual }).slice(1)).toEqual([
      'It fights at about 12 hexes, with its turns spent 75% at Medium and 25% at Long.',
      'In nearly every turn it paints.',
      'More often than standard, it paints.',
      'Less often than standard, it overloads.',
    ]);
  });
});
