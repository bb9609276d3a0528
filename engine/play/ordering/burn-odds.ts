// Works out how a burn would change the odds of a ship's beams and of the enemy's, and whether a
// shot in passing is worth taking. The numbers are shown to a player who is giving orders, and use
// only that side's view. The viewer and the terminal call it.

import { across, length, ZERO, type Hex } from '#engine/base';
import {
  burnIn,
  byId,
  dealtIn,
  findContact,
  forecastOf,
  isLive,
  isWithDrift,
  ofType,
  takenIn,
  withPosture,
  type ContactId,
  type Order,
  type Prospect,
  type UnitId,
  type View,
} from '#engine/rules';
import {
  inbound,
  outlookOf,
  pickFocus,
  standardChooser,
  takenFromFlights,
  type Outlook,
} from '#engine/bots';

/** One ship's beams at another in the coming fire phase, if the side's own ship coasts and if it burns. */
export interface BeamOdds {
  /** The other ship. */
  readonly contact: ContactId;
  /** The two are in a chase, where a burn along the line between them counts. */
  readonly isChase: boolean;
  readonly coasting: Prospect;
  readonly burning: Prospect;
}

/** The flights that are due at a ship this turn, if it coasts and if it burns. `hit` is for a flight that passes the sand. */
export interface FlightOdds {
  readonly flights: number;
  readonly coasting: Prospect;
  readonly burning: Prospect;
}

/** What a burn does to this turn's beams and missiles, before any station's action. An enemy is taken to burn as it last did. */
export interface BurnPreview {
  /** From each of the nearest three enemies that could fire, with the G that is across its line, and whether that only adds to the ship's drift. */
  readonly theirs: readonly (BeamOdds & {
    readonly across: number;
    readonly isWithDrift: boolean;
  })[];
  /** At the ship's target, if it has a shot. */
  readonly ours: BeamOdds | null;
  /** Null if no flight is due. */
  readonly missiles: FlightOdds | null;
}

/** What a ship stands to do and suffer, in the posture that its orders give it. `target` is the side's chosen enemy if left out. An order to fire among them names its guns' target. */
export function outlookFor(
  view: View,
  unit: UnitId,
  orders: readonly Order[],
  target?: string,
): Outlook {
  const own = orders.filter((order) => order.unit === unit);
  const ship = own.reduce(withPosture, byId(view.units, unit));
  const chosen = target === undefined ? undefined : findContact(view, target);
  const outlook = outlookOf(view, ship, chosen ?? pickFocus(view, standardChooser()));
  const [mark] = ofType(own, 'fire').flatMap((shot) => findContact(view, shot.target) ?? []);
  const isInFight = mark !== undefined && isLive(mark) && mark.status === 'fighting';
  const laid = isInFight ? forecastOf(view, ship, mark) : undefined;
  return laid && laid.ours.length > 0 ? { ...outlook, target: laid } : outlook;
}

function flightOdds(outlook: Outlook, burn: Hex): FlightOdds | null {
  const due = inbound(outlook.view, outlook.ship);
  if (due.length === 0) return null;
  return {
    flights: due.length,
    coasting: takenFromFlights(outlook, due, { g: 0 }),
    burning: takenFromFlights(outlook, due, { g: length(burn) }),
  };
}

export function burnOdds(outlook: Outlook, burn: Hex): BurnPreview {
  const { threats, target } = outlook;
  const missiles = flightOdds(outlook, burn);
  const theirs = threats
    .filter((threat) => threat.theirs.length > 0)
    .map((threat) => ({
      contact: threat.contact.id,
      across: across(burn, threat.line),
      isWithDrift: isWithDrift(burn, threat.line, threat.speed),
      isChase: threat.isChase,
      coasting: takenIn(threat, ZERO),
      burning: takenIn(threat, burn),
    }));
  if (!target) return { theirs, ours: null, missiles };
  const coasting = dealtIn(target, ZERO);
  const burning = dealtIn(target, burn);
  return {
    theirs,
    ours: { contact: target.contact.id, isChase: target.isChase, coasting, burning },
    missiles,
  };
}

/** What a ship's burn would do to the enemy's beams and missiles, and to its own beams, as far as its side can know. */
export function previewBurn(view: View, unit: UnitId, burn: Hex): BurnPreview {
  return burnOdds(outlookFor(view, unit, []), burn);
}

/** All of a ship's beams at its target: fired in passing, and kept for the fire phase. */
export interface SnapOdds {
  readonly contact: ContactId;
  readonly passing: Prospect;
  readonly waiting: Prospect;
}

export function snapOdds(
  { view, ship, target, threats }: Outlook,
  orders: readonly Order[],
): SnapOdds | undefined {
  const waiting = target ?? threats[0];
  if (!waiting) return undefined;
  const burn = burnIn(orders, ship.id);
  const passing = forecastOf(view, ship, waiting.contact, true);
  if (passing.ours.length === 0) return undefined;
  return {
    contact: waiting.contact.id,
    passing: dealtIn(passing, burn),
    waiting: dealtIn(waiting, burn),
  };
}

/** Whether a ship's beams would do more in passing than in the fire phase, if it coasted. */
export function isPassWorthAShot(view: View, unit: UnitId): boolean {
  const odds = snapOdds(outlookFor(view, unit, []), []);
  return odds !== undefined && odds.passing.meanDamage > odds.waiting.meanDamage;
}
