// The bar at the top of the battle page. It has the title, the moment shown, whether the battle is
// saved, the choice of viewpoint, and the buttons that open dialogs.

import type { JSX } from 'preact';
import type { Snapshot } from '#engine/rules';
import { capital, resultOf, timeOf } from '#engine/narration';
import { goOnFromBattle } from '../model/campaign/reporting.ts';
import { showConsole, showScenes } from '../model/faces.ts';
import { takeViewpoint } from '../model/host.ts';
import { showStart } from '../model/matches.ts';
import { attempt } from '../model/notices.ts';
import { goToOriginal } from '../model/original.ts';
import { openSheet, openWait, type Screen } from '../model/screen.ts';
import { chooseSeat } from '../model/served.ts';
import { SHORTCUTS } from '../model/shortcuts.ts';
import type { Match } from '../model/shown-battle.ts';
import { titleOf } from '../model/story.ts';
import { Button, Choice, setting, type MomentProps } from './controls.tsx';
import { Call } from './served/call.tsx';
import { useViewer } from './viewer-context.ts';

const SAVING = { saving: 'Saving', saved: 'Saved', failed: 'Not saved: download it to keep it' };

const FEED = { live: 'Live', lost: 'The referee’s window is not answering' } as const;

interface Props extends MomentProps {
  readonly match: Match;
}

/** The moment that the map shows, in words. */
function momentOf(screen: Screen, snapshot: Snapshot): string {
  const { outcome, sides, phase } = snapshot;
  const time = capital(timeOf(snapshot));
  if (outcome) return `${time} · ${resultOf(outcome, sides)}`;
  if (openSheet(screen)) return `${time} · ${capital(phase)} orders`;
  if (openWait(screen)?.for === 'dice') return `${time} · ${capital(phase)} dice`;
  if (screen.served && screen.cursor === screen.frames.length) return `${time} · ${capital(phase)}`;
  const played = screen.frames[screen.cursor - 1];
  return played ? titleOf(played) : 'The start';
}

export function Header({ screen, match, snapshot }: Props): JSX.Element {
  const viewer = useViewer();
  const { viewpoints, saving, feed, trunk, served, can } = screen;
  const partOf = served?.lobby?.partOf;
  const wayBack = partOf ? `#${partOf.token}` : screen.wayBack;
  // While a scene is under way, a player's way back leads only into it again.
  const isPlaying = partOf && !snapshot.outcome && served.lobby.role.is !== 'referee';
  const nameOf = (side: string | null): string =>
    snapshot.sides.find(({ id }) => id === side)?.name ?? 'Referee';
  return (
    <header>
      <div class="heading">
        {wayBack !== null && !isPlaying && (
          <a class={snapshot.outcome ? 'button primary' : 'button'} href={wayBack}>
            Campaign
          </a>
        )}
        {can.goToStart && wayBack === null && (
          <button
            title="Back to the list of battles"
            onClick={() => attempt(viewer, () => showStart(viewer))}
          >
            Battles
          </button>
        )}
        {served?.status?.player && (
          <button class="to-console" onClick={() => showConsole(viewer)}>
            Console
          </button>
        )}
        {served?.lobby?.role.is === 'side' && !snapshot.outcome && (
          <button onClick={() => chooseSeat(viewer, true)}>Take a seat</button>
        )}
        <h1>{match.title}</h1>
        <p class="moment" aria-live="polite">
          {momentOf(screen, snapshot)}
        </p>
        {screen.can.point && (
          <button
            class="point"
            aria-pressed={screen.isPointing}
            title="Then tap a hex, to show it to others"
            onClick={setting(viewer, { isPointing: !screen.isPointing })}
          >
            {screen.isPointing ? 'Tap a hex' : screen.play?.isRefereed ? 'Point for all' : 'Point'}
          </button>
        )}
        <button
          class="menu"
          aria-expanded={screen.isMenuOpen}
          onClick={setting(viewer, { isMenuOpen: !screen.isMenuOpen })}
        >
          Menu
        </button>
      </div>
      <div class="tools">
        {saving && (
          <span class={`saving ${saving}`} role="status">
            {SAVING[saving]}
          </span>
        )}
        {screen.mode === 'table' && feed && (
          <span class={feed === 'lost' ? 'saving failed' : 'saving'} role="status">
            {FEED[feed]}
          </span>
        )}
        {!served && (
          <>
            <Button shortcut={SHORTCUTS.viewpoint} icon="eye" disabled={viewpoints.length < 2} />
            <Choice
              label="Viewpoint"
              value={screen.viewpoint ?? ''}
              options={viewpoints.map((side) => [side ?? '', nameOf(side)])}
              onSet={(side) => takeViewpoint(viewer, side || null)}
            />
          </>
        )}
        {trunk && (
          <button
            onClick={() => goToOriginal(viewer, trunk)}
            title="Back to the battle that this one was played on from"
          >
            Original
          </button>
        )}
        {can.playFromHere && (
          <button onClick={setting(viewer, { dialog: 'seats', playing: false })}>
            {screen.play && !served && viewpoints.length === 1 ? 'Seats' : 'Play from here'}
          </button>
        )}
        {snapshot.outcome &&
          wayBack === null &&
          (match.isWhollyKnown || served?.lobby?.role.is === 'referee') && (
            <button class="primary" onClick={() => attempt(viewer, () => goOnFromBattle(viewer))}>
              Between battles
            </button>
          )}
        {(!screen.play || snapshot.outcome) && (
          <button
            title="Plays each turn as a scene, for a whole table"
            onClick={() => showScenes(viewer)}
          >
            Scenes
          </button>
        )}
        {can.share && <button onClick={setting(viewer, { dialog: 'share' })}>Share</button>}
        <Button shortcut={SHORTCUTS.help} icon="help" />
      </div>
      {served && <Call served={served} isLost={feed === 'lost'} />}
    </header>
  );
}
