import { describe, expect, test } from 'vitest';
import { Room, runBattle, STOCK, stockScenario, view } from '../../engine/index.ts';
import {
  bulletinOf,
  deedsIn,
  describeLuck,
  doerOf,
  honoursOf,
  latestDeeds,
  periodsOf,
} from '../../engine/narration/index.ts';
import { sceneSeenBy } from '../../viewer/model/audience.ts';
import { sceneMs } from '../../viewer/model/scene-timing.ts';
import { soundsOf } from '../../viewer/model/sounds.ts';
import { flightArrives } from '../support/missiles.ts';
import { fire, pair, play } from '../support/situation.ts';

const houseRules = 'action-stations';
const sceneOf = (before, orders, faces) => {
  const { events, after } = play(before, orders, faces);
  return { before, events, after };
};
const wordsAt = (scene, station) =>
  deedsIn(scene).flatMap((deed) =>
    deed.unit === 'blue/A' && deed.station === station ? deed.words : [],
  );

async function framesOf(id) {
  let text = '';
  await runBattle(stockScenario(id), { seed: '1', write: (line) => void (text += line) });
  return new Room(text).frames;
}

describe('a deed', () => {
  const moving = pair('movement', 10, { houseRules, sees: 'identified' });
  const firing = pair('fire', 10, { houseRules, sees: 'identified' });
  const paint = { type: 'paint', unit: 'blue/A', target: 'C1' };

  test('says what a station’s throw did, and that a jam broke a paint', () => {
    const jam = { type: 'jam', unit: 'red/B', target: 'C1' };
    const [plain, jammed] = [[], [jam]].map((red) =>
      sceneOf(moving, { blue: [paint], red }, { '': [6, 6] }),
    );
    expect(wordsAt(plain, 'sensors')).toEqual(['Painted B: +4 to hit.']);
    expect(wordsAt(jammed, 'sensors')).toEqual(['Paint cancelled: B jammed.']);
  });

  test('of the pilot is the shots that missed', () => {
    const shot = { ...fire(), unit: 'red/B' };
    const scene = sceneOf(firing, { red: [shot] }, { '': [1, 1] });
    expect(wordsAt(scene, 'pilot')).toEqual(['Dodged 1 shot.']);
    expect(wordsAt(sceneSeenBy('blue', scene), 'pilot')).toEqual(['Dodged 1 shot.']);
    expect(soundsOf(scene)).toEqual(['beam']);
  });

  test('of the pilot is the flights that missed, where ships jink', () => {
    const wordsUnder = (rules) =>
      deedsIn(sceneSeenBy('red', flightArrives({ houseRules: rules }, 2)))
        .filter(({ station }) => station === 'pilot')
        .map(({ words }) => words);
    expect([houseRules, 'as-written'].map(wordsUnder)).toEqual([['Dodged 1 flight.'], []]);
  });

  test('is made up for a station that had its chance and did nothing', () => {
    const scene = sceneOf(moving, {}, {});
    const latest = (station) =>
      latestDeeds([scene], { unit: 'blue/A', station }).map(({ words }) => words);
    expect(['pilot', 'engineer', 'gunner'].map(latest)).toEqual([
      ['Coasted.'],
      ['Rested the plant.'],
      [],
    ]);
  });

  test('bears its player’s name, or else its station’s', () => {
    const scene = sceneOf(moving, { blue: [paint] }, { '': [6, 6] });
    const [deed] = deedsIn(scene);
    const seat = (station) => ({ id: 'blue/1', side: 'blue', name: 'Cy', stations: [station] });
    expect(doerOf(deed, scene, [seat('sensors')])).toBe('Cy');
    expect(doerOf(deed, scene, [seat('pilot')])).toBe('A’s sensors');
  });

  test('counts in its own player’s luck, against its exact odds', () => {
    const scenes = [
      [6, 6],
      [1, 1],
    ].map((faces) => sceneOf(moving, { blue: [paint] }, { '': faces }));
    const seats = ['sensors', 'pilot'].map((id) => ({ id, side: 'blue', stations: [id] }));
    const [sensors, pilot] = seats.map((seat) => honoursOf(seat, seats, scenes));
    // A Simple task fails only on a natural 2.
    expect(sensors.luck).toMatchObject({ throws: 2, made: 1, expected: 70 / 36 });
    expect(describeLuck(sensors.luck)).toBe('Cold dice: made 1 of 2 throws; expected 1.9.');
    expect(sensors.best.deed.words).toBe('Painted B: +4 to hit.');
    expect([pilot.best, pilot.luck.throws]).toEqual([undefined, 0]);
  });
});

describe.each(STOCK.scenarios.filter((id) => id !== 'fleet'))('in %s', (id) => {
  test('a side is told only its own deeds, each in a few words, and no scene lasts over six seconds', async () => {
    const frames = await framesOf(id);
    const [{ id: side }] = frames[0].before.sides;
    const seen = frames.map((frame) => sceneSeenBy(side, frame));
    const { units, figures } = view(frames.at(-1).after, side);
    const own = [...units, ...figures].map((each) => each.id);
    const deeds = seen.flatMap((scene) => deedsIn(scene));
    expect(deeds.length).toBeGreaterThan(0);
    for (const { unit, words } of deeds) {
      expect(own).toContain(unit);
      expect(words).toMatch(/^(\S+ ){0,9}\S+\.$/);
      expect(words).not.toMatch(/undefined|\//);
    }
    for (const { scenes } of periodsOf(seen)) {
      expect(bulletinOf(scenes).mattered ?? '').not.toMatch(/undefined|\//);
      expect(scenes.reduce((ms, scene) => ms + sceneMs(scene), 0)).toBeLessThanOrEqual(6000);
    }
  });
});
