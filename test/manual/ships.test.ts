// Plays out each worked example of docs/rules/ships.md. Blue's A is the page's Vigilant, and red's B
// is its Magpie. A check returns the phrases that hold figures, and asserts the outcomes that do not.
import { expect } from 'vitest';
import { previewFire, view } from '../../engine/index.ts';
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
} from '../support/situation.ts';
import { testWorkedExamples } from '../support/worked-examples.ts';

const HULL = [3, 4];

const hex = ([q, r]) => `(${q}, ${r})`;
const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const grouped = (value) => value.toLocaleString('en-GB');
const listed = (values) => `${values.slice(0, -1).join(', ')} and ${values.at(-1)}`;
const sumOf = (modifiers) => modifiers.reduce((sum, { value }) => sum + value, 0);

const byVigilant = (type, more) => ({ type, unit: 'blue/A', ...more });
const byMagpie = (type, more) => ({ type, unit: 'red/B', ...more });
const magpieFires = (battery, target) => ({ ...fire(battery, target), unit: 'red/B' });
const systemOf = (owner, id) => owner.systems.find((each) => each.id === id);
const magpies = (state, id) => systemOf(unit(state, 'B'), id);
const damaged = (state, id, damage) =>
  change(state, 'B', (magpie) => void (systemOf(magpie, id).damage = damage));
const withSide = (state, index, changes) => ({
  ...state,
  sides: state.sides.with(index, { ...state.sides[index], ...changes }),
});

/** The odds of one of Vigilant's shots. */
const preview = (state, order = fire()) => previewFire(view(state, 'blue'), order);

/** Vigilant fires one battery with these dice. Hits land on the hull, unless `faces` says otherwise. */
const shoot = (state, dice, faces = {}) =>
  play(state, { blue: [fire()] }, { 'to hit': dice, location: HULL, ...faces });

/** What Vigilant's first sensor makes of Magpie, with these dice. */
const reading = (state, sweep) => play(state, {}, { sweep }).of('SensorSwept')[0].readings[0];

/** Vigilant has just launched a flight at Magpie. */
const launched = (range, more) => play(pair('fire', range, more), { blue: [fire('missile-1')] });

/** The missile phase of the turn after a launch, with the flight in Magpie's hex. */
const arriving = () => ({ ...launched(0).after, turn: 2 });

testWorkedExamples('docs/rules/ships.md', {
  'Tasks (`tasks`)'() {
    const state = pair('fire', 10);
    const easier = change(state, 'A', (vigilant) => void (vigilant.hitLastTurn = ['C1']));
    const [plain, eased] = [state, easier].map(
      (each) => shoot(each, [4, 5]).of('ShotFired')[0].throw,
    );
    return [
      `a ${capitalised(plain.difficulty)} task, which needs ${plain.target}, and has DMs of +${plain.dm}`,
      `show ${listed(plain.dice)}, so the total is ${plain.total} and the margin is ${plain.margin}`,
      `would need ${eased.target}, and the same dice would give a margin of ${eased.margin}`,
    ];
  },

  'The turn'() {
    const state = pair('fire', 10);
    const worn = damaged(state, 'power', magpies(state, 'power').points[0] - 1);
    const orders = { blue: [fire()], red: [magpieFires()] };
    const { after } = play(worn, orders, { 'to hit': [3, 4], location: [4, 6] });
    return [
      `Magpie is ${unit(after, 'B').status}`,
      `does ${systemOf(unit(after, 'A'), 'power').damage} points to Vigilant`,
    ];
  },

  Movement() {
    const state = pair('movement', 10, { a: { vector: [2, -1] } });
    const { after } = play(state, { blue: [byVigilant('burn', { burn: [1, 1] })] });
    const { at, vector } = unit(after, 'A');
    return [`moves to hex ${hex(at)}`, `changes its vector to ${hex(vector)}`];
  },

  Worlds() {
    const [near, far] = [5, 9].map((range) => {
      const worlds = [{ at: [range, 0], radius: 4, gravity: 2 }];
      return unit(play(pair('movement', -50, { worlds })).after, 'A').vector;
    });
    return [`rounds to ${near[0]} hex`, `becomes ${hex(near)}`, `would round to ${far[0]}`];
  },

  'Range bands': () =>
    [10, 20].map((range) => {
      const [{ band, hits }] = shoot(pair('fire', range), [6, 6]).of('ShotFired');
      return `At ${range} hexes, Magpie is at ${capitalised(band)} range, and the penetration is ${hits[0].penetration}`;
    }),

  'Close range'() {
    const blue = [byVigilant('offerClose', { target: 'C1' })];
    const red = [byMagpie('offerClose', { target: 'C1' })];
    return [{ blue }, { blue, red }].map((orders) => {
      const { after } = play(pair('movement', 0), orders);
      const [shot] = shoot(after, [6, 6]).of('ShotFired');
      return `at ${capitalised(shot.band)}: a shot starts as ${capitalised(shot.throw.base)}, with penetration ${shot.hits[0].penetration}`;
    });
  },

  'What a ship may fire'() {
    const blue = ['beam-laser-1', 'beam-laser-2', 'missile-1'].map((battery) => fire(battery));
    const state = pair('fire', 10, { a: { gunners: 1 } });
    const { of, refusals } = play(state, { blue }, { 'to hit': [1, 1] });
    expect(refusals).toEqual([expect.stringContaining('no shots left')]);
    return [`has ${of('ShotFired').length} shots a turn`];
  },

  'The task to hit'() {
    const { task, hit } = preview(pair('fire', 10));
    return [
      `starts as ${capitalised(task.base)}`,
      `is ${capitalised(task.difficulty)} and needs ${task.target}`,
      `DMs of +${task.dm}`,
      `show ${task.target - task.dm} or more, which happens ${Math.round(hit * 36)} times in 36`,
    ];
  },

  'Pinpoint and called shots'() {
    const state = pair('fire', 10, { sees: 'identified' });
    const [plain, pinpoint, called] = [{}, { pinpoint: true }, { location: 'power' }].map((aim) =>
      preview(state, { ...fire(), ...aim }),
    );
    return [
      `at Magpie needs ${plain.task.target}, and meets armour ${plain.force.armour}`,
      `pinpoint shot needs ${pinpoint.task.target}, and meets armour ${pinpoint.force.armour}`,
      `power plant needs ${called.task.target}`,
    ];
  },

  'Ships with their own fire control'() {
    const { task } = preview(pair('fire', 10, { a: { fireControl: 2 } }));
    return [`starts as ${capitalised(task.base)}`, `needs ${task.target}`, `DMs of +${task.dm}`];
  },

  'How many guns hit'() {
    const [shot] = shoot(pair('fire', 10), [5, 6]).of('ShotFired');
    return [
      `total of ${shot.throw.total} and a margin of ${shot.throw.margin}`,
      `all ${shot.hits.length} guns hit`,
      `margins of ${listed(shot.hits.map(({ margin }) => margin))}`,
    ];
  },

  Computers() {
    const state = knockOut(pair('movement', 10), 'A', 'computer-1');
    const [gunnery, sensors] = [[], [byVigilant('assignComputer', { job: 'sensors' })]].map(
      (blue) => preview(play(state, { blue }).after).task.dm,
    );
    return [`have DMs of +${gunnery}`, `the gunner's skill of +${sensors}`];
  },

  'Firing in passing'() {
    const { of } = play(
      pair('movement', 30, { b: { vector: [-60, 2] } }),
      { blue: [{ ...fire(), type: 'interrupt' }] },
      { interrupt: [1, 2], 'to hit': [1, 1] },
    );
    const [tried, shot] = of('InterruptTried', 'ShotFired');
    return [
      `${tried.throw.dm}G brings the total to ${tried.throw.total}`,
      `passes ${shot.range} hex away, at ${capitalised(shot.band)} range`,
    ];
  },

  Weapons() {
    const offers = {
      blue: [byVigilant('offerClose', { target: 'C1' })],
      red: [byMagpie('offerClose', { target: 'C1' })],
    };
    return [{}, { mount: 'bay', factor: 5 }].map((mounting) => {
      const a = { batteries: [{ weapon: 'beam-laser', ...mounting }] };
      const atClose = play(pair('movement', 0, { a }), offers).after;
      const blue = [fire(unit(atClose, 'A').batteries[0].id)];
      const [{ hits }] = play(atClose, { blue }, { 'to hit': [2, 2], location: HULL }).events;
      return `penetration ${hits[0].penetration} and damage ${hits[0].damage}`;
    });
  },

  'The points that a hit does'() {
    const [medium] = shoot(pair('fire', 10), [5, 6]).of('HitResolved');
    // A hit last turn makes up for the longer range, so that the same dice give the same margin.
    const far = change(pair('fire', 20), 'A', (vigilant) => void (vigilant.hitLastTurn = ['C1']));
    const [long] = shoot(far, [5, 6]).of('HitResolved');
    expect([long.hit.margin, medium.armourPercent]).toEqual([medium.hit.margin, 50]);
    return [
      `a margin of ${medium.hit.margin}`,
      `penetration of ${medium.hit.penetration} beats Magpie's armour of ${medium.armour}`,
      `${medium.hit.damage} × ${medium.marginPercent / 100} × ½ = ${medium.points} points`,
      `the penetration is ${long.hit.penetration}`,
      `the minimum of ${long.points} points`,
    ];
  },

  'Where a hit lands'() {
    const state = pair('fire', 10);
    const { of, after } = shoot(state, [3, 4], { location: [6, 6] });
    const [{ points, where }] = of('HitResolved');
    return [
      `A hit of ${points} points`,
      `which is the ${where.location}`,
      `from ${unit(state, 'B').gunners} gunners to ${unit(after, 'B').gunners}`,
      `the hull takes the other ${magpies(after, 'hull').damage}`,
    ];
  },

  'What a system can take'() {
    const state = pair('fire', 10);
    const { hits } = unit(state, 'B').design;
    const [out, more] = magpies(state, 'hull').points;
    return [
      `printed as ${hits.hull.join('/')}`,
      `after ${grouped(out)} points, and destroyed after ${grouped(out + more)}`,
      `rounds up to ${hits.power[0]}`,
      `plant is out of action after ${magpies(state, 'power').points[0]} points`,
    ];
  },

  'Losing a system'() {
    const state = pair('fire', 10);
    return [
      `normally need ${preview(state).task.target}`,
      `they need ${preview(knockOut(state, 'A', 'bridge')).task.target}`,
    ];
  },

  'Damage control (`repair`)'() {
    const powerless = knockOut(pair('sensors', 10), 'B', 'power');
    const state = change(powerless, 'B', (magpie) => void (magpie.status = 'disabled'));
    const { of, after } = play(state, {}, { repair: [4, 6], sweep: [3, 3] });
    const [{ throw: thrown, damage }] = of('RepairTried');
    return [
      `has taken ${magpies(state, 'power').damage} points`,
      `needs ${thrown.target}, and has Engineering-${thrown.dm}`,
      `a total of ${thrown.total}`,
      `drops to ${damage} points, and Magpie is ${unit(after, 'B').status} again`,
    ];
  },

  'Meson guns (`meson`)'() {
    const a = { tl: 14, batteries: [{ weapon: 'meson-gun', mount: 'bay', factor: 4 }] };
    const state = pair('fire', 1, { a, b: { mesonScreen: 3 } });
    const blue = [fire(unit(state, 'A').batteries[0].id)];
    const faces = { 'to hit': [5, 5], mishap: (count) => Array(count).fill(4), loss: [2] };
    const [{ hit, screen, dice, mishap, losses }] = play(state, { blue }, faces).of('MesonHit');
    return [
      `hits Magpie with a margin of ${hit.margin}`,
      `takes off ${screen} and leaves a margin of ${hit.margin - screen}`,
      `throws ${dice.length} dice`,
      `a ${mishap} mishap`,
      `a loss of ${losses[0].percent}%`,
      `the ${losses[0].system} takes ${grouped(losses[0].points)} points`,
    ];
  },

  'Launching a flight'() {
    const { after } = launched(10, { a: { vector: [2, 0] } });
    const [{ missiles, at, vector }] = after.flights;
    const { ammunition } = unit(after, 'A').batteries.find(({ id }) => id === 'missile-1');
    return [
      `${missiles} missiles appears in hex ${hex(at)} with the vector ${hex(vector)}`,
      `${ammunition} salvos left`,
    ];
  },

  'How a flight moves'() {
    let state = launched(100).after;
    const distances = [];
    for (let move = 0; move < 4; move++) {
      state = playUntil(state, 'missiles').after;
      distances.push(state.flights[0].at[0]);
    }
    return [`it is ${listed(distances)} hexes from Vigilant`];
  },

  'Guiding a flight'() {
    const next = playUntil(launched(10).after, 'movement').after;
    const state = { ...next, flights: [{ ...next.flights[0], at: [6, 0], vector: [10, 0] }] };
    const guide = byVigilant('guide', { flight: 'F1.1', target: 'C1' });
    const [alone, guided] = [[], [guide]].map((blue) =>
      playUntil(play(state, { blue }).after, 'sensors', () => ({}), { '': [1, 1] }),
    );
    expect([alone, guided].map(({ of }) => of('FlightAttacked').length)).toEqual([0, 1]);
    return [`ends its move ${alone.after.flights[0].at[0] - 10} hexes beyond`];
  },

  'Shooting at a flight'() {
    const state = playUntil(launched(10).after, 'fire').after;
    const red = [magpieFires('beam-laser-1', 'F1.1')];
    const { of, after } = play(state, { red }, { 'to hit': [4, 4] });
    const [{ range, throw: thrown, hits }] = of('ShotFired');
    return [
      `${range} hexes away`,
      `needs ${thrown.target}, with DMs of +${thrown.dm}`,
      `a margin of ${thrown.margin}`,
      `${hits.length} guns hit, and the flight has ${after.flights[0].missiles} missile left`,
    ];
  },

  Sand() {
    const state = arriving();
    const { of, after } = play(state, {}, { sand: [3, 3] });
    const [{ throw: thrown }, ended] = of('SandThrown', 'FlightEnded');
    const canisters = (when) => unit(when, 'B').batteries.at(-1).ammunition;
    expect(ended.reason).toBe('sanded');
    return [
      `is ${capitalised(thrown.difficulty)} and needs ${thrown.target}`,
      `DMs of +${thrown.dm}`,
      `a total of ${thrown.total}`,
      `had ${canisters(state)} canisters, and has ${canisters(after)} left`,
    ];
  },

  "A flight's attack"() {
    const { of } = play(arriving(), {}, { 'to hit': [3, 4], location: HULL, sand: [1, 1] });
    const [{ throw: thrown, hits }] = of('FlightAttacked');
    return [
      `needs ${thrown.target}, and adds Gunnery-${thrown.dm}`,
      `a total of ${thrown.total} and a margin of ${thrown.margin}`,
      `${hits.length} missiles hit, with margins of ${listed(hits.map(({ margin }) => margin))}`,
      `penetration of ${hits[0].penetration}`,
      `they do ${listed(of('HitResolved').map(({ points }) => points))} points`,
    ];
  },

  'The sensor throw'() {
    const state = situation('sensors', {
      sees: 'detected',
      blue: [ship('A', [0, 0])],
      red: [ship('B', [10, 0])],
    });
    const unseen = change(state, 'A', ({ sensors }) => void (sensors[0].tracks = []));
    const first = reading(unseen, [3, 4]);
    const { after } = play(unseen, {}, { sweep: [3, 4] });
    const second = reading({ ...after, phase: 'sensors' }, [3, 4]);
    expect(first.had).toBe('none');
    return [
      `a total of ${first.working.total}, so Magpie is ${first.level}`,
      `would make Magpie ${second.level}`,
    ];
  },

  "A sensor's reach"() {
    const needs = (range, a) =>
      reading(pair('sensors', range, { sees: 'none', a }), [6, 6]).working.needs.detected;
    return [
      `needs ${needs(200)} to detect Magpie, in place of the usual ${needs(100)}`,
      `only ${needs(1, { sensors: { passiveEms: 'interplanetary' } })} to detect a ship at Short`,
    ];
  },

  Signature() {
    const state = pair('fire', 10, { a: { sensors: { activeEms: true, passiveEms: true } } });
    const { after } = play(state, { red: [magpieFires()] }, { 'to hit': [1, 1] });
    const [active, passive] = playUntil(after, 'movement')
      .of('SensorSwept')
      .map(({ readings }) => signed(sumOf(readings[0].working.signature)));
    return [`to an active EMS is ${active}`, `to a passive EMS is ${passive}`];
  },

  'Sharing contacts and holding locks'() {
    const red = [5, 6, 7, 8, 9].map((range) => ship(`B${range}`, [range, 0]));
    const state = situation('sensors', { sees: 'detected', blue: [ship('A', [0, 0])], red });
    const { contacts } = view(play(state, {}, { sweep: [3, 3] }).after, 'blue');
    const farthest = contacts.find(({ at }) => at[0] === 9);
    return [
      `the nearest ${contacts.filter(({ level }) => level === 'locked').length}`,
      `at 9 hexes is only ${farthest.level}`,
    ];
  },

  'Running dark'() {
    const [lit, dark] = [false, true].map((isDark) =>
      reading(pair('sensors', 10, { sees: 'none', b: { dark: isDark } }), [5, 5]),
    );
    expect(dark.level).toBe('none');
    return [
      `need ${lit.working.needs.detected} to detect Magpie, but needs ${dark.working.needs.detected}`,
      `the total to ${dark.working.total}`,
    ];
  },

  'Hostile, neutral and allied sides'() {
    const blueIsNeutral = withSide(pair('fire', 10), 0, { stances: { red: 'neutral' } });
    const state = withSide(blueIsNeutral, 1, { stances: { blue: 'neutral' } });
    const [shot, { stance }] = shoot(state, [1, 1]).of('ShotFired', 'StanceChanged');
    expect(shot.hits).toEqual([]);
    return [`the two sides are ${stance} from then on`];
  },

  'Hails and demands'() {
    const state = pair('movement', 10, { b: { thrust: 2, batteries: [{ weapon: 'beam-laser' }] } });
    const demand = byVigilant('demand', { target: 'C1', battery: 'beam-laser-1' });
    const { after } = play(state, { blue: [demand] });
    const { of } = playUntil(after, 'movement', () => ({}), { sweep: [3, 3], morale: [3, 3] });
    const [{ morale, dms }] = of('MoraleTested');
    expect(of('BrokeOff')).toMatchObject([{ unit: 'red/B' }]);
    return [`its morale of ${morale} counts as ${morale + sumOf(dms)}`];
  },

  'Heaving to'() {
    const state = change(pair('movement', 10), 'B', (magpie) => void (magpie.plotted = 6));
    const hoveTo = play(state, { red: [byMagpie('heaveTo', { on: true })] }).after;
    const underWay = play(playUntil(hoveTo, 'movement').after, {
      red: [byMagpie('heaveTo', { on: false }), byMagpie('burn', { burn: [4, 0] })],
    });
    const refusals = (when) => play(when, { red: [magpieFires()] }, { '': [1, 1] }).refusals;
    expect(refusals(underWay.after)).toEqual([expect.stringContaining('still stood down')]);
    expect(refusals(playUntil(underWay.after, 'fire').after)).toEqual([]);
    return [
      `drops to ${unit(hoveTo, 'B').plotted} turns`,
      `burns ${unit(underWay.after, 'B').burn[0]}G`,
    ];
  },

  Surrendering() {
    const { after } = play(pair('movement', 10), { red: [byMagpie('strike')] });
    expect(play(after, { red: [magpieFires()] }).refusals).toHaveLength(1);
    const { winner } = playUntil(after, 'movement').after.outcome;
    return [`${winner === 'blue' ? 'Vigilant' : 'Magpie'}'s side wins`];
  },

  Docking() {
    const moving = pair('movement', 1, { a: { vector: [3, 0] }, b: { vector: [2, 0] } });
    const state = change(moving, 'B', (magpie) => void (magpie.status = 'struck'));
    const dock = byVigilant('dock', { target: 'C1' });
    const { after } = play(state, { blue: [dock, byVigilant('burn', { burn: [-1, 0] })] });
    expect(play(state, { blue: [dock] }).of('DockingFailed')).toHaveLength(1);
    return [
      `end the move in hex ${hex(unit(after, 'B').at)}`,
      `changes its vector to ${hex(unit(after, 'A').vector)}`,
      `Magpie is ${unit(after, 'B').status}`,
    ];
  },

  Morale() {
    const state = pair('sensors', 10);
    const [half, more] = [1800, 1801].map((damage) =>
      play(damaged(state, 'hull', damage), {}, { sweep: [3, 3], morale: [4, 4] }),
    );
    expect([half.of('MoraleTested'), unit(more.after, 'B').brokenOff]).toEqual([[], true]);
    return [
      `takes ${grouped(magpies(state, 'hull').points[0])} points`,
      `its morale of ${more.of('MoraleTested')[0].morale}`,
    ];
  },

  'Breaking off and escaping'() {
    const [equal, faster] = [4, 5].map((thrust) => {
      const state = pair('sensors', 170, { a: { thrust }, b: { vector: [4, 0] } });
      const fleeing = change(state, 'B', (magpie) => void (magpie.brokenOff = true));
      return unit(play(fleeing, {}, { sweep: [6, 6] }).after, 'B').status;
    });
    expect(faster).toBe('fighting');
    return [`Magpie has ${equal}`];
  },

  'Escaping by jump'() {
    const state = change(pair('movement', 10), 'B', (magpie) => void (magpie.plotted = 9));
    const jump = { red: [byMagpie('jump')] };
    expect(play(state, jump).refusals).toEqual(['the jump is not yet plotted']);
    const plotted = play(state, { red: [byMagpie('plotJump')] }).after;
    const { after } = play(playUntil(plotted, 'movement').after, jump);
    return [`has ${unit(after, 'B').status} before`];
  },

  'Winning and drawing'() {
    const state = change(pair('sensors', 10), 'B', (magpie) => void (magpie.status = 'destroyed'));
    const [capturing, plain] = [{ capture: 'red/B' }, {}].map(
      (objective) => play(withSide(state, 0, { objective }), {}, { sweep: [3, 3] }).after.outcome,
    );
    expect([capturing.winner, plain.winner]).toEqual([null, 'blue']);
    return [`a draw with the reason \`${capturing.reason}\``];
  },
});
