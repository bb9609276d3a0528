import { describe, expect, test } from 'vitest';
import { endOnOffer, readRecording, Room, verify, view } from '../../../engine/index.ts';
import { describeTargets } from '../../../engine/narration/index.ts';
import { outlookFor, withTargets } from '../../../engine/play/index.ts';
import { hasChoice } from '../../../engine/play/ordering/choices.ts';
import { paintingTargets } from '../../../engine/play/ordering/standing-fire.ts';
import { playersFor, roomOf, standing, withClients } from '../../support/room.ts';
import { fleets, ship, situation } from '../../support/situation.ts';

const houseRules = ['action-stations', { points: { perGun: 1000 } }];
const SYSTEMS = ['hull', 'power', 'manoeuvre', 'sensor', 'bridge', 'computer'];
/** It outlasts a test, and has two beams. */
const sturdy = {
  hits: Object.fromEntries(SYSTEMS.map((id) => [id, [500, 500]])),
  batteries: [{ weapon: 'beam-laser', guns: 3, count: 2 }],
  computer: 7,
  sensors: { activeEms: 'long', passiveEms: 'long' },
};
const scenario = fleets({
  houseRules,
  sees: 'identified',
  blue: [ship('A', [0, 0], sturdy)],
  red: [ship('B', [8, 0], sturdy), ship('B2', [0, 9], sturdy)],
});
const SOLO = { players: playersFor('blue'), bots: { red: 'drift' }, playersUndo: true };
const shot = (battery, target, more) => ({
  type: 'fire',
  unit: 'blue/A',
  battery,
  target,
  ...more,
});
const coast = (client) => client.send({ type: 'commit', orders: [] });
const lastFire = (room) =>
  room.frames.findLast(({ phase, edit }) => phase === 'fire' && !edit).orders.blue;

/** A lone player who has given these orders in the first fire phase. */
async function afterFiring(orders, seating = SOLO) {
  const table = roomOf(scenario, seating);
  await coast(table.blue);
  expect(await table.blue.send({ type: 'commit', orders })).toBeUndefined();
  return table;
}

const AT_B2 = [shot('beam-laser-1', 'C2'), shot('beam-laser-2', 'C2', { location: 'manoeuvre' })];

describe('a player who flies and fires', () => {
  test('commits once a turn, and their targets and called shots stand', async () => {
    const { room, blue } = await afterFiring(AT_B2);
    expect(blue.status.player.targets).toEqual(AT_B2);
    for (const turn of [2, 3, 4]) {
      expect(standing(blue)).toBe(`${turn} movement: orders`);
      await coast(blue);
      expect(lastFire(room)).toMatchObject(AT_B2);
    }
    expect(verify(readRecording(room.recording)).ok).toBe(true);
  });

  test('has the same targets when the room is opened again', async () => {
    const first = await afterFiring(AT_B2);
    const { room, blue } = withClients(new Room(first.room.recording));
    await coast(blue);
    expect([standing(blue), lastFire(room)]).toMatchObject(['3 movement: orders', AT_B2]);
  });

  test.each([
    ['strikes', { type: 'adjust', unit: 'red/B2', status: 'struck' }],
    ['is gone', { type: 'remove', unit: 'red/B2' }],
  ])('is asked again when the target %s', async (_, edit) => {
    const { room, blue } = await afterFiring(AT_B2);
    room.act({ type: 'edit', edit });
    await coast(blue);
    expect(standing(blue)).toBe('2 fire: orders');
  });

  test('is asked again after holding their fire', async () => {
    const { blue } = await afterFiring([]);
    await coast(blue);
    expect(standing(blue)).toBe('2 fire: orders');
  });

  test.each(['askAlways', 'playAsBot'])('is asked in every fire phase after %s', async (type) => {
    const { blue } = await afterFiring(AT_B2);
    await blue.send({ type, on: true });
    await coast(blue);
    expect(standing(blue)).toBe('2 fire: orders');
  });

  test('finds their own orders filled in when they are asked again', async () => {
    const { blue } = await afterFiring(AT_B2);
    await blue.send({ type: 'askAlways', on: true });
    await coast(blue);
    expect(blue.orders.sheet.draft).toMatchObject(AT_B2);
  });

  test('is shown forecasts, and offered a paint, at the ship that their guns stay on', async () => {
    const { blue } = await afterFiring(AT_B2);
    const { sheet } = blue.orders;
    const paint = { type: 'paint', unit: 'blue/A', target: 'C1' };
    expect(outlookFor(sheet.view, 'blue/A', withTargets(sheet)).target.contact.id).toBe('C2');
    expect(paintingTargets(sheet.view, [paint], sheet.targets)).toEqual([
      { ...paint, target: 'C2' },
    ]);
  });

  test('is told that the guns stay on their target only while one of them can fire', async () => {
    const { sheet } = (await afterFiring(AT_B2)).blue.orders;
    const units = sheet.view.units.map((unit) => ({ ...unit, batteries: [] }));
    expect(describeTargets(sheet, 'blue/A')).toMatch(/^The guns stay on/);
    expect(describeTargets({ ...sheet, view: { ...sheet.view, units } }, 'blue/A')).toBeUndefined();
  });

  test('undoes and redoes a whole turn at a time', async () => {
    const { blue } = await afterFiring(AT_B2);
    await coast(blue);
    await blue.send({ type: 'undo' });
    expect(standing(blue)).toBe('2 movement: orders');
    await blue.send({ type: 'redo' });
    expect(standing(blue)).toBe('3 movement: orders');
    await blue.send({ type: 'undo' });
    expect(standing(blue)).toBe('2 movement: orders');
  });
});

describe('a gunner with a seat of their own', () => {
  const players = ['pilot', 'gunner'].map((id) => ({ id, side: 'blue', stations: [id] }));

  test('is asked after the move, and the pilot before it', async () => {
    const { room, pilot, gunner } = roomOf(scenario, { ...SOLO, players });
    const asked = [];
    for (let commit = 0; commit < 4; commit++) {
      asked.push(`${room.state.turn} ${room.awaited.map(({ id }) => id)}`);
      await (room.state.phase === 'fire' ? gunner.commit() : coast(pilot));
    }
    expect(asked).toEqual(['1 pilot', '1 gunner', '2 pilot', '2 gunner']);
  });

  test('is not asked when every shot is sure to miss', async () => {
    const blue = [
      ship('A', [0, 0], { ...sturdy, computer: 0, batteries: [{ weapon: 'beam-laser', guns: 1 }] }),
    ];
    const farApart = fleets({ houseRules, sees: 'identified', blue, red: [ship('B', [200, 0])] });
    // The pilot holds the other stations too, so that no bot paints the target.
    const stations = ['pilot', 'sensors', 'engineer', 'captain'];
    const seats = players.with(0, { ...players[0], stations });
    const { room, pilot } = roomOf(farApart, { ...SOLO, players: seats });
    await coast(pilot);
    expect(hasChoice(view(room.frames.find(({ phase }) => phase === 'fire').before, 'blue'))).toBe(
      true,
    );
    expect([room.state.turn, ...room.awaited.map(({ id }) => id)]).toEqual([2, 'pilot']);
  });

  test('is asked before the move if a shot in passing would do more', () => {
    const blue = [ship('A', [0, 0], { vector: [60, 0] })];
    const pass = fleets({ houseRules, sees: 'identified', blue, red: [ship('B', [30, 1])] });
    const { room } = roomOf(pass, { ...SOLO, players });
    expect(room.awaited.map(({ id }) => id)).toEqual(['pilot', 'gunner']);
  });
});

describe('a battle that is decided', () => {
  const apart = fleets({ houseRules, blue: [ship('A', [0, 0])], red: [ship('B', [30, 0])] });
  const RUN = [
    { type: 'breakOff', unit: 'red/B' },
    { type: 'burn', unit: 'red/B', burn: [4, 0] },
  ];

  async function decided(seating) {
    const table = roomOf(apart, { players: playersFor('blue', 'red'), ...seating });
    expect(table.blue.status.endOffer).toBeUndefined();
    expect(await table.blue.send({ type: 'takeEnd' })).toBe('the battle is not decided');
    await table.red.send({ type: 'commit', orders: RUN });
    await coast(table.blue);
    await coast(table.blue);
    return table;
  }

  test('ends when each side’s players have taken the offer', async () => {
    const { room, blue, red } = await decided();
    const outcome = { winner: 'blue', reason: 'escape' };
    expect(red.status.endOffer).toEqual({ outcome, isTaken: false });
    await blue.send({ type: 'takeEnd' });
    expect([room.state.outcome, blue.status.endOffer.isTaken]).toEqual([null, true]);
    await red.send({ type: 'takeEnd' });
    expect([room.state.outcome, standing(blue)]).toEqual([outcome, '2 movement: nothing']);
    expect(verify(readRecording(room.recording)).ok).toBe(true);
  });

  test('is on offer again after an undo', async () => {
    const { room, blue, red } = await decided({ playersUndo: true });
    for (const client of [blue, red]) await client.send({ type: 'takeEnd' });
    await red.send({ type: 'undo' });
    expect([standing(red), red.status.endOffer.isTaken, room.state.outcome]).toEqual([
      '2 movement: orders',
      false,
      null,
    ]);
  });

  test.each([
    ['identified', true],
    ['locked', false],
  ])('for want of weapons, with the enemy %s, is offered: %s', (sees, isOffered) => {
    const unarmed = { batteries: [] };
    const sides = { blue: [ship('A', [0, 0], unarmed)], red: [ship('B', [9, 0], unarmed)] };
    const state = situation('movement', { houseRules, sees, ...sides });
    expect(endOnOffer(state) !== undefined).toBe(isOffered);
  });

  test('goes on if one side plays on, and an old agreement does not count', async () => {
    const { room, blue, red } = await decided();
    await blue.send({ type: 'takeEnd' });
    await red.send({ type: 'commit', orders: RUN.slice(1) });
    await coast(blue);
    await coast(blue);
    await red.send({ type: 'takeEnd' });
    expect([room.state.turn, room.state.outcome]).toEqual([3, null]);
  });
});

test.each([
  [false, ['action', 'attack']],
  [true, ['action', 'attack', 'damage', 'sweep']],
])('with throwsEverything %s, the table throws for %j', async (throwsEverything, expected) => {
  const { room, blue } = roomOf(scenario, { ...SOLO, tableDice: ['blue'], throwsEverything });
  const kinds = new Set();
  for (let press = 0; press < 200 && room.state.turn < 3; press++) {
    const { wanted } = blue.status.wait;
    if (wanted) kinds.add(wanted.kind);
    await blue.commit(wanted?.task ? '5 5' : '');
  }
  expect([...kinds].sort()).toEqual(expected);
});
