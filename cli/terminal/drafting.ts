import type { Order } from '../../engine/battle/orders.ts';
import { InputError } from '../../engine/errors.ts';
import { amend } from '../../engine/play/choices.ts';
import { readOrders } from '../../engine/play/read-orders.ts';
import type { Refusal } from '../../engine/space/fire/targets.ts';
import { ordersReport } from './reports.ts';
import type { Desk } from './table.ts';
import { verb, type Verb } from './verb.ts';
import type { Words } from './words.ts';

/** A verb that changes the orders on the desk, and shows them. */
export function drafting(
  usage: string,
  does: string,
  change: (desk: Desk, words: Words) => readonly Order[] | Refusal,
): Verb {
  return verb(usage, does, ({ desk, sitting }, words) => {
    const draft = change(desk, words);
    words.end();
    if ('refused' in draft) throw new InputError(draft.refused);
    readOrders({ [desk.view.side]: draft }, desk.view.sides);
    desk.draft = draft;
    return ordersReport(desk, sitting, desk.unit);
  });
}

export function ordering(
  usage: string,
  does: string,
  read: (unit: string, words: Words, desk: Desk) => Order,
): Verb {
  return drafting(usage, does, (desk, words) =>
    amend(desk.view, desk.draft, read(desk.unit, words, desk)),
  );
}
