import { distance, length, type Hex } from '../../hex/hex.ts';
import { sortedBy } from '../../lists.ts';
import type { Ship } from '../../model/ship.ts';
import type { Contact, View } from '../../model/view.ts';
import { dealtIn, forecastOf, takenIn, type Edge, type Forecast } from '../../orders/forecast.ts';
import { isLive } from '../../space/fire/targets.ts';
import { enemies, isFairGame, shipsInFight } from '../bot.ts';
import { worth } from './targeting.ts';

/** A ship heeds this many of the nearest enemies. */
const THREATS_HEEDED = 3;

/** What a ship stands to do and to suffer this turn. Damage either way is weighed by the guns that it helps to silence. */
export interface Outlook {
  readonly view: View;
  readonly ship: Ship;
  /** The enemy that its beams will be laid on, if they can be laid on any. */
  readonly target: Forecast | undefined;
  readonly threats: readonly Forecast[];
  /** The worth of a point of damage to the target, and of one that a threat aims at this ship. */
  readonly gain: number;
  readonly loss: number;
}

export function outlookOf(view: View, ship: Ship, focus: Contact | undefined): Outlook {
  const live = enemies(view).filter((contact) => isLive(contact) && isFairGame(view, contact));
  const nearest = sortedBy(live, ({ at }) => [distance(at, ship.at)]).slice(0, THREATS_HEEDED);
  const foresee = (contact: Contact): Forecast => forecastOf(view, ship, contact);
  const threats = nearest.map(foresee);
  const chosen =
    focus && live.includes(focus) ? (threats[nearest.indexOf(focus)] ?? foresee(focus)) : undefined;
  const target = [chosen, ...threats].find((each) => each && each.ours.length > 0);
  // The enemy's fire is shared among the side's ships, and those heeded stand for all of it.
  const share = Math.min(1, live.length / Math.max(1, threats.length) / shipsInFight(view).length);
  return {
    view,
    ship,
    target,
    threats,
    gain: target ? worth(target.enemy, view.rules) : 0,
    loss: share * worth(ship, view.rules),
  };
}

export function gainOf({ target, gain }: Outlook, burn: Hex, edge?: Edge): number {
  return target ? gain * dealtIn(target, length(burn), edge).meanDamage : 0;
}

export function lossOf({ threats, loss }: Outlook, burn: Hex, edge?: Edge): number {
  let taken = 0;
  for (const threat of threats) taken += takenIn(threat, burn, edge).meanDamage;
  return loss * taken;
}
