import type { JSX } from 'preact';
import { isPerson } from '../../engine/battle/figure.ts';
import type { OrderOf } from '../../engine/battle/orders.ts';
import { byId } from '../../engine/battle/state.ts';
import type { Will } from '../../engine/battle/will.ts';
import { amend } from '../../engine/play/choices.ts';
import { willAt } from '../../engine/space/willpower.ts';
import { give, ordersOf, withdraw } from '../model/drafting.ts';
import type { Desk } from '../model/screen.ts';
import { Switch } from './controls.tsx';

type Willed = OrderOf<'fire' | 'interrupt' | 'move' | 'work'>;

/** The Willpower of whoever would spend it on an order. */
function willFor({ view }: Desk, order: Willed | OrderOf<'brace'>): Will | undefined {
  if (order.type === 'move' || order.type === 'work')
    return byId(view.figures.filter(isPerson), order.unit).will ?? undefined;
  const ship = byId(view.units, order.unit);
  return order.type === 'brace'
    ? willAt(ship, 'pilot', view.rules)?.will
    : willAt(ship, 'gunner', view.rules, order.battery)?.will;
}

export function priceOf(will: Will | undefined): string {
  return will?.left ? `${will.left} left` : 'for a permanent dot';
}

/** A switch for spending a point on an order, if one could be. */
export function SpendWillpower({
  desk,
  order,
  on,
}: {
  readonly desk: Desk;
  readonly order: Willed;
  readonly on?: string;
}): JSX.Element | null {
  if ('refused' in amend(desk.view, desk.draft, { ...order, willpower: true })) return null;
  return (
    <Switch
      on={order.willpower === true}
      onSwitch={(willpower) => {
        give({ ...order, willpower });
      }}
    >
      Willpower{on && ` on ${on}`} <span class="quiet">{priceOf(willFor(desk, order))}</span>
    </Switch>
  );
}

export function Brace({ desk }: { readonly desk: Desk }): JSX.Element | null {
  const order = { type: 'brace', unit: desk.unit } as const;
  if ('refused' in amend(desk.view, desk.draft, order)) return null;
  return (
    <Switch
      on={ordersOf(desk).some(({ type }) => type === 'brace')}
      onSwitch={(on) => {
        (on ? give : withdraw)(order);
      }}
    >
      Willpower on the next dodge <span class="quiet">{priceOf(willFor(desk, order))}</span>
    </Switch>
  );
}
