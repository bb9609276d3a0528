import type { JSX } from 'preact';
import { distance, groupBy, locationSchema, weaponOf, type Battery } from '#engine/model';
import {
  batteryRefusal,
  bestShot,
  ofType,
  ordersOf,
  previewFire,
  shipOf,
  shotsLeft,
  targetsOf,
  type FirePreview,
  type OrderSheet,
} from '#engine/play';
import { capital, explainPreview, headline, hexes, plural, systemName } from '#engine/words';
import { hoverOver } from '../model/cursor.ts';
import { aimAt, clearOrders, give, withdraw } from '../model/drafting.ts';
import { Choice, Switch } from './controls.tsx';
import { inOrder, nameOf } from './targets.ts';
import { SpendWillpower } from './willpower.tsx';

/** The rest are in each battery's list, and on the map. */
const MOST_BUTTONS = 4;

interface Props {
  readonly sheet: OrderSheet;
}

function kindOf({ view }: OrderSheet, { weapon }: Battery): string {
  return weaponOf(view.rules, weapon).kind;
}

function gunsOf(sheet: OrderSheet): Battery[] {
  return shipOf(sheet).batteries.filter((battery) => kindOf(sheet, battery) !== 'sand');
}

function reasonsOf(odds: FirePreview): JSX.Element[] {
  return explainPreview(odds).map((reason) => (
    <p key={reason} class="quiet">
      {reason}
    </p>
  ));
}

export function FireOrders({ sheet }: Props): JSX.Element {
  const ship = shipOf(sheet);
  const targets = inOrder(sheet, targetsOf(sheet.view));
  return (
    <>
      <div class="targets">
        {targets.slice(0, MOST_BUTTONS).map((target) => (
          <button
            key={target.id}
            onClick={() => aimAt(target.id)}
            onPointerEnter={({ pointerType }) => {
              if (pointerType === 'mouse') hoverOver({ target: target.id });
            }}
            onPointerLeave={() => hoverOver(null)}
          >
            All at {nameOf(sheet, target)}
          </button>
        ))}
        <button onClick={clearOrders}>Hold fire</button>
      </div>
      {gunsOf(sheet).map((battery) => (
        <BatteryRow key={battery.id} sheet={sheet} battery={battery} />
      ))}
      <p class="quiet">
        {ordersOf(sheet).length} of{' '}
        {plural(Math.min(gunsOf(sheet).length, shotsLeft(ship, sheet.view.rules)), 'shot')} ordered.
      </p>
    </>
  );
}

function BatteryRow({ sheet, battery }: Props & { readonly battery: Battery }): JSX.Element {
  const { view, unit } = sheet;
  const ship = shipOf(sheet);
  const name = capital(systemName(battery.id));
  const unusable = batteryRefusal(ship, battery);
  const order = ofType(ordersOf(sheet), 'fire').find((each) => each.battery === battery.id);
  const odds = order && previewFire(view, order);
  const options = inOrder(sheet, targetsOf(view)).map(
    (target) =>
      [target.id, `${nameOf(sheet, target)}, ${hexes(distance(ship.at, target.at))}`] as const,
  );
  const callable = order && !('refused' in previewFire(view, { ...order, location: 'hull' }));
  const lay = (target: string): void =>
    (target === '' ? withdraw : give)(bestShot(view, unit, battery.id, target).order);
  return (
    <div class="battery">
      <div class="title">
        <b>{name}</b>
        {battery.ammunition !== null && (
          <span class="quiet">{plural(battery.ammunition, 'salvo')}</span>
        )}
        {order?.type === 'fire' && <SpendWillpower sheet={sheet} order={order} />}
        {order && !('refused' in previewFire(view, { ...order, pinpoint: true })) && (
          <Switch
            on={order.pinpoint === true}
            onSwitch={(pinpoint) => give({ ...order, pinpoint })}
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
          onChoose={(place) => give({ ...order, location: locationSchema.safeParse(place).data })}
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
  sheet,
  target: id,
}: Props & { readonly target: string }): JSX.Element | null {
  const target = targetsOf(sheet.view).find((each) => each.id === id);
  if (!target) return null;
  const shots = gunsOf(sheet).map((battery) => ({
    battery,
    ...bestShot(sheet.view, sheet.unit, battery.id, id),
  }));
  const alike = groupBy(shots, ({ battery, odds }) => JSON.stringify([battery.group, odds]));
  return (
    <aside class="odds hud">
      <h2>
        {nameOf(sheet, target)}, {hexes(distance(shipOf(sheet).at, target.at))}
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
