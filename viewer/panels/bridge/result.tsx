// Shows a player what they have just done: their dice, the sum, and what came of it. Under that is the
// bulletin, of what mattered to their side and what is coming.

import { compact, maxBy } from 'es-toolkit';
import type { JSX } from 'preact';
import type { Post } from '#engine/play';
import { bulletinOf, latestDeeds, periodsOf, type Deed } from '#engine/narration';
import type { Screen } from '../../model/screen.ts';
import { Thrown } from './dice.tsx';

/** The throws of a volley after the first are shown by their dice alone, up to this many in all. */
const MOST_THROWS = 3;

/** The deed that mattered most. Any throw comes before a deed that had none. */
function chiefOf(deeds: readonly Deed[]): Deed | undefined {
  return maxBy(deeds.toReversed(), ({ worth, throws, station }) =>
    station === 'pilot' ? 0 : worth + Math.sign(throws.length),
  );
}

interface Props {
  readonly frames: Screen['frames'];
  readonly post: Post;
  /** It is shown beside the choices of a later turn. */
  readonly isOld?: boolean;
}

export function Result({ frames, post, isOld = false }: Props): JSX.Element | null {
  const deed = chiefOf(latestDeeds(frames, post));
  if (!deed) return null;
  const heading = <small>{isOld ? 'Last:' : 'You:'}</small>;
  // The sum that is shown is of a throw that went the way that the words say.
  const throws = deed.throws.toSorted((a, b) => Number(b.success) - Number(a.success));
  return (
    <div
      key={JSON.stringify(deed)}
      class={deed.worth >= 1 ? 'result good' : 'result'}
      role="status"
      aria-label="What you did"
    >
      {throws.length > 0 ? (
        <div class="throws">
          {heading}
          {throws.slice(0, MOST_THROWS).map((thrown, place) => (
            <Thrown key={place} thrown={thrown} isBare={place > 0} />
          ))}
        </div>
      ) : (
        heading
      )}
      <p>{deed.words}</p>
    </div>
  );
}

/** No turn or round has more steps than this, unless a referee has made many edits in it. */
const RECENT_STEPS = 12;

interface BulletinProps {
  readonly screen: Screen;
  /** There is room for only the more urgent of its two sentences. */
  readonly isBrief: boolean;
}

export function Bulletin({
  screen: { frames, served },
  isBrief,
}: BulletinProps): JSX.Element | null {
  const periods = periodsOf(frames.slice(-RECENT_STEPS));
  const [earlier, latest] = [-2, -1].map((place) => bulletinOf(periods.at(place)?.scenes ?? []));
  // A gunner is asked in the middle of a turn, when little of it has happened yet.
  const isMidTurn = frames.at(-1)?.after.phase === 'fire';
  const mattered = latest?.mattered ?? (isMidTurn ? earlier?.mattered : undefined);
  const player = served?.status?.player;
  const absence = compact([
    player?.returned && 'Commit your orders again.',
    player?.skipped && 'Play went on without you.',
    typeof served?.leftAt === 'number' && 'Missed turns: press More.',
  ]);
  const news = compact(latest?.isImminent ? [latest.coming, mattered] : [mattered, latest?.coming]);
  const sentences = [...absence.slice(0, 1), ...news].slice(0, isBrief ? 1 : 2);
  if (sentences.length === 0) return null;
  return <p class={latest?.isGrave ? 'bulletin grave' : 'bulletin'}>{sentences.join(' ')}</p>;
}
