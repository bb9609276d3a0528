import type { JSX } from 'preact';
import { ofType } from '../../engine/battle/orders.ts';
import type { Battery } from '../../engine/battle/ship.ts';
import { distance } from '../../engine/hex/hex.ts';
import { groupBy } from '../../engine/lists.ts';
import { explainPreview, headline } from '../../engine/narration/odds.ts';
import { capital, hexes, plural, systemName } from '../../engine/narration/words.ts';
import { bestShot, targetsOf } from '../../engine/play/choices.ts';
import { batteryRefusal } from '../../engine/space/fire/aim.ts';
import { previewFire, type FirePreview } from '../../engine/space/fire/odds.ts';
import { shotsLeft } from '../../engine/space/fire/shot-limit.ts';
import { locationSchema } from '../../engine/tables/damage.ts';
import { weaponOf } from '../../engine/tables/rules.ts';
import { hoverOver } from '../model/cursor.ts';
import { aimAt, give, holdFire, ordersOf, shipOf, withdraw } from '../model/drafting.ts';
import type { Desk } from '../model/screen.ts';
import { Choice, Switch } from './controls.tsx';
import { Aborts } from './special-orders.tsx';
import { inOrder, nameOf } from './targets.ts';
import { SpendWillpower } from './willpower.tsx';

/** The rest are in each battery's list, and on the map. */
const MOST_BUTTONS = 4;

interface Props {
  readonly desk: Desk;
}

function kindOf({ view }: Desk, { weapon }: Battery): string {
  return weaponOf(view.rules, weapon).kind;
}

function gunsOf(desk: Desk): Battery[] {
  return shipOf(desk).batteries.filter((battery) => kindOf(desk, battery) !== 'sand');
}

function reasonsOf(odds: FirePreview): JSX.Element[] {
  return explainPreview(odds).map((reason) => (
    <p key={reason} class="quiet">
      {reason}
    </p>
  ));
}

export function FireOrders({ desk }: Props): JSX.Element {
  const ship = shipOf(desk);
  const targets = inOrder(desk, targetsOf(desk.view));
  return (
    <>
      <div class="targets">
        {targets.slice(0, MOST_BUTTONS).map((target) => (
          <button
            key={target.id}
            onClick={() => {
              aimAt(target.id);
            }}
            onPointerEnter={({ pointerType }) => {
              if (pointerType === 'mouse') hoverOver({ target: target.id });
            }}
            onPointerLeave={() => {
              hoverOver(null);
            }}
          >
            All at {nameOf(desk, target)}
          </button>
        ))}
        <button onClick={holdFire}>Hold fire</button>
      </div>
      {gunsOf(desk).map((battery) => (
        <BatteryRow key={battery.id} desk={desk} battery={battery} />
      ))}
      <p class="quiet">
        {ordersOf(desk).length} of{' '}
        {plural(Math.min(gunsOf(desk).length, shotsLeft(ship, desk.view.rules)), 'shot')} ordered.
      </p>
      <Aborts desk={desk} />
    </>
  );
}

function BatteryRow({ desk, battery }: Props & { readonly battery: Battery }): JSX.Element {
  const { view, unit } = desk;
  const ship = shipOf(desk);
  const name = capital(systemName(battery.id));
  const unusable = batteryRefusal(ship, battery);
  const order = ofType(ordersOf(desk), 'fire').find((each) => each.battery === battery.id);
  const odds = order && previewFire(view, order);
  const options = inOrder(desk, targetsOf(view)).map(
    (target) =>
      [target.id, `${nameOf(desk, target)}, ${hexes(distance(ship.at, target.at))}`] as const,
  );
  const callable = order && !('refused' in previewFire(view, { ...order, location: 'hull' }));
  const lay = (target: string): void => {
    (target === '' ? withdraw : give)(bestShot(view, unit, battery.id, target).order);
  };
  return (
    <div class="battery">
      <div class="title">
        <b>{name}</b>
        {battery.ammunition !== null && (
          <span class="quiet">{plural(battery.ammunition, 'salvo')}</span>
        )}
        {order?.type === 'fire' && <SpendWillpower desk={desk} order={order} />}
        {order && !('refused' in previewFire(view, { ...order, pinpoint: true })) && (
          <Switch
            on={order.pinpoint === true}
            onSwitch={(pinpoint) => {
              give({ ...order, pinpoint });
            }}
          >
            Pinpoint
          </Switch>
        )}
      </div>
      {unusable === undefined ? (
        <Choice
          label={`Target of ${name}`}
          value={order?.target ?? ''}
          options={[['', 'Hold fire'], ...options]}
          onChoose={lay}
        />
      ) : (
        <p class="quiet">{capital(unusable)}.</p>
      )}
      {order && callable && (
        <Choice
          label={`Called shot of ${name}`}
          value={order.location ?? ''}
          options={[
            ['', 'Hit wherever it falls'],
            ...locationSchema.options.map(
              (place) => [place, `Call the ${systemName(place)}`] as const,
            ),
          ]}
          onChoose={(place) => {
            give({ ...order, location: locationSchema.safeParse(place).data });
          }}
        />
      )}
      {odds && !('refused' in odds) && (
        <details>
          <summary>{headline(odds)}</summary>
          {reasonsOf(odds)}
        </details>
      )}
    </div>
  );
}

/** What each battery would do to the target under the pointer. Batteries alike are told once. */
export function OddsCard({
  desk,
  target: id,
}: Props & { readonly target: string }): JSX.Element | null {
  const target = targetsOf(desk.view).find((each) => each.id === id);
  if (!target) return null;
  const shots = gunsOf(desk).map((battery) => ({
    battery,
    ...bestShot(desk.view, desk.unit, battery.id, id),
  }));
  const alike = groupBy(shots, ({ battery, odds }) => JSON.stringify([battery.group, odds]));
  return (
    <aside class="odds hud">
      <h2>
        {nameOf(desk, target)}, {hexes(distance(shipOf(desk).at, target.at))}
      </h2>
      {[...alike].map(
        ([key, [shot, ...others]]) =>
          shot && (
            <div key={key}>
              <p>
                <b>
                  {capital(
                    others.length > 0
                      ? `${systemName(shot.battery.weapon)} × ${others.length + 1}`
                      : systemName(shot.battery.id),
                  )}
                  {shot.order.pinpoint && ', pinpoint'}:
                </b>{' '}
                {'refused' in shot.odds ? shot.odds.refused : headline(shot.odds)}
                {others.length > 0 && !('refused' in shot.odds) && ' each'}
              </p>
              {!('refused' in shot.odds) && reasonsOf(shot.odds)}
            </div>
          ),
      )}
    </aside>
  );
}
