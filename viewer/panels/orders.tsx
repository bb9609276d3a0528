import type { JSX } from 'preact';
import { ofType, ordersFrom } from '../../engine/battle/orders.ts';
import { shipsInFight } from '../../engine/bots/bot.ts';
import { describeObjective } from '../../engine/narration/mission.ts';
import { verdictOf } from '../../engine/narration/summary.ts';
import { capital, systemName } from '../../engine/narration/words.ts';
import { repairable } from '../../engine/space/damage-control.ts';
import { COMMANDS } from '../model/commands.ts';
import { select } from '../model/cursor.ts';
import { shipOf, standOrder } from '../model/drafting.ts';
import { openDesk, type Desk, type Screen } from '../model/screen.ts';
import { canUndo } from '../model/turns.ts';
import { Button, Choice, Switch, type ScreenProps } from './controls.tsx';
import { FireOrders } from './fire-orders.tsx';
import { MovementOrders } from './movement-orders.tsx';
import { contactOptions } from './targets.ts';

export function Orders({ screen }: ScreenProps): JSX.Element {
  const desk = openDesk(screen);
  const game = screen.match?.game;
  return (
    <section class="orders" aria-label="Orders">
      <div class="form" key={desk?.view.phase}>
        {desk && <Form screen={screen} desk={desk} />}
        {game?.state.outcome && <p class="verdict">{verdictOf(game.state)}</p>}
        {game?.state.outcome && (
          <p class="quiet">The fog has lifted: you can now see the battle from any viewpoint.</p>
        )}
        {!desk && screen.desk && <p class="quiet">You are looking back through the battle.</p>}
        {!desk && screen.desk && <Button command={COMMANDS.end}>Back to your orders</Button>}
      </div>
      {desk?.refusal && (
        <p class="refusal" role="alert">
          {capital(desk.refusal)}.
        </p>
      )}
      <div class="actions">
        <Button command={COMMANDS.undo} disabled={!canUndo()}>
          Undo
        </Button>
        <Button command={COMMANDS.redo} disabled={!game?.canRedo}>
          Redo
        </Button>
        <Button command={COMMANDS.reset} disabled={!desk}>
          Reset
        </Button>
        <Button command={COMMANDS.commit} disabled={!desk} primary>
          Commit
        </Button>
      </div>
    </section>
  );
}

function hintOf({ match }: Screen, { view: { side, turn, phase } }: Desk): string | undefined {
  const own = match?.game?.scenario.sides.find(({ id }) => id === side);
  if (turn === 1 && phase === 'movement' && own?.briefing !== undefined) return own.briefing;
  const hints = own?.hints?.filter((hint) => hint.phase === phase);
  return (
    hints?.find((hint) => hint.turn === turn) ?? hints?.find((hint) => hint.turn === undefined)
  )?.text;
}

function Form({ screen, desk }: ScreenProps & { readonly desk: Desk }): JSX.Element {
  const hint = hintOf(screen, desk);
  const objective = describeObjective(desk.view.objective);
  const ships = shipsInFight(desk.view);
  const moving = desk.view.phase === 'movement';
  return (
    <>
      {hint !== undefined && <p class="hint">{hint}</p>}
      {objective !== undefined && <p>{objective}</p>}
      <div class="title">
        <h2>
          {moving ? 'Burn' : 'Fire'}
          {ships.length === 1 && `: ${shipOf(desk).name}`}
        </h2>
        {ships.length > 1 && (
          <Choice
            label="Ship to order"
            value={desk.unit}
            options={ships.map(({ id, name }) => [id, name])}
            onChoose={select}
          />
        )}
      </div>
      {moving ? <MovementOrders desk={desk} hover={screen.hover} /> : <FireOrders desk={desk} />}
      <SensorOrders screen={screen} desk={desk} />
    </>
  );
}

/** These stand until they are changed, so the sensor phase never has to stop for them. */
function SensorOrders({ screen, desk }: ScreenProps & { readonly desk: Desk }): JSX.Element {
  const { id: unit, design, activeSensor, dark } = shipOf(desk);
  const out = repairable(shipOf(desk));
  const standing = ordersFrom(screen.standing, desk.view.side).filter(
    (order) => order.unit === unit,
  );
  return (
    <fieldset>
      <legend>Standing orders, for the end of each turn</legend>
      {design.sensors.activeEms && (
        <Switch
          on={ofType(standing, 'switchActiveSensor')[0]?.on ?? activeSensor}
          onSwitch={(on) => {
            standOrder(desk, { type: 'switchActiveSensor', unit, on });
          }}
        >
          Active sensor{' '}
          <span class="quiet">{dark ? 'is silent in the dark' : 'can lock, but is seen'}</span>
        </Switch>
      )}
      {desk.view.contacts.length > 1 && (
        <Choice
          label="Lock first"
          value={ofType(standing, 'lock')[0]?.targets[0] ?? ''}
          options={[
            ['', 'Lock the best targets first'],
            ...contactOptions(desk, (name) => `Lock ${name} first`),
          ]}
          onChoose={(target) => {
            standOrder(desk, { type: 'lock', unit, targets: target === '' ? [] : [target] });
          }}
        />
      )}
      {out.length > 1 && (
        <Choice
          label="Repair first"
          value={ofType(standing, 'repair')[0]?.system ?? out[0]?.id ?? ''}
          options={out.map(({ id }) => [id, `Repair the ${systemName(id)} first`])}
          onChoose={(system) => {
            standOrder(desk, { type: 'repair', unit, system });
          }}
        />
      )}
    </fieldset>
  );
}
