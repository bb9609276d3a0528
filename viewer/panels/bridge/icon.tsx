// Draws one of the console's pictures, and a button that has only a picture.

import type { JSX } from 'preact';
import { ICONS, type IconName } from '../../model/bridge/icons.ts';
import type { Screen } from '../../model/screen.ts';
import { switchSound } from '../../model/sounds.ts';
import { useViewer } from '../viewer-context.ts';

interface Props {
  readonly name: IconName;
  /** What it means, if no words beside it say so. */
  readonly label?: string;
}

export function Icon({ name, label }: Props): JSX.Element {
  const meaning = label === undefined ? { 'aria-hidden': true } : { 'aria-label': label };
  return (
    <svg class={`glyph ${name}`} viewBox="0 0 24 24" role="img" {...meaning}>
      <path d={ICONS[name]} />
    </svg>
  );
}

export function SoundButton({ isSoundOn }: Pick<Screen, 'isSoundOn'>): JSX.Element {
  const viewer = useViewer();
  return (
    <button
      class="round"
      aria-label="Sound"
      aria-pressed={isSoundOn}
      onClick={(event) => {
        event.stopPropagation();
        switchSound(viewer);
      }}
    >
      <Icon name={isSoundOn ? 'sound' : 'silence'} />
    </button>
  );
}
