// Plays out each worked example in the Storyteller rulebook, with the dice that the page shows.
import { upperFirst } from 'es-toolkit';
import { previewFire, view } from '../../engine/index.ts';
import { poolTask, throwPool } from '../../engine/rules/dice/storyteller/pool.ts';
import { woundPenalty } from '../../engine/rules/model/figure.ts';
import { conditionOf } from '../../engine/rules/model/health.ts';
import { penaltyOf, workingThrust } from '../../engine/rules/model/ship.ts';
import { abilityOf, attributeOf } from '../../engine/rules/model/storyteller/dots.ts';
import { lessAPoint } from '../../engine/rules/model/storyteller/willpower.ts';
import { withWounds } from '../../engine/rules/systems/storyteller/wounds.ts';
import { pools, RULES, STORYTELLER } from '../support/pools.ts';
import { change, fire, pair, play, playUntil, unit } from '../support/situation.ts';
import { armed, attack, field, figure, order, person, round, step } from '../support/skirmish.ts';
import { testWorkedExamples } from '../support/worked-examples.ts';

const some = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
const sized = ({ count, target }) => `${some(count, 'die', 'dice')} against target ${target}`;
const shown = (thrown) => `${sized(thrown)} and gets ${thrown.rolls[0].join(', ')}`;
const scored = ({ total }) => some(total, 'success', 'successes');
const told = (thrown) => `${shown(thrown)}, for ${scored(thrown)}`;

const task = (dice, target) =>
  poolTask([{ name: 'dice', value: dice }], [{ name: 'given', value: target }], RULES);

/** Vigilant is blue's A, and Magpie is red's B. */
const duel = (range = 10, more = {}) =>
  pair('fire', range, { rules: STORYTELLER, sees: 'identified', ...more });
const carrying = (battery) => ({ batteries: [battery] });
const shoot = (state, faces, battery = undefined) => play(state, { blue: [fire(battery)] }, faces);
const BARE_HIT = pools({ 'to hit': 1, dodge: 0 });

const ANYA = { upp: '7A5777', morale: 7, ...armed('rifle') };
const firefight = ({ anya, bren, hexes = 1, map } = {}) =>
  field({
    map,
    rules: STORYTELLER,
    blue: [person('Anya', 0, { ...ANYA, ...anya })],
    red: [person('Bren', hexes, { morale: 7, ...bren })],
  });
const shootBren = (state, faces, weapon = 'rifle') =>
  round(state, [], [attack('Anya', weapon, 'Bren')], faces);

/** Anya's rifle shot at a G-carrier that Bren drives. */
function shootCarrier() {
  const state = field({
    rules: STORYTELLER,
    blue: [person('Anya', 0, ANYA)],
    red: {
      people: [{ name: 'Bren', in: 'Carrier', skills: { drive: 1 } }],
      vehicles: [{ name: 'Carrier', design: 'g-carrier', at: [2, 0] }],
    },
  });
  const faces = pools({ 'to hit': 5, dodge: 3, damage: 1, soak: 0 });
  const { of } = round(state, [], [attack('Anya', 'rifle', 'Carrier')], faces);
  return {
    design: figure(state, 'Carrier').design,
    shot: of('Attacked')[0],
    hit: of('DamageThrown')[0],
  };
}

testWorkedExamples('docs/rules/storyteller.md', {
  Pools() {
    const faces = [[10, 8, 6, 3, 1], [7]];
    const thrown = throwPool(task(5, 6), 'task', () => faces.shift());
    return [shown(thrown), `shows ${thrown.rolls[1]}`, `she has ${scored(thrown)}`];
  },

  'Very large and very small pools': () => [
    `she throws ${sized(task(12, 8))}`,
    `he throws ${sized(task(3 - 4, 6))}`,
  ],

  Dots() {
    const { design, will } = figure(firefight(), 'Anya');
    return [
      ...['strength', 'dexterity', 'endurance'].map(
        (name) => `${upperFirst(name)} ${attributeOf(design, name)}`,
      ),
      `Rifle ${abilityOf(design, 'rifle')}`,
      `CUF ${will.virtues.cuf}`,
    ];
  },

  'An attack'() {
    const { of } = shoot(duel(), {
      'to hit': [9, 7, 5, 4, 2],
      dodge: [8, 5, 4, 3, 3, 2],
      damage: [8, 6, 4, 3, 2],
      soak: [7, 4, 3, 2],
    });
    const [shot] = of('ShotFired');
    const [hit] = of('DamageThrown');
    return [
      ...[shot.throw, shot.dodge.throw, hit.throw, hit.soak].map(told),
      `leaves the gunner ${shot.throw.total - shot.dodge.cancelled} successes`,
      `takes ${some(hit.wounds, 'wound')}`,
    ];
  },

  'The dice for attacking and dodging'() {
    const state = firefight({ anya: { weapons: ['auto-rifle'] } });
    const [shot] = shootBren(state, pools({ 'to hit': 1, dodge: 1 }), 'auto-rifle').of('Attacked');
    return [`attacks with ${shot.throw.count} dice`, `dodges with ${shot.dodge.throw.count} dice`];
  },

  'Modifiers to the target number'() {
    const [skilled, unskilled] = [{}, { skills: {} }].map(
      (anya) =>
        round(
          firefight({ anya, bren: armed('rifle'), map: '.o' }),
          [order('Bren', 'move', { posture: 'cover' })],
          [attack('Anya', 'rifle', 'Bren'), attack('Bren', 'rifle', 'Anya')],
          pools({ 'to hit': 1, dodge: 1 }),
        ).of('Attacked')[0],
    );
    return [
      `attack has target number ${skilled.throw.target}`,
      `dodge has target number ${skilled.dodge.throw.target}`,
      `attack would have target number ${unskilled.throw.target}`,
      `dodge would still have target number ${unskilled.dodge.throw.target}`,
    ];
  },

  'Accuracy and attenuation'() {
    const state = firefight({ anya: armed('auto-pistol'), hexes: 4 });
    const { of } = shootBren(state, { ...BARE_HIT, ...pools({ damage: 0 }) }, 'auto-pistol');
    return [
      `attack has target number ${of('Attacked')[0].throw.target}`,
      `shot has penetration ${of('DamageThrown')[0].penetration}`,
    ];
  },

  'Soak and damage difficulty'() {
    const { damage, soak } = previewFire(view(duel(), 'blue'), fire()).force;
    return [
      `damage difficulty ${damage.target}`,
      ...soak.pool.map(({ name, value }) => `${value} dice for ${name}`),
      `soaks with ${soak.count} dice`,
    ];
  },

  'The hit track'() {
    const whole = duel();
    const hurt = change(whole, 'B', ({ systems }) => void (systems[0].damage = 4));
    const magpie = unit(hurt, 'B');
    const { track } = magpie.systems[0];
    const diceIn = (state) =>
      previewFire(view(state, 'red'), { ...fire(), unit: 'red/B' }).task.count;
    return [
      `${track.length} boxes in all`,
      `is ${upperFirst(track[3].line)}, with a penalty of ${penaltyOf(magpie)}`,
      `from ${workingThrust(unit(whole, 'B'))}G to ${workingThrust(magpie)}G`,
      `${diceIn(hurt)} dice instead of ${diceIn(whole)}`,
    ];
  },

  'The wound cap': () =>
    [undefined, 2, 'none'].map((woundCap) => {
      const state = duel(10, { rules: { ...STORYTELLER, woundCap } });
      const faces = pools({ 'to hit': 3, dodge: 0, damage: 5, soak: 0 });
      const [{ wounds }] = shoot(state, faces).of('DamageThrown');
      return `${some(wounds, 'wound')} ${woundCap ? `with \`woundCap: ${woundCap}\`` : 'by default'}`;
    }),

  Vehicles() {
    const { design, shot, hit } = shootCarrier();
    return [
      `armour ${design.armour} and speed ${design.speed}`,
      `soaks with ${hit.soak.pool[0].value} dice`,
      `agility ${shot.dodge.throw.pool[0].value} it dodges with ${shot.dodge.throw.count} dice`,
    ];
  },

  "Ships' weapons"() {
    const state = duel(200, { a: carrying({ weapon: 'fusion-gun', guns: 3 }) });
    const odds = previewFire(view(state, 'blue'), fire('fusion-gun-1'));
    return [
      `target number ${odds.task.target} instead`,
      `starts with ${odds.force.damage.count} damage dice`,
    ];
  },

  Missiles() {
    const start = duel(17, { b: { batteries: [] } });
    const faces = { sweep: [6, 6], 'to hit': [9, 8, 7, 6, 5], ...pools({ dodge: 1, damage: 0 }) };
    let played = shoot(start, {}, 'missile-1');
    while (played.of('FlightAttacked').length === 0)
      played = playUntil(played.after, 'sensors', () => ({}), faces);
    const [flight] = played.of('FlightAttacked');
    const dice = played.of('DamageThrown').map((hit) => hit.throw.count);
    return [
      told(flight.throw),
      `dodge cancels ${flight.dodge.cancelled}`,
      `all ${dice.length} missiles hit`,
      `have ${dice.join(', ')} dice`,
    ];
  },

  Radiation() {
    const state = duel(10, { a: carrying({ weapon: 'fusion-gun', guns: 1 }) });
    const faces = {
      ...BARE_HIT,
      'radiation soak': [6, 4, 3, 2],
      radiation: [8, 5, 2],
      damage: [2, 2, 2],
    };
    const { of, after } = shoot(state, faces, 'fusion-gun-1');
    const [, rays] = of('DamageThrown');
    return [
      told(rays.throw),
      told(rays.soak),
      `${unit(after, 'B').gunners} gunners left of its ${unit(state, 'B').gunners}`,
    ];
  },

  'Meson guns'() {
    const a = { tons: 5000, tl: 15, ...carrying({ weapon: 'meson-gun', mount: 'bay', factor: 4 }) };
    const soakOf = (state, battery) =>
      previewFire(view(state, 'blue'), fire(battery)).force.soak.count;
    const against = (b) => {
      const state = duel(10, { a, b });
      return soakOf(state, unit(state, 'A').batteries[0].id);
    };
    return [
      `normally soaks with ${soakOf(duel())} dice`,
      `this hit with ${against({ mesonScreen: 5 })} dice`,
      `would have ${against({}) || 'no'} soak throw`,
    ];
  },

  People() {
    const { of, after } = shootBren(firefight({ bren: { armour: 'cloth' } }), {
      ...BARE_HIT,
      damage: [9, 6, 4, 3],
      soak: [7, 4, 3, 2],
      coolness: [9],
    });
    const [hit] = of('DamageThrown');
    const bren = figure(after, 'Bren');
    return [
      told(hit.throw),
      told(hit.soak),
      `takes ${hit.wounds} wounds`,
      `is ${upperFirst(bren.track[bren.wounds.marked - 1].line)}`,
      `loses ${woundPenalty(bren)} dice`,
    ];
  },

  'Aggravated and non-aggravated wounds'() {
    const wounds = withWounds({ marked: 6, aggravated: 0 }, 3, false);
    return [
      `${wounds.marked} boxes marked, of which ${wounds.aggravated} are aggravated`,
      `he is ${conditionOf({ scores: [7, 7, 7], wounds })}`,
    ];
  },

  'Keeping going after a wound'() {
    const { of, after } = shootBren(firefight(), {
      ...BARE_HIT,
      ...pools({ damage: 2 }),
      coolness: [5, 3],
    });
    const { will, condition } = figure(after, 'Bren');
    return [
      told(of('CoolnessTested')[0].throw),
      condition === 'fit' ? 'keeps going' : 'loses a round',
      `from ${will.dots} points to ${will.left}`,
    ];
  },

  'Hiding and forcing a hatch'() {
    const { of, after } = step(
      firefight({ map: '*..', hexes: 2 }),
      [order('Anya', 'move', { posture: 'hide' })],
      { stealth: [7, 5, 3, 2] },
    );
    return [
      told(of('PostureTaken')[0].stealth),
      `She is ${figure(after, 'Anya').hidden ? 'hidden' : 'seen'}`,
    ];
  },

  Scales() {
    const { shot, hit } = shootCarrier();
    return [
      `attack has ${scored(shot.throw)}`,
      `dodge has ${shot.dodge.throw.total}`,
      `dodge cancels ${shot.dodge.cancelled}`,
      `throws ${hit.throw.count} damage dice`,
      `doubled to ${hit.soak.count}`,
      `needs ${hit.least} successes`,
    ];
  },

  Willpower() {
    const willed = { ...attack('Anya', 'rifle', 'Bren'), willpower: true };
    const faces = { 'to hit': [3, 3, 2, 2, 1, 1], ...pools({ dodge: 1 }) };
    const { of, after } = round(firefight(), [], [willed], faces);
    const [shot] = of('Attacked');
    const { will } = figure(after, 'Anya');
    return [
      shown(shot.throw),
      `gives her ${scored(shot.throw)}`,
      `from ${will.dots} points to ${will.left}`,
    ];
  },

  'Running out of Willpower'() {
    const { dots, left } = lessAPoint({ ...figure(firefight(), 'Bren').will, left: 0 });
    return [`drops to ${dots} dots`, `has ${left} points left`];
  },

  'Gaining Willpower'() {
    const { of, after } = shootBren(firefight({ bren: { storyteller: { willpower: 1 } } }), {
      ...BARE_HIT,
      ...pools({ damage: 1 }),
      'coolness extra': [8, 6],
      coolness: [10, 10, 7],
    });
    const [{ throw: thrown }] = of('CoolnessTested');
    const { will } = figure(after, 'Bren');
    return [
      shown(thrown),
      `show ${thrown.rolls[1].join(', ')}, for ${scored(thrown)}`,
      `${will.dots} dots of Willpower and ${some(will.left, 'point')}`,
    ];
  },
});
