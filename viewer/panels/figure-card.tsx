import type { JSX } from 'preact';
import { fullScores, SCORE_NAMES, type Person } from '../../engine/battle/figure.ts';
import {
  factsOf,
  kindOfPiece,
  placeOfPiece,
  standingOfPiece,
  type Piece,
} from '../../engine/narration/pieces.ts';
import { capital } from '../../engine/narration/words.ts';
import type { Snapshot } from '../model/story.ts';
import { CardTitle, SystemBar } from './card.tsx';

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
      {figure?.kind === 'person' && <Scores person={figure} />}
      {figure && figure.kind !== 'person' && (
        <ul class="systems">
          {figure.systems.map((system) => (
            <SystemBar key={system.id} system={system} />
          ))}
        </ul>
      )}
      {figure &&
        factsOf(figure, snapshot).map((fact) => (
          <p key={fact} class="quiet">
            {fact}
          </p>
        ))}
    </section>
  );
}

function Scores({ person: { scores, design } }: { readonly person: Person }): JSX.Element {
  return (
    <ul class="systems scores">
      {fullScores(design).map((full, index) => {
        const score = scores[index] ?? 0;
        return (
          <li
            key={index}
            class={score === 0 ? 'out' : ''}
            style={{ '--left': `${(100 * score) / full}%` }}
          >
            <span>{SCORE_NAMES[index]}</span>
            <span>
              {score} of {full}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
