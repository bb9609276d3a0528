import type { View } from '../battle/view.ts';
import type { Chances } from '../trials/chances.ts';

export function describeChances({ playouts, winRates }: Chances, sides: View['sides']): string[] {
  const whole = (share: number): string => `${Math.round(100 * share)}%`;
  return [
    `Of ${playouts} playouts with the standard bot on every side:`,
    ...sides.flatMap(({ id, name }) => {
      const found = winRates[id];
      return found
        ? `  ${name} wins ${whole(found.rate)} (${whole(found.low)} to ${whole(found.high)})`
        : [];
    }),
  ];
}
