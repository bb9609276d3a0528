// The orders panel in the fire phase, where each of a ship's batteries is given a target. It also
// has the card of odds that appears over the map when a target is pointed at.

import { maxBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { distance, groupBy, must } from '#engine/base';
import {
  batteryRefusal,
  locationSchema,
  ofType,
  orderRefusal,
  previewFire,
  shotsLeft,
  systemName,
  targetsOf,
  weaponOf,
  type Battery,
  type Target,
} from '#engine/rules';
import { bestShot, optionsFor, ordersOf, shipOf, type OrderSheet } from '#engine/play';
import { capital, explainPreview, headline, hexes, plural } from '#engine/narration';
import { hoverOver } from '../model/cursor.ts';
import { aimAt, clearOrders, give, withdraw } from '../model/drafting.ts';
import { inOrder, targetsAmong } from '../model/targets.ts';
import { Choice, quietLines, Switch, type SheetProps } from './controls.tsx';
import { SYSTEM_CONTROLS } from './system-controls.ts';
import { nameOf, type TargetProps } from './targets.ts';
import { useViewer } from './viewer-context.ts';

/** The most targets that get an "All at" button. The rest are in each battery's list, and on the map. */
const MOST_BUTTONS = 4;

function gunsOf(sheet: OrderSheet): Battery[] {
  const { rules } = sheet.view;
  return shipOf(sheet).batteries.filter(({ weapon }) => weaponOf(rules, weapon).kind !== 'sand');
}

function rangeTo(sheet: OrderSheet, target: Target): string {
  return `${nameOf(sheet, target)}, ${hexes(distance(shipOf(sheet).at, target.at))}`;
}

/** A gunner's phone has no pointer to hover with, so its buttons carry the odds of the best battery. */
function bestOdds(sheet: OrderSheet, { id: target }: Target): string {
  const all = gunsOf(sheet).map(({ id }) => bestShot(sheet.view, sheet.unit, id, target).odds);
  const best = maxBy(all, (odds) => ('refused' in odds ? -1 : odds.meanDamage));
  return !best ? '' : 'refused' in best ? best.refused : headline(best);
}

export function FireOrders({ sheet }: SheetProps): JSX.Element {
  const viewer = useViewer();
  const ship = shipOf(sheet);
  const shots = optionsFor(sheet, 'fire');
  const targets = targetsAmong(sheet, shots);
  return (
    <>
      <div class="targets" data-control="shots">
        {targets.slice(0, MOST_BUTTONS).map((target) => (
          <button
            key={target.id}
            onClick={() => aimAt(viewer, target.id)}
            onPointerEnter={({ pointerType }) => {
              if (pointerType === 'mouse') hoverOver(viewer, { target: target.id });
            }}
            onPointerLeave={() => hoverOver(viewer, null)}
          >
            All at {nameOf(sheet, target)}
            {sheet.seat.stations && <small>{bestOdds(sheet, target)}</small>}
          </button>
        ))}
        <button onClick={() => clearOrders(viewer)}>Hold fire</button>
      </div>
      {gunsOf(sheet).map((battery) => (
        <BatteryRow
          key={battery.id}
          sheet={sheet}
          battery={battery}
          targets={targetsAmong(
            sheet,
            shots.filter((shot) => shot.battery === battery.id),
          )}
        />
      ))}
      <p class="quiet">
        {ordersOf(sheet).length} of{' '}
        {plural(Math.min(gunsOf(sheet).length, shotsLeft(ship, sheet.view.rules)), 'shot')} ordered.
      </p>
    </>
  );
}

/** Why a battery has nothing to fire at: its own state, or else what keeps it from the likeliest target. */
function whyIdle(sheet: OrderSheet, battery: Battery): string {
  const { view, unit } = sheet;
  const [likeliest] = inOrder(sheet, targetsOf(view));
  const refused =
    batteryRefusal(shipOf(sheet), battery) ??
    (likeliest &&
      orderRefusal(view, { type: 'fire', unit, battery: battery.id, target: likeliest.id }, []));
  return refused ?? 'there is nothing to fire at';
}

interface BatteryProps extends SheetProps {
  readonly battery: Battery;
  /** What it may fire at. */
  readonly targets: readonly Target[];
}

function BatteryRow({ sheet, battery, targets }: BatteryProps): JSX.Element {
  const viewer = useViewer();
  const { view, unit } = sheet;
  const name = capital(systemName(battery.id));
  const order = ofType(ordersOf(sheet), 'fire').find((each) => each.battery === battery.id);
  const odds = order && previewFire(view, order);

  const callable = order && !('refused' in previewFire(view, { ...order, location: 'hull' }));
  const lay = (target: string): void =>
    (target === '' ? withdraw : give)(viewer, bestShot(view, unit, battery.id, target).order);
  return (
    <div class="battery">
      <div class="title">
        <b>{name}</b>
        {battery.ammunition !== null && (
          <span class="quiet">{plural(battery.ammunition, 'salvo')}</span>
        )}
        {order && <SYSTEM_CONTROLS.EffortSwitch sheet={sheet} order={order} />}
        {order && !('refused' in previewFire(view, { ...order, pinpoint: true })) && (
          <Switch
            on={order.pinpoint === true}
            onSwitch={(pinpoint) => give(viewer, { ...order, pinpoint })}
          >
            Pinpoint
          </Switch>
        )}
      </div>
      {targets.length > 0 ? (
        <Choice
          label={`Target of ${name}`}
          value={order?.target ?? ''}
          none="Hold fire"
          options={targets.map((each) => [each.id, rangeTo(sheet, each)])}
          onSet={lay}
        />
      ) : (
        <p class="quiet">{capital(whyIdle(sheet, battery))}.</p>
      )}
      {order && callable && (
        <Choice
          label={`Called shot of ${name}`}
          value={order.location ?? ''}
          none="Hit wherever it falls"
          options={locationSchema.options.map((place) => [place, `Call the ${systemName(place)}`])}
          onSet={(place) =>
            give(viewer, { ...order, location: locationSchema.safeParse(place).data })
          }
        />
      )}
      {odds && !('refused' in odds) && (
        <details>
          <summary>{headline(odds)}</summary>
          {quietLines(explainPreview(odds))}
        </details>
      )}
    </div>
  );
}

/** What each battery would do to the target under the pointer. Batteries alike are told once. */
export function OddsCard({ sheet, target: id }: TargetProps): JSX.Element | null {
  const target = targetsOf(sheet.view).find((each) => each.id === id);
  if (!target) return null;
  const shots = gunsOf(sheet).map((battery) => ({
    battery,
    ...bestShot(sheet.view, sheet.unit, battery.id, id),
  }));
  const alike = groupBy(shots, ({ battery, odds }) => JSON.stringify([battery.group, odds]));
  return (
    <aside class="odds hud">
      <h2>{rangeTo(sheet, target)}</h2>
      {[...alike].map(([key, group]) => {
        const { battery, order, odds } = must(group[0], 'shot');
        const many = group.length > 1;
        const name = many
          ? `${systemName(battery.weapon)} × ${group.length}`
          : systemName(battery.id);
        return (
          <div key={key}>
            <p>
              <b>
                {capital(name)}
                {order.pinpoint && ', pinpoint'}:
              </b>{' '}
              {'refused' in odds ? odds.refused : `${headline(odds)}${many ? ' each' : ''}`}
            </p>
            {!('refused' in odds) && quietLines(explainPreview(odds))}
          </div>
        );
      })}
    </aside>
  );
}
