import type { JSX } from 'preact';
import { type Piece } from '../../engine/narration/pieces.ts';
import {
  factsOf,
  kindOfPiece,
  placeOfPiece,
  standingOfPiece,
} from '../../engine/narration/figures.ts';
import { capital } from '../../engine/narration/words.ts';
import type { Snapshot } from '../model/story.ts';
import { CardTitle } from './card.tsx';
import { HitTrack, ScoreBars, Systems } from './damage.tsx';

export function FigureCard({
  piece,
  snapshot,
}: {
  readonly piece: Piece;
  readonly snapshot: Snapshot;
}): JSX.Element {
  const { figure } = piece;
  const side = snapshot.sides.find(({ id }) => id === piece.side)?.name;
  return (
    <section class="card" aria-label="Selected figure">
      <CardTitle unit={piece} snapshot={snapshot} />
      <p>{[side, standingOfPiece(piece)].filter(Boolean).join(' · ')}</p>
      <p class="quiet">
        {kindOfPiece(piece)}. {capital(placeOfPiece(piece, snapshot))}.
      </p>
      {figure?.kind === 'person' &&
        (figure.track ? (
          <HitTrack track={figure.track} wounds={figure.wounds} />
        ) : (
          <ScoreBars person={figure} />
        ))}
      {figure && figure.kind !== 'person' && <Systems systems={figure.systems} />}
      {figure &&
        factsOf(figure, snapshot).map((fact) => (
          <p key={fact} class="quiet">
            {fact}
          </p>
        ))}
    </section>
  );
}
