// Draws dice: a throw that has been made, with its sum against the number needed, and the faces that a
// player taps to say what real dice showed.

import { range } from 'es-toolkit';
import type { JSX } from 'preact';
import type { AnyThrow, WantedThrow } from '#engine/rules';
import { reckoningOf, signed } from '#engine/narration';
import { useViewer } from '../viewer-context.ts';
import { Icon } from './icon.tsx';

/** Which of a 3 by 3 grid's places have a pip, for each face from 1 to 6. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

export function Die({ face, sides }: Readonly<Record<'face' | 'sides', number>>): JSX.Element {
  const pips = sides === PIPS.length ? PIPS[face - 1] : undefined;
  return (
    <svg class="die" viewBox="0 0 24 24" role="img" aria-label={`A die showing ${face}`}>
      <rect width="24" height="24" rx={pips ? 5 : 11} />
      {pips ? (
        Array.from(pips, Number).map((place) => (
          <circle key={place} cx={6 + 6 * (place % 3)} cy={6 + 6 * Math.floor(place / 3)} r="2.2" />
        ))
      ) : (
        <text x="12" y="17">
          {face}
        </text>
      )}
    </svg>
  );
}

/** A pool may have many more dice than there is room for. Its total still counts them all. */
const MOST_DICE = 5;

interface ThrownProps {
  readonly thrown: AnyThrow;
  /** Only the dice and a mark are shown, with no sum. */
  readonly isBare?: boolean;
}

export function Thrown({ thrown, isBare = false }: ThrownProps): JSX.Element {
  const { faces, sides, dm, total, test, isFirstIdle } = reckoningOf(thrown);
  return (
    <span class={isFirstIdle ? 'thrown first-idle' : 'thrown'}>
      {faces.slice(0, isBare ? 2 : MOST_DICE).map((face, place) => (
        <Die key={place} face={face} sides={sides} />
      ))}
      {!isBare && faces.length > MOST_DICE && '…'}
      {!isBare && (
        <span class="sum">
          {dm !== 0 && `${signed(dm)} `}= <b>{total}</b> <small>{test}</small>
        </span>
      )}
      <Icon name={thrown.success ? 'made' : 'failed'} label={thrown.success ? 'Made' : 'Failed'} />
    </span>
  );
}

interface FacesProps {
  readonly wanted: Pick<WantedThrow, 'count' | 'faces'>;
  /** The faces so far, with spaces between them. */
  readonly typed: string;
}

/** A button for each face. A tap after the last die starts again. */
export function Faces({ wanted: { count, faces: sides }, typed }: FacesProps): JSX.Element {
  const viewer = useViewer();
  const tapped = typed.split(' ').filter(Boolean);
  const tap = (face: number): void =>
    viewer.update({ dice: [...(tapped.length < count ? tapped : []), face].join(' ') });
  return (
    <div class="faces" role="group" aria-label="Tap each die’s face">
      {range(1, sides + 1).map((face) => (
        <button key={face} aria-label={`Face ${face}`} onClick={() => tap(face)}>
          <Die face={face} sides={sides} />
        </button>
      ))}
    </div>
  );
}
