import { expect, test } from 'vitest';
import { setUp, stockScenario } from '../../engine/index.ts';
import {
  describeAwaited,
  describeJob,
  describeShare,
  JOBS,
  mustSayReady,
} from '../../engine/narration/seats.ts';

const battle = setUp(stockScenario('all-hands'));
const ana = { id: 'a', side: 'crew', name: 'Ana', stations: ['pilot'] };
const bo = { id: 'b', side: 'crew', name: 'Bo', stations: ['gunner'] };
const raiders = { id: 'r', side: 'raiders' };
const anasStatus = (isAwaited, unready) => ({
  player: { seat: ana, crew: [{ seat: bo, isAwaited }] },
  unready,
});

test.each([
  [raiders, 'the whole side'],
  [{ ...raiders, units: ['raiders/Mastiff'] }, 'Mastiff'],
  [
    { ...raiders, units: ['raiders/Hornet'], stations: ['pilot', 'gunner'] },
    'pilot and gunner of Hornet',
  ],
  // A side with one ship need not name it.
  [{ ...ana, units: ['crew/Halcyon'] }, 'pilot'],
])('the share of the seat %j is %s', (seat, words) => {
  expect(describeShare(seat, battle)).toBe(words);
});

test('a seat is told whom it waits for', () => {
  expect(describeAwaited(anasStatus(false, ['a', 'b']))).toEqual([
    'Waiting to start: you and Bo must be ready first.',
  ]);
  expect(describeAwaited(anasStatus(true))).toEqual(['Waiting for Bo.']);
  expect(describeAwaited(anasStatus(false))).toEqual(['Waiting for another side, or the referee.']);
  const referee = (awaited) => ({ referee: { seating: { players: [ana, raiders] }, awaited } });
  expect(describeAwaited(referee(['a', 'r']))).toEqual([
    'Waiting for Ana and whoever joins raiders.',
  ]);
  expect(describeAwaited(referee([]))).toEqual([]);
});

test('only a seat that shares its side must say that it is ready', () => {
  expect(mustSayReady(anasStatus(false, ['a']))).toBe(true);
  expect(mustSayReady(anasStatus(false))).toBe(false);
  expect(mustSayReady({ player: { seat: raiders, crew: [] }, unready: ['r'] })).toBe(false);
});

test('a seat’s job is that of its stations, or to give every order', () => {
  expect(describeJob(ana, battle)).toBe(JOBS.pilot);
  expect(describeJob(raiders, battle)).toMatch(/^You give every order for your side\./);
  expect(describeJob({ ...raiders, units: ['raiders/Hornet'] }, battle)).toMatch(
    /for your units\./,
  );
  expect(describeJob({ ...raiders, units: ['raiders/Nobody'] }, battle)).toMatch(
    /out of the fight/,
  );
});
