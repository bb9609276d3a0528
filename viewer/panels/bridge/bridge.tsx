// A player's console in a served battle. It has one thing to do at a time: get ready, choose, throw
// dice, or wait and see what came of it.

import { maxBy, range } from 'es-toolkit';
import type { JSX } from 'preact';
import type { WantedThrow } from '#engine/rules';
import { seatsOfSide } from '#engine/play';
import {
  askForThrow,
  capital,
  describeAwaited,
  describeJob,
  describeShare,
  honoursOf,
  latestDeeds,
  mustSayReady,
  nameOfSeat,
} from '#engine/narration';
import { postsPlayed } from '../../model/bridge/posts.ts';
import { showScenes } from '../../model/faces.ts';
import { commit, takeEnd, undo } from '../../model/playing.ts';
import { snapshotAt } from '../../model/story.ts';
import { MapFrame } from '../map-frame.tsx';
import { WaitingRoom } from '../served/waiting-room.tsx';
import { useViewer } from '../viewer-context.ts';
import { Choosing } from './choosing.tsx';
import { Die, Faces } from './dice.tsx';
import { Frame, type BridgeProps } from './frame.tsx';
import { HonoursCard } from './honours.tsx';
import { Icon } from './icon.tsx';
import { Bulletin, Result } from './result.tsx';

export function Bridge(props: BridgeProps): JSX.Element {
  const { screen, served } = props;
  const wait = served.status?.wait;
  if (wait?.for === 'nothing') return <Ending {...props} />;
  if (served.status && mustSayReady(served.status)) return <GettingReady {...props} />;
  if (wait?.for === 'dice') return <Throwing {...props} wanted={wait.wanted} />;
  if (!screen.sheet) return <Waiting {...props} />;
  return <Choosing key={screen.frames.length} {...props} sheet={screen.sheet} />;
}

function GettingReady(props: BridgeProps): JSX.Element {
  const { screen, served, player } = props;
  const { seat } = player;
  const view = snapshotAt(screen, screen.frames.length);
  const icon = seat.stations?.[0] ?? 'captain';
  return (
    <Frame {...props} icon={icon} call={`Say when to start, ${nameOfSeat(seat)}`}>
      <div class="prose">
        <Icon name={icon} />
        <p class="job">
          <b>{capital(describeShare(seat, view))}.</b> {describeJob(seat, view)}
        </p>
        <WaitingRoom served={served} player={player} view={view} />
      </div>
    </Frame>
  );
}

/** The result of the seat's post that did most in the latest step. */
function OwnResult({ screen: { frames }, player }: BridgeProps): JSX.Element | null {
  const last = frames.at(-1);
  const posts = last ? postsPlayed(player.seat, seatsOfSide(player), last) : [];
  const post = maxBy(posts, (each) =>
    Math.max(-1, ...latestDeeds(frames, each).map(({ worth, throws }) => worth + throws.length)),
  );
  return post ? <Result frames={frames} post={post} /> : null;
}

function Waiting(props: BridgeProps): JSX.Element {
  const viewer = useViewer();
  const { screen, served, player, map } = props;
  const isToGoOn = served.status?.wait.for === 'go';
  const awaited = served.status ? describeAwaited(served.status).join(' ') : '';
  const offer = screen.play?.endOffer;
  const buttons = (
    <>
      {offer && !offer.isTaken && isToGoOn && (
        <button onClick={() => takeEnd(viewer)}>End the battle</button>
      )}
      {screen.play?.canUndo && <button onClick={() => undo(viewer)}>Take back</button>}
      {isToGoOn && (
        <button class="primary" disabled={served.isSending} onClick={() => commit(viewer)}>
          Go on
        </button>
      )}
    </>
  );
  return (
    <Frame
      {...props}
      icon="waiting"
      call={isToGoOn ? 'The bot has this turn' : awaited}
      buttons={buttons}
    >
      <OwnResult {...props} />
      <Bulletin screen={screen} isBrief={false} />
      <div class="picture">
        <MapFrame map={map} />
      </div>
      <ul class="mates" aria-label="The crew">
        {player.crew.map(({ seat, isAwaited }) => (
          <li key={seat.id} class={isAwaited ? 'awaited' : ''}>
            <Icon name={isAwaited ? 'waiting' : 'made'} label={isAwaited ? 'Choosing' : 'Ready'} />
            {nameOfSeat(seat)}
          </li>
        ))}
      </ul>
    </Frame>
  );
}

function Throwing({ wanted, ...props }: BridgeProps & { wanted: WantedThrow }): JSX.Element {
  const viewer = useViewer();
  const { screen, served, player } = props;
  const { words } = askForThrow(snapshotAt(screen, screen.frames.length), wanted);
  const tapped = screen.dice.split(' ').filter(Boolean).map(Number);
  const isPartway = tapped.length > 0 && tapped.length < wanted.count;
  const button = (
    <button class="primary" disabled={served.isSending || isPartway} onClick={() => commit(viewer)}>
      {tapped.length === 0 ? 'Roll it' : 'Enter the dice'}
    </button>
  );
  return (
    <Frame
      {...props}
      icon={wanted.station ?? 'marine'}
      call={`Your throw, ${nameOfSeat(player.seat)}`}
      buttons={button}
    >
      <div class="prose">
        <p class="asked">{words}</p>
        <div class="tray" aria-live="polite">
          {range(wanted.count).map((place) => {
            const face = tapped[place];
            return face ? <Die key={place} face={face} sides={wanted.faces} /> : <i key={place} />;
          })}
        </div>
        <p class="quiet">Throw real dice, and tap each face.</p>
      </div>
      <Faces wanted={wanted} typed={screen.dice} />
    </Frame>
  );
}

function Ending(props: BridgeProps): JSX.Element {
  const viewer = useViewer();
  const { screen, served, player } = props;
  const { outcome, side = '' } = snapshotAt(screen, screen.frames.length);
  const honours = honoursOf(player.seat, seatsOfSide(player), screen.frames);
  const partOf = served.lobby?.partOf;
  const hasWon = outcome?.winner === side || outcome?.sharedWith?.includes(side);
  const call = outcome?.winner === null ? 'Nobody won' : hasWon ? 'We won' : 'We lost';
  const buttons = (
    <>
      <button class={partOf ? '' : 'primary'} onClick={() => showScenes(viewer, 0)}>
        Watch again
      </button>
      {partOf && (
        <a class="button primary" href={`#${partOf.token}`}>
          Campaign
        </a>
      )}
    </>
  );
  return (
    <Frame {...props} icon="rally" call={call} buttons={buttons}>
      {honours.best?.cursor !== screen.frames.length - 1 && <OwnResult {...props} />}
      <Bulletin screen={screen} isBrief />
      <div class="picture">
        <MapFrame map={props.map} />
      </div>
      <HonoursCard title="Your best moment" honours={honours} />
    </Frame>
  );
}
