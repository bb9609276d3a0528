import type { JSX } from 'preact';
import { unitById } from '../../../engine/battle/state.ts';
import type { Game } from '../../../engine/recording/game.ts';
import { liveryOf } from '../../map/livery.ts';
import { select, takeViewpoint } from '../../model/cursor.ts';
import { arrange, reseat } from '../../model/refereeing.ts';
import { idOnMap, selectedShip, shipsOf } from '../../model/story.ts';
import { openTableWindow } from '../../model/table-window.ts';
import { Commander } from '../commander.tsx';
import { Badge, Choice, Switch, type ScreenProps } from '../controls.tsx';
import { BattleEdits } from './battle-edits.tsx';
import { Fold, optionsOf } from './form.tsx';
import { ShipEdits } from './ship-edits.tsx';

interface Props extends ScreenProps {
  readonly game: Game;
}

/** All that the referee can change: the selected ship, the battle, and how the table is run. */
export function Hand({ screen, game }: Props): JSX.Element {
  const { viewpoint, picked } = screen;
  const { state } = game;
  const shown = selectedShip(screen)?.id ?? '';
  const ship = unitById(state, viewpoint === null ? shown : idOnMap(state, viewpoint, shown));
  return (
    <>
      <fieldset class="folds">
        <legend>The ship</legend>
        <Choice
          label="Ship to change"
          value={ship.id}
          options={optionsOf([...shipsOf(state).values()])}
          onChoose={(id) => {
            takeViewpoint(null);
            select(id);
          }}
        />
        <ShipEdits state={state} ship={ship} picked={picked} />
      </fieldset>
      <fieldset class="folds">
        <legend>The battle</legend>
        <BattleEdits state={state} picked={picked} />
      </fieldset>
      <Table screen={screen} game={game} />
    </>
  );
}

function Table({ screen: { sitting }, game }: Props): JSX.Element {
  const { sides } = game.state;
  return (
    <fieldset class="folds">
      <legend>The table</legend>
      {sides.map(({ id, name }) => (
        <Fold
          key={id}
          title={
            <>
              <Badge livery={liveryOf(sides, id)} /> {name}
            </>
          }
        >
          <Commander
            side={name}
            seat={game.seatOf(id)}
            onSeat={(seat) => {
              reseat({ [id]: seat });
            }}
          />
          <Switch
            on={sitting.tableDice.includes(id)}
            onSwitch={(on) => {
              arrange({
                tableDice: [
                  ...sitting.tableDice.filter((other) => other !== id),
                  ...(on ? [id] : []),
                ],
              });
            }}
          >
            Its dice are thrown at the table
          </Switch>
          <button
            onClick={() => {
              openTableWindow(id);
            }}
          >
            Open a window with its view
          </button>
        </Fold>
      ))}
      <Switch
        on={sitting.pausesEveryPhase}
        onSwitch={(pausesEveryPhase) => {
          arrange({ pausesEveryPhase });
        }}
      >
        Pause at every phase
      </Switch>
    </fieldset>
  );
}
