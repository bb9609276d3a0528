// Plays out each worked example of docs/rules/action-stations.md. Blue's A is the page's Vigilant,
// and red's B is its Magpie. A check returns the phrases that hold figures, and asserts the outcomes
// that do not.
import { sumBy } from 'es-toolkit';
import { expect } from 'vitest';
import {
  applyEvents,
  decide,
  endOnOffer,
  legalBurns,
  previewFire,
  view,
} from '../../engine/index.ts';
import { decideEdit } from '../../engine/rules/steps/decide.ts';
import { flightsAttackOn } from '../support/missiles.ts';
import { change, fire, pair, play, playUntil, unit } from '../support/situation.ts';
import { testWorkedExamples } from '../support/worked-examples.ts';

const houseRules = 'action-stations';
const HULL = [3, 4];
const SWEEPS = { sweep: [6, 6] };
/** Burns of 3G across a line of fire that runs from east to west. */
const SOUTH = [-2, 4];
const NORTH = [2, -4];

const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);
const percent = (chance) => `${Math.round(chance * 100)}%`;
const grouped = (value) => value.toLocaleString('en-GB');
const winnerOf = ({ winner }) => ({ blue: 'Vigilant', red: 'Magpie' })[winner];

const byVigilant = (type, more) => ({ type, unit: 'blue/A', ...more });
const byMagpie = (type, more) => ({ type, unit: 'red/B', ...more });
const AT_ENEMY = { target: 'C1' };

const start = (range = 10, more = {}) => pair('movement', range, { houseRules, ...more });
const nextTurn = (state) => playUntil(state, 'movement').after;
const afterMagpieBurns = (state, burn) => play(state, { red: [byMagpie('burn', { burn })] }).after;

/** The odds of a shot by one side's ship at the other's. */
const preview = (state, side = 'blue') =>
  previewFire(view(state, side), { ...fire(), unit: side === 'blue' ? 'blue/A' : 'red/B' });

/** One named DM on a side's shot, or 0 if the shot does not have it. */
const dmOn = (state, name, side) =>
  preview(state, side).task.dms.find((dm) => dm.name === name)?.value ?? 0;

/** The first hit of Vigilant's shot with these dice, once it has met the armour. */
const firstHit = (state, dice, aim = {}) =>
  play(state, { blue: [{ ...fire(), ...aim }] }, { 'to hit': dice, location: HULL }).of(
    'HitResolved',
  )[0];

/** The end of a turn in which Magpie, broken off, has burned straight away from Vigilant. */
const magpieRuns = (range) =>
  change(pair('sensors', range, { houseRules }), 'B', (magpie) => {
    Object.assign(magpie, { brokenOff: true, burn: [4, 0], vector: [4, 0] });
  });

testWorkedExamples('docs/rules/action-stations.md', {
  'The jink'() {
    const [medium, short] = [-10, -1].map((range) => afterMagpieBurns(start(range), SOUTH));
    const steady = play(start(-10)).after;
    return [
      `lasers take ${signed(dmOn(medium, 'jinking'))}`,
      `falls from ${percent(preview(steady).hit)} to ${percent(preview(medium).hit)}`,
      `would give only ${signed(dmOn(short, 'jinking'))}`,
    ];
  },

  Weaving() {
    const drifting = nextTurn(afterMagpieBurns(start(14), SOUTH));
    const [again, back] = [SOUTH, NORTH].map((burn) =>
      signed(dmOn(afterMagpieBurns(drifting, burn), 'jinking')),
    );
    return [`lasers take only ${again}`, `they take ${back}`];
  },

  'Hard burns'() {
    const state = start(10, { a: { crew: { pilot: 2 } } });
    const [gentle, hard] = [2, 4].map((g) =>
      dmOn(play(state, { blue: [byVigilant('burn', { burn: [g, 0] })] }).after, 'hard burn'),
    );
    expect(gentle).toBe(0);
    return [`lasers take ${signed(hard)}`];
  },

  Chases() {
    const crewed = { crew: { pilot: 2 } };
    const { after } = play(start(30, { a: crewed, b: crewed }), {
      blue: [byVigilant('burn', { burn: [4, 0] })],
      red: [byMagpie('burn', { burn: [4, 0] })],
    });
    expect(dmOn(after, 'chase', 'red')).toBe(0);
    return [
      ...['blue', 'red'].map((side) => `take ${signed(dmOn(after, 'hard burn', side))} for the`),
      `Vigilant adds ${signed(dmOn(after, 'chase'))} for the chase`,
    ];
  },

  'The snap shot (`snapShot`)'() {
    const state = start(30, { b: { vector: [-60, 2] } });
    const faces = { interrupt: [6, 6], 'to hit': [1, 1] };
    const [snap] = play(state, { blue: [{ ...fire(), type: 'interrupt' }] }, faces).of('ShotFired');
    const [later] = play(play(state).after, { blue: [fire()] }, faces).of('ShotFired');
    return [
      `pass ${snap.range} hex from Vigilant`,
      `end its move ${later.range} hexes away`,
      `a total of ${later.throw.target}, with modifiers of ${signed(later.throw.dm)}`,
      `only ${snap.throw.target}, with modifiers of ${signed(snap.throw.dm)}`,
    ];
  },

  'Weak spots (`weakSpots`)'() {
    const state = pair('fire', 1, { houseRules });
    const plain = firstHit(state, [5, 5]);
    const pinpoint = firstHit(state, [5, 5], { pinpoint: true });
    expect(pinpoint.armourPercent).toBe(100);
    return [
      `that beats the target number by ${plain.hit.margin}`,
      `${plain.hit.damage} × ${plain.marginPercent / 100} × ${plain.armourPercent}% = ${plain.points} points`,
      `dice beat the target number by ${pinpoint.hit.margin}`,
      `${pinpoint.hit.damage} × ${pinpoint.marginPercent / 100} = ${pinpoint.points} points`,
    ];
  },

  'Dodging missiles'() {
    const [coasting, gently, hard] = [0, 1, 4].map((g) => {
      const { dms } = flightsAttackOn({ houseRules, b: { crew: { pilot: 2 } } }, g).throw;
      return signed(sumBy(dms, ({ value }) => value));
    });
    return [
      `no burn in this turn, the DMs come to ${coasting}`,
      `burned 1G, they come to ${gently}`,
      `only 2G count, and the DMs come to ${hard}`,
    ];
  },

  'Near launches (`nearLaunch`)'() {
    const [far, near] = [17, 16].map((range) => {
      let state = play(pair('fire', range, { houseRules }), { blue: [fire('missile-1')] }).after;
      const thrown = [];
      while (state.flights.length > 0) {
        const step = play(state, {}, { ...SWEEPS, '': [1, 1] });
        thrown.push(...step.of('SandThrown'));
        state = step.after;
      }
      return thrown[0].throw.target;
    });
    return [`need ${far} to stop them`, `16 hexes, the sandcasters need ${near}`];
  },

  'Armour by degrees (`armourByDegrees`)'() {
    const [byDegrees, asWritten] = [houseRules, 'as-written'].map((rules) =>
      firstHit(pair('fire', 10, { houseRules: rules, a: { tl: 9 }, b: { armour: 56 } }), [6, 6]),
    );
    return [
      `has penetration ${byDegrees.hit.penetration}`,
      `so ${byDegrees.armourPercent}% of the damage gets through`,
      `the share would be ${asWritten.armourPercent}%`,
    ];
  },

  'Actions (`actions`)'() {
    const blue = [byVigilant('jam', AT_ENEMY), byVigilant('lead', { station: 'sensors' })];
    const { of } = play(start(), { blue }, { lead: [3, 3], jam: [2, 2] });
    const [lead, jam] = of('LeadTried', 'JamTried');
    expect(jam.throw).toMatchObject({ success: true, margin: 0 });
    return [
      `makes ${lead.throw.total}, which gives the operator ${signed(lead.dm)}`,
      `bring the total to ${jam.throw.total}`,
    ];
  },

  Strain() {
    const jam = byVigilant('jam', AT_ENEMY);
    const dms = [];
    let state = start();
    for (const order of [jam, jam, jam, byVigilant('listen'), jam]) {
      const { of, after } = play(state, { blue: [order] }, { '': [6, 6] });
      dms.push(...of('JamTried').map((tried) => signed(tried.throw.dm)));
      state = nextTurn(after);
    }
    return [`are at ${dms[0]}, ${dms[1]} and ${dms[2]}`, `back at ${dms[3]}`];
  },

  Paint() {
    const orders = {
      blue: [byVigilant('paint', AT_ENEMY)],
      red: [byMagpie('burn', { burn: SOUTH })],
    };
    const { of, after } = play(start(), orders, { paint: [4, 3] });
    const [{ throw: thrown }] = of('PaintTried');
    return [
      `${signed(thrown.dms.at(-1).value)} for the jink make a total of ${thrown.total}, which is a margin of ${thrown.margin}`,
      `has ${signed(dmOn(after, 'painted'))} to hit Magpie`,
    ];
  },

  Jam() {
    const { of, after } = play(start(), { blue: [byVigilant('jam', AT_ENEMY)] }, { jam: [4, 4] });
    const [{ throw: thrown }] = of('JamTried');
    return [
      `a total of ${thrown.total}, which is a margin of ${thrown.margin}`,
      `take ${signed(dmOn(after, 'jammed', 'red'))} to hit Vigilant`,
    ];
  },

  Listen() {
    const orders = { blue: [byVigilant('listen')], red: [byMagpie('jam', AT_ENEMY)] };
    const { of, after } = play(start(), orders, { listen: [3, 3], jam: [6, 6] });
    expect(dmOn(after, 'jammed')).toBe(0);
    return [
      `a total of ${of('ListenTried')[0].throw.total}`,
      `have ${signed(dmOn(after, 'jammer found'))} to hit Magpie`,
    ];
  },

  "Outguessing the enemy's operator"() {
    const orders = { blue: [byVigilant('jam', AT_ENEMY)], red: [byMagpie('paint', AT_ENEMY)] };
    const jammed = play(start(), orders, { paint: [1, 2], jam: [3, 3] }).after;
    const painted = play(start(), orders, { paint: [1, 2], jam: [2, 3] }).after;
    expect(dmOn(jammed, 'painted', 'red')).toBe(0);
    return [
      `its beams take ${signed(dmOn(jammed, 'jammed', 'red'))}`,
      `have ${signed(dmOn(painted, 'painted', 'red'))} from the paint`,
    ];
  },

  Spoof() {
    const launch = { red: [{ ...fire('missile-1'), unit: 'red/B' }] };
    const state = nextTurn(play(pair('fire', 10, { houseRules }), launch).after);
    const blue = [byVigilant('spoof', { flight: 'F1.1' })];
    const [alone, guided] = [[], [byMagpie('guide', { flight: 'F1.1', ...AT_ENEMY })]].map((red) =>
      play(state, { blue, red }, { spoof: [3, 3] }),
    );
    expect([alone, guided].map(({ after }) => after.flights.length)).toEqual([0, 1]);
    return [
      `a total of ${alone.of('SpoofTried')[0].throw.total}`,
      `the total would have been ${guided.of('SpoofTried')[0].throw.total}`,
    ];
  },

  Overcharge() {
    const burn = byVigilant('burn', { burn: [3, 0] });
    const [plain, charged] = [[burn], [burn, byVigilant('overcharge')]].map(
      (blue) => firstHit(play(start(), { blue }, { overcharge: [3, 3] }).after, [6, 6]).hit,
    );
    return [
      `rises from ${plain.penetration} to ${charged.penetration}`,
      `damage rises from ${plain.damage} to ${charged.damage}`,
    ];
  },

  Overload() {
    const { after } = play(start(), { blue: [byVigilant('overload')] }, { overload: [3, 3] });
    const next = nextTurn(after);
    const burned = play(next, { blue: [byVigilant('burn', { burn: [4, 0] })] }).after;
    return [
      `can burn up to ${Math.max(...legalBurns(unit(next, 'A')).map(([east]) => east))}G`,
      `lasers take ${signed(dmOn(burned, 'hard burn'))}`,
    ];
  },

  "The engineer's risks"() {
    const blue = [byVigilant('overcharge')];
    const { of, after } = play(start(), { blue }, { overcharge: [1, 2] });
    const [{ throw: thrown }] = of('OverchargeTried');
    const plant = unit(after, 'A').systems.find(({ id }) => id === 'power');
    return [
      `a total of ${thrown.total}, which fails by ${-thrown.margin}`,
      `takes ${plant.points[0]} points`,
      `does ${plant.damage} points to the plant`,
    ];
  },

  Lead() {
    const burn = byVigilant('burn', { burn: [4, 0] });
    const [gunners, pilot] = ['gunner', 'pilot'].map((station) =>
      play(start(), { blue: [byVigilant('lead', { station }), burn] }, { lead: [4, 4] }),
    );
    const [{ throw: thrown }] = gunners.of('LeadTried');
    expect(dmOn(pilot.after, 'hard burn')).toBe(0);
    return [
      `a total of ${thrown.total}, which is a margin of ${thrown.margin}`,
      `gunners have ${signed(dmOn(gunners.after, 'captain'))}`,
      `given the pilot ${signed(pilot.of('LeadTried')[0].dm)}`,
    ];
  },

  Rally() {
    const holed = change(pair('sensors', 10, { houseRules }), 'A', ({ systems: [hull] }) => {
      hull.damage = hull.points[0] - 1;
    });
    const broken = play(holed, {}, { '': [6, 6] }).after;
    const { of, after } = play(broken, { blue: [byVigilant('rally')] }, { rally: [5, 5] });
    expect(unit(broken, 'A').brokenOff).toBe(true);
    expect(preview(after)).not.toHaveProperty('refused');
    return [`a total of ${of('RallyTried')[0].throw.total}`];
  },

  'Ships that cannot be caught'() {
    const [near, far] = [16, 17].map((range) => play(magpieRuns(range), {}, SWEEPS).after);
    expect(near.outcome).toBeNull();
    return [`it has ${unit(far, 'B').status}, and ${winnerOf(far.outcome)}'s side wins`];
  },

  Stalemate() {
    const freighter = { tons: 30_000, batteries: [{ weapon: 'beam-laser' }] };
    const state = pair('sensors', 10, { houseRules, a: freighter, b: freighter });
    const { outcome } = play(state, {}, SWEEPS).after;
    const [hull] = unit(state, 'A').systems[0].points;
    const harmless = (hull * state.rules.earlyEnd.harmlessPercent) / 100;
    return [
      `can take ${grouped(hull)} points, and 1% of that is ${grouped(harmless)}`,
      `a draw with the reason \`${outcome.reason}\``,
    ];
  },

  'Taking the early end'() {
    const state = magpieRuns(17);
    const offered = applyEvents(state, decide(state, {}, { roll: () => [6, 6] }, ['blue']));
    const ended = applyEvents(offered, decideEdit(offered, { type: 'endEarly' }));
    expect([offered.outcome, endOnOffer(offered).escaping]).toEqual([null, ['red/B']]);
    return [`As turn ${offered.turn} begins`, `${winnerOf(ended.outcome)}'s side wins`];
  },

  'Under Storyteller'() {
    const dodgeDice = (rules, burn) => {
      const state = start(10, { houseRules: rules, rules: { system: 'storyteller' } });
      const counts = [];
      const dodge = (count) => {
        counts.push(count);
        return Array(count).fill(9);
      };
      const faces = { dodge, 'to hit': (count) => [9, ...Array(count - 1).fill(2)] };
      play(afterMagpieBurns(state, burn), { blue: [fire()] }, faces);
      return counts[0];
    };
    return [
      `lasers with ${dodgeDice(houseRules, SOUTH)} dice`,
      `it dodges with ${dodgeDice(houseRules, [0, 0])} dice`,
      `would dodge with ${dodgeDice('as-written', [0, 0])} dice`,
    ];
  },
});
