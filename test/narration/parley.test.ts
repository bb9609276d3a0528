import { describe, expect, test } from 'vitest';
import { knockOut, pair, play } from '../support/situation.ts';
import { told } from '../support/telling.ts';

const byA = (type, more = {}) => ({ blue: [{ type, unit: 'blue/A', ...more }] });
const at = { target: 'C1' };

/** What a movement phase tells besides the moves, each of which names a hex. */
const news = (before, orders, side = undefined) =>
  told(before, play(before, orders), side).filter((words) => !/\(-?\d+, -?\d+\)/.test(words));

test('a hail names each ship as its hearer knows it', () => {
  const hail = byA('hail', { ...at, text: 'Who goes there?' });
  expect(news(pair('movement', 10), hail)).toEqual(['A hails B: "Who goes there?"']);
  expect(news(pair('movement', 10), hail, 'red')).toEqual([
    'Contact C1 hails B: "Who goes there?"',
  ]);
  expect(
    news(pair('movement', 10, { sees: { blue: 'locked', red: 'none' } }), hail, 'red'),
  ).toEqual(['An unknown ship hails B: "Who goes there?"']);
});

describe('a demand', () => {
  const weak = pair('movement', 10, { b: { thrust: 1, batteries: [] } });
  const warning = byA('demand', { ...at, battery: 'beam-laser-1' });

  test('is told to the referee once, with whether the other is overmatched', () => {
    expect(news(weak, warning)).toEqual([
      'A demands that B surrender, with a warning shot from beam laser 1.',
      'B can neither outrun nor outgun A.',
    ]);
    expect(news(pair('movement', 10), byA('demand', at))).toEqual([
      'A demands that B surrender.',
      'B is not overmatched by A.',
    ]);
  });

  test('is told to its target from that end', () => {
    expect(news(weak, byA('demand', at), 'red')).toEqual([
      'B is told to surrender to Blue, and can neither outrun nor outgun Contact C1.',
    ]);
    expect(news(weak, warning, 'red')).toEqual([
      'B is given a warning shot and told to surrender to Blue, and can neither outrun nor outgun Contact C1.',
    ]);
  });
});

test('a ship heaves to, and gets under way', () => {
  const start = pair('movement', 10);
  const stopped = { ...play(start, byA('heaveTo', { on: true })).after, phase: 'movement' };
  expect(news(start, byA('heaveTo', { on: true }))).toEqual([
    'A heaves to.',
    'A has hove to before an enemy, so it can no longer win by reaching a place or lasting out.',
    'A is seen by Red to lie hove to.',
  ]);
  expect(news(stopped, byA('heaveTo', { on: false }))).toEqual([
    'A gets under way.',
    'A only feigned to give up, and Red will not believe it again.',
  ]);
});

describe('docking', () => {
  const adrift = knockOut(pair('movement', 0, { sees: 'identified' }), 'B', 'manoeuvre');

  test('and parting are each one line for the pair', () => {
    const docked = { ...play(adrift, byA('dock', at)).after, phase: 'movement' };
    expect(news(adrift, byA('dock', at))).toEqual(['A and B dock.']);
    expect(news(adrift, byA('dock', at), 'red')).toEqual(['B and Picket C1 dock.']);
    expect(news(docked, byA('undock'))).toEqual(['A and B part.']);
  });

  test('that fails is told with its reason', () => {
    expect(news(pair('movement', 0), byA('dock', at))).toEqual([
      'A cannot dock with B: it is under way, and not willing.',
    ]);
    expect(
      news(pair('movement', 0), {
        ...byA('dock', at),
        red: [{ type: 'burn', unit: 'red/B', burn: [1, 0] }],
      }),
    ).toContain('A cannot dock with B: their hexes and vectors do not match.');
  });

  test('with a ship that strikes takes it as a prize', () => {
    expect(news(adrift, { ...byA('dock', at), red: [{ type: 'strike', unit: 'red/B' }] })).toEqual([
      'B surrenders, and is out of the fight.',
      'A and B dock.',
      'A prize crew from Blue boards B.',
      'B is captured.',
    ]);
  });
});
