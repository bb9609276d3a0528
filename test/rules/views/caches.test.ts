import fc from 'fast-check';
import { expect, test } from 'vitest';
import { captainsDie } from '../../../engine/bots/die.ts';
import { Armament, armed, worthOf } from '../../../engine/bots/troops/worth.ts';
import { BOTS, decide, Game, seededDice, stockScenario, view } from '../../../engine/index.ts';
import { task } from '../../../engine/rules/dice/task.ts';
import { gunOf } from '../../../engine/rules/space/fire/aim.ts';
import { resultsOf } from '../../../engine/rules/orders/action-odds.ts';
import { attackerWith } from '../../../engine/rules/surface/attacker.ts';
import { gunBehind, MOST_ROWS } from '../../../engine/rules/systems/odds-table.ts';
import { systemOf } from '../../../engine/rules/systems/systems.ts';
import { runs } from '../../support/arbitrary.ts';
import { pair } from '../../support/situation.ts';
import { field, figure, person } from '../../support/skirmish.ts';

// Bots and forecasts look their odds up in caches. A cache whose key leaves something out gives one
// question the answer to another, so each test asks questions that differ in just one thing.

const SYSTEMS = ['megatraveller', 'storyteller'];
const among = (...values) => fc.constantFrom(...values);
const modifiers = (least, most) =>
  fc.array(fc.record({ name: among('a', 'b'), value: fc.integer({ min: least, max: most }) }), {
    maxLength: 2,
  });

/** Checks one question, and then each that differs from it in one field. */
function forNeighbours(fields, numRuns, check) {
  const questions = fc.record(fields);
  fc.assert(
    fc.property(questions, questions, (one, other) => {
      check(one);
      for (const key of Object.keys(fields)) check({ ...one, [key]: other[key] });
    }),
    { numRuns: runs(numRuns) },
  );
}

test.each(SYSTEMS)('under %s, a battery’s cached odds are those worked out afresh', (system) => {
  const { rules, units } = pair('fire', 5, { rules: { system }, b: { armour: 55 } });
  const fields = {
    gun: among(
      { weapon: 'beam-laser', mount: 'turret' },
      { weapon: 'pulse-laser', mount: 'turret' },
      { weapon: 'fusion-gun', mount: 'turret' },
      { weapon: 'fusion-gun', mount: 'bay' },
      { weapon: 'missile', mount: 'turret' },
    ),
    factor: among(3, 6),
    guns: among(1, 3),
    tl: among(9, 13),
    gunnery: among(0, 3),
    dots: among(undefined, { gunnery: 2 }, { gunnery: 7 }),
    pilot: among(0, 2),
    computer: among(1, 4),
    hud: fc.boolean(),
    penalty: among(0, 2),
    handicaps: modifiers(1, 1),
    dms: modifiers(-2, 2),
    band: among('close', 'short', 'medium', 'long', 'extreme'),
    locks: fc.nat(4),
    hitLastTurn: fc.boolean(),
    jink: among(null, 0, 3),
    overcharge: among(null, { dice: 1, damagePercent: 150 }, { dice: 2, damagePercent: 200 }),
    dm: fc.integer({ min: -6, max: 6 }),
    dodge: among(0, 2),
    pinpoint: fc.boolean(),
    location: among(undefined, 'power', 'bridge'),
    defender: among(
      ...units.map(({ design }) => ({ design, pilot: 2, thrust: 4, inFight: true, dodgingG: 0 })),
      { missiles: 1 },
      { missiles: 6 },
    ),
  };
  forNeighbours(fields, 60, (question) => {
    const { gun, defender, band, locks, hitLastTurn, jink, overcharge, dm, dodge } = question;
    const { guns, tl, gunnery, dots, penalty, dms, pinpoint, location } = question;
    const { factor, pilot, computer, hud, handicaps } = question;
    const common = { ...gun, tl, gunnery, ratings: dots, penalty, dms };
    const conditions = { band, locks, hitLastTurn, jink, overcharge, dm, dodge };
    const isFlight = 'missiles' in defender;
    const expectSame = (cached, attack, target) => {
      const { hit, meanDamage, meanFirstHit } = systemOf(rules).odds(attack, target, rules);
      expect(cached).toEqual({ hit, meanDamage, meanFirstHit });
    };
    if (gun.weapon === 'missile') {
      if (isFlight) return;
      const plain = { ...common, kind: 'missiles', missiles: guns, band: 'close' };
      const row = gunBehind(plain, rules).against(defender).in(conditions);
      expectSame(row.aimed(false), { ...plain, band }, defender);
      return;
    }
    const plain = {
      ...common,
      ...{ kind: 'shot', factor, guns, pilot, computer, hud, handicaps, effort: false },
      ...{ band: 'close', locks: 0, hitLastTurn: false, jink: null, overcharge: null },
    };
    const cached = gunBehind(plain, rules)
      .against(defender)
      .in(conditions)
      .aimed(pinpoint, location);
    if (systemOf(rules).refusal(gun.weapon, { band, pinpoint, location }, rules)) {
      expect(cached.hit).toBe(0);
      return;
    }
    const laid = { band, locks, hitLastTurn, jink, overcharge, pinpoint, location };
    expectSame(
      cached,
      { ...plain, ...laid, dms: [...dms, { name: 'dm', value: dm }] },
      isFlight ? defender : { ...defender, pilot: defender.pilot + dodge },
    );
  });
});

test.each([
  ['CTI', { personal: 'cti' }],
  ['T5', { personal: 't5' }],
  ['Storyteller', { system: 'storyteller' }],
])('under %s, a person’s cached odds are those worked out afresh', (_, options) => {
  const start = field({
    rules: options,
    map: '..*.*.......',
    blue: [person('A', 0)],
    red: [person('B', 11)],
  });
  const { rules, maps } = start;
  const fields = {
    weapon: among('hands', 'blade', 'rifle', 'laser-rifle', 'grenade'),
    skill: among(undefined, 0, 2),
    upp: among('777777', 'B77777', '7B7777', '77B777', '777B77'),
    dots: among(undefined, { attributes: { dexterity: 5 } }),
    penalty: among(0, 2),
    effort: fc.boolean(),
    drawing: fc.boolean(),
    sights: fc.boolean(),
    weightless: fc.boolean(),
    dms: modifiers(-2, 2),
    inMelee: fc.boolean(),
    column: among(0, 0, 1, 2, 3, 9),
    posture: among('stand', 'evade', 'cover', 'hide'),
    armour: among(...Object.keys(rules.armours).slice(0, 4)),
    size: among(0, 1),
    flying: fc.boolean(),
  };
  forNeighbours(fields, 150, (question) => {
    const { weapon, skill, upp, dots, inMelee, column, posture, armour, size, flying } = question;
    const { penalty, effort, drawing, sights, weightless, dms } = question;
    const own = figure(start, 'A');
    const skills = skill === undefined ? {} : { [weapon]: skill };
    const design = { ...own.design, upp, skills, ...(dots && { storyteller: dots }) };
    const attacker = {
      ...attackerWith(start, { ...own, design }, { id: weapon, weapon, loaded: null, spare: 0 }),
      ...{ penalty, effort, drawing, sights, weightless, dms },
    };
    const from = { map: maps[0], at: [0, 0], inMelee };
    const target = { kind: 'person', at: [column, 0], posture, armour, size, flying };
    expect(worthOf(armed(attacker, rules), from, target)).toBe(
      worthOf(new Armament(attacker, rules), from, target),
    );
  });
});

test('a station’s cached results are those worked out afresh', () => {
  const { rules } = stockScenario('all-hands');
  const fields = {
    order: among(
      ...['rally', 'paint', 'jam', 'spoof', 'overload', 'overcharge'].map((type) => ({ type })),
      ...['pilot', 'gunner', 'sensors', 'engineer'].map((station) => ({ type: 'lead', station })),
    ),
    base: among('simple', 'average', 'difficult'),
    dms: modifiers(-5, 5),
    led: among(0, 2),
  };
  forNeighbours(fields, 40, ({ order, base, dms, led }) => {
    const attempt = { order, task: task({ base, dms }, rules) };
    // Each object of rules has caches of its own, so a copy starts with none.
    expect(resultsOf(attempt, rules, led)).toEqual(resultsOf(attempt, { ...rules }, led));
  });
});

test.each(
  SYSTEMS.flatMap((system) => ['all-hands', 'hot-landing', 'boarding'].map((id) => [id, system])),
)(
  'in %s under %s, each step is ordered and played the same with every cache empty',
  (id, system) => {
    const game = Game.start(stockScenario(id, { system }), '1');
    for (let step = 0; step < 24 && !game.state.outcome; step++) {
      const [warm, cold] = [game.state, structuredClone(game.state)].map((state) => {
        const orders = Object.fromEntries(
          state.sides.map(({ id: side }) => [
            side,
            BOTS.standard.play(view(state, side), captainsDie('1', state, side)),
          ]),
        );
        return { orders, events: decide(state, orders, seededDice('1')) };
      });
      expect(warm).toEqual(cold);
      game.play();
    }
  },
);

test('the odds that are kept under one set of rules are let go when there are too many', () => {
  const { rules, units } = pair('fire', 5);
  const gun = () => gunOf(units[0], units[0].batteries[0], rules);
  const first = gun();
  const conditions = {
    band: 'short',
    hitLastTurn: false,
    jink: null,
    overcharge: null,
    dm: 0,
    dodge: 0,
  };
  const addRows = (from, to) => {
    for (let locks = from; locks < to; locks++)
      first
        .against({ missiles: 1 + Math.floor(locks / 4) })
        .in({ ...conditions, locks: locks % 4 });
  };
  addRows(0, 100);
  expect(gun()).toBe(first);
  addRows(100, MOST_ROWS + 1);
  expect(gun()).not.toBe(first);
});
