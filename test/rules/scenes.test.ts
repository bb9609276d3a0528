// Roles, busy ships, inspections, and choosing a boarding party.

import { describe, expect, test } from 'vitest';
import { distance } from '../../engine/base/index.ts';
import { Game, loadScenario, stockScenario } from '../../engine/index.ts';

const sceneOf = (file) =>
  loadScenario({
    file: 'scene.json',
    content: JSON.stringify({ houseRules: 'action-stations', ...file }),
  });
const shipIn = ({ state }, name) => state.units.find((each) => each.name === name);
const refusalsIn = ({ lastFrame }) => lastFrame.events.map(({ reason }) => reason).join();
const stanceIn = ({ state }) => (state.outcome?.reason === 'peace' ? 'peace' : 'no peace');

/** Plays until something is so, with a person's orders for each movement phase. */
function playUntil(game, isSo, ordersOf = () => ({})) {
  for (let steps = 0; steps < 120 && !isSo() && !game.state.outcome; steps++)
    game.play(game.state.phase === 'movement' ? ordersOf() : {});
  return isSo();
}

describe('the customs stop', () => {
  const KESTREL = 'crew/Kestrel';
  const asCrew = () => Game.start(stockScenario('customs-stop'), '1', { crew: 'person' });
  const heavingTo = (game) => () => ({
    crew: shipIn(game, 'Kestrel').hoveTo ? [] : [{ type: 'heaveTo', unit: KESTREL, on: true }],
  });

  test('ends in peace for a crew that heaves to, with nobody flying the cutter but its bot', () => {
    const game = asCrew();
    playUntil(game, () => false, heavingTo(game));
    expect(stanceIn(game)).toBe('peace');
    expect(
      game.state.units.flatMap(({ systems }) => systems).filter(({ damage }) => damage > 0),
    ).toEqual([]);
  });

  test('ends in peace between bots, whatever the dice', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const game = Game.start(stockScenario('customs-stop'), String(seed));
      playUntil(game, () => false);
      expect(stanceIn(game)).toBe('peace');
    }
  });

  test('becomes a fight on the deck if the crew turn on the inspectors', () => {
    const game = asCrew();
    expect(
      playUntil(game, () => shipIn(game, 'Kestrel').inspection?.isAboard === true, heavingTo(game)),
    ).toBe(true);
    const turning = () => ({ crew: [{ type: 'turnHostile', unit: KESTREL }] });
    expect(playUntil(game, () => game.state.maps.length > 0, turning)).toBe(true);
    expect(game.state.maps[0]).toMatchObject({ kind: 'deck', ship: KESTREL });
  });

  test('becomes a fight in space if the crew will not heave to', () => {
    const game = asCrew();
    playUntil(
      game,
      () => false,
      () => ({ crew: [] }),
    );
    expect(stanceIn(game)).toBe('no peace');
    expect(shipIn(game, 'Kestrel').systems.some(({ damage }) => damage > 0)).toBe(true);
  });
});

test('a busy ship cannot burn until its work is done', () => {
  const game = Game.start(stockScenario('skimming'), '1', { crew: 'person', raiders: 'drift' });
  const burn = () => game.play({ crew: [{ type: 'burn', unit: 'crew/Kestrel', burn: [1, 0] }] });
  playUntil(game, () => game.state.turn === 3);
  burn();
  expect(refusalsIn(game)).toContain('skimming fuel');
  expect(shipIn(game, 'Kestrel').vector).toEqual([1, 0]);
  playUntil(game, () => game.state.turn === 4);
  burn();
  expect(shipIn(game, 'Kestrel').vector).toEqual([2, 0]);
});

describe('a bot’s ship whose role is to', () => {
  const FAR = {
    id: 'red',
    bot: 'drift',
    units: [{ name: 'Far', design: 'free-trader', at: [4000, 0], dark: true }],
  };
  const PASSER_BY = { ...FAR, neutral: ['blue'] };
  const start = (units, other = PASSER_BY) =>
    Game.start(sceneOf({ turnLimit: 28, sides: [{ id: 'blue', units }, other] }), '1');
  const CRUISER = { name: 'Heron', design: 'patrol-cruiser', at: [0, 0] };

  test('patrol visits each hex of its route', () => {
    const route = [
      [10, 0],
      [0, 10],
    ];
    const game = start([{ ...CRUISER, role: { kind: 'patrol', route } }]);
    for (const hex of route)
      expect(playUntil(game, () => distance(shipIn(game, 'Heron').at, hex) <= 1)).toBe(true);
  });

  test('escort joins its charge', () => {
    const charge = {
      name: 'Mule',
      design: 'free-trader',
      at: [30, 0],
      vector: [0, 2],
      role: 'patrol',
    };
    const game = start([{ ...CRUISER, role: { kind: 'escort', ship: 'Mule' } }, charge]);
    playUntil(game, () => game.state.turn === 14);
    expect(distance(shipIn(game, 'Heron').at, shipIn(game, 'Mule').at)).toBeLessThanOrEqual(
      game.state.rules.bands.short + 1,
    );
  });

  test('lie in wait goes dark, and stays where it is', () => {
    const game = start([{ ...CRUISER, role: 'wait' }], FAR);
    playUntil(game, () => game.state.turn === 5);
    expect(shipIn(game, 'Heron')).toMatchObject({ dark: true, at: [0, 0] });
  });

  test('run for jump escapes from an enemy that it could beat', () => {
    // The ship still shoots while it plots, so the enemy must be one that lasts and does not give up.
    const barge = { name: 'Barge', tl: 12, tons: 5000, thrust: 1 };
    const units = [{ design: barge, at: [60, 0], crew: { morale: 18 } }];
    const escapes = (role) => {
      const game = start([{ ...CRUISER, role }], { ...FAR, units });
      return playUntil(game, () => shipIn(game, 'Heron').status === 'escaped');
    };
    expect(['run', undefined].map(escapes)).toEqual([true, false]);
  });
});

test('a captain’s chosen party is the one that boards', () => {
  const crew = ['Ada', 'Bo', 'Cy'].map((name, place) => ({
    name,
    design: 'spacer',
    station: ['pilot', 'gunner', 'engineer'][place],
  }));
  const sides = [
    {
      id: 'blue',
      contacts: [{ unit: 'Mule', level: 'identified' }],
      units: [{ name: 'Kite', design: 'scout', at: [0, 0], dockedWith: 'Mule', crew }],
    },
    { id: 'red', bot: 'drift', units: [{ name: 'Mule', design: 'free-trader', at: [0, 0] }] },
  ];
  const game = Game.start(sceneOf({ sides }), '1', { blue: 'person' });
  playUntil(game, () => game.state.turn === 1);
  const board = (who) =>
    game.play({ blue: [{ type: 'board', unit: 'blue/Kite', target: 'C1', who }] });
  board(['Ada', 'Bo', 'Cy']);
  expect(refusalsIn(game)).toContain('somebody must stay');
  game.undo('step');
  board(['Ada']);
  playUntil(game, () => game.state.figures.length > 0);
  expect(game.state.figures.filter(({ side }) => side === 'blue').map(({ name }) => name)).toEqual([
    'Ada',
  ]);
});
