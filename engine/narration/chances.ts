import { isView, type Snapshot } from '../model/view.ts';
import type { Chances } from '../trials/chances.ts';
import { wholePercents } from './shares.ts';

export function describeChances({ playouts, wins, winRates }: Chances, from: Snapshot): string[] {
  const whole = (share: number): string => `${Math.round(100 * share)}%`;
  const percents = wholePercents(
    from.sides.map(({ id }) => wins[id] ?? 0),
    playouts,
  );
  return [
    `Of ${playouts} playouts with the standard bot on every side:`,
    ...from.sides.flatMap(({ id, name }, index) => {
      const found = winRates[id];
      return found
        ? `  ${name} wins ${percents[index] ?? 0}% (${whole(found.low)} to ${whole(found.high)})`
        : [];
    }),
    ...(isView(from)
      ? ["That is by this side's guesses. It cannot see an enemy's objective, and allows for none."]
      : []),
  ];
}
