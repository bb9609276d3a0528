import { expect, test } from 'vitest';
import { setUp, stockScenario, view, winChances } from '../../engine/index.ts';
import { fastForward } from '../../engine/trials/fast-forward.ts';
import { knockOut, pair } from '../support/situation.ts';

const playouts = 60;

test('an even battle is even, and the same every time', () => {
  const start = setUp(stockScenario('duel'));
  const chances = winChances(start, { playouts });
  expect(chances.winRates.blue.low).toBeLessThan(0.5);
  expect(chances.winRates.blue.high).toBeGreaterThan(0.5);
  expect(winChances(start, { playouts })).toEqual(chances);
});

test('a battle that is over is certain, to the referee and to each side', () => {
  const end = fastForward(stockScenario('duel'), '2');
  for (const from of [end, view(end, 'blue'), view(end, 'red')]) {
    expect(winChances(from, { playouts: 3 }).wins).toEqual({ blue: 3, red: 0 });
  }
});

test('damage that a side has not seen moves the referee’s chances, and not its own', () => {
  const whole = pair('movement', 10);
  const hurt = knockOut(whole, 'B', 'beam-laser-1', 'beam-laser-2', 'missile-1');
  const blueWins = (from) => winChances(from, { playouts }).winRates.blue;
  expect(blueWins(hurt).low).toBeGreaterThan(blueWins(whole).high);
  expect(blueWins(view(hurt, 'blue'))).toEqual(blueWins(view(whole, 'blue')));
});
