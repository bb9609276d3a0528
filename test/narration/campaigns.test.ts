import { describe, expect, test } from 'vitest';
import { asBuilt } from '../../engine/campaign/index.ts';
import { Campaign, loadRules } from '../../engine/index.ts';
import {
  describeCampaign,
  describeFact,
  describeHome,
  describeLedger,
  describeLosses,
  describeMake,
  describeSheet,
  describeShortfall,
  describeStory,
  describeWear,
  describeWounds,
} from '../../engine/narration/campaigns.ts';

const PARTY = `
name: Outward
sides:
  - id: crew
    name: Travellers
    units:
      - name: Lark
        design: patrol-cruiser
        at: [0, 0]
        wear: { damage: { hull: 900, beam-laser-1: 1 }, ammunition: { missile-1: 2 } }
        crew:
          - { name: Marr, station: pilot, upp: 7A8B97, skills: { pilot: 3 }, weapons: [rifle], armour: cloth }
          - { name: Teague, station: gunner, upp: '999777', scores: '599', skills: { gunnery: 2 } }
  - id: navy
    name: Navy
    units: [{ name: Heron, design: scout, at: [9, 0] }]`;

const RULES = loadRules('as-written');
const started = (credits = 1000) =>
  Campaign.start({ file: 'party.yaml', content: PARTY }, { credits, seed: '1', name: 'Outward' });
const named = ({ roster }, wanted) => roster.find(({ name }) => name === wanted);

describe('a ship', () => {
  const { state } = started();
  const lark = named(state, 'Lark');
  const worn = (wear) =>
    describeWear({ ...lark, wear: { damage: {}, ammunition: {}, gunnersLost: 0, ...wear } }, RULES);

  test('has its hull, its hurt systems and its magazines told', () => {
    const [toDisable, toDestroy] = asBuilt(lark, RULES).systems.find(
      ({ id }) => id === 'beam-laser-1',
    ).points;
    // 900 of the 3,600 points that would disable it are gone.
    expect(describeWear(lark, RULES)).toEqual([
      'hull 75.0%',
      'beam laser 1 damaged',
      'missile 1 has 2 of 12',
    ]);
    expect(worn({ damage: { 'beam-laser-1': toDisable + toDestroy }, gunnersLost: 2 })).toEqual([
      'beam laser 1 destroyed',
      '2 gunners short',
    ]);
    expect(worn({})).toEqual([]);
  });

  test('is said to be a prize, or to be carried', () => {
    const heron = { ...named(state, 'Heron'), design: { name: 'Scout' } };
    const prize = { ...heron, takenFrom: [{ side: 'navy', name: 'Heron' }] };
    expect(describeMake(state, prize)).toBe('Scout, a prize');
    expect(describeMake(state, { ...heron, carrier: lark.id })).toBe('Scout, aboard Lark');
    const losses = [{ side: 'navy', name: 'Kaye', fate: 'dead' }];
    expect(describeLosses({ roster: [prize], losses }, 'navy')).toEqual([
      'Kaye (dead)',
      'Heron (captured)',
    ]);
    expect(describeLosses({ roster: [prize], losses }, 'crew')).toEqual([]);
  });
});

describe('a character', () => {
  const { state } = started();
  const marr = named(state, 'Marr');

  test('has a sheet, which leaves out what is empty', () => {
    expect(describeSheet(marr, RULES)).toEqual([
      ['Profile', '7A8B97'],
      ['Health', 'Fit'],
      ['Skills', 'Pilot-3'],
      ['Kit', 'Rifle and cloth'],
    ]);
    expect(describeSheet(named(state, 'Teague'), RULES).map(([label]) => label)).not.toContain(
      'Kit',
    );
  });

  test('is said to be wounded, and not only given scores', () => {
    expect(describeWounds(named(state, 'Teague'), RULES)).toBe('wounded, 599 of 999');
  });

  test('has a home aboard or ashore, with a station or without', () => {
    const homes = [marr.home.ship, null].flatMap((ship) =>
      ['pilot', null].map((station) => describeHome(state, { ...marr, home: { ship, station } })),
    );
    expect(homes).toEqual(['pilot of Lark', 'aboard Lark', 'pilot, ashore', 'ashore']);
  });
});

describe('a campaign', () => {
  test('lists the party, and the other sides only when asked', () => {
    const { state } = started();
    const lines = describeCampaign(state);
    expect(lines[0]).toBe('Outward. Day 0, with Cr1,000 in the purse, after 0 battles.');
    expect(lines).toContainEqual(
      expect.stringMatching(/^ {2}Marr \(person-\d\): pilot of Lark; Pilot-3\.$/),
    );
    expect(lines.join()).not.toContain('Heron');
    expect(describeCampaign(state, { withOthers: true }).join()).toMatch(/Navy \(navy\), {2}Heron/);
  });

  test('tells a fact with the party’s news, and no other side’s', () => {
    const news = [
      { side: 'crew', text: 'Teague heals.' },
      { side: 'navy', text: 'Kaye heals.' },
    ];
    expect(describeFact({ text: 'A week passes.', news }, started().state)).toEqual([
      'A week passes.',
      '  Teague heals.',
      'Day 0, with Cr1,000 in the purse.',
    ]);
  });

  test('has a ledger with signs and a running purse', () => {
    const campaign = started();
    campaign.act({ type: 'earn', credits: 500, reason: 'Mail' });
    campaign.act({ type: 'pay', credits: 1200, reason: 'Berth' });
    expect(describeLedger(campaign.state.ledger).slice(-2)).toEqual([
      ['0', 'Mail', '+Cr500', 'Cr1,500'],
      ['0', 'Berth', '−Cr1,200', 'Cr300'],
    ]);
  });

  test('has a story that says where each battle is recorded', () => {
    const story = [
      { entry: 1, day: 0, text: 'It begins.', news: [] },
      { entry: 2, day: 3, text: 'A duel is won.', news: [{ text: 'Marr is hurt.' }], battle: 'ab' },
    ];
    expect(describeStory(story, (hash) => `${hash}.jsonl`)).toEqual([
      '1. Day 0: It begins.',
      '2. Day 3: A duel is won.',
      '     Marr is hurt.',
      '     Recorded in ab.jsonl',
    ]);
  });

  test('says what a short purse can pay for', () => {
    const told = (credits) => describeShortfall(started(credits).estimate({ port: 'A' }), credits);
    expect(told(1e9)).toEqual([]);
    expect(told(0)).toEqual([
      expect.stringMatching(/^The purse has Cr0, .* short\. It cannot pay for any of this\.$/),
    ]);
    expect(told(20_000)[0]).toMatch(/short\. For Cr[\d,]+ it can have:$/);
  });
});
