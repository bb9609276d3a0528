// The place on a page where the map goes.

import type { JSX } from 'preact';
import type { ScreenProps } from './controls.tsx';

export interface PageProps extends ScreenProps {
  /** The map's element. It is made once, and reused for every battle. */
  readonly map: HTMLElement;
}

export function MapFrame({ map }: Pick<PageProps, 'map'>): JSX.Element {
  return (
    <div
      class="map-frame"
      ref={(frame) => {
        if (frame && map.parentElement !== frame) frame.append(map);
      }}
    />
  );
}
