// Helpers that name a ship's possible targets, for the lists and buttons of the orders
// panel.

import { isFlight, isOnMap, type Target } from '#engine/rules';
import { type OrderSheet } from '#engine/play';
import { plural } from '#engine/narration';
import { shipsOf } from '../model/story.ts';
import { inOrder } from '../model/targets.ts';
import type { Option, SheetProps } from './controls.tsx';

export interface TargetProps extends SheetProps {
  readonly target: string;
}

export function nameOf({ view }: Pick<OrderSheet, 'view'>, target: Target): string {
  return isFlight(target)
    ? `${plural(target.missiles, 'missile')} ${target.id}`
    : (shipsOf(view).get(target.id)?.name ?? target.id);
}

export function contactOptions(sheet: OrderSheet, say: (name: string) => string): Option[] {
  const contacts = inOrder(sheet, sheet.view.contacts.filter(isOnMap));
  return contacts.map((contact) => [contact.id, say(nameOf(sheet, contact))]);
}
