import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { describeGunners, describeMember } from '../../engine/narration/members.ts';
import { fire, pair, play, unit } from '../support/situation.ts';
import { edited, logOf, toldEdit } from '../support/telling.ts';

const crewed = (phase, members, design = {}) =>
  pair(phase, 10, { a: { crew: { members }, ...design } });
const PIA = { name: 'Pia', station: 'pilot', skills: { pilot: 2 } };
const tend = (more) => ({ type: 'tend', unit: 'blue/A', member: 'Pia', ...more });

describe('a member of the crew', () => {
  test.each([
    ['Pia, pilot: Pilot-2.', {}],
    ['Pia, captain: no leader, morale 10.', { station: 'captain', morale: 10 }],
    ['Pia, medic: no first aid.', { station: 'medic' }],
    // A quarter of 21 points is more than 5.
    ['Pia, pilot: Pilot-2; 277 of 777.', { scores: '277' }],
    ['Pia, pilot: Pilot-2; 177 of 777, wounds -1.', { scores: '177' }],
    ['Pia, pilot: Pilot-2; unconscious, 077 of 777.', { scores: '077' }],
    ['Pia, pilot: Pilot-2; injured, wounds -2.', { wounds: { marked: 3 } }],
    // With END 7, the penalty starts at 16 + 7 hours, and sleep at 16 + 35.
    ['Pia, pilot: Pilot-2; sleepy -1.', { awake: 23 }],
    ['Pia, pilot: Pilot-2; asleep.', { awake: 51 }],
  ])('reads: %s', (words, traits) => {
    const state = crewed('fire', [{ ...PIA, ...traits }]);
    expect(describeMember(unit(state, 'A').members[0], state.rules)).toBe(words);
  });

  test('is told of as the referee tends it', () => {
    const tired = crewed('fire', [{ ...PIA, awake: 30, scores: '277' }]);
    expect(toldEdit(tired, tend({ heal: true }))).toEqual(['Pia, of A, is sleepy -4.']);
    expect(toldEdit(tired, tend({ heal: true, awake: 0 }))).toEqual([
      'Pia, of A, is whole and rested.',
    ]);
  });
});

test('the gunners with no names are counted apart', () => {
  const gunners = (members, design) => describeGunners(unit(crewed('fire', members, design), 'A'));
  const gil = { name: 'Gil', station: 'gunner', skills: { gunnery: 3 } };
  expect(describeGunners(unit(pair('fire', 10), 'A'))).toEqual(['4 gunners at Gunnery-2']);
  expect(gunners([gil], { gunners: 2 })).toEqual(['1 other gunner at Gunnery-2']);
  expect(gunners([gil], { gunners: 1 })).toEqual([]);
});

describe('a hit on the crew', () => {
  const before = crewed('fire', [PIA], { gunners: 1 });
  const hit = (faces) =>
    logOf(
      before,
      play(
        before,
        { red: [{ ...fire(), unit: 'red/B' }] },
        { 'to hit': [3, 4], location: [6, 6], ...faces },
      ),
    );

  test('is told with whom it falls on, and what it does', () => {
    expect(hit({ which: [1], who: [1], wound: [1, 2, 2, 2] }).slice(1, 3)).toMatchObject([
      {
        text: "The hit on A's crew falls on Pia, for 7 points. [1+2+2+2]",
        details: [
          '1 on a die of 2, among those aboard.',
          'The first die says which score they fall on first.',
        ],
        routine: false,
      },
      { text: 'Pia, of A, is unconscious, 077 of 777.' },
    ]);
  });

  test('is routine if it falls on a gunner with no name', () => {
    expect(hit({ which: [2], who: [2] })[1]).toMatchObject({
      text: "The hit on A's crew falls on a gunner.",
      routine: true,
    });
  });
});

describe('first aid', () => {
  const ward = crewed('sensors', [
    PIA,
    { name: 'Doc', station: 'medic', skills: { 'first-aid': 1 } },
  ]);
  const wounded = (wounds) =>
    produce(
      edited(ward, tend({ wounds })),
      (draft) => void (unit(draft, 'A').members[0].bleeding = 3),
    );
  const treat = (state, aid) => play(state, {}, { sweep: [6, 6], aid });
  const news = (state, aid) =>
    logOf(state, treat(state, aid))
      .map(({ text }) => text)
      .filter((text) => text.includes('Pia'));

  test('stops the bleeding', () => {
    expect(news(wounded(14), [3, 3])).toEqual([
      'Aboard A, Doc gives Pia first aid. [3+3, DM +1 = 7 against Average 7]',
      'Pia, of A, is seriously wounded, 007 of 777, and stable.',
    ]);
  });

  test('that fails three times leaves the patient dead', () => {
    const untended = (state) => ({ ...treat(state, [2, 3]).after, phase: 'sensors' });
    const failure = 'Aboard A, Doc fails to give Pia first aid. [2+3, DM +1 = 6 against Average 7]';
    expect(news(wounded(14), [2, 3])).toEqual([
      failure,
      'Pia, of A, is seriously wounded, bleeding, with 2 turns left, 007 of 777.',
    ]);
    expect(news(untended(untended(wounded(14))), [2, 3])).toEqual([
      failure,
      'Pia, of A, is dead, for want of first aid.',
    ]);
  });
});
