// The contents of the Share dialog. It downloads the battle as a page or a recording, and the
// moment shown as a picture, an animation, a ship's sheet or text for a chat.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { chatText, periodsOf } from '#engine/narration';
import { saveAs } from '../browser/save-as.ts';
import { animationOf, stillOf } from '../map/pictures.ts';
import { audienceOf, screenSeenBy } from '../model/audience.ts';
import { download } from '../model/downloads.ts';
import { isOneSides } from '../model/host.ts';
import { attempt } from '../model/notices.ts';
import { isFogged } from '../model/secrets.ts';
import type { Match } from '../model/shown-battle.ts';
import { recentScenes, selectedShip, snapshotAt } from '../model/story.ts';
import { Switch, type ScreenProps } from './controls.tsx';
import { AudienceChoice } from './headline.tsx';
import { sheetOf } from './ship-sheet.tsx';
import { useViewer } from './viewer-context.ts';

interface Props extends ScreenProps {
  readonly match: Match;
}

export function Share({ screen, match }: Props): JSX.Element {
  const viewer = useViewer();
  const [atCursor, setAtCursor] = useState(false);
  const parts: (readonly [side: string | null, name: string])[] = [
    ...(isOneSides(viewer) ? [] : [[null, 'The whole battle'] as const]),
    ...match.sides
      .filter(({ id }) => screen.viewpoints.includes(id))
      .map(({ id, name }) => [id, `What ${name} knew`] as const),
  ];
  return (
    <>
      <p class="quiet">
        A page opens in any browser, offline. A recording is smaller, and works with the command
        line too.
      </p>
      {isFogged(screen) && (
        <p class="quiet">The whole battle gives away every secret, and the dice to come.</p>
      )}
      {screen.cursor > 0 && (
        <Switch on={atCursor} onSwitch={setAtCursor}>
          Open the page at this moment
        </Switch>
      )}
      {parts.map(([side, name]) => (
        <div key={side} class="row spread">
          <span>{name}</span>
          {(['page', 'recording'] as const).map((as) => (
            <button
              key={as}
              aria-label={`${name}, as a ${as}`}
              onClick={() => attempt(viewer, () => download(viewer, as, side, atCursor))}
            >
              {as === 'page' ? 'Page' : 'Recording'}
            </button>
          ))}
        </div>
      ))}
      <ToPost screen={screen} match={match} />
    </>
  );
}

/**
 * The "To post or print" section, for the turn shown as far as the cursor. It uses the current
 * viewpoint, but a referee's is replaced by that of the chosen audience.
 */
function ToPost({ screen: whole, match: { title, sides } }: Props): JSX.Element {
  const viewer = useViewer();
  const [isCopied, setCopied] = useState(false);
  const [side] = audienceOf(whole);
  const screen = useMemo(
    () => (side === undefined ? whole : screenSeenBy(side, whole)),
    [side, whole],
  );
  const { cursor, viewpoint } = screen;
  const period = periodsOf(recentScenes(screen, 1)).at(-1);
  const eyes = sides.find(({ id }) => id === viewpoint)?.name;
  const caption = [title, period?.title, eyes && `as ${eyes} saw it`].filter(Boolean).join(' · ');
  const text = period && chatText(title, period);
  const ship = selectedShip(screen)?.unit;
  return (
    <>
      <h3>To post or print</h3>
      <AudienceChoice screen={whole} label="For" />
      <p class="quiet">
        These are of the moment shown,{' '}
        {eyes ? `as ${eyes} knew it` : 'with all that the referee sees'}.
      </p>
      <div class="targets">
        <button
          onClick={() =>
            attempt(viewer, async () =>
              saveAs(caption, 'png', await stillOf(viewer, screen, caption)),
            )
          }
        >
          Picture
        </button>
        {period && (
          <button
            onClick={() =>
              attempt(viewer, () =>
                saveAs(
                  caption,
                  'gif',
                  animationOf(viewer, screen, [cursor - period.scenes.length, cursor], caption),
                ),
              )
            }
          >
            Animated turn
          </button>
        )}
        {ship && (
          <button
            onClick={() =>
              saveAs(`${ship.name} sheet`, 'html', sheetOf(ship, snapshotAt(screen, cursor).rules))
            }
          >
            Sheet for {ship.name}
          </button>
        )}
        {text && isSecureContext && (
          <button
            onClick={() =>
              attempt(viewer, () => navigator.clipboard.writeText(text).then(() => setCopied(true)))
            }
          >
            {isCopied ? 'Copied' : 'Copy the text'}
          </button>
        )}
      </div>
      {text && (
        <textarea
          readOnly
          rows={5}
          aria-label="The turn, for a chat"
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
