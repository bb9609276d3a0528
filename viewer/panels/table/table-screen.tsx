// The screen that a whole table looks at. The map plays each turn as a scene, and beside it are the
// players' deeds and who is still choosing. Before the start it has the code to join by, and at the end
// each player's best moment.

import type { JSX } from 'preact';
import type { PlayerSeat } from '#engine/files';
import { isOpen } from '#engine/play';
import {
  capital,
  headlineOf,
  honoursOf,
  nameOfSeat,
  periodsOf,
  resultOf,
  timeOf,
} from '#engine/narration';
import { skipScene, togglePlaying } from '../../model/cursor.ts';
import { showPanels } from '../../model/faces.ts';
import type { Screen } from '../../model/screen.ts';
import { linkTo } from '../../model/served.ts';
import type { Match } from '../../model/shown-battle.ts';
import { wakeSound } from '../../model/sounds.ts';
import { recentScenes, snapshotAt } from '../../model/story.ts';
import { HonoursCard } from '../bridge/honours.tsx';
import { Icon, SoundButton } from '../bridge/icon.tsx';
import type { ScreenProps } from '../controls.tsx';
import { MapFrame, type PageProps } from '../map-frame.tsx';
import { QrCode } from '../served/invitation.tsx';
import { useViewer } from '../viewer-context.ts';
import { Deeds } from './deeds.tsx';

function playersOn({ served, players }: Screen): PlayerSeat[] {
  return (served?.lobby?.seats.map(({ seat }) => seat) ?? players).filter((seat) => !seat.isBot);
}

export function TableScreen({ screen, map, match }: PageProps & { match: Match }): JSX.Element {
  const viewer = useViewer();
  const { frames, cursor, playing, served, feed } = screen;
  const now = snapshotAt(screen, cursor);
  const period = periodsOf(recentScenes(screen, 1)).at(-1);
  const hasBegun = period !== undefined && period.scenes[0]?.before.turn !== 0;
  const players = playersOn(screen);
  const isLive = feed !== null && !frames.at(-1)?.after.outcome;
  const verdict = !playing && now.outcome && resultOf(now.outcome, now.sides);
  const code =
    served?.lobby?.choosing?.hasStarted === false && served.invitation !== undefined
      ? linkTo(viewer, served.invitation)
      : undefined;
  return (
    <div class="table-screen" onClick={() => wakeSound(viewer)}>
      <main>
        <MapFrame map={map} />
      </main>
      <aside aria-label="The story">
        <h1 class="moment">{verdict || (hasBegun ? period.title : match.title)}</h1>
        {code !== undefined && (
          <div class="join">
            <QrCode text={code} />
            <p>Scan to take a station</p>
          </div>
        )}
        {verdict && players.length > 0 ? (
          <div class="roll">
            {players.map((seat) => (
              <HonoursCard
                key={seat.id}
                title={seat.name ?? match.sides.find(({ id }) => id === seat.side)?.name ?? ''}
                honours={honoursOf(seat, players, frames)}
              />
            ))}
          </div>
        ) : (
          hasBegun && <Deeds key={period.title} scenes={period.scenes} players={players} />
        )}
      </aside>
      <p class="caption" aria-live="polite">
        {hasBegun ? headlineOf(period.scenes) : screen.welcome?.briefing?.split(/(?<=\.) /)[0]}
      </p>
      <footer>
        {isLive && (
          <Choosers screen={screen} next={capital(timeOf(snapshotAt(screen, frames.length)))} />
        )}
        <div class="row">
          {playing && <button onClick={() => skipScene(viewer)}>Skip</button>}
          {!isLive && (
            <button onClick={() => togglePlaying(viewer)}>{playing ? 'Pause' : 'Play'}</button>
          )}
          <button onClick={() => showPanels(viewer)}>Panels</button>
          <SoundButton isSoundOn={screen.isSoundOn} />
        </div>
      </footer>
    </div>
  );
}

/** Who has sat down, and which of them the battle is waiting for. */
function Choosers({ screen, next }: ScreenProps & { readonly next: string }): JSX.Element {
  const choosing = screen.served?.lobby?.choosing;
  const seated = playersOn(screen).filter((seat) => !isOpen(seat));
  if (screen.feed === 'lost')
    return (
      <p class="call lost" role="status">
        {screen.served ? 'The connection is lost.' : 'The referee’s window is not answering.'}
      </p>
    );
  const isAwaited = ({ id }: PlayerSeat): boolean => choosing?.seats.includes(id) ?? false;
  const still = seated.some(isAwaited) ? ', still choosing:' : '';
  const heading = choosing?.hasStarted === false ? 'Getting ready:' : next + still;
  return (
    <ul class="mates" aria-label="The players">
      <li class="quiet">{heading}</li>
      {seated.map((seat) => (
        <li key={seat.id} class={isAwaited(seat) ? 'awaited' : ''}>
          <Icon name={seat.stations?.[0] ?? 'captain'} />
          {nameOfSeat(seat)}
          {isAwaited(seat) ? (
            <Icon name="waiting" label="Not ready" />
          ) : (
            <Icon name="made" label="Ready" />
          )}
        </li>
      ))}
    </ul>
  );
}
