// The part of the orders panel where a ship's sensors, engineer and captain each choose their one
// action for the turn.

import type { JSX } from 'preact';
import type { ActingStation } from '#engine/rules';
import { mayGive, previewActions, shipOf, withTargets, type ActionPreview } from '#engine/play';
import {
  ACTING_STATIONS,
  actionHeadline,
  capital,
  describeHeard,
  describeOrder,
  explainAction,
  restOf,
  stationTitle,
} from '#engine/narration';
import { give, withdraw } from '../model/drafting.ts';
import type { SheetProps } from './controls.tsx';
import { useViewer } from './viewer-context.ts';

/** A small panel for each station that has an action to choose. */
export function StationOrders({ sheet }: SheetProps): JSX.Element {
  const all = previewActions(sheet.view, sheet.unit, withTargets(sheet));
  const panels = ACTING_STATIONS.map((station) => {
    const offers = all.filter(
      (each) => each.station === station && mayGive(sheet, each.order.type),
    );
    return (
      offers.length > 0 && <Station key={station} sheet={sheet} station={station} offers={offers} />
    );
  });
  return <>{panels}</>;
}

interface StationProps extends SheetProps {
  readonly station: ActingStation;
  readonly offers: readonly ActionPreview[];
}

function Station({ sheet, station, offers }: StationProps): JSX.Element {
  const viewer = useViewer();
  const { view } = sheet;
  const ship = shipOf(sheet);
  const chosen = offers.find((each) => each.chosen);
  const heard = station === 'sensors' && describeHeard(ship);
  return (
    <fieldset class="station" data-control={station}>
      <legend>{stationTitle(ship, station, view)}</legend>
      {heard && <p class="quiet">{heard}</p>}
      {offers.map((offer) => {
        const name = capital(describeOrder(view, offer.order));
        return (
          <label key={name} title={explainAction(offer.order, ship, view)}>
            <input
              type="radio"
              name={station}
              checked={offer.chosen}
              onChange={() => give(viewer, offer.order)}
            />
            <span>{name}</span>
            <span class={offer.lacksPower && offer.chosen ? 'effect wasted' : 'effect'}>
              {actionHeadline(offer)}
            </span>
          </label>
        );
      })}
      <label>
        <input
          type="radio"
          name={station}
          checked={!chosen}
          onChange={() => chosen && withdraw(viewer, chosen.order)}
        />
        <span>{capital(restOf(ship, station))}</span>
      </label>
      {chosen && <p class="quiet">{explainAction(chosen.order, ship, view)}</p>}
    </fieldset>
  );
}
