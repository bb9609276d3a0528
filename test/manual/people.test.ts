// Plays out each worked example in docs/rules/people.md.
import { setUp, view } from '../../engine/index.ts';
import { PICKET } from '../support/situation.ts';
import {
  armed,
  attack,
  cti,
  field,
  figure,
  MISSES,
  named,
  order,
  person,
  round,
  skirmish,
  step,
  upTo,
} from '../support/skirmish.ts';
import { testWorkedExamples } from '../support/worked-examples.ts';

const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);
const added = (dice) => dice.join(' + ');
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const nameIn = (id) => id.split('/')[1];
const scoresOf = ({ scores: [str, dex, end] }) => `STR ${str}, DEX ${dex} and END ${end}`;
const verdict = ({ success }) => (success ? 'a hit' : 'a miss');
const throwsIn = ({ of }) => of('Attacked').map((event) => event.throw);
const dmsIn = (played) => named(throwsIn(played)[0].dms);
const loadedIn = ({ after }) => figure(after, 'Anya').arms[0].loaded;
const isRefused = ({ refusals }) => refusals.length > 0;

const go = (name, column, posture) => order(name, 'move', { to: [column, 0], posture });
const shoot = (weapon = 'rifle') => [attack('Anya', weapon, 'Brand')];
const EXCHANGE = [...shoot(), attack('Brand', 'rifle', 'Anya')];
const T5 = { personal: 't5' };

/** Dice on which a rifle hits, and does 10 points to STR first. */
const FELLS = { 'to hit': [6, 5], wounds: [3, 3, 4], 'first blood': [2] };

/** Anya is in the first hex of a row, and Brand is `at` hexes along it. Each has a rifle by default. */
function duel({
  anya = armed('rifle'),
  brand = armed('rifle'),
  at = 2,
  others = [],
  ...file
} = {}) {
  return field({
    blue: [person('Anya', 0, anya)],
    red: [person('Brand', at, brand), ...others],
    ...file,
  });
}

/** Brand wounded by FELLS, in armour that makes no difference to a rifle. A distant friend keeps the battle going. */
function woundBrand(rules, faces) {
  const state = duel({ rules, brand: { armour: 'mesh' }, others: [person('Cole', 29)] });
  return round(state, [], shoot(), { ...FELLS, ...faces });
}

/** How many rounds pass before Brand is fit again, and Brand as he then is. */
function recovery({ after }) {
  let state = after;
  let rounds = 0;
  for (; figure(state, 'Brand').condition !== 'fit'; rounds++) state = round(state, [], []).after;
  return { rounds, brand: figure(state, 'Brand') };
}

const driven = (design, column) => ({
  vehicles: [{ name: 'Car', design, at: [column, 0] }],
  people: [{ name: 'Driver', in: 'Car', morale: 12 }],
});

/** Anya hits a vehicle 50 m away with a rifle. */
function shootAt(design, location = [3, 4]) {
  const state = duel({ anya: armed('rifle', 2, { upp: '7A7777' }), red: driven(design, 2) });
  return round(state, [], [attack('Anya', 'rifle', 'Car')], { 'to hit': [4, 4], location });
}

const VIGILANT = {
  name: 'Vigilant',
  design: PICKET,
  at: [8, 0],
  orbit: true,
  crew: { gunnery: 2 },
};

testWorkedExamples('docs/rules/people.md', {
  'A worked round'() {
    const state = duel({
      map: '.o..',
      anya: armed('rifle', 2, { upp: '797777' }),
      brand: armed('auto-pistol', 1, { armour: 'cloth' }),
      at: 3,
    });
    const played = round(
      state,
      [go('Anya', 1, 'cover')],
      [...shoot(), attack('Brand', 'auto-pistol', 'Anya')],
      {
        ...cti('Anya rifle to hit', 2, 3, 4),
        ...cti('to hit', 4, 5, 3),
        wounds: [4, 4, 3],
        'first blood': [1],
      },
    );
    const [{ metres, band }] = played.of('Attacked');
    const [hers, his] = throwsIn(played);
    const [{ dice, soaked }] = played.of('WoundThrown');
    const brand = figure(played.after, 'Brand');
    return [
      `${metres} m apart, which is ${capital(band)} range`,
      `needs ${hers.target} to hit`,
      `DM of ${signed(named(hers.dms).DEX)}. Her total is ${hers.total}, ${verdict(hers)}`,
      `${signed(named(his.dms).range)} for a pistol at that range and ${signed(named(his.dms).cover)} for`,
      `His total is ${his.total}, ${verdict(his)}`,
      `${added(dice)}. Brand's armour stops ${soaked} points, and ${played.of('Wounded')[0].points} get`,
      `left with ${scoresOf(brand)}`,
      `he is ${brand.condition}`,
    ];
  },

  'The round (`surface`)'() {
    const { after } = round(duel(), [], EXCHANGE, FELLS);
    return ['Anya', 'Brand'].map((name) => `${name} ${figure(after, name).condition}`);
  },

  Moving() {
    let state = duel({ anya: { upp: '773777' }, at: 29 });
    let runs = 0;
    const run = () => [go('Anya', 2 * runs + 2)];
    for (; !isRefused(step(state, run())); runs++) state = round(state, run(), []).after;
    return [`first ${runs} rounds, and covers ${25 * figure(state, 'Anya').at[0]} m`];
  },

  'Choosing a status'() {
    const played = round(duel({ at: 3 }), [go('Brand', 2, 'evade')], EXCHANGE, MISSES);
    return [
      `from ${played.of('Attacked')[0].metres} m, takes a DM of ${signed(dmsIn(played).evading)}`,
      `Brand ${isRefused(played) ? 'cannot' : 'can'} shoot back`,
    ];
  },

  'Taking cover'() {
    const cover = [go('Brand', 2, 'cover')];
    const first = round(duel({ map: '..o' }), cover, shoot());
    const second = round(first.after, cover, EXCHANGE, MISSES);
    return [`still has ${loadedIn(first)} shots`, `with a DM of ${signed(dmsIn(second).cover)}`];
  },

  Hiding() {
    const state = duel({ map: '..*', brand: { skills: { stealth: 1 } } });
    const hid = step(state, [go('Brand', 2, 'hide')], cti('stealth', 1, 4, 3));
    const [{ stealth }] = hid.of('PostureTaken');
    return [
      `${added(stealth.rolls.flat())} = ${stealth.total}, against a target of ${stealth.target}`,
      `Anya ${isRefused(step(hid.after, shoot(), MISSES)) ? 'cannot' : 'can'} aim`,
    ];
  },

  'What a side can see'() {
    const state = duel({
      map: '.*.#.',
      brand: armed('rifle', 1, { armour: 'cloth' }),
      others: [person('Cole', 4)],
    });
    const { sightings } = view(state, 'blue');
    const [{ armour, weapon, name }] = sightings;
    return [
      `sees ${sightings.length} enemy, who wears ${armour} and holds a ${weapon}`,
      `${name === null ? 'does not learn' : 'learns'} that this is Brand`,
    ];
  },

  'Range bands'() {
    const first = round(duel({ anya: armed('dagger'), at: 0 }), [], shoot('dagger'), MISSES);
    const second = round(first.after, [], [attack('Brand', 'hands', 'Anya')], MISSES);
    const [stab, punch] = [first, second].map(({ of }) => capital(of('Attacked')[0].band));
    return [`dagger at ${stab} range`, `punches back, at ${punch} range`];
  },

  'Making an attack'() {
    const state = duel({ anya: armed('rifle', 1, { upp: '897777', load: 1 }), at: 0 });
    const scoreWith = (weapon) =>
      throwsIn(round(state, [], shoot(weapon), MISSES))[0].characteristic;
    return [`shoots with DEX ${scoreWith('rifle')}, and punches with STR ${scoreWith('hands')}`];
  },

  'Thrown weapons and grenades'() {
    const state = duel({
      blue: [person('Anya', 0, { weapons: ['grenade'] }), person('Dara', 1)],
      at: 1,
      others: [person('Cole', 1)],
    });
    const { of } = round(state, [], shoot('grenade'), MISSES);
    const names = of('Attacked').map(({ target }) => nameIn(target));
    return [`${names.length} attacks: on ${names[0]}, ${names[1]} and ${names[2]}`];
  },

  Reloading() {
    const fired = round(duel({ anya: armed('snub-pistol') }), [], shoot('snub-pistol'), MISSES);
    const evaded = round(fired.after, [go('Anya', 0, 'evade')], []);
    return [`leaves ${loadedIn(fired)} shots`, `with ${loadedIn(evaded)} shots loaded`];
  },

  'The CTI throw'() {
    const faces = { ...cti('to hit', 4, 6, 1, 3), wounds: [1, 1, 1], 'first blood': [1] };
    const [thrown] = throwsIn(round(duel({ anya: armed('rifle', 2) }), [], shoot(), faces));
    return [
      `so she ${thrown.skillCounts ? 'counts' : 'ignores'} it`,
      `one more Task Die, a ${thrown.rolls[2]}`,
      `With ${thrown.dms.length || 'no'} DMs, her total is ${thrown.total}`,
    ];
  },

  'Hitting under CTI'() {
    const anya = armed('rifle', 1, {
      weapons: [{ weapon: 'rifle', sights: true }],
      holstered: true,
    });
    const state = duel({ map: '....*', anya, at: 4 });
    const played = round(state, [], shoot(), { ...FELLS, 'to hit': [6, 3] });
    const { range, sights, concealment, drawing } = dmsIn(played);
    const [{ band, metres, throw: thrown }] = played.of('Attacked');
    return [
      `${metres} m away`,
      `${signed(range)} for ${capital(band)} range, ${signed(sights)} for the sights`,
      `${signed(concealment)} for concealment and ${signed(drawing)} for drawing`,
      `her total is ${thrown.total}, ${verdict(thrown)}`,
    ];
  },

  'Parrying under CTI'() {
    const state = duel({ anya: armed('cutlass'), brand: armed('blade', 3), at: 0 });
    return [`a DM of ${signed(dmsIn(round(state, [], shoot('cutlass'), MISSES)).parry)}`];
  },

  'Automatic fire under CTI'() {
    const others = ['Cole', 'Eli', 'Finn'].map((name) => person(name, 2));
    const { of } = round(duel({ anya: armed('smg'), others }), [], shoot('smg'), MISSES);
    const all = of('Attacked');
    const beside = all.filter(({ target }) => target !== 'red/Brand');
    return [
      `${all.length} throws: ${all.length - beside.length} at Brand`,
      `one each at ${beside.map(({ target }) => nameIn(target)).join(' and ')} with`,
      `a DM of ${signed(named(beside[0].throw.dms)['beside the target'])}`,
    ];
  },

  'Armour under CTI'() {
    const taken = (combat, armour) => {
      const state = duel({ rules: { combat }, brand: { armour } });
      return round(state, [], shoot(), { ...FELLS, wounds: [4, 4, 3] }).of('Wounded')[0].points;
    };
    return [
      `no armour, he takes ${taken(3, 'none')} points`,
      `wears cloth, he takes ${taken(3, 'cloth')} points`,
      `value of ${taken(3, 'cloth') - taken(4, 'cloth')}, and he takes ${taken(4, 'cloth')} points`,
    ];
  },

  'Traveller5 tasks (`t5`)'() {
    const thrownWith = (hard) => {
      const anya = armed('rifle', 2, { upp: '797777' });
      const state = duel({ rules: { ...T5, hard }, anya, at: 4 });
      return throwsIn(round(state, [], shoot(), { ...FELLS, 'to hit': [5, 4, 2] }))[0];
    };
    const thrown = thrownWith(false);
    return [
      `burden is ${signed(-named(thrown.assets).burden)}, and she must throw ${thrown.target} or less`,
      `calls for ${thrown.count} dice`,
      `${added(thrown.dice)} = ${thrown.total}, ${verdict(thrown)}`,
      `would have thrown ${thrownWith(true).count} dice`,
    ];
  },

  'Harder and easier Traveller5 attacks'() {
    const state = duel({ rules: T5, anya: armed('auto-rifle'), others: [person('Cole', 2)] });
    const played = round(state, [go('Brand', 2, 'evade')], shoot('auto-rifle'), {
      'to hit': (count) => Array(count).fill(6),
    });
    const [first, second, beside] = throwsIn(played).map(({ count }) => count);
    return [`twice, with ${first} dice`, `${second} dice each`, `Cole once, with ${beside} dice`];
  },

  'Parrying and armour under Traveller5'() {
    const state = duel({
      rules: T5,
      anya: armed('cutlass', 2, { upp: '977777' }),
      brand: armed('blade', 1, { armour: 'jack' }),
      at: 0,
    });
    const faces = { ...FELLS, 'to hit': [1, 2], wounds: [4, 4, 3] };
    const open = round(state, [], shoot('cutlass'), faces);
    const parried = round(state, [], [...shoot('cutlass'), order('Brand', 'parry')], faces);
    return [
      `would hit on ${throwsIn(open)[0].target} or less`,
      `needs ${throwsIn(parried)[0].target} or less`,
      `stops ${parried.of('WoundThrown')[0].soaked} points, and he takes ${parried.of('Wounded')[0].points}`,
    ];
  },

  Wounds() {
    const played = woundBrand();
    const hurt = figure(played.after, 'Brand');
    const { rounds, brand } = recovery(played);
    return [
      `drops to ${scoresOf(hurt)}, and is ${hurt.condition}`,
      `wakes ${rounds} rounds later with ${scoresOf(brand)}`,
    ];
  },

  'The stun rule'() {
    const played = woundBrand({ stun: '1D' }, { stun: [5] });
    const hurt = figure(played.after, 'Brand');
    const { rounds, brand } = recovery(played);
    return [
      `with ${scoresOf(hurt)}. He throws`,
      `he is only ${hurt.condition}`,
      `misses ${rounds === 1 ? 'one' : rounds} round, and then fights on with ${scoresOf(brand)}`,
    ];
  },

  Morale() {
    const others = Object.entries({ Cole: 7, Eli: 8, Finn: 8 }).map(([name, morale]) =>
      person(name, 5, { morale }),
    );
    const { of } = round(duel({ others }), [], shoot(), { ...FELLS, morale: [4, 4] });
    const tests = of('NerveTested');
    const namesOf = (held) =>
      tests
        .filter((each) => each.held === held)
        .map((each) => nameIn(each.figure))
        .join(' and ');
    return [
      `other ${tests.length} test`,
      `. ${namesOf(false)} has morale 7, and withdraws`,
      `. ${namesOf(true)} have morale 8, and stay`,
    ];
  },

  'Hitting across scales'() {
    const [{ difficulty, target, dms, total, margin }] = throwsIn(shootAt('ground-car'));
    return [
      `the task is ${capital(difficulty)} and needs ${target}`,
      `adds ${named(dms).rifle} for skill and ${named(dms).DEX} for DEX`,
      `total of ${total} hits with a margin of ${margin}`,
    ];
  },

  'Damage across scales'() {
    const [{ hit, marginPercent, armour, points }] = shootAt('ground-car').of('HitResolved');
    const [glanced] = shootAt('g-carrier').of('HitResolved');
    return [
      `margin of ${hit.margin}`,
      `damage of ${hit.damage} is multiplied by ${marginPercent / 100}`,
      `penetration of ${hit.penetration} is at least twice the car's armour of ${armour}`,
      `all ${points} points`,
      `armour is ${glanced.armour}, does ${glanced.points} points`,
    ];
  },

  'Landed ships'() {
    let state = duel({ blue: { landed: [{ name: 'Magpie', design: PICKET, at: [0, 0] }] } });
    const rounds = [];
    while (state.round <= 14) {
      const played = round(state, [], [attack('Magpie', 'beam-laser-1', 'Brand')], MISSES);
      if (!isRefused(played)) rounds.push(state.round);
      state = played.after;
    }
    return [`battery in round ${rounds[0]}.`, `next fire in round ${rounds[1]}.`];
  },

  'Fire from orbit'() {
    const blue = { people: [person('Anya', 0)], units: [VIGILANT] };
    const state = upTo('attack', setUp(skirmish({ blue, red: driven('grav-tank', 2) })));
    const shot = [attack('Vigilant', 'beam-laser-1', 'Car')];
    const played = step(state, shot, { 'to hit': [4, 4], location: [3, 4] });
    const [{ difficulty, total, success }] = throwsIn(played);
    return [
      `task is ${capital(difficulty)}`,
      `DMs of ${signed(total - 8)} ${success ? 'hits' : 'misses'}`,
      `${isRefused(round(played.after, [], shot)) ? 'cannot' : 'can'} fire again`,
    ];
  },

  'Ships cannot hold ground'() {
    const state = field({
      navy: { people: [person('Anya', 0)], units: [VIGILANT] },
      rebels: [person('Brand', 2, armed('rifle'))],
    });
    const { after } = round(state, [], [attack('Brand', 'rifle', 'Anya')], FELLS);
    return [`Anya ${figure(after, 'Anya').condition}`, `the ${after.outcome.winner} win`];
  },

  'Driving and riding'() {
    const car = driven('ground-car', 1);
    const state = duel({ blue: { ...car, people: [...car.people, person('Anya', 0)] }, at: 29 });
    const mount = order('Anya', 'mount', { vehicle: 'blue/Car' });
    const first = round(state, [mount, go('Car', 7)], []).after;
    const second = round(first, [order('Anya', 'dismount'), go('Car', 9)], []).after;
    const [aboard, out] = [first, second].map((each) => figure(each, 'Anya'));
    return [
      `drives ${aboard.at[0] - 1} hexes, which is its full ${figure(state, 'Car').design.speed} m`,
      `drives ${out.at[0] - aboard.at[0]} more hexes, and she ${out.riding ? 'stays in' : 'gets out'}`,
    ];
  },

  'Damage to vehicles'() {
    const { of, after } = shootAt('ground-car', [5, 5]);
    const { systems, status, design } = figure(after, 'Car');
    const outAfter = (id) => systems.find((each) => each.id === id).points[0];
    const [{ points, system }] = of('DamageTaken');
    return [
      `${design.tons}-ton`,
      `after ${outAfter('hull')} points, and its power plant after ${outAfter('power')}.`,
      `for ${points} points`,
      `which is the ${system} plant`,
      `car is ${status === 'disabled' ? 'knocked out' : status}`,
      `driver ${figure(after, 'Driver').riding ? 'stays in' : 'gets out'}`,
    ];
  },
});
