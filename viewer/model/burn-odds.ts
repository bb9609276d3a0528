// Works out how each burn that a player could order for a ship would change the odds of this turn's
// beams and missiles. The space map and the pad of hexes in `panels/movement-orders.tsx` both show it.

import { length, remembered, ZERO, type Hex } from '#engine/base';
import { legalBurns } from '#engine/rules';
import { damageTaken, inbound, takenFromFlights } from '#engine/bots';
import { burnOdds, outlookFor, shipOf, withTargets, type OrderSheet } from '#engine/play';
import { describeBurnOdds } from '#engine/narration';

export const outlookOn = remembered((sheet: OrderSheet) =>
  outlookFor(sheet.view, sheet.unit, withTargets(sheet), sheet.course.contact),
);

/** A heading and its figures for each ship's beams, and for any missiles that are due. There are none where nobody jinks. */
export function oddsAfter(sheet: OrderSheet, burn: Hex): [string, string][] {
  if (!sheet.view.rules.jinking.on) return [];
  return describeBurnOdds(sheet.view, burnOdds(outlookOn(sheet), burn));
}

/** The flights that are in the ship's hex, or will be after the next move. */
export const flightsDueOn = remembered((sheet: OrderSheet) =>
  inbound(sheet.view, outlookOn(sheet).ship),
);

/** The mean damage that the enemy's beams and missiles do to the ship if it makes this burn. */
function lossAfter(sheet: OrderSheet, burn: Hex): number {
  const outlook = outlookOn(sheet);
  const fromFlights = takenFromFlights(outlook, flightsDueOn(sheet), { g: length(burn) });
  return damageTaken(outlook.threats, burn) + fromFlights.meanDamage;
}

const coastingLoss = remembered((sheet: OrderSheet) => lossAfter(sheet, ZERO));

const leastLoss = remembered((sheet: OrderSheet) =>
  Math.min(...legalBurns(shipOf(sheet)).map((burn) => lossAfter(sheet, burn))),
);

/** How much of the enemy's mean damage a burn takes away: 0 for none, and 1 for as much as any burn can. */
export function safetyOf(sheet: OrderSheet, burn: Hex): number {
  if (!sheet.view.rules.jinking.on) return 0;
  const coasting = coastingLoss(sheet);
  const most = coasting - leastLoss(sheet);
  return most > 0 ? (coasting - lossAfter(sheet, burn)) / most : 0;
}
