import type { JSX } from 'preact';
import type { Served } from '../../model/screen.ts';

/** All that is shown until a link has led somewhere, and once it no longer does. */
export function Door({ served: { trouble, hasEnded } }: { readonly served: Served }): JSX.Element {
  return (
    <div class="curtain" role="status">
      <h1>{hasEnded ? 'This link does not work' : 'Joining the battle'}</h1>
      {trouble && <p>{trouble}</p>}
      {!hasEnded && <p>This page keeps trying until the server lets it in.</p>}
    </div>
  );
}
