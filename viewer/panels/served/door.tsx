import type { JSX } from 'preact';
import type { Served } from '../../model/screen.ts';

/** All that is shown until a link has led somewhere, and once it no longer does. */
export function Door({ served: { refusal } }: { readonly served: Served }): JSX.Element {
  return (
    <div class="curtain" role="status">
      <h1>{refusal === null ? 'Joining the battle' : 'This link does not work'}</h1>
      <p>{refusal ?? 'This page keeps trying until the server answers.'}</p>
    </div>
  );
}
