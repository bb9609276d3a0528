import type { Match, Screen } from './screen.ts';

/** The part of an address that names a battle and the place in it. */
export function bookmarkOf(
  { origin }: Match,
  { cursor, viewpoint, selected, trunk }: Screen,
): string {
  return new URLSearchParams({
    ...(origin.kind === 'stock' && { watch: origin.id, seed: origin.seed }),
    ...(origin.kind === 'save' && { save: origin.key }),
    step: String(cursor),
    ...(viewpoint !== null && { side: viewpoint }),
    ...(selected !== null && { unit: selected }),
    ...(trunk !== null && { from: trunk }),
  }).toString();
}
