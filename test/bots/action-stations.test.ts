import { countBy, mean, range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { captain, Scorer, withHabits } from '../../engine/bots/index.ts';
import { across, cross, dot, length, subtract } from '../../engine/base/hex/hex.ts';
import { advise, runBattle, view } from '../../engine/index.ts';
import { outlookFor } from '../../engine/play/ordering/burn-odds.ts';
import {
  change,
  fire,
  fleets,
  knockOut,
  pair,
  play,
  playUntil,
  ship,
  situation,
} from '../support/situation.ts';

const houseRules = 'action-stations';
const crew = { pilot: 2 };
const facing = (range, more) => ({
  ...pair('movement', range, { houseRules, sees: 'identified', a: { crew }, ...more }),
  turn: 2,
});
const onTarget = (state) => change(state, 'A', (a) => void (a.hitLastTurn = ['C1']));
const ordersOf = (state, seed = '0') => advise(view(state, 'blue'), { seed }).orders;
const typesOf = (state) => ordersOf(state).map(({ type }) => type);
const burnOf = (state) => ordersOf(state).find(({ type }) => type === 'burn')?.burn ?? [0, 0];

describe('the standard captain', () => {
  test('jinks across the line with all the G that its pilot can, and after an overload overcharges with what is left', () => {
    const state = change(onTarget(facing(9)), 'A', (a) => {
      a.actions = { ...a.actions, strain: 1, lastPush: 'overload' };
    });
    expect(across(burnOf(state), [9, 0])).toBeGreaterThanOrEqual(2);
    expect(length(burnOf(state))).toBeLessThan(4);
    expect(typesOf(state)).toContain('overcharge');
  });

  test('rests a strained plant, and repairs a lost drive before it overcharges a poor shot', () => {
    const strained = change(
      onTarget(facing(9)),
      'A',
      (a) => void (a.actions = { ...a.actions, strain: 2 }),
    );
    expect(typesOf(strained)).not.toContain('overcharge');
    expect(typesOf(knockOut(facing(100), 'A', 'manoeuvre'))).not.toContain('overcharge');
  });

  /** How often, in a hundred battles, its sensors take each action. */
  const guesses = (state) =>
    countBy(
      range(100)
        .flatMap((seed) => ordersOf(state, String(seed)))
        .filter(({ type }) => ['paint', 'jam', 'listen'].includes(type)),
      ({ type }) => type,
    );

  test('keeps an equal enemy guessing what its sensors will do', () => {
    const { paint, jam, listen } = guesses(facing(9));
    expect(Math.min(paint, jam, listen)).toBeGreaterThanOrEqual(10);
  });

  test('never jams an enemy that cannot shoot back, and only jams one that it cannot shoot', () => {
    expect(Object.keys(guesses(facing(9, { b: { batteries: [] } }))).sort()).toEqual([
      'listen',
      'paint',
    ]);
    expect(guesses(facing(9, { a: { batteries: [{ weapon: 'missile' }] } }))).toEqual({ jam: 100 });
  });

  test('paints the ship that its gunners will shoot', () => {
    const fortress = { armour: 500, batteries: [{ weapon: 'beam-laser', guns: 3, count: 8 }] };
    const red = [ship('B', [9, 0], fortress), ship('B2', [0, 9], { armour: 20 })];
    const state = situation('movement', {
      houseRules,
      sees: 'identified',
      blue: [ship('A', [0, 0])],
      red,
    });
    const outlook = outlookFor(view(state, 'blue'), 'blue/A', [], 'C1');
    expect(outlook.target.contact.id).toBe('C2');
  });

  test('spoofs a heavy flight that is about to strike', () => {
    const b = { batteries: [{ weapon: 'nuclear-missile', guns: 6 }] };
    const launch = { red: [{ ...fire('nuclear-missile-1'), unit: 'red/B' }] };
    const start = pair('fire', 5, { houseRules, a: { batteries: [] }, b });
    const first = playUntil(play(start, launch).after, 'movement').after;
    expect(typesOf(first)).not.toContain('spoof');
    expect(typesOf(playUntil(first, 'movement').after)).toContain('spoof');
  });

  test('rallies a shaken crew as it runs', () => {
    const shaken = change(facing(30), 'A', (a) => {
      Object.assign(a, { brokenOff: true, actions: { ...a.actions, shaken: true } });
    });
    expect(typesOf(shaken)).toEqual(expect.arrayContaining(['rally', 'burn']));
  });

  test('takes the snap shot on a near pass, and not for a band that gains less than it costs', () => {
    const passing = (at, vector, rules = houseRules) =>
      typesOf(
        situation('movement', {
          houseRules: rules,
          sees: 'identified',
          blue: [ship('A', [0, 0], { vector })],
          red: [ship('B', at)],
        }),
      );
    expect(passing([30, 1], [60, 0])).toContain('interrupt');
    const dear = [houseRules, { snapShot: { dm: -8 } }];
    expect(passing([1, 0], [5, 0], dear)).not.toContain('interrupt');
    expect(passing([1, 0], [5, 0], 'as-written')).toContain('interrupt');
  });

  test('fans a squadron out into a crossfire, if its policy values that', async () => {
    // These ships outlast the battle, with all their systems.
    const systems = ['hull', 'power', 'manoeuvre', 'sensor', 'bridge', 'computer'];
    const tough = { hits: Object.fromEntries(systems.map((id) => [id, [9000, 9000]])) };
    const scenario = fleets({
      houseRules: [houseRules, { points: { perGun: 1000 }, earlyEnd: { on: false } }],
      turnLimit: 14,
      blue: [ship('A', [-20, 0], tough), ship('A2', [-20, 1], tough)],
      red: [ship('B', [0, 0], tough)],
    });
    const degrees = [];
    const onStep = ({ phase, after: { units } }) => {
      const [one, other] = units.slice(0, 2).map(({ at }) => subtract(at, units[2].at));
      const angle = Math.atan2(Math.sqrt(3) * Math.abs(cross(one, other)), dot(one, other));
      if (phase === 'movement') degrees.push((180 * angle) / Math.PI);
    };
    const fanning = withHabits({ burn: { fanningOut: 2, offMedium: -2, drift: -1 } });
    await runBattle(scenario, {
      seed: '1',
      onStep,
      captains: { blue: captain(new Scorer(fanning)) },
    });
    expect(degrees[0]).toBeLessThan(5);
    expect(mean(degrees.slice(4))).toBeGreaterThan(45);
  });

  test.each([
    ['close', 0],
    ['short', 1],
    ['medium', 16],
  ])('brings a weapon that reaches only to %s range within %i hexes', async (reach, hexes) => {
    const gun = { kind: 'beam', penetration: 150, damage: 60, signature: 'low', reach };
    const scenario = fleets({
      houseRules: [houseRules, { weapons: { gun } }],
      turnLimit: 30,
      blue: [ship('A', [-30, 0], { batteries: [{ weapon: 'gun', guns: 3 }] })],
      red: [ship('B', [0, 0], { thrust: 0, batteries: [{ weapon: 'beam-laser' }], computer: 0 })],
    });
    const ranges = [];
    const onStep = ({ events }) =>
      ranges.push(
        ...events
          .filter(({ weapon, range }) => weapon === 'gun' && range !== undefined)
          .map(({ range }) => range),
      );
    const { state } = await runBattle(scenario, { seed: '1', onStep });
    expect([state.outcome.winner, Math.max(...ranges) <= hexes]).toEqual(['blue', true]);
  });
});

describe('with beams that tell only from nearer,', () => {
  const lasers = {
    tl: 9,
    fireControl: 3,
    thrust: 4,
    batteries: [{ weapon: 'beam-laser', guns: 3 }],
  };
  const rangesOf = async (blue, red, captains) => {
    const ranges = [];
    const onStep = ({ phase, after: { units } }) =>
      phase === 'movement' && ranges.push(length(subtract(units[0].at, units[1].at)));
    const sides = { blue: [ship('A', [0, 0], blue)], red: [ship('B', [40, 0], red)] };
    const scenario = fleets({ houseRules, sees: 'identified', turnLimit: 20, ...sides });
    await runBattle(scenario, { seed: '1', onStep, captains });
    return ranges;
  };

  test('two captains close, and do not stand off for ever', async () => {
    expect(Math.min(...(await rangesOf(lasers, lasers)).slice(0, 6))).toBeLessThanOrEqual(16);
  });

  test('a captain catches a slower ship that runs, and does not trail it', async () => {
    const running = ({ phase }) =>
      phase === 'movement' ? [{ type: 'burn', unit: 'red/B', burn: [4, 0] }] : [];
    const ranges = await rangesOf({ ...lasers, thrust: 6 }, lasers, { red: running });
    expect(Math.min(...ranges)).toBeLessThanOrEqual(16);
  });
});

test('craft that have lost their ship strike to a stronger enemy, and fight on against a weaker', () => {
  const strikes = (enemy) => {
    const blue = [ship('A', [0, 0], { craft: [{ design: 'fighter' }] })];
    const state = situation('movement', {
      sees: 'identified',
      blue,
      red: [ship('B', [9, 0], enemy)],
    });
    const lost = change(state, 'A', (a) => void (a.status = 'disabled'));
    return typesOf(change(lost, 'A fighter', (craft) => void (craft.status = 'fighting'))).includes(
      'strike',
    );
  };
  expect([strikes({}), strikes({ tons: 5, jump: 0, batteries: [] })]).toEqual([true, false]);
});
