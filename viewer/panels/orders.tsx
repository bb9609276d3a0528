// The form in which a player writes orders, inside the panel of `play.tsx`. It chooses the controls
// that suit the phase and the seat's stations, and has those for standing orders.

import { uniq } from 'es-toolkit';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isInRound, ofType, SHIP_RULES, systemName, type ShipOrderType } from '#engine/rules';
import { mayGive, optionsFor, shipOf } from '#engine/play';
import { describeObjective, type SwitchType } from '#engine/narration';
import { select } from '../model/cursor.ts';
import { stand } from '../model/playing.ts';
import { targetsAmong } from '../model/targets.ts';
import { AdvicePanel } from './advice.tsx';
import { Choice, Switch, type ScreenProps, type SheetProps } from './controls.tsx';
import { Launches } from './craft-orders.tsx';
import { FireOrders } from './fire-orders.tsx';
import { MovementOrders, type PanelProps } from './movement-orders.tsx';
import { AskTwice } from './pace.tsx';
import { Parley } from './parley-orders.tsx';
import { RoundOrders } from './round-orders.tsx';
import { Aborts, Guiding, Interrupts, Posture } from './special-orders.tsx';
import { StationOrders } from './station-orders.tsx';
import { nameOf } from './targets.ts';
import { useViewer } from './viewer-context.ts';

type Panel = (props: PanelProps) => JSX.Element | null;

/** Where each of a ship's orders is given, from the top down. A plain one needs only its words, and becomes a switch. */
const PANELS: Readonly<Record<Exclude<ShipOrderType, SwitchType | 'testMorale'>, Panel>> = {
  burn: MovementOrders,
  fire: FireOrders,
  paint: StationOrders,
  jam: StationOrders,
  listen: StationOrders,
  spoof: StationOrders,
  overload: StationOrders,
  overcharge: StationOrders,
  lead: StationOrders,
  rally: StationOrders,
  interrupt: Interrupts,
  runDark: Posture,
  offerClose: Posture,
  assignComputer: Posture,
  guide: Guiding,
  abort: Aborts,
  launch: Launches,
  hail: Parley,
  demand: Parley,
  heaveTo: Parley,
  dock: Parley,
  board: Parley,
  inspect: Parley,
  switchActiveSensor: SensorOrders,
  lock: SensorOrders,
  repair: SensorOrders,
};

export function Orders({ screen, sheet }: ScreenProps & SheetProps): JSX.Element {
  const { hint, hover } = screen;
  const Phase = isInRound(sheet.view.phase) ? RoundOrders : ShipOrders;
  const objective = describeObjective(sheet.view.objective, sheet.view);
  const advice = (
    <>
      {hint !== undefined && <p class="hint">{hint.text}</p>}
      {objective !== undefined && <p>{objective}</p>}
    </>
  );
  // On a served page the news comes first, and the controls must still be in sight.
  const isAfter = screen.served !== null;
  useEffect(() => {
    const pointedAt = hint?.pointsAt && document.querySelector(`[data-control=${hint.pointsAt}]`);
    if (!pointedAt) return;
    pointedAt.scrollIntoView({ block: 'nearest' });
    // A small screen has no room for both, and the hint must be read first.
    document.querySelector('p.hint')?.scrollIntoView({ block: 'nearest' });
  }, [hint?.text]);
  return (
    <>
      {!isAfter && advice}
      <Phase sheet={sheet} hover={hover} />
      {isAfter && advice}
      <AdvicePanel screen={screen} sheet={sheet} />
    </>
  );
}

function ShipOrders({ sheet, hover }: PanelProps): JSX.Element {
  const viewer = useViewer();
  const { units: ships, view, seat } = sheet;
  const panels = Object.entries(PANELS).filter(([type]) => {
    const rule = SHIP_RULES.get(type);
    const isDue = rule?.phases.some((phase) => phase === view.phase || phase === 'sensors');
    return rule && isDue && (seat.stations?.includes(rule.station) ?? true);
  });
  const moving = mayGive(sheet, 'burn') ? 'Burn' : 'Orders';
  return (
    <>
      <div class="title">
        <h2>
          {view.phase === 'movement' ? moving : 'Fire'}
          {ships.length === 1 && `: ${shipOf(sheet).name}`}
        </h2>
        {ships.length > 1 && (
          <Choice
            label="Ship to order"
            value={sheet.unit}
            options={ships.map(({ id, name }) => [id, name])}
            onSet={(id) => select(viewer, id)}
          />
        )}
      </div>
      {uniq(panels.map(([, panel]) => panel)).map((Panel) => (
        <Panel key={Panel} sheet={sheet} hover={hover} />
      ))}
      {mayGive(sheet, 'fire') && <AskTwice sheet={sheet} />}
    </>
  );
}

/**
 * The controls for sensors and repairs. These orders stand until they are changed, so the sensor
 * phase never has to stop for them.
 */
function SensorOrders({ sheet }: SheetProps): JSX.Element {
  const viewer = useViewer();
  const { id: unit, design, activeSensor, dark } = shipOf(sheet);
  const out = optionsFor(sheet, 'repair').map(({ system }) => system);
  const lockable = optionsFor(sheet, 'lock').flatMap(({ targets }) =>
    targets.map((target) => ({ target })),
  );
  const standing = sheet.standing.filter((order) => order.unit === unit);
  return (
    <fieldset>
      <legend>Standing orders, for the end of each turn</legend>
      {design.sensors.activeEms && mayGive(sheet, 'switchActiveSensor') && (
        <Switch
          on={ofType(standing, 'switchActiveSensor')[0]?.on ?? activeSensor}
          onSwitch={(on) => stand(viewer, { type: 'switchActiveSensor', unit, on })}
        >
          Active sensor{' '}
          <span class="quiet">{dark ? 'is silent in the dark' : 'can lock, but is seen'}</span>
        </Switch>
      )}
      {sheet.view.contacts.length > 1 && mayGive(sheet, 'lock') && (
        <Choice
          label="Lock first"
          value={ofType(standing, 'lock')[0]?.targets[0] ?? ''}
          none="Lock the best targets first"
          options={targetsAmong(sheet, lockable).map((target) => [
            target.id,
            `Lock ${nameOf(sheet, target)} first`,
          ])}
          onSet={(target) =>
            stand(viewer, { type: 'lock', unit, targets: target === '' ? [] : [target] })
          }
        />
      )}
      {out.length > 1 && mayGive(sheet, 'repair') && (
        <Choice
          label="Repair first"
          value={ofType(standing, 'repair')[0]?.system ?? out[0] ?? ''}
          options={out.map((id) => [id, `Repair the ${systemName(id)} first`])}
          onSet={(system) => stand(viewer, { type: 'repair', unit, system })}
        />
      )}
    </fieldset>
  );
}
