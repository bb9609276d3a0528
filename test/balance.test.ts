import { expect, test } from 'vitest';
import { fastForward, STOCK, stockScenario } from '../engine/index.ts';

function trial(scenario, battles) {
  const wins = Object.fromEntries(scenario.sides.map(({ id }) => [id, 0]));
  const turns = [];
  let [draws, atLimit, rejected] = [0, 0, 0];
  for (let seed = 0; seed < battles; seed++) {
    const { outcome, turn } = fastForward(scenario, `${seed}`, (events) => {
      rejected += events.filter(({ type }) => type === 'OrderRejected').length;
    });
    if (outcome.winner === null) draws += 1;
    else for (const side of [outcome.winner, ...(outcome.sharedWith ?? [])]) wins[side] += 1;
    if (outcome.reason === 'turn-limit') atLimit += 1;
    turns.push(turn);
  }
  const median = turns.sort((a, b) => a - b)[battles >> 1];
  return {
    battles,
    wins,
    draws,
    atLimit,
    rejected,
    median,
    share: (side) => wins[side] / (battles - draws),
  };
}

const changeSide = (scenario, id, change) => ({
  ...scenario,
  sides: scenario.sides.map((side) => (side.id === id ? { ...side, ...change(side) } : side)),
});

const without = (scenario, id, kind) =>
  changeSide(scenario, id, ({ units }) => ({
    units: units.map(({ design, ...unit }) => {
      const batteries = design.batteries.filter(
        ({ weapon }) => scenario.rules.weapons[weapon].kind !== kind,
      );
      return { ...unit, design: { ...design, batteries } };
    }),
  }));

const duel = stockScenario('duel');
const others = STOCK.scenarios.filter((id) => id !== 'duel');
const TRIALS = {
  duel: [duel, 1000],
  'duel, red random': [changeSide(duel, 'red', () => ({ bot: 'random' })), 300],
  'duel, blue with no beam': [without(duel, 'blue', 'beam'), 100],
  'duel, blue with no missile': [without(duel, 'blue', 'missile'), 500],
  'duel, blue with no sand': [without(duel, 'blue', 'sand'), 500],
  ...Object.fromEntries(others.map((id) => [id, [stockScenario(id), 500]])),
};
const results = {};
const resultOf = (name) => (results[name] ??= trial(...TRIALS[name]));

test('duel is even, decisive and brisk', () => {
  const { draws, median, share } = resultOf('duel');
  expect(draws).toBeLessThan(100);
  expect(Math.abs(share('blue') - 0.5)).toBeLessThanOrEqual(0.05);
  expect(median).toBeGreaterThanOrEqual(6);
  expect(median).toBeLessThanOrEqual(30);
});

test('standard wins nine in ten against random', () => {
  expect(resultOf('duel, red random').share('blue')).toBeGreaterThanOrEqual(0.9);
});

test.each(['beam', 'missile', 'sand'])(
  'a side with no %s loses an even duel more often than chance allows',
  (kind) => {
    const { share, battles, draws } = resultOf(`duel, blue with no ${kind}`);
    const standardError = 0.5 / Math.sqrt(battles - draws);
    expect(share('blue')).toBeLessThan(0.5 - 3 * standardError);
  },
);

test.each(Object.keys(TRIALS))(
  '%s has no rejected order',
  (name) => {
    expect(resultOf(name).rejected).toBe(0);
  },
  600_000,
);

test.each(STOCK.scenarios)('every side of %s wins one in ten, and few reach the limit', (id) => {
  const { wins, atLimit, battles } = resultOf(id);
  expect(Math.min(...Object.values(wins)) / battles).toBeGreaterThanOrEqual(0.1);
  expect(atLimit / battles).toBeLessThan(0.15);
});

test('the published figures are up to date', async () => {
  const rows = Object.keys(TRIALS).map((name) => {
    const { battles, wins, draws, atLimit, median } = resultOf(name);
    const won = Object.entries(wins).map((entry) => entry.join(' '));
    return `| ${name} | ${battles} | ${won.join(', ')} | ${draws} | ${atLimit} | ${median} |`;
  });
  const page = [
    '# Balance',
    '',
    'Each row plays seeds 0, 1, 2… with the `standard` bot on every side, unless it says otherwise.',
    'A win that allies share counts for each.',
    'The figures are the same on any machine. `test/balance.test.ts` measures them, and',
    '`npm run regenerate` rewrites this page.',
    '',
    '| Scenario | Battles | Wins | Draws | Of those, at the turn limit | Median turns |',
    '| --- | --: | --- | --: | --: | --: |',
    ...rows,
    '',
  ];
  await expect(page.join('\n')).toMatchFileSnapshot('../docs/balance.md');
});
