import type { JSX } from 'preact';
import { liveryOf } from '../map/livery.ts';
import { Badge, setting, type ScreenProps } from './controls.tsx';

/** All that is on the page while it passes from one person to another. */
export function Curtain({ screen: { match, viewpoint } }: ScreenProps): JSX.Element {
  const sides = match?.opening.sides ?? [];
  const name = sides.find(({ id }) => id === viewpoint)?.name;
  return (
    <div class="curtain">
      <Badge livery={liveryOf(sides, viewpoint ?? '')} />
      <h1>Pass the screen to {name}</h1>
      <p>Everyone else, look away. Space goes on.</p>
      <button
        class="primary"
        ref={(button) => button?.focus()}
        onClick={setting({ curtain: false })}
        // The last player's Enter, held or pressed twice, must not lift it.
        onKeyDown={(event) => {
          if (event.key === 'Enter') event.preventDefault();
        }}
      >
        Ready
      </button>
    </div>
  );
}
