// The panel of the battle page from which a battle is played, laid out by `app.tsx`. It shows
// whatever is wanted now, such as orders, dice or the referee's forms, above buttons such as Commit
// and Undo.

import type { JSX } from 'preact';
import { isInRound, isView } from '#engine/rules';
import { ordersOfOthers, seatsOfSide } from '#engine/play';
import {
  capital,
  describeLull,
  describeOrder,
  describeUndoable,
  describeUndone,
  honoursOf,
  list,
  NOTHING_TO_ORDER,
  periodsOf,
  timeOf,
  verdictOf,
} from '#engine/narration';
import { takeViewpoint } from '../model/host.ts';
import { canRunOn, goWithout } from '../model/playing.ts';
import { openSheet, openWait } from '../model/screen.ts';
import { SHORTCUTS } from '../model/shortcuts.ts';
import type { Play } from '../model/shown-battle.ts';
import { recentScenes, snapshotAt } from '../model/story.ts';
import { HonoursCard } from './bridge/honours.tsx';
import { Button, Tabs, type ScreenProps } from './controls.tsx';
import { Headline, sidesReadTo } from './headline.tsx';
import { Orders } from './orders.tsx';
import { EndOnOffer } from './pace.tsx';
import { DicePrompt } from './referee/dice-prompt.tsx';
import { Hand } from './referee/hand.tsx';
import { SeatsPanel } from './served/seats.tsx';
import { StationPage } from './served/station.tsx';
import { Summary } from './summary.tsx';
import { useViewer } from './viewer-context.ts';

interface Props extends ScreenProps {
  readonly play: Play;
}

/** The panel from which a battle is played: what it waits for, and the buttons that move it on or back. */
export function PlayPanel({ screen, play }: Props): JSX.Element {
  const viewer = useViewer();
  const refereed = play.isRefereed;
  const { served } = screen;
  const player = served?.status?.player;
  const sheet = openSheet(screen);
  const wanted = openWait(screen)?.for;
  const lull = play.referee && describeLull(play.referee.status)[0];
  const tab = screen.tab === 'referee' ? 'referee' : 'orders';
  const rollWords = screen.dice.trim() === '' ? 'Roll it' : 'Enter the dice';
  const goWords = (refereed && !sheet) || wanted === 'go' ? 'Go on' : 'Commit';
  return (
    <section class="orders" aria-label="Orders">
      {refereed && <Tabs tabs={['orders', 'referee']} open={tab} hasSeats={served !== null} />}
      <div class="form" key={tab === 'referee' ? tab : sheet?.view.phase}>
        {tab === 'orders' && !served && <Latest screen={screen} />}
        {tab === 'orders' && lull && <p class="quiet">{lull}</p>}
        {tab === 'orders' && wanted && play.endOffer && (
          <EndOnOffer offer={play.endOffer} snapshot={snapshotAt(screen, screen.frames.length)} />
        )}
        {served && player ? (
          <StationPage screen={screen} served={served} player={player}>
            <Wanted screen={screen} play={play} />
          </StationPage>
        ) : (
          <Wanted screen={screen} play={play} />
        )}
        {tab === 'orders' && served?.lobby && play.referee && (
          <SeatsPanel lobby={served.lobby} {...play.referee} />
        )}
      </div>
      {sheet && <Summary sheet={sheet} />}
      {sheet?.refusal && tab === 'orders' && (
        <p class="refusal" role="alert">
          {capital(sheet.refusal)}.
        </p>
      )}
      {play.undoes && !player && (
        <p class="undoes quiet">
          Undo takes back {describeUndoable(play.undoes, snapshotAt(screen, 0))}.
        </p>
      )}
      <div class="actions">
        <Button shortcut={SHORTCUTS.undo} disabled={!play.canUndo}>
          {player ? 'Take back' : 'Undo'}
        </Button>
        {!player && (
          <Button shortcut={SHORTCUTS.redo} disabled={!play.canRedo}>
            Redo
          </Button>
        )}
        {(sheet ?? !refereed) && (
          <Button shortcut={SHORTCUTS.reset} disabled={!sheet}>
            Reset
          </Button>
        )}
        {refereed && (
          <Button shortcut={SHORTCUTS.runOn} disabled={!canRunOn(screen)}>
            Run on
          </Button>
        )}
        {served && refereed && wanted === 'others' ? (
          <button title="Gives their drafts, or sensible orders" onClick={() => goWithout(viewer)}>
            Stop waiting
          </button>
        ) : (
          <Button
            shortcut={SHORTCUTS.commit}
            disabled={
              !wanted || wanted === 'nothing' || wanted === 'others' || served?.isSending === true
            }
            primary
          >
            {served?.isSending ? 'Sending…' : wanted === 'dice' ? rollWords : goWords}
          </Button>
        )}
      </div>
    </section>
  );
}

/** The latest turn's headline, shown above the orders for layouts in which the log is on another tab. */
function Latest({ screen }: ScreenProps): JSX.Element | null {
  const period = periodsOf(recentScenes(screen, 1)).at(-1);
  if (!period || period.scenes[0]?.before.turn === 0) return null;
  return (
    <div class="latest-news">
      <b>{period.title}.</b> <Headline scenes={period.scenes} audience={sidesReadTo(screen)} />
    </div>
  );
}

/** The best moment of each player at this screen whose side's viewpoint is shown. */
function OwnHonours({ screen: { served, players, frames, viewpoint } }: ScreenProps): JSX.Element {
  const player = served?.status?.player;
  const seats = player ? seatsOfSide(player) : players;
  const own = player ? [player.seat] : players.filter(({ side }) => side === (viewpoint ?? side));
  const cards = own.map((seat) => (
    <HonoursCard
      key={seat.id}
      title={own.length > 1 ? `The best moment of ${seat.name ?? seat.side}` : 'Your best moment'}
      honours={honoursOf(seat, seats, frames)}
    />
  ));
  return <>{cards}</>;
}

function Wanted({ screen, play: { wait, referee, isRefereed } }: Props): JSX.Element | null {
  const viewer = useViewer();
  const { sheet, tab, frames } = screen;
  const state = referee?.state ?? snapshotAt(screen, frames.length);
  const period = isInRound(state.phase) ? 'round' : 'turn';
  if (!wait) return null;
  if (!openWait(screen) && (wait.for !== 'nothing' || tab === 'referee')) {
    return (
      <>
        <p class="quiet">You are looking back through the battle.</p>
        <Button shortcut={SHORTCUTS.end}>Back to {sheet ? 'your orders' : 'the present'}</Button>
      </>
    );
  }
  if (tab === 'referee' && referee) return <Hand screen={screen} {...referee} />;
  if (screen.served && wait.for === 'others') {
    const player = screen.served.status?.player;
    if (!player?.given || !isView(state)) return null;
    const { given } = player;
    const others = ordersOfOthers(player, state);
    return (
      <>
        <p>
          You have ordered: {list(given.map((order) => describeOrder(state, order))) || 'nothing'}.
        </p>
        {describeUndone({ view: state, draft: given, others }).map((line) => (
          <p key={line} class="undone">
            {line}
          </p>
        ))}
      </>
    );
  }
  if (tab === 'referee' || wait.for === 'others') {
    return (
      <>
        <p class="quiet">This is one side’s viewpoint, so nothing else is shown.</p>
        <button onClick={() => takeViewpoint(viewer, null)}>Take the referee’s viewpoint</button>
      </>
    );
  }
  switch (wait.for) {
    case 'orders':
      return sheet && <Orders screen={screen} sheet={sheet} />;
    case 'dice':
      return <DicePrompt key={wait} snapshot={state} wanted={wait.wanted} typed={screen.dice} />;

    case 'go':
      if (screen.served?.status?.player)
        return <p>{NOTHING_TO_ORDER} Go on when you have seen enough.</p>;
      return (
        <>
          <h2>
            Next: {state.turn === 0 ? 'the first sensor sweep' : `${timeOf(state)}, ${state.phase}`}
          </h2>
          <p class="quiet">
            Go on plays to the next {referee?.seating.pausesEveryPhase ? 'phase' : period}, and Run
            on to the next contact or shot. The Referee tab has your edits
            {screen.served ? '.' : ', the table’s dice and the table’s window.'}
          </p>
        </>
      );
    case 'nothing':
      return (
        <>
          <p class="verdict">{verdictOf(state)}</p>
          <OwnHonours screen={screen} />
          <p class="quiet">
            {isRefereed
              ? 'The Referee tab can reopen it.'
              : screen.served
                ? 'To ask “what if”, go back to any moment and press Play from here.'
                : 'The fog has lifted: you can now see the battle from any viewpoint.'}
          </p>
        </>
      );
  }
}
