import type { JSX } from 'preact';
import { capital } from '../../engine/narration/words.ts';
import { COMMANDS } from '../model/commands.ts';
import { takeViewpoint, viewpointsOf } from '../model/cursor.ts';
import { showStart } from '../model/matches.ts';
import { attempt } from '../model/notices.ts';
import { isSecret, openDesk, type Match, type Screen } from '../model/screen.ts';
import type { Snapshot } from '../model/story.ts';
import { Button, Choice, setting, type ScreenProps } from './controls.tsx';

const SAVING = {
  saving: 'Saving',
  saved: 'Saved',
  failed: 'Not saved: download it to keep it',
} as const;

/** The moment that the map shows, in words. */
function momentOf(screen: Screen, { outcome, sides, turn, phase }: Snapshot): string {
  if (outcome) {
    const winner = sides.find(({ id }) => id === outcome.winner);
    return `Turn ${turn} · ${winner ? `Victory to ${winner.name}` : 'A draw'}`;
  }
  if (openDesk(screen)) return `Turn ${turn} · ${capital(phase)} orders`;
  const played = screen.frames[screen.cursor - 1]?.before;
  if (!played) return 'The start';
  return played.turn === 0
    ? 'First sensor sweep'
    : `Turn ${played.turn} · ${capital(played.phase)}`;
}

export function Header({
  screen,
  match,
  snapshot,
}: ScreenProps & { readonly match: Match; readonly snapshot: Snapshot }): JSX.Element {
  const viewpoints = viewpointsOf(screen).map(
    (side) =>
      [side ?? '', snapshot.sides.find(({ id }) => id === side)?.name ?? 'Referee'] as const,
  );
  const { saving } = screen;
  return (
    <header>
      <div class="heading">
        <button
          title="Back to the list of battles"
          onClick={() => {
            attempt(showStart);
          }}
        >
          Battles
        </button>
        <h1>{match.title}</h1>
        <p class="moment" aria-live="polite">
          {momentOf(screen, snapshot)}
        </p>
      </div>
      <div class="tools">
        {saving && (
          <span class={`saving ${saving}`} role="status">
            {SAVING[saving]}
          </span>
        )}
        <Button command={COMMANDS.viewpoint} icon="eye" disabled={viewpoints.length < 2} />
        <Choice
          label="Viewpoint"
          value={screen.viewpoint ?? ''}
          options={viewpoints}
          onChoose={(side) => {
            takeViewpoint(side || null);
          }}
        />
        {match.game && (
          <button onClick={setting({ dialog: 'seats', playing: false })}>
            {isSecret(screen) ? 'Seats' : 'Play from here'}
          </button>
        )}
        <button onClick={setting({ dialog: 'share' })}>Share</button>
        <Button command={COMMANDS.help} icon="help" />
      </div>
    </header>
  );
}
