import type { JSX } from 'preact';
import { ofType, ordersFrom } from '../../engine/battle/orders.ts';
import { isInRound } from '../../engine/battle/state.ts';
import { shipsInFight } from '../../engine/bots/bot.ts';
import { describeObjective, hintFor } from '../../engine/narration/mission.ts';
import { systemName } from '../../engine/narration/words.ts';
import { repairable } from '../../engine/space/damage-control.ts';
import { select } from '../model/cursor.ts';
import { shipOf, standOrder } from '../model/drafting.ts';
import type { Desk } from '../model/screen.ts';
import { Choice, Switch, type ScreenProps } from './controls.tsx';
import { FireOrders } from './fire-orders.tsx';
import { MovementOrders } from './movement-orders.tsx';
import { RoundOrders } from './round-orders.tsx';
import { contactOptions } from './targets.ts';

export function Orders({ screen, desk }: ScreenProps & { readonly desk: Desk }): JSX.Element {
  const scenario = screen.match?.game?.scenario;
  const hint = scenario && hintFor(scenario, desk.view);
  const objective = describeObjective(desk.view.objective, desk.view);
  return (
    <>
      {hint !== undefined && <p class="hint">{hint}</p>}
      {objective !== undefined && <p>{objective}</p>}
      {isInRound(desk.view.phase) ? (
        <RoundOrders desk={desk} />
      ) : (
        <ShipOrders screen={screen} desk={desk} />
      )}
    </>
  );
}

function ShipOrders({ screen, desk }: ScreenProps & { readonly desk: Desk }): JSX.Element {
  const ships = shipsInFight(desk.view);
  const moving = desk.view.phase === 'movement';
  return (
    <>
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
  const standing = ordersFrom(screen.sitting.standing, desk.view.side).filter(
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
