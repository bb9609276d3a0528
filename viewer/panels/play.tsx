import type { JSX } from 'preact';
import { isInRound } from '../../engine/battle/state.ts';
import { timeOf } from '../../engine/narration/rounds.ts';
import { verdictOf } from '../../engine/narration/summary.ts';
import { capital } from '../../engine/narration/words.ts';
import type { Game } from '../../engine/recording/game.ts';
import { lullIn } from '../../engine/recording/sitting.ts';
import { COMMANDS } from '../model/commands.ts';
import { openDesk, openWait } from '../model/screen.ts';
import { canRunOn, mayUndo } from '../model/turns.ts';
import { Button, Tabs, type ScreenProps } from './controls.tsx';
import { Orders } from './orders.tsx';
import { DicePrompt } from './referee/dice-prompt.tsx';
import { Hand } from './referee/hand.tsx';

interface Props extends ScreenProps {
  readonly game: Game;
}

/** The panel from which a battle is played: what it waits for, and the buttons that move it on or back. */
export function Play({ screen, game }: Props): JSX.Element {
  const { refereed } = screen.sitting;
  const [desk, wanted] = [openDesk(screen), openWait(screen)?.for];
  const lull = lullIn(screen.sitting);
  const tab = screen.tab === 'referee' ? 'referee' : 'orders';
  return (
    <section class="orders" aria-label="Orders">
      {refereed && <Tabs tabs={['orders', 'referee']} open={tab} />}
      <div class="form" key={tab === 'referee' ? tab : desk?.view.phase}>
        {tab === 'orders' && lull && <p class="quiet">{lull}</p>}
        <Wanted screen={screen} game={game} />
      </div>
      {desk?.refusal && tab === 'orders' && (
        <p class="refusal" role="alert">
          {capital(desk.refusal)}.
        </p>
      )}
      <div class="actions">
        <Button command={COMMANDS.undo} disabled={!mayUndo(screen)}>
          Undo
        </Button>
        <Button command={COMMANDS.redo} disabled={!game.canRedo}>
          Redo
        </Button>
        {(desk ?? !refereed) && (
          <Button command={COMMANDS.reset} disabled={!desk}>
            Reset
          </Button>
        )}
        {refereed && (
          <Button command={COMMANDS.runOn} disabled={!canRunOn(screen)}>
            Run on
          </Button>
        )}
        <Button command={COMMANDS.commit} disabled={!wanted || wanted === 'nothing'} primary>
          {wanted === 'dice' ? 'Roll it' : refereed && !desk ? 'Go on' : 'Commit'}
        </Button>
      </div>
    </section>
  );
}

function Wanted({ screen, game }: Props): JSX.Element | null {
  const { wait, desk, tab, sitting } = screen;
  const { state } = game;
  if (!wait) return null;
  if (!openWait(screen) && (wait.for !== 'nothing' || tab === 'referee')) {
    return (
      <>
        <p class="quiet">You are looking back through the battle.</p>
        <Button command={COMMANDS.end}>Back to {desk ? 'your orders' : 'the present'}</Button>
      </>
    );
  }
  if (tab === 'referee') return <Hand screen={screen} game={game} />;
  switch (wait.for) {
    case 'orders':
      return desk && <Orders screen={screen} desk={desk} />;
    case 'dice':
      return <DicePrompt key={sitting.thrown} state={state} wanted={wait.wanted} />;
    case 'referee':
      return (
        <>
          <h2>
            Next: {state.turn === 0 ? 'the first sensor sweep' : `${timeOf(state)}, ${state.phase}`}
          </h2>
          <p class="quiet">
            Go on plays to the next{' '}
            {sitting.pausesEveryPhase ? 'phase' : isInRound(state.phase) ? 'round' : 'turn'}, and
            Run on to the next contact or shot. The Referee tab has your edits, the table’s dice and
            the table’s window.
          </p>
        </>
      );
    case 'nothing':
      return (
        <>
          <p class="verdict">{verdictOf(state)}</p>
          <p class="quiet">
            {sitting.refereed
              ? 'The Referee tab can reopen it.'
              : 'The fog has lifted: you can now see the battle from any viewpoint.'}
          </p>
        </>
      );
  }
}
