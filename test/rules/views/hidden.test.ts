import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applySideEvents,
  Battle,
  BOTS,
  checkOrders,
  imagine,
  narrate,
  observe,
  previewFire,
  readRecording,
  sideRecording,
  view,
} from '../../../engine/index.ts';
import { replyTo } from '../../../engine/trials/index.ts';
import { hexWithin, runs, scenarios, seeds } from '../../support/arbitrary.ts';
import { record } from '../../support/record.ts';
import {
  change,
  fire,
  fleets,
  knockOut,
  pair,
  play,
  playUntil,
  ship,
} from '../../support/situation.ts';

/** Each kind of question that a bot which is a program can ask, with some about ships that are not its own. */
const questionsFor = ({ turn, phase }, orders) =>
  turn === 2 && phase !== 'sensors'
    ? [
        { ask: 'legal', variations: false },
        { ask: 'legal', unit: 'red/Lurker B' },
        { ask: 'check', orders },
        { ask: 'odds', orders: [...orders, { type: 'burn', unit: 'blue/A', burn: [1, 0] }] },
        { ask: 'standard' },
        { ask: 'playouts', candidates: [[]], playouts: 1, turns: 2 },
      ]
    : [];

/** Everything that blue is ever given in a battle: views, events, words, previews, refusals and replies. */
function knownToBlue({ frames, text }) {
  const probes = ['C1', 'C2', 'red/B', 'red/Lurker', 'F2.1'].map((target) =>
    fire('beam-laser-1', target),
  );
  const steps = frames.map((frame) => {
    const [before, after] = [view(frame.before, 'blue'), view(frame.after, 'blue')];
    const events = observe(frame, 'blue');
    const previews = probes.map((order) => previewFire(before, order));
    const { rejected } = checkOrders(before, [...probes, { ...fire(), unit: 'red/Lurker' }]);
    const replies = questionsFor(before, probes).map((asked) =>
      replyTo(asked, { view: before, seed: 'asking' }),
    );
    return {
      after,
      events,
      previews,
      rejected,
      replies,
      words: narrate({ before, events, after }),
    };
  });
  return { steps, file: [...sideRecording(readRecording(text), 'blue')].join('') };
}

test('two battles that differ only in what a side cannot see are the same to that side', async () => {
  const lurkers = fc.record({
    at: hexWithin(500),
    vector: hexWithin(9),
    tons: fc.integer({ min: 1, max: 900 }),
    first: fc.boolean(),
  });
  const secrets = fc.record({
    name: fc.constantFrom('B', 'Zed'),
    crew: fc.record({ pilot: fc.nat(9) }),
    lurker: fc.option(lurkers),
  });
  const battle = async (seed, { name, crew, lurker }) => {
    const red = [ship('B', [12, 0], { crew })];
    if (lurker) {
      const { at, first, ...rest } = lurker;
      const hidden = ship(`Lurker ${name}`, [at[0] + 3000, at[1]], {
        ...rest,
        dark: true,
        sensors: {},
        batteries: [],
      });
      red.splice(first ? 0 : 1, 0, hidden);
    }
    const scenario = fleets({ sees: 'none', turnLimit: 5, blue: [ship('A', [0, 0])], red });
    // Red's captain is kept from its secrets too, or its burns would give them away.
    const onlyB = (known, die) => {
      const units = known.units
        .filter((unit) => unit.name === 'B')
        .map((unit) => ({ ...unit, crew: { ...unit.crew, pilot: 1 } }));
      return BOTS.standard.play({ ...known, units }, die);
    };
    return record(scenario, seed, { captains: { red: onlyB } });
  };
  await fc.assert(
    fc.asyncProperty(seeds, secrets, secrets, async (seed, one, other) => {
      const [a, b] = [await battle(seed, one), await battle(seed, other)];
      // That the battle goes on after B is out would tell blue of the lurker, as it would at the table.
      fc.pre(a.reason === 'turn-limit' && b.reason === 'turn-limit' && a.hash !== b.hash);
      expect(knownToBlue(b)).toEqual(knownToBlue(a));
    }),
    { numRuns: 30 },
  );
});

const DECK = (room) => `# # # # # #\n# E ${room} B # #\n# # A # # #\n`;

test('nor do who is aboard an identified ship, its deck, or its crew', async () => {
  const secrets = fc.record({
    deck: fc.option(fc.constantFrom('Q', 'H').map(DECK), { nil: undefined }),
    people: fc.option(
      fc.array(
        fc.record({ name: fc.constantFrom('Spy', 'Envoy'), design: fc.constant('marine') }),
        { maxLength: 1 },
      ),
      { nil: undefined },
    ),
    bridge: fc.option(fc.record({ tons: fc.nat(20), crew: fc.nat(5) }), { nil: undefined }),
    crew: fc.record({
      members: fc.array(fc.record({ station: fc.constant('marine') }), { maxLength: 2 }),
    }),
  });
  const known = async (seed, b) => {
    const scenario = fleets({
      sees: 'identified',
      turnLimit: 1,
      blue: [ship('A', [0, 0])],
      red: [ship('B', [6, 0], b)],
    });
    return knownToBlue(
      await record(scenario, seed, { captains: { blue: () => [], red: () => [] } }),
    );
  };
  await fc.assert(
    fc.asyncProperty(seeds, secrets, secrets, async (seed, one, other) => {
      expect(await known(seed, other)).toEqual(await known(seed, one));
    }),
    { numRuns: runs(8) },
  );
});

test('nor does a flight’s course tell how hard its target can burn, or where it went once lost', () => {
  const known = ({ thrust, vector, turns }) => {
    const a = { crew: { sensorOps: 0 }, computer: 0 };
    const start = pair('fire', 60, { a, b: { thrust, batteries: [] } });
    let state = play(start, { blue: [fire('missile-1')] }).after;
    // A throw of 3 keeps a lock, and never identifies.
    const onward = (from) => playUntil(from, 'movement', () => ({}), { sweep: [1, 2] }).after;
    for (let turn = 0; turn < turns; turn++) state = onward(state);
    state = change(onward(knockOut(state, 'A', 'activeEms')), 'B', (b) => void (b.vector = vector));
    const views = [state, onward(state), onward(onward(state))].map((each) => view(each, 'blue'));
    expect(views[2]).toMatchObject({ contacts: [{ level: 'none', design: null }], flights: [{}] });
    return views;
  };
  const secrets = fc.record({
    thrust: fc.nat(6),
    vector: hexWithin(4).filter(([q, r]) => q !== 0 || r !== 0),
  });
  fc.assert(
    fc.property(fc.nat(1), secrets, secrets, (turns, one, other) => {
      expect(known({ ...other, turns })).toEqual(known({ ...one, turns }));
    }),
    { numRuns: runs(20) },
  );
});

test('a flight that comes upon a lost contact openly gives its side that contact', () => {
  const launched = play(pair('fire', 0, { b: { batteries: [] } }), {
    blue: [fire('missile-1')],
  }).after;
  const next = playUntil(knockOut(launched, 'A', 'activeEms'), 'missiles').after;
  const { after, of } = play(next, {}, { 'to hit': [1, 1] });
  expect([next, after].map((state) => view(state, 'blue').contacts[0].level)).toEqual([
    'none',
    'detected',
  ]);
  expect(of('FlightAttacked')).toHaveLength(1);
});

test('what an unidentified contact is made of does not show in a view, a preview or a shot', () => {
  const designs = fc.record({
    armour: fc.nat(99),
    tl: fc.integer({ min: 8, max: 15 }),
    thrust: fc.nat(6),
    gunners: fc.nat(9),
  });
  const known = (b) => {
    const before = pair('fire', 10, { b });
    const { events, after } = play(
      before,
      { blue: [fire()] },
      { 'to hit': [5, 6], location: [3, 4] },
    );
    return [
      previewFire(view(before, 'blue'), fire()),
      observe({ before, events, after }, 'blue'),
      view(after, 'blue'),
    ];
  };
  fc.assert(
    fc.property(designs, designs, (a, b) => void expect(known(a)).toEqual(known(b))),
    { numRuns: 30 },
  );
});

test('a side’s events fold into its view, and name no enemy ship and no seed', async () => {
  await fc.assert(
    fc.asyncProperty(scenarios, async (scenario) => {
      const { frames, text, state } = await record(scenario, 'the secret seed');
      for (const { id, objective } of scenario.sides) {
        let folded = view(frames[0].before, id);
        for (const frame of frames) {
          folded = applySideEvents(folded, observe(frame, id));
          expect({ ...folded, rules: null }).toEqual({ ...view(frame.after, id), rules: null });
        }
        const file = [...sideRecording(readRecording(text), id)].join('');
        const secrets = [
          'the secret seed',
          ...state.units.filter(({ side }) => side !== id).map((unit) => unit.id),
        ].filter((secret) => !Object.values(objective).includes(secret));
        expect(secrets.filter((secret) => file.includes(secret))).toEqual([]);
      }
    }),
    { numRuns: 20 },
  );
});

test('fire from a ship that is not in contact comes from an unknown attacker', () => {
  const before = pair('fire', 10, { sees: { blue: 'locked', red: 'none' } });
  const { events, after } = play(
    before,
    { blue: [fire()] },
    { 'to hit': [3, 4], location: [3, 4] },
  );
  const scene = {
    before: view(before, 'red'),
    events: observe({ before, events, after }, 'red'),
    after: view(after, 'red'),
  };
  expect(narrate(scene).map(({ text }) => text)).toEqual([
    'An unknown attacker hits B with beam laser fire.',
    'B takes 12 points: 12 to hull. Hull 3588 of 3600.',
  ]);
});

test('an imagined state agrees with the view that it came from, and can be played on', async () => {
  await fc.assert(
    fc.asyncProperty(scenarios, seeds, async (scenario, seed) => {
      const { frames } = await record(scenario, seed);
      for (const { before } of frames.filter((_, index) => index % 5 === 0)) {
        const known = view(before, 'blue');
        const battle = new Battle(imagine(known, seed), seed);
        const seen = view(battle.state, 'blue');
        expect([seen.units, seen.contacts, seen.flights]).toEqual([
          known.units,
          known.contacts,
          known.flights,
        ]);
        // A turn has four steps in space and, in a boarding, two for each of twelve rounds.
        for (let step = 0; step < 28 && !battle.state.outcome; step++) {
          if (battle.state.turn > known.turn) break;
          const orders = battle.state.awaiting.map((side) => [
            side,
            BOTS.standard.play(view(battle.state, side), () => 1),
          ]);
          battle.submit(Object.fromEntries(orders));
        }
        expect(battle.state.outcome !== null || battle.state.turn > known.turn).toBe(true);
      }
    }),
    { numRuns: 20 },
  );
});
