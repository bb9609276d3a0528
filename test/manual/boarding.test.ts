// Plays out each worked example in docs/rules/boarding.md. Ship A boards ship B throughout.
import { produce } from 'immer';
import { terrainAt } from '../../engine/rules/model/map.ts';
import { complementOf } from '../../engine/rules/space/complement.ts';
import { stationsOfPeople } from '../../engine/rules/space/people-stations.ts';
import { knockOut, pair, play, playUntil, unit } from '../support/situation.ts';
import {
  armed,
  attack,
  cti,
  figure,
  MISSES,
  named,
  order,
  round,
  upTo,
} from '../support/skirmish.ts';
import { testWorkedExamples } from '../support/worked-examples.ts';

const DECK = `
  ############
  #A.+.L.BB.EE
  #.#########E
  #..H#.....EE
  ############`;

const hand = (name, post, more) => ({ name, post, morale: 12, ...armed('snub-pistol'), ...more });
const ADA = hand('Ada', 'troops', { charges: 1 });
const BO = hand('Bo', 'troops', { skills: { handgun: 1, 'zero-g': 0 } });
const LARK = { deck: DECK, people: [hand('Pilot', 'bridge'), hand('Engineer', 'engineering')] };

/** The two ships in one hex, with B's drive and any other systems in `out` out of action. */
const alongside = (a, ...out) =>
  knockOut(pair('movement', 0, { a, b: LARK }), 'B', 'manoeuvre', ...out);

const atB = (type, more) => ({ type, unit: 'blue/A', target: 'C1', ...more });
const board = (state, more) => play(state, { blue: [atB('dock'), atB('board', more)] });
const partyIn = ({ after }) => after.figures.filter(({ side }) => side === 'blue');

/** The first round is due, with people moved to these places. The pilot starts at (7, 1), and the engineer at (10, 1). */
function aboard(people, places = {}, ...out) {
  return produce(upTo('move', board(alongside({ people }, ...out)).after), (draft) => {
    for (const [name, at] of Object.entries(places)) figure(draft, name).at = at;
  });
}

const work = (job, at) => [order('Ada', 'work', { job, at })];
const groundAt = ({ maps: [deck] }, at) => terrainAt(deck, at).name;
const capital = (word) => word[0].toUpperCase() + word.slice(1);

testWorkedExamples('docs/rules/boarding.md', {
  'Starting a boarding'() {
    let state = aboard([ADA]);
    while (state.phase === 'move') state = round(state, [], []).after;
    return [`fight for ${state.round} rounds`, `turn ${state.turn} begins in space`];
  },

  'Who fights'() {
    const state = alongside({ tons: 400, gunners: 4 });
    const counted = (people, look) => people.filter(({ design }) => design.name === look).length;
    const all = complementOf(unit(state, 'A'), state.rules);
    const party = partyIn(board(state));
    return [
      `${counted(all, 'Spacer')} spacers and ${counted(all, 'Marine')} marines`,
      `the party is the ${party.length} marines`,
      `the party is the ${counted(party, 'Marine')} marines`,
    ];
  },

  'Choosing the party'() {
    const state = alongside({ people: [hand('Ada', 'bridge'), hand('Bo', 'engineering')] });
    const party = partyIn(board(state, { who: ['Ada'] })).map(({ name }) => name);
    const [refusal] = board(state, { who: ['Ada', 'Bo'] }).refusals;
    return [`the party is ${party.join()} alone`, `"${refusal}"`];
  },

  'Who plays whom'() {
    const people = [
      { name: 'Captain Anya' },
      { name: 'Bo', skills: { engineering: 1 } },
      { name: 'Cy', post: 'bridge' },
      { name: 'Di' },
    ];
    const stations = stationsOfPeople(unit(alongside({ people }), 'A'));
    const of = Object.fromEntries([...stations].map(([{ name }, station]) => [name, station]));
    return [
      `Captain Anya belongs to the ${of['Captain Anya']}`,
      `skill, so he belongs to the ${of.Bo}`,
      `taken, so he belongs to the ${of.Cy}`,
      `quarters, and belongs to the ${of.Di}`,
    ];
  },

  'Moving on a deck'() {
    const { of, after } = round(
      aboard([ADA], { Ada: [6, 1] }),
      [order('Ada', 'move', { to: [9, 1] })],
      [attack('Ada', 'snub-pistol', 'Pilot')],
      MISSES,
    );
    return [
      `after ${figure(after, 'Ada').at[0] - 6} hex`,
      `at ${capital(of('Attacked')[0].band)} range`,
    ];
  },

  'Working on hatches and bulkheads'() {
    const hatch = [5, 1];
    const start = aboard([ADA], { Ada: [4, 1] });
    const forced = round(start, [], work('force', hatch), cti('hatch', 1, 2, 5));
    const [{ force }] = forced.of('Worked');
    let rounds = 0;
    for (let state = start; groundAt(state, hatch) !== 'breach' && rounds < 12; rounds++)
      state = round(state, [], work('cut', hatch)).after;
    const blown = round(forced.after, [], work('breach', hatch)).after;
    return [
      `total of ${force.total} is short of the ${force.target}`,
      `take her ${rounds} rounds`,
      `the hatch is a ${groundAt(blown, hatch)} after`,
    ];
  },

  'Damaging the ship from inside'() {
    const start = aboard([ADA], { Ada: [10, 3], Engineer: [1, 3] });
    const [shut, open] = [start, round(start, [], work('uncover', [10, 3])).after].map((state) => {
      const shot = [attack('Ada', 'snub-pistol', 'component')];
      return round(state, [], shot, { 'to hit': [3, 4] }).of('HitResolved')[0];
    });
    return [
      `margin of ${shut.hit.margin}`,
      `penetration of ${shut.hit.penetration} is no match for armour ${shut.armour}`,
      `only ${shut.points} points`,
      `would have been ${open.armour}, and the same hit would have done ${open.points} points`,
    ];
  },

  'Fighting without gravity'() {
    const state = aboard([ADA, BO], { Ada: [6, 1], Bo: [6, 1] }, 'power');
    const shots = ['Ada', 'Bo'].map((name) => attack(name, 'snub-pistol', 'Pilot'));
    const [hers, his] = round(state, [], shots, MISSES)
      .of('Attacked')
      .map((event) => named(event.throw.dms)['no gravity']);
    return [`a DM of −${-hers}`, `his shot takes ${his ?? 'no'} penalty`];
  },

  'The end'() {
    const first = round(aboard([ADA, BO], { Ada: [7, 1], Bo: [10, 3], Pilot: [1, 3] }), [], []);
    const { after } = round(first.after, [order('Engineer', 'move', { to: [9, 1] })], []);
    return [
      `the boarding ${first.of('BoardingEnded').length === 0 ? 'goes on' : 'ends'}`,
      `Lark is ${unit(after, 'B').status}`,
      `the engineer has ${figure(after, 'Engineer').condition}`,
    ];
  },

  'In peace'() {
    const neutrals = produce(pair('movement', 0, { a: { people: [ADA] }, b: LARK }), (draft) => {
      draft.sides[0].stances.red = 'neutral';
      draft.sides[1].stances.blue = 'neutral';
    });
    const { after: sent } = play(neutrals, {
      blue: [atB('dock'), atB('inspect')],
      red: [{ type: 'heaveTo', unit: 'red/B', on: true }],
    });
    const second = upTo('movement', sent);
    const { outcome, turn } = playUntil(second, 'movement').after;
    const turned = play(second, { red: [{ type: 'turnHostile', unit: 'red/B' }] });
    const fight = upTo('move', turned.after);
    return [
      `ends in ${outcome.reason} in turn ${turn}`,
      `hostile in turn ${fight.turn}`,
      `Ada in Lark's ${groundAt(fight, figure(fight, 'Ada').at)}`,
    ];
  },
});
