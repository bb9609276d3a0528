import { describe, expect, test } from 'vitest';
import {
  applyEvents,
  applySideEvents,
  headlineOf,
  legalBurns,
  narrate,
  observe,
  view,
} from '../../../engine/index.ts';
import { decideEdit } from '../../../engine/rules/steps/decide.ts';
import {
  change,
  fire,
  knockOut,
  pair,
  play,
  playUntil,
  ship,
  situation,
  unit,
} from '../../support/situation.ts';

const houseRules = 'action-stations';
const MISS = { 'to hit': [1, 1] };
const start = (more) => pair('movement', 10, { houseRules, ...more });
const order = (type, more) => ({ type, unit: 'blue/A', ...more });
const [paint, jam] = ['paint', 'jam'].map((type) => order(type, { target: 'C1' }));
const lead = (station) => order('lead', { station });
const burn = (vector) => order('burn', { burn: vector });
const dice = (total) => [Math.floor(total / 2), Math.ceil(total / 2)];

/** The DMs on a shot that follows, besides Gunnery and the computer. */
const shotDms = (state, orders = { blue: [fire()] }) =>
  play(state, orders, MISS).of('ShotFired')[0].throw.dms.slice(2);
const redFires = { red: [{ ...fire(), unit: 'red/B' }] };
const nextTurn = (state) => playUntil(state, 'movement').after;
const told = (before, { events, after }) =>
  narrate({ before, events, after }).map(({ words }) => words);

describe('a station', () => {
  test('takes one action a turn, whatever the others do', () => {
    const orders = [
      paint,
      jam,
      order('overload'),
      order('overcharge'),
      lead('pilot'),
      lead('gunner'),
    ];
    const { refusals, of } = play(start(), { blue: orders }, { '': [3, 3] });
    expect(refusals).toEqual(Array(3).fill('each station takes one action a turn'));
    expect(of('LeadTried', 'PaintTried', 'OverloadTried')).toHaveLength(3);
  });

  test('has none under the rules as written', () => {
    expect(play(pair('movement', 10), { blue: [paint] }).refusals).toEqual([
      'that order needs the action-stations house rules',
    ]);
  });

  test.each([
    [paint, { sees: 'detected' }, 'painting needs a lock by the painting ship'],
    [jam, { a: { activeSensor: false } }, 'that takes an active sensor that is on and working'],
    [jam, { a: { dark: true } }, 'a ship running dark sends nothing out'],
    [order('jam', { target: 'C7' }), {}, 'that ship is not in contact'],
    [order('spoof', { flight: 'F1.1' }), {}, 'there is no such flight'],
    [order('overload'), { a: { thrust: 0 } }, 'the ship has no working drive'],
    [order('overload'), { a: { dark: true } }, 'a ship running dark keeps its power plant low'],
    [order('overcharge'), { a: { batteries: [] } }, 'the ship has no beam that can be overcharged'],
    [order('rally'), {}, 'only a crew that has failed a test of morale can be rallied'],
  ])('is refused %j with %j', (given, more, reason) => {
    expect(play(start(more), { blue: [given] }).refusals).toEqual([reason]);
  });

  test('throws with its named holder’s skill, and the log names them', () => {
    const members = [{ name: 'Sable', station: 'sensors', skills: { 'sensor-ops': 3 } }];
    const before = start({ a: { crew: { members } } });
    const step = play(before, { blue: [jam] }, { jam: dice(4) });
    expect(step.of('JamTried')[0]).toMatchObject({ member: 'Sable', throw: { total: 7 }, dm: -2 });
    expect(told(before, step)[0]).toBe('Sable, on A, jams B, which takes -2 to hit A.');
  });
});

test('a failure is told aloud to its own side, and a mishap’s damage says where it came from', () => {
  const before = start();
  const step = play(before, { blue: [order('overcharge'), jam] }, { '': dice(3) });
  const events = observe({ before, ...step }, 'blue');
  const lines = narrate({ before: view(before, 'blue'), events, after: view(step.after, 'blue') });
  expect(lines.filter(({ routine }) => !routine).map(({ words }) => words)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^A fails to jam/),
      expect.stringMatching(/^A takes \d+ points from the mishap: \d+ to power plant/),
    ]),
  );
  expect(headlineOf([{ before, ...step }])).toMatch(
    /^A mishap damages A's power plant\. (?!.*is hit)/,
  );
});

describe('paint', () => {
  // Simple 3, at Sensor Ops-1.
  test.each([
    [2, 0],
    [3, 2],
    [4, 3],
    [6, 4],
  ])('on a throw of %i gives +%i this turn', (total, dm) => {
    const { after } = play(start(), { blue: [paint] }, { paint: dice(total) });
    expect(shotDms(after)).toEqual(dm ? [{ name: 'painted', value: dm }] : []);
    expect(shotDms(play(nextTurn(after)).after)).toEqual([]);
  });

  test('is harder by the target’s jink', () => {
    const orders = { blue: [paint], red: [{ type: 'burn', unit: 'red/B', burn: [-2, 4] }] };
    const [tried] = play(start(), orders, { paint: dice(4) }).of('PaintTried');
    expect([tried.throw.dms.at(-1), tried.dm]).toEqual([{ name: 'jinking', value: -3 }, 0]);
  });

  test('serves the whole side, and only the best counts', () => {
    const state = situation('movement', {
      houseRules,
      blue: [ship('A', [0, 0]), ship('A2', [0, 1]), ship('A3', [0, 2])],
      red: [ship('B', [10, 0])],
    });
    const orders = ['blue/A2', 'blue/A3'].map((id) => ({ ...paint, unit: id }));
    const { after } = play(state, { blue: orders }, { A2: dice(4), A3: dice(3) });
    expect(shotDms(after)).toEqual([{ name: 'painted', value: 3 }]);
  });

  test('is gone when its painter is out of the fight', () => {
    const state = situation('movement', {
      houseRules,
      blue: [ship('A', [0, 0]), ship('A2', [0, 1])],
      red: [ship('B', [10, 0])],
    });
    const { after } = play(state, { blue: [{ ...paint, unit: 'blue/A2' }] }, { paint: dice(7) });
    expect(shotDms(change(after, 'A2', (painter) => void (painter.status = 'disabled')))).toEqual(
      [],
    );
  });

  test('makes the painter’s other contacts a level harder', () => {
    const state = situation('movement', {
      houseRules,
      blue: [ship('A', [0, 0])],
      red: [ship('B', [40, 0]), ship('B2', [0, 30])],
    });
    const faces = { paint: dice(7), sweep: [1, 1] };
    const { of } = playUntil(
      state,
      'movement',
      ({ phase }) => (phase === 'movement' ? { blue: [paint] } : {}),
      faces,
    );
    const shifts = of('SensorSwept')[0].readings.map(({ working }) => working.shifts);
    expect(shifts).toEqual([[], [{ name: 'painting another', value: 1 }]]);
  });
});

describe('a jam', () => {
  test('takes from the target’s shots at the jammer, and not from the jammer’s', () => {
    const { after } = play(start(), { blue: [jam] }, { jam: dice(8) });
    expect([shotDms(after, redFires), shotDms(after)]).toEqual([
      [{ name: 'jammed', value: -3 }],
      [],
    ]);
  });

  test('is loud, even if it fails', () => {
    const state = start({ b: { sensors: { passiveEms: true } } });
    const { after } = play(state, { blue: [jam] }, { jam: dice(3) });
    const { of } = playUntil(after, 'movement');
    expect(of('SensorSwept')[1].readings[0].working.signature).toContainEqual({
      name: 'jamming',
      value: 4,
    });
  });

  test.each([
    ['locked', 'C1', 'B is jammed by contact C1, and takes -2 to hit it.'],
    ['none', 'unknown', 'B is jammed by an unknown ship.'],
  ])(
    'is all that an enemy learns of a turn with a lead and an overcharge too, with the jammer %s',
    (level, by, words) => {
      const before = start({ sees: { blue: 'locked', red: level } });
      const step = play(
        before,
        { blue: [jam, lead('gunner'), order('overcharge')] },
        { '': dice(6) },
      );
      const seen = observe({ before, ...step }, 'red');
      expect(seen.filter(({ type }) => /Tried|Jammed/.test(type))).toMatchObject([
        { type: 'Jammed', by },
      ]);
      const after = applySideEvents(view(before, 'red'), seen);
      expect(after).toEqual(view(step.after, 'red'));
      expect(told(view(before, 'red'), { events: seen, after })[0].toLowerCase()).toBe(
        words.toLowerCase(),
      );
    },
  );
});

describe('the sensors’ guess', () => {
  const listen = order('listen');
  const asRed = (given) => ({ ...given, unit: 'red/B' });
  /** What each ship's shot then takes. Every throw is a bare success, unless `faces` says otherwise. */
  const clash = (blue, red, faces = {}) => {
    const throws = { ...faces, paint: dice(3), '': dice(6) };
    const { after } = play(start(), { blue: [blue], red: [asRed(red)] }, throws);
    return [shotDms(after), shotDms(after, redFires)];
  };

  test('a jam beats a paint', () => {
    expect(clash(jam, paint)).toEqual([[], [{ name: 'jammed', value: -2 }]]);
  });

  test('a paint beats listening', () => {
    expect(clash(paint, listen)).toEqual([[{ name: 'painted', value: 2 }], []]);
  });

  test('listening beats a jam', () => {
    expect(clash(listen, jam)).toEqual([[{ name: 'jammer found', value: 2 }], []]);
  });

  test('a throw that fails beats nothing', () => {
    expect(clash(listen, jam, { listen: dice(5) })).toEqual([[{ name: 'jammed', value: -2 }], []]);
    expect(clash(jam, paint, { jam: dice(5) })).toEqual([[], [{ name: 'painted', value: 2 }]]);
  });

  test('listening takes a working sensor', () => {
    expect(play(knockOut(start(), 'A', 'activeEms'), { blue: [listen] }).refusals).toEqual([
      'that takes a working sensor',
    ]);
  });

  test('each side is told how its guess fared, and that the enemy listened only if it did', () => {
    const logOf = (side, blue, red) => {
      const before = start();
      const step = play(before, { blue: [blue], red: [asRed(red)] }, { '': dice(6) });
      const events = observe({ before, ...step }, side);
      const after = applySideEvents(view(before, side), events);
      expect(after).toEqual(view(step.after, side));
      return told(view(before, side), { events, after }).join(' ');
    };
    expect(logOf('blue', listen, jam)).toMatch(/A is listening, and finds .*C1 by its jam: \+2/);
    expect(logOf('red', listen, jam)).toMatch(/tries to jam .*C1, which was listening/);
    expect(logOf('red', jam, paint)).toMatch(/tries to paint .*C1, whose jam breaks the paint/);
    expect(logOf('red', paint, listen)).toMatch(/B hears .*C1 try to paint it/);
    expect(logOf('blue', paint, listen)).not.toMatch(/listen/);
  });

  test('a ship remembers what was aimed at it, until a long silence', () => {
    const heard = [];
    let state = start();
    for (const red of [[paint], [paint], [jam], [], [], []]) {
      state = nextTurn(play(state, { red: red.map(asRed) }, { '': dice(6) }).after);
      const run = unit(state, 'A').actions.heardBefore;
      heard.push(run && `${run.kind} ${run.turns}`);
    }
    expect(heard).toEqual(['paint 1', 'paint 2', 'jam 1', 'nothing 1', 'nothing 2', null]);
  });
});

test.each([
  ['sensors', jam, order('listen')],
  ['sensors', order('listen'), jam],
  ['captain', lead('gunner'), lead('pilot')],
  ['engineer', order('overload'), order('overcharge')],
])(
  'the %s take 2 more strain for each turn running of %j, and none on a change',
  (_, one, other) => {
    const dms = [];
    let state = start();
    for (const given of [one, one, one, other, one]) {
      const step = play(state, { blue: [given] }, { '': dice(12) });
      dms.push(step.events.find(({ type }) => type.endsWith('Tried')).throw.dm);
      state = nextTurn(step.after);
    }
    expect(dms).toEqual([1, -1, -3, 1, 1]);
  },
);

test.each([
  [10, houseRules, 15],
  [17, houseRules, 11],
  [10, 'as-written', 11],
])('sand against a launch from %i hexes, under %s, needs %i', (range, rules, target) => {
  const launch = { red: [{ ...fire('missile-1'), unit: 'red/B' }] };
  let state = play(pair('fire', range, { houseRules: rules }), launch).after;
  const thrown = [];
  while (state.flights.length > 0) {
    const step = play(state, {}, { sweep: [6, 6], '': [1, 1] });
    thrown.push(...step.of('SandThrown'));
    state = step.after;
  }
  expect(thrown.map((sand) => sand.throw.target)).toEqual([target]);
});

describe('a spoof', () => {
  const launched = (range) => {
    const launch = { red: [{ ...fire('missile-1'), unit: 'red/B' }] };
    return nextTurn(play(pair('fire', range, { houseRules }), launch).after);
  };
  const spoof = order('spoof', { flight: 'F1.1' });
  const guide = { type: 'guide', unit: 'red/B', flight: 'F1.1', target: 'C1' };

  test.each([
    [6, [], 0],
    [5, [], 1],
    [7, [guide], 1],
    [8, [guide], 0],
  ])('on a throw of %i against %j leaves %i flights', (total, red, left) => {
    const { after } = play(launched(10), { blue: [spoof], red }, { spoof: dice(total) });
    expect(after.flights).toHaveLength(left);
  });

  test('waits until the flight comes within Medium range', () => {
    expect(play(launched(17), { blue: [spoof] }).refusals).toEqual([
      'a flight can be spoofed only as it comes within Medium range',
    ]);
  });

  test('does not trouble a snap shot at the same flight', () => {
    const snap = { ...fire('beam-laser-1', 'F1.1'), type: 'interrupt' };
    const { of } = play(launched(10), { blue: [spoof, snap] }, { '': [6, 6] });
    expect(of('FlightEnded').map(({ reason }) => reason)).toEqual(['spoofed']);
  });
});

describe('the engineer', () => {
  const hardestBurn = (state) => Math.max(...legalBurns(unit(state, 'A')).map(([q]) => q));
  const damageTo = (state, id) => unit(state, 'A').systems.find((each) => each.id === id).damage;
  const overcharging = (state, total, ...more) =>
    play(state, { blue: [order('overcharge'), ...more] }, { overcharge: dice(total) });

  test.each([
    [5, 4],
    [6, 6],
    [10, 7],
  ])('overloads on a throw of %i to %iG, for the next turn only', (total, g) => {
    const next = nextTurn(
      play(start(), { blue: [order('overload')] }, { overload: dice(total) }).after,
    );
    expect([hardestBurn(next), hardestBurn(nextTurn(next))]).toEqual([g, 4]);
    expect(hardestBurn(knockOut(next, 'A', 'manoeuvre'))).toBe(0);
  });

  test('overloads for G that never count as a hard burn', () => {
    const overloaded = play(start(), { blue: [order('overload')] }, { overload: dice(6) }).after;
    const { after } = play(nextTurn(overloaded), { blue: [burn([0, 4])] });
    expect(shotDms(after)).toEqual([{ name: 'hard burn', value: -2 }]);
  });

  // A TL12 beam laser has 96 penetration, halved at Medium, and does 24.
  test.each([
    [5, 48, 24],
    [6, 96, 30],
    [10, 96, 36],
  ])(
    'overcharges on a throw of %i to penetration %i and damage %i',
    (total, penetration, damage) => {
      const { after } = overcharging(start(), total);
      const [shot] = play(after, { blue: [fire()] }, { '': [4, 4] }).of('ShotFired');
      expect(shot.hits[0]).toMatchObject({ penetration, damage });
    },
  );

  test('under Storyteller overcharges for more dice', () => {
    const { after } = overcharging(start({ rules: { system: 'storyteller' } }), 10);
    const faces = {
      'to hit': (count) => Array(count).fill(9),
      '': (count) => Array(count).fill(2),
    };
    const [shot] = play(after, { blue: [fire()] }, faces).of('ShotFired');
    expect(shot.hits[0].pool.dice).toContainEqual({ name: 'overcharge', value: 2 });
  });

  test('cannot overcharge if the pilot burns every G, and then throws nothing', () => {
    const before = start();
    const step = play(before, { blue: [order('overcharge'), burn([4, 0])] });
    expect(told(before, step)[0]).toBe(
      'A cannot overcharge the beams: the burn takes all the power.',
    );
    expect(unit(step.after, 'A').actions.pushed).toBe(false);
    expect(overcharging(before, 7, burn([3, 0])).of('OverchargeTried')).toHaveLength(1);
  });

  test('has 2 more strain for each turn running, until a turn’s rest', () => {
    const dms = [];
    let state = start();
    for (const pushes of [true, true, true, false, true]) {
      const step = pushes ? overcharging(state, 12) : play(state);
      dms.push(...step.of('OverchargeTried').map((tried) => tried.throw.dm));
      state = nextTurn(step.after);
    }
    expect(dms).toEqual([1, -1, -3, 1]);
  });

  test('costs the plant a quarter of its points by failing by 3, and nothing by less', () => {
    const state = start({ a: { hits: { power: [20, 40], manoeuvre: [10, 20] } } });
    const damage = [3, 4].map((total) => damageTo(overcharging(state, total).after, 'power'));
    const { after } = play(state, { blue: [order('overload')] }, { overload: dice(3) });
    expect([...damage, damageTo(after, 'manoeuvre')]).toEqual([50, 0, 25]);
  });

  test('can disable the ship, but only after its snap shot and its burn', () => {
    const worn = change(
      start(),
      'A',
      ({ systems: [, power] }) => void (power.damage = power.points[0] - 1),
    );
    const orders = [order('overcharge'), { ...fire(), type: 'interrupt' }, burn([1, 0])];
    const { of, after } = play(worn, { blue: orders }, { interrupt: [6, 6], '': [1, 1] });
    expect(of('ShotFired')).toHaveLength(1);
    expect(unit(after, 'A')).toMatchObject({ status: 'disabled', vector: [1, 0] });
  });

  test('makes no repair in a turn that they push the plant', () => {
    const state = knockOut(start(), 'A', 'jump');
    const repairs = (step) => playUntil(step.after, 'movement').of('RepairTried').length;
    expect([repairs(overcharging(state, 7)), repairs(play(state))]).toEqual([0, 1]);
  });
});

describe('the captain', () => {
  test.each([
    [2, -1],
    [5, 0],
    [6, 1],
    [8, 2],
    [10, 3],
  ])('leads the gunners on a throw of %i for %i', (total, dm) => {
    const { after } = play(start(), { blue: [lead('gunner')] }, { lead: dice(total) });
    expect(shotDms(after)).toEqual(dm ? [{ name: 'captain', value: dm }] : []);
  });

  test('leads the pilot for twice as much, off a hard burn', () => {
    const { after } = play(start(), { blue: [lead('pilot'), burn([4, 0])] }, { lead: dice(6) });
    expect(shotDms(after)).toEqual([{ name: 'hard burn', value: -2 }]);
  });

  test.each([
    ['sensors', jam, 'JamTried', 2],
    ['engineer', order('overload'), 'OverloadTried', 2],
  ])('leads the %s before their action', (station, action, type, value) => {
    const { of } = play(start(), { blue: [action, lead(station)] }, { '': dice(6) });
    expect(of(type)[0].throw.dms.at(-1)).toEqual({ name: 'captain', value });
  });

  test('throws with the crew’s plain Leader', () => {
    const { of } = play(
      start({ a: { crew: { leader: 4 } } }),
      { blue: [lead('gunner')] },
      { lead: dice(3) },
    );
    expect(of('LeadTried')[0]).toMatchObject({
      throw: { dms: [{ name: 'Leader', value: 4 }] },
      dm: 1,
    });
  });

  test.each([
    [9, true],
    [10, false],
  ])('rallies a crew that has lost heart: on %i it is still broken off, %s', (total, brokenOff) => {
    const holed = change(
      pair('sensors', 10, { houseRules }),
      'A',
      ({ systems: [hull] }) => void (hull.damage = hull.points[0] - 1),
    );
    const broken = play(holed, { blue: [order('testMorale')] }, { '': [6, 6] }).after;
    const { after } = play(broken, { blue: [order('rally')] }, { rally: dice(total) });
    expect([unit(broken, 'A').brokenOff, unit(after, 'A').brokenOff]).toEqual([true, brokenOff]);
  });

  test('can rally a ship that the referee has broken off', () => {
    const edit = { type: 'adjust', unit: 'blue/A', brokenOff: true };
    const broken = applyEvents(start(), decideEdit(start(), edit));
    const { after } = play(broken, { blue: [order('rally')] }, { rally: [6, 6] });
    expect([broken, after].map((state) => unit(state, 'A').brokenOff)).toEqual([true, false]);
  });

  test('cannot take back an order to break off', () => {
    const next = nextTurn(play(start(), { blue: [order('breakOff')] }).after);
    expect(play(next, { blue: [order('rally')] }).refusals).toHaveLength(1);
  });
});
