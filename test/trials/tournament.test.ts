import { mean, range, sumBy } from 'es-toolkit';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { Ledger, nextRound, tableOf } from '../../engine/trials/index.ts';

const chanceOf = (lead) => 1 / (1 + 10 ** (-lead / 400));

/** Every pairing grows alike, until the same rule as the schedule's says that the order is clear. */
function evenRound(ledger) {
  const from = ledger.boutsOf(0).length;
  if (from > 0 && nextRound(ledger).length === 0) return [];
  const to = from + 2 * Math.ceil(Math.max(8, from / 8));
  return ledger.pairings.map((_, pairing) => ({ pairing, from, to }));
}

/** A tournament of made-up entrants. A tenth of the battles are drawn, and a pair's two share some luck. */
function play(entrants, chanceBetween, seed, schedule = nextRound) {
  const random = seedrandom(seed);
  const ledger = new Ledger({ entrants, lap: 2, battles: 1000 * entrants * (entrants - 1) });
  for (let round = schedule(ledger); round.length > 0; round = schedule(ledger))
    for (const { pairing, from, to } of round) {
      const chance = chanceBetween(...ledger.pairings[pairing]);
      const drawn = 0.2 * Math.min(chance, 1 - chance);
      const bout = (luck) => [luck < chance - drawn / 2 ? 2 : luck < chance + drawn / 2 ? 1 : 0, 8];
      for (let battle = from; battle < to; battle += 2) {
        const luck = random();
        ledger.add(pairing, [bout(luck), bout(random() < 0.3 ? 1 - luck : random())]);
      }
    }
  return tableOf(ledger, range(entrants).map(String));
}

function field(seed) {
  const random = seedrandom(`field ${seed}`);
  const raw = range(6).map(() => 500 * random());
  const truth = raw.map((rating) => rating - mean(raw));
  return { truth, chance: (a, b) => chanceOf(truth[a] - truth[b]) };
}

const FIELDS = range(100).map(field);
const played = FIELDS.map(({ chance }, seed) => play(6, chance, `${seed}`));

test('the intervals cover the true ratings about 95% of the time', () => {
  const covered = played.flatMap(({ standings }, seed) =>
    standings.map(({ name, low, high }) => {
      const truth = FIELDS[seed].truth[name];
      return Number(low <= truth && truth <= high);
    }),
  );
  expect(mean(covered)).toBeGreaterThan(0.92);
  expect(mean(covered)).toBeLessThan(0.98);
});

test('the order is found in at most half the battles of an even round robin', () => {
  const even = FIELDS.map(({ chance }, seed) => play(6, chance, `${seed}`, evenRound));
  const battlesOf = (tables) => sumBy(tables, ({ battles }) => battles);
  expect(battlesOf(played) / battlesOf(even)).toBeLessThan(0.5);
  const gaps = played.flatMap(({ standings }, seed) =>
    standings.flatMap(({ name, gap }, place) =>
      gap === 'clear'
        ? FIELDS[seed].truth[name] - FIELDS[seed].truth[standings[place + 1].name]
        : [],
    ),
  );
  expect(mean(gaps.map((gap) => Number(gap > 0)))).toBeGreaterThan(0.98);
  expect(played.filter(({ circles }) => circles.length > 0)).toEqual([]);
});

test('a circle is found, among entrants that also beat a fourth', () => {
  const chance = (a, b) => (b === 3 ? 0.9 : b - a === 1 ? 0.7 : 0.3);
  const { circles, standings } = play(4, chance, 'circle');
  expect(circles.map((circle) => '01201'.includes(circle.join('')))).toEqual([true]);
  expect(standings[3]).toMatchObject({ name: '3', below: expect.arrayContaining(['0', '1', '2']) });
});

test('a clean sweep has a finite rating, and is clear at once', () => {
  const { standings, battles, isClear } = play(2, () => 1, 'sweep');
  expect([battles, isClear, standings[0].name]).toEqual([16, true, '0']);
  expect(standings[0].low).toBeGreaterThan(0);
  expect(standings[0].high).toBeLessThan(1000);
});
