// A player's best moment and their luck, at the end of a battle. It is on their console, on the table's
// screen, and in the orders panel.

import type { JSX } from 'preact';
import { describeLuck, type Honours } from '#engine/narration';
import { Thrown } from './dice.tsx';

interface Props {
  readonly title: string;
  readonly honours: Honours;
}

export function HonoursCard({ title, honours: { best, luck } }: Props): JSX.Element {
  const throws = best?.deed.throws ?? [];
  const thrown = throws.find(({ success }) => success) ?? throws[0];
  return (
    <section class="honours" aria-label={title}>
      <h2>
        {title} <span class="quiet">{best?.when}</span>
      </h2>
      {thrown && <Thrown thrown={thrown} />}
      <p class="best">{best?.deed.words ?? 'It was a quiet watch.'}</p>
      <p class="luck">{describeLuck(luck)}</p>
    </section>
  );
}
