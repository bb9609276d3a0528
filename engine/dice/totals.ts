import { sum } from '../lists.ts';

/** What the faces of a throw add up to. */
export function totalOf(dice: readonly number[]): number {
  return sum(dice, (face) => face);
}

/** The exact mean of a value of the total of some six-sided dice. */
export function meanOverTotals(dice: number, value: (total: number) => number): number {
  let ways = [1];
  for (let die = 0; die < dice; die++) {
    const fewer = ways;
    ways = Array.from({ length: fewer.length + 6 }, (_, total) =>
      fewer.slice(Math.max(0, total - 6), total).reduce((all, each) => all + each, 0),
    );
  }
  return (
    ways.reduce((all, count, total) => (count === 0 ? all : all + count * value(total)), 0) /
    6 ** dice
  );
}
