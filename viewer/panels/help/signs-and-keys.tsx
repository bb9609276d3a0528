// The key in the Help dialog: what the signs on the map and the timeline mean, and the keyboard
// shortcuts.

import type { JSX } from 'preact';
import { BURN_KEYS, SHORTCUTS } from '../../model/shortcuts.ts';
import { MOMENTS } from '../timeline.tsx';

const SIGNS = [
  ['Solid line', 'has happened: a trail, or a beam'],
  ['Dashed line', 'is predicted: a vector runs to the ghost where the ship will be next'],
  ['Flame', 'its last burn, which pushes it the other way'],
  ['Hollow ship', 'only detected; with brackets, locked; filled in, identified'],
  ['Dashed ring', 'a lost contact, where it was last seen'],
  ['Embers', 'breaches in a hull that is hurt'],
  ['Slash; shards', 'disabled or surrendered; destroyed'],
  ['Dart', 'a flight of missiles; white if it is not yours'],
  ['Bright beam', 'a hit; a faint one that runs past is a miss'],
  ['Red burst', 'missiles hit; hollow, they missed'],
  ['Specks', 'sand'],
  ['Bushes, crates', 'concealment; cover. Rock and bulkheads block sight'],
  ['Dim hexes', 'are out of the selected figure’s sight'],
  ['Bracket, zigzag', 'under a person: in cover; evading'],
  ['Hatches', 'are drawn back when open; one with a padlock is locked'],
  ['Tinted turn', 'on the timeline: a side’s chance to win changed by 25 points or more'],
  ...Object.values(MOMENTS).map(([sign, meaning]) => [sign, `on the timeline: ${meaning}`]),
];

export function SignsAndKeys(): JSX.Element {
  const keys = [
    ...Object.values(SHORTCUTS).map(({ key, name }) => [key, name]),
    [BURN_KEYS.join(' '), 'Move the vector marker, or a figure’s goal'],
    ['S', 'No burn, or stay'],
  ];
  return (
    <div class="help">
      <section>
        <p>
          A burn moves the vector marker, not the ship. Drag to pan, and scroll or pinch to zoom.
        </p>
        <dl>
          {SIGNS.map(([sign, meaning]) => (
            <>
              <dt>{sign}</dt>
              <dd>{meaning}</dd>
            </>
          ))}
        </dl>
      </section>
      <dl>
        {keys.map(([key, name]) => (
          <>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{name}</dd>
          </>
        ))}
      </dl>
    </div>
  );
}
