import type { JSX } from 'preact';
import type { Snapshot } from '#engine/model';
import {
  capital,
  factsOf,
  gaugeOf,
  kindOfPiece,
  placeOfPiece,
  standingOfPiece,
  type Piece,
} from '#engine/words';
import { CardTitle } from './card.tsx';
import { Damage } from './damage.tsx';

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
      {figure && <Damage gauge={gaugeOf(figure)} />}
      {figure &&
        factsOf(figure, snapshot).map((fact) => (
          <p key={fact} class="quiet">
            {fact}
          </p>
        ))}
    </section>
  );
}
