import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOTS, Forfeit, runBatch, runBattle, stockScenario } from '../../engine/index.ts';
import { checksOf } from '../../engine/trials/expectations.ts';
import { Contest, seatingsOf } from '../../engine/trials/match.ts';
import { fight } from '../../engine/trials/result.ts';
import { addResult, addTally, newTally } from '../../engine/trials/tally.ts';
import { reportOf } from '../../engine/trials/batch.ts';
import { vary } from '../../engine/trials/vary.ts';
import { runs, scenarios, seeds } from '../support/arbitrary.ts';
import { fleets, ship } from '../support/situation.ts';
import { record } from '../support/record.ts';

const duel = stockScenario('duel');
const total = (list, of) => list.reduce((all, each) => all + of(each), 0);

describe('a batch', () => {
  test('sums the very battles that its seeds give alone', async () => {
    const report = await runBatch(duel, { battles: 12, seed: 'x' });
    const alone = await Promise.all(Array.from({ length: 12 }, (_, n) => record(duel, `x/${n}`)));
    const events = alone.flatMap(({ frames }) => frames.flatMap((frame) => frame.events));
    const won = (side) => alone.filter(({ winner }) => winner === side).length;
    expect(report).toMatchObject({
      wins: { blue: won('blue'), red: won('red') },
      draws: won(null),
      turns: total(alone, ({ turns }) => turns),
    });
    const missiles = events.filter(
      ({ type, by, weapon }) => type === 'DamageTaken' && /^red/.test(by) && weapon === 'missile',
    );
    expect(report.gunnery).toContainEqual(
      expect.objectContaining({
        side: 'red',
        weapon: 'missile',
        damage: total(missiles, ({ points }) => points),
      }),
    );
    expect(report.examples.longest.turns).toBe(Math.max(...alone.map(({ turns }) => turns)));
  });

  test('counts a psion’s attacks and hits beside their damage', async () => {
    const { gunnery } = await runBatch(stockScenario('shrike-prize'), { battles: 3 });
    const stun = gunnery.find(({ weapon }) => weapon === 'stun');
    expect(stun.attacks).toBeGreaterThan(0);
    expect(stun.hits).toBeGreaterThan(0);
    expect(stun.damage / stun.hits).toBeLessThan(10);
  });

  test('gives a captain the views that a battle would, which stay as they were', async () => {
    const viewsIn = async (scenario, play) => {
      const views = [];
      const keeper = (view, die) => (views.push(view), BOTS.standard.play(view, die));
      await play(Object.fromEntries(scenario.sides.map(({ id }) => [id, keeper])));
      return views;
    };
    const compare = async (scenario, seed) => {
      const fast = await viewsIn(scenario, (captains) =>
        runBatch(scenario, { battles: 1, seed, captains }),
      );
      expect(fast).toEqual(
        await viewsIn(scenario, (captains) => runBattle(scenario, { seed: `${seed}/0`, captains })),
      );
    };
    for (const name of ['all-hands', 'boarding', 'shrike-prize', 'prize'])
      await compare(stockScenario(name), '1');
    await fc.assert(fc.asyncProperty(scenarios, seeds, compare), { numRuns: runs(5) });
  });

  test.each(['all-hands', 'hot-landing', 'shrike-prize', 'missile-screen'])(
    'lets no captain change %s by writing on its view',
    async (name) => {
      const scribble = (value) => {
        if (typeof value !== 'object' || value === null) return;
        for (const key of Object.keys(value)) {
          scribble(value[key]);
          Reflect.set(value, key, null);
        }
      };
      const vandal = (view, die) => {
        const orders = structuredClone(BOTS.standard.play(view, die));
        scribble(view);
        return orders;
      };
      const scenario = stockScenario(name);
      const captains = Object.fromEntries(scenario.sides.map(({ id }) => [id, vandal]));
      const plain = await runBatch(scenario, { battles: 1 });
      expect(await runBatch(scenario, { battles: 1, captains })).toEqual(plain);
    },
  );

  test('is the same with a captain as with the bot that it wraps', () =>
    fc.assert(
      fc.asyncProperty(scenarios, seeds, async (scenario, seed) => {
        const captains = { blue: BOTS[scenario.sides[0].bot].play };
        const fast = await runBatch(scenario, { battles: 2, seed });
        expect(await runBatch(scenario, { battles: 2, seed, captains })).toEqual(fast);
        expect(fast.crashes).toBe(0);
      }),
      { numRuns: runs(15) },
    ));

  test('is the same in any order, and however it is cut', async () => {
    const all = await Promise.all(
      Array.from({ length: 10 }, async (_, n) => [n, await fight(duel, `0/${n}`)]),
    );
    const whole = await runBatch(duel, { battles: 10 });
    const orders = fc.shuffledSubarray(all, { minLength: 10 });
    fc.assert(
      fc.property(orders, fc.nat(10), (results, cut) => {
        const parts = [newTally(duel, '0'), newTally(duel, '0')];
        results.forEach((entry, place) => addResult(parts[Number(place < cut)], ...entry));
        addTally(...parts);
        expect(reportOf(parts[0])).toEqual(whole);
      }),
    );
  });

  test.each([
    ['crash', 'out of cheese', () => JSON.parse('out of cheese')],
    ['rejection', '"burn":[9,0]', () => [{ type: 'burn', unit: 'red/Magpie', burn: [9, 0] }]],
    ['forfeit', 'red forfeits: I give up', () => Promise.reject(new Forfeit('I give up'))],
  ])('goes on after a %s, which fails its checks', async (kind, detail, red) => {
    const report = await runBatch(duel, { battles: 3, captains: { red } });
    expect(report.battles).toBe(3);
    expect(checksOf(report).filter(({ met }) => !met)).toMatchObject([
      { kind, telling: { battle: 0, detail: expect.stringContaining(detail) } },
    ]);
  });

  test('points to a battle of the kind that there are too many of', async () => {
    const report = await runBatch(duel, { battles: 20 });
    const winnerFor = async (span) => {
      const { telling } = checksOf(report, { winRate: { blue: span } }).find(({ met }) => !met);
      return (await record(duel, `0/${telling.battle}`)).winner;
    };
    expect(await winnerFor([0, 0.01])).toBe('blue');
    expect(await winnerFor([0.99, 1])).not.toBe('blue');
  });

  test.each([0, 1.5, NaN, 1e10])('of %f battles is refused', async (battles) => {
    await expect(runBatch(duel, { battles })).rejects.toThrow('A batch has from 1 to');
  });
});

describe('a match', () => {
  test('gives each camp to each bot in turn', () => {
    const seatings = (id) => seatingsOf(stockScenario(id)).map((sides) => sides.join('+'));
    expect(seatings('duel')).toEqual(['blue', 'red']);
    expect(seatings('prize')).toEqual(['blue+green', 'red']);
    expect(seatings('three-way').join(' ')).toBe('blue red+green red blue+green green blue+red');
  });

  test('scores by pairs, and leaves out a battle with no twin', () => {
    const contest = new Contest(duel, seatingsOf(duel));
    ['blue', 'red', 'blue', 'blue', null, 'blue', 'blue'].forEach((winner, battle) => {
      contest.add(battle, { outcome: { winner }, gunnery: [], rejectedOrders: 0, troubles: {} });
    });
    // The third pair is a draw and then a loss.
    expect(contest.worstBattle).toBe(5);
    expect(contest.pairs).toEqual([0, 1, 1, 0, 1]);
    expect(contest.totals).toEqual({ battles: 6, wins: 3, draws: 1, losses: 2 });
  });
});

describe('varying a scenario', () => {
  const shipsOf = ({ sides }) => sides.map(({ units }) => units[0]);

  test('changes one ship, and not its twin', () => {
    const armours = shipsOf(vary(duel, 'vigilant.Armor', 30)).map(({ design }) => design.armour);
    expect(armours).toEqual([30, 46]);
    expect(shipsOf(vary(duel, 'Magpie.gunnery', 5))[1].crew.gunnery).toBe(5);
    expect(shipsOf(vary(duel, 'Magpie.at.0', 50))[1].at).toEqual([50, 0]);
    expect(vary(duel, 'rules.missiles.thrust', 9).rules.missiles.thrust).toBe(9);
  });

  test.each([
    ['missiles.salvos', 1, { missiles: { salvos: 1 } }],
    ['mounts.bay.racks', 5, { mounts: { bay: { racks: 5 } } }],
    ['points.tonsPerDrivePoint', 2, { points: { tonsPerDrivePoint: 2 } }],
  ])('in its table %s is the same as a house rule', (setting, value, houseRules) => {
    const batteries = [{ weapon: 'missile' }, { weapon: 'missile', mount: 'bay', salvos: 2 }];
    const sides = { a: [ship('A', [0, 0], { batteries })], b: [ship('B', [9, 0])] };
    expect(vary(fleets(sides), `rules.${setting}`, value)).toEqual(
      fleets({ ...sides, houseRules }),
    );
  });

  test('lets points follow from tonnage', () => {
    const [big, usual] = shipsOf(vary(duel, 'Vigilant.tons', 800)).map(({ design }) => design.hits);
    expect(big.hull).toEqual(usual.hull.map((points) => 2 * points));
  });

  test.each([
    ['Vigilent.armour', 1, 'did you mean "Vigilant"'],
    ['Vigilant.armuor', 1, 'did you mean "armour"'],
    ['blue.survive', 1, 'has no such objective'],
    ['Vigilant.crew', 1, 'go on with one of gunnery'],
    ['Vigilant.thrust', -1, 'Vigilant.thrust cannot be -1'],
    ['Vigilant.__proto__.x', 1, 'unknown setting'],
  ])('refuses %s=%i', (setting, value, message) => {
    expect(() => vary(duel, setting, value)).toThrow(message);
  });
});
