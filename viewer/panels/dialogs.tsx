import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, Seat } from '../../engine/recording/game.ts';
import { liveryOf } from '../map/livery.ts';
import { download } from '../model/downloads.ts';
import { playFromHere, showStart } from '../model/matches.ts';
import { attempt } from '../model/notices.ts';
import { attendedGame, peopleOf, update, type Match } from '../model/screen.ts';
import { Commander } from './commander.tsx';
import { Badge, Switch, type ScreenProps } from './controls.tsx';
import { Help } from './help.tsx';
import { SystemChoice } from './system-choice.tsx';

export function Dialogs({
  screen,
  match,
}: ScreenProps & { readonly match: Match }): JSX.Element | null {
  switch (screen.dialog) {
    case 'help':
      return (
        <Dialog title="Help">
          <Help />
        </Dialog>
      );
    case 'seats':
      return (
        <Dialog title="Who commands?" leaves={screen.frames.length === 0}>
          {match.game && <Seats screen={screen} game={match.game} />}
        </Dialog>
      );
    case 'share':
      return (
        <Dialog title="Share this battle">
          <Share match={match} />
        </Dialog>
      );
    case null:
      return null;
  }
}

interface DialogProps {
  readonly title: string;
  /** Closing it goes back to the list, and does not uncover where every ship starts. */
  readonly leaves?: boolean;
  readonly children: ComponentChildren;
}

function Dialog({ title, leaves = false, children }: DialogProps): JSX.Element {
  const close = (): void => {
    if (leaves) attempt(showStart);
    else update({ dialog: null });
  };
  return (
    <dialog
      aria-label={title}
      onClose={close}
      ref={(dialog) => {
        // It is not yet in the document when its ref is set.
        queueMicrotask(() => {
          if (dialog?.isConnected && !dialog.open) dialog.showModal();
        });
      }}
    >
      <div class="title">
        <h2>{title}</h2>
        <button onClick={close}>Close</button>
      </div>
      {children}
    </dialog>
  );
}

function Seats({ screen, game }: ScreenProps & { readonly game: Game }): JSX.Element {
  const { sides, description } = game.scenario;
  const people = attendedGame(screen) ? peopleOf(screen) : [screen.viewpoint ?? sides[0]?.id];
  const [seats, setSeats] = useState(
    Object.fromEntries(
      sides.map(({ id }): [string, Seat] => [id, people.includes(id) ? 'person' : game.seatOf(id)]),
    ),
  );
  const [system, setSystem] = useState(game.scenario.rules.system);
  const [newDice, setNewDice] = useState(false);
  const [refereed, setRefereed] = useState(screen.sitting.refereed);
  const bots = Object.fromEntries(
    sides.map(({ id, bot }) => [id, seats[id] === 'person' ? bot : (seats[id] ?? bot)]),
  );
  const begun = screen.frames.length > 0;
  return (
    <>
      <p class={begun ? 'quiet' : 'quiet unbegun'}>
        {begun
          ? 'A new battle goes on from the moment shown. This one stays as it is.'
          : description}
      </p>
      {sides.map(({ id, name }) => (
        <div key={id} class="row spread">
          <span>
            <Badge livery={liveryOf(sides, id)} /> {name}
          </span>
          <Commander
            side={name}
            seat={seats[id] ?? 'person'}
            onSeat={(seat) => {
              setSeats({ ...seats, [id]: seat });
            }}
          />
        </div>
      ))}
      {!begun && (
        <div class="row spread">
          <span>Rules</span>
          <SystemChoice system={system} onChoose={setSystem} />
        </div>
      )}
      <Switch on={refereed} onSwitch={setRefereed}>
        Referee it <span class="quiet">see everything, and change anything</span>
      </Switch>
      {begun && (
        <Switch on={newDice} onSwitch={setNewDice}>
          New dice <span class="quiet">or else the same orders get the same throws</span>
        </Switch>
      )}
      <div class="row end">
        <button
          onClick={() => {
            attempt(() => {
              playFromHere(bots, { newDice, refereed, system });
            });
          }}
        >
          Watch the bots
        </button>
        <button
          class="primary"
          autofocus
          onClick={() => {
            attempt(() => {
              playFromHere(seats, { newDice, refereed, system });
            });
          }}
        >
          Begin
        </button>
      </div>
    </>
  );
}

function Share({ match }: { readonly match: Match }): JSX.Element {
  const { opening } = match;
  const parts: (readonly [side: string | null, name: string])[] = [
    ...('side' in opening ? [] : [[null, 'The whole battle'] as const]),
    ...opening.sides
      .filter(({ id }) => !('side' in opening) || id === opening.side)
      .map(({ id, name }) => [id, `What ${name} knew`] as const),
  ];
  return (
    <>
      <p class="quiet">
        A page opens in any browser, offline. A recording is smaller, and works with the command
        line too.
      </p>
      {parts.map(([side, name]) => (
        <div key={side} class="row spread">
          <span>{name}</span>
          {(['page', 'recording'] as const).map((as) => (
            <button
              key={as}
              aria-label={`${name}, as a ${as}`}
              onClick={() => {
                download(match, as, side);
              }}
            >
              {as === 'page' ? 'Page' : 'Recording'}
            </button>
          ))}
        </div>
      ))}
    </>
  );
}
