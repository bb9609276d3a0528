import type { View } from '../../model/view.ts';
import { isLive } from '../../space/fire/targets.ts';
import { enemies } from '../bot.ts';
import { BY_THE_BOOK, type Doctrine } from '../standard/doctrine.ts';

const MOST_FOCI = 3;

/** The doctrines worth trying in this phase. The first is kept unless another proves better. */
export function optionsIn(view: View): Doctrine[] {
  // Only where it takes no DM does a shot in passing cost nothing.
  const eager = !view.rules.snapShot.on;
  const usual: Doctrine = { ...BY_THE_BOOK, eager, aloof: true, stubborn: true };
  const { medium, long } = view.rules.bands;
  const foci = enemies(view)
    .filter(isLive)
    .slice(0, MOST_FOCI)
    .map(({ id }) => ({ focus: id }));
  const departures: readonly Partial<Doctrine>[] =
    view.phase === 'movement'
      ? [
          { eager: !eager },
          { eager: false, aloof: false },
          { stubborn: false },
          { range: 0 },
          { range: medium - 1 },
          { range: long >> 2 },
          { escape: 'run' },
          { escape: 'jump' },
          ...foci,
        ]
      : view.phase === 'fire'
        ? [{ lavish: true }, { call: 'battery' }, ...foci]
        : [];
  return [usual, ...departures.map((departure) => ({ ...usual, ...departure }))];
}
