import type { JSX } from 'preact';
import type { Order, OrderOf } from '../../engine/battle/orders.ts';
import { amend } from '../../engine/play/choices.ts';
import { give, ordersOf, withdraw } from '../model/drafting.ts';
import type { Desk } from '../model/screen.ts';
import { Switch } from './controls.tsx';

type Willed = OrderOf<'fire' | 'move' | 'work'>;

/** A switch for spending a point on an order, if one could be. */
export function SpendWillpower({
  desk,
  order,
  on,
}: {
  readonly desk: Desk;
  readonly order: Willed;
  readonly on: string;
}): JSX.Element | null {
  if ('refused' in amend(desk.view, desk.draft, { ...order, willpower: true })) return null;
  return (
    <Switch
      on={order.willpower === true}
      onSwitch={(willpower) => {
        give({ ...order, willpower });
      }}
    >
      Willpower on {on}
    </Switch>
  );
}

export function Brace({ desk }: { readonly desk: Desk }): JSX.Element | null {
  const order: Order = { type: 'brace', unit: desk.unit };
  if ('refused' in amend(desk.view, desk.draft, order)) return null;
  return (
    <Switch
      on={ordersOf(desk).some(({ type }) => type === 'brace')}
      onSwitch={(on) => {
        (on ? give : withdraw)(order);
      }}
    >
      Willpower on the next dodge
    </Switch>
  );
}
