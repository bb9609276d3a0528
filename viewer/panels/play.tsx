import type { JSX } from 'preact';
import { isInRound } from '#engine/model';
import { capital, describeLull, timeOf, verdictOf } from '#engine/words';
import { takeViewpoint } from '../model/host.ts';
import { canRunOn } from '../model/playing.ts';
import { openSheet, openWait, type Play } from '../model/screen.ts';
import { SHORTCUTS } from '../model/shortcuts.ts';
import { snapshotAt } from '../model/story.ts';
import { Button, Tabs, type ScreenProps } from './controls.tsx';
import { Orders } from './orders.tsx';
import { DicePrompt } from './referee/dice-prompt.tsx';
import { Hand } from './referee/hand.tsx';
import { Summary } from './summary.tsx';

interface Props extends ScreenProps {
  readonly play: Play;
}

/** The panel from which a battle is played: what it waits for, and the buttons that move it on or back. */
export function PlayPanel({ screen, play }: Props): JSX.Element {
  const refereed = play.isRefereed;
  const [sheet, wanted] = [openSheet(screen), openWait(screen)?.for];
  const lull = play.referee && describeLull(play.referee.status)[0];
  const tab = screen.tab === 'referee' ? 'referee' : 'orders';
  const rollWords = screen.dice.trim() === '' ? 'Roll it' : 'Enter the dice';
  const goWords = refereed && !sheet ? 'Go on' : 'Commit';
  return (
    <section class="orders" aria-label="Orders">
      {refereed && <Tabs tabs={['orders', 'referee']} open={tab} />}
      <div class="form" key={tab === 'referee' ? tab : sheet?.view.phase}>
        {tab === 'orders' && lull && <p class="quiet">{lull}</p>}
        <Wanted screen={screen} play={play} />
      </div>
      {sheet && <Summary sheet={sheet} />}
      {sheet?.refusal && tab === 'orders' && (
        <p class="refusal" role="alert">
          {capital(sheet.refusal)}.
        </p>
      )}
      <div class="actions">
        <Button shortcut={SHORTCUTS.undo} disabled={!play.canUndo}>
          Undo
        </Button>
        <Button shortcut={SHORTCUTS.redo} disabled={!play.canRedo}>
          Redo
        </Button>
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
        <Button
          shortcut={SHORTCUTS.commit}
          disabled={!wanted || wanted === 'nothing' || wanted === 'others'}
          primary
        >
          {wanted === 'dice' ? rollWords : goWords}
        </Button>
      </div>
    </section>
  );
}

function Wanted({ screen, play: { wait, referee, isRefereed } }: Props): JSX.Element | null {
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
  if (tab === 'referee' || wait.for === 'others') {
    return (
      <>
        <p class="quiet">This is one side’s viewpoint, so nothing else is shown.</p>
        <button onClick={() => takeViewpoint(null)}>Take the referee’s viewpoint</button>
      </>
    );
  }
  switch (wait.for) {
    case 'orders':
      return sheet && <Orders screen={screen} sheet={sheet} />;
    case 'dice':
      return <DicePrompt key={wait} snapshot={state} wanted={wait.wanted} typed={screen.dice} />;

    case 'go':
      return (
        <>
          <h2>
            Next: {state.turn === 0 ? 'the first sensor sweep' : `${timeOf(state)}, ${state.phase}`}
          </h2>
          <p class="quiet">
            Go on plays to the next {referee?.seating.pausesEveryPhase ? 'phase' : period}, and Run
            on to the next contact or shot. The Referee tab has your edits, the table’s dice and the
            table’s window.
          </p>
        </>
      );
    case 'nothing':
      return (
        <>
          <p class="verdict">{verdictOf(state)}</p>
          <p class="quiet">
            {isRefereed
              ? 'The Referee tab can reopen it.'
              : 'The fog has lifted: you can now see the battle from any viewpoint.'}
          </p>
        </>
      );
  }
}
