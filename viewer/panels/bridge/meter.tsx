// A bar that shows a share, such as a chance to hit or what is left of a hull.

import type { JSX } from 'preact';
import { whole } from '#engine/narration';

interface Props {
  /** From 0 to 1. */
  readonly share: number;
  readonly label: string;
}

export function Meter({ share, label }: Props): JSX.Element {
  return (
    <span
      class="meter"
      role="img"
      aria-label={`${label} ${whole(share)}`}
      style={{ '--share': whole(share) }}
    />
  );
}
