// Plays out each worked example in the rules for psionics, with the dice that the page shows.
import { convalesce } from '../../engine/campaign/storyteller/convalescence.ts';
import { pools, RULES, STORYTELLER, successes } from '../support/pools.ts';
import { field, figure, order, person, round } from '../support/skirmish.ts';
import { edited } from '../support/telling.ts';
import { testWorkedExamples } from '../support/worked-examples.ts';

const some = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
const told = ({ count, target, rolls, total }) =>
  `${count} dice against target ${target} and gets ${rolls[0].join(', ')}, for ${some(total, 'success', 'successes')}`;

const ILSE = {
  storyteller: {
    attributes: { intelligence: 3 },
    willpower: 6,
    psr: 4,
    talents: { telepathy: 4, awareness: 2, postcognition: 2 },
    tricks: ['stun', 'assault', 'regenerate', 'place-read'],
  },
};

/** Ilse faces a foe, who is by default an ordinary sentry, across some hexes of 25 metres. */
const facing = ({ ilse, foe, hexes = 2 } = {}) =>
  field({
    rules: STORYTELLER,
    blue: [person('Ilse', 0, { ...ILSE, ...ilse })],
    red: [person('Foe', hexes, { morale: 7, ...foe })],
  });
const seenBy = (state, viewer) =>
  state.sightings.filter(({ side }) => side === viewer).map(({ sighting }) => sighting.id);
const use = (state, trick, faces, more = {}) =>
  round(state, [], [order('Ilse', 'trick', { trick, targets: seenBy(state, 'blue'), ...more })], {
    ...pools({ coolness: 1, soak: 0 }),
    ...faces,
  });

testWorkedExamples('docs/rules/psionics.md', {
  'Trying a trick'() {
    const [tried] = use(facing(), 'stun', { trick: [9, 9, 7, 5, 4, 3, 2] }).of('TrickTried');
    return [told(tried.throw), `The Stun ${tried.throw.success ? 'works' : 'fails'}`];
  },

  Willpower() {
    const faces = { focus: [8, 7, 6, 2], trick: [5, 5, 4, 4, 3, 2, 2] };
    const { of, after } = use(facing(), 'stun', faces, { willpower: true });
    return [
      ...of('MindFocused', 'TrickTried').map((event) => told(event.throw)),
      `has ${figure(after, 'Ilse').will.left} points left`,
    ];
  },

  'Stun and Assault'() {
    const faces = { trick: successes(3), soak: [8, 5, 2] };
    const { of, after } = use(facing({ hexes: 0 }), 'assault', faces);
    return [
      `has ${of('TrickTried')[0].throw.total} successes`,
      told(of('TrickFelt')[0].soak),
      `takes ${figure(after, 'Foe').wounds.aggravated} aggravated wounds`,
    ];
  },

  Shields() {
    const storyteller = {
      attributes: { intelligence: 4 },
      psr: 3,
      talents: { telepathy: 2 },
      tricks: ['shield'],
    };
    const faces = { trick: successes(5), dodge: [9, 6, 5, 4, 3, 2], soak: [8, 7, 5, 3, 2] };
    const { of, after } = use(facing({ foe: { storyteller }, hexes: 0 }), 'assault', faces);
    const [{ dodge, soak }] = of('TrickFelt');
    return [told(dodge.throw), told(soak), `takes ${figure(after, 'Foe').wounds.marked} wounds`];
  },

  Invisibility() {
    const esk = { race: 'Droyne', psr: 2, talents: { telepathy: 2 }, tricks: ['invisibility'] };
    const sees = (hexes, shielded = false) => {
      const state = field({
        rules: STORYTELLER,
        blue: [person('Esk', 0, { storyteller: esk })],
        red: [person('Sentry', hexes, { storyteller: { shielded } })],
      });
      return seenBy(state, 'red').length > 0 ? 'can see him' : 'cannot see him';
    };
    return [
      `50 m (Medium) ${sees(2)}`,
      `75 m (Long) ${sees(3)}`,
      `artificial shield ${sees(2, true)}`,
    ];
  },

  Regeneration() {
    const state = facing({ ilse: { wounds: { marked: 3, aggravated: 3 } } });
    const first = use(state, 'regenerate', { trick: successes(2) }, { targets: [] });
    const second = use(first.after, 'stun', {});
    const woundsAfter = ({ after }) => some(figure(after, 'Ilse').wounds.marked, 'wound');
    return [
      `end of that round she has ${woundsAfter(first)}`,
      second.refusals.join().includes('regenerating') ? 'she can only move' : 'she can act',
      `end of it she has ${woundsAfter(second)}`,
    ];
  },

  'Faster healing after a battle'() {
    const roll = (_, count) => successes(1)(count);
    const [usual, faster] = [0, 2].map((gained) => convalesce(4, 3, 30, RULES, roll, gained)[0]);
    return [
      `wait ${usual.day} days and then throw ${usual.throw.count} dice`,
      `waits ${faster.day} days and then throws ${faster.throw.count} dice`,
    ];
  },

  'Other tricks'() {
    const dm = { type: 'giveDm', unit: 'blue/Ilse', value: -2, on: 'attack', reason: 'a year ago' };
    const throwIn = (state, trick) =>
      use(state, 'place-read', { trick }, { targets: [] }).of('TrickTried')[0].throw;
    const thrown = throwIn(edited(facing(), dm), [8, 6, 3]);
    return [
      told(thrown),
      `${thrown.count} dice instead of ${throwIn(facing(), successes(1)).count}`,
    ];
  },
});
