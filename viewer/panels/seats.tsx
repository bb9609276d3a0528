import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Seat } from '../../engine/recording/game.ts';
import { liveryOf } from '../map/livery.ts';
import { gameAtCursor, playFromHere } from '../model/matches.ts';
import { attempt } from '../model/notices.ts';
import { attendedGame, peopleOf } from '../model/screen.ts';
import { Commander } from './commander.tsx';
import { type ScreenProps, Badge, Switch } from './controls.tsx';
import { SystemChoice } from './system-choice.tsx';

const BRANCH = 'A new battle goes on from the moment shown. This one stays as it is.';
const WHAT_IF = `${BRANCH} This page holds only what one side knew, so the enemy is what that side ever learned of it, and has every ship locked. The dice are new.`;

/** Who is to command each side, from the moment shown. */
export function Seats({ screen }: ScreenProps): JSX.Element {
  const game = useMemo(() => gameAtCursor(screen), [screen.match, screen.cursor]);
  const isWhatIf = game !== screen.match?.game;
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
  const begun = isWhatIf || screen.frames.length > 0 || game.opening.turn > 0;
  return (
    <>
      <p class={begun ? 'quiet' : 'quiet unbegun'}>
        {isWhatIf ? WHAT_IF : begun ? BRANCH : description}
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
      {begun && !isWhatIf && (
        <Switch on={newDice} onSwitch={setNewDice}>
          New dice <span class="quiet">or else the same orders get the same throws</span>
        </Switch>
      )}
      <div class="row end">
        <button
          onClick={() => {
            attempt(() => {
              playFromHere(game, bots, { newDice, refereed, system });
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
              playFromHere(game, seats, { newDice, refereed, system });
            });
          }}
        >
          Begin
        </button>
      </div>
    </>
  );
}
