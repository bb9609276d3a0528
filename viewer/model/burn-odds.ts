// Works out how each burn that a player could order for a ship would change the odds of this turn's
// beam fire. The space map and the pad of hexes in `panels/movement-orders.tsx` both show it.

import { remembered, ZERO, type Hex } from '#engine/base';
import { legalBurns } from '#engine/rules';
import { damageTaken } from '#engine/bots';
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

const leastLoss = remembered((sheet: OrderSheet) =>
  Math.min(...legalBurns(shipOf(sheet)).map((burn) => damageTaken(outlookOn(sheet).threats, burn))),
);

/** How much of the enemy's mean damage a burn takes away: 0 for none, and 1 for as much as any burn can. */
export function safetyOf(sheet: OrderSheet, burn: Hex): number {
  if (!sheet.view.rules.jinking.on) return 0;
  const coasting = damageTaken(outlookOn(sheet).threats, ZERO);
  const most = coasting - leastLoss(sheet);
  return most > 0 ? (coasting - damageTaken(outlookOn(sheet).threats, burn)) / most : 0;
}
