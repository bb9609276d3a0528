import { remembered, ZERO, type Hex } from '#engine/model';
import { burnOdds, lossOf, outlookFor, type OrderSheet } from '#engine/play';
import { describeBurnOdds } from '#engine/words';

// What the burns of the ship in hand would do to this turn's beams. The map and the pad both show it.

export const outlookOn = remembered(({ view, unit, draft, course }: OrderSheet) =>
  outlookFor(view, unit, draft, course.contact),
);

/** A heading and its figures for each ship's beams. There are none where nobody jinks. */
export function oddsAfter(sheet: OrderSheet, burn: Hex): [string, string][] {
  if (!sheet.view.rules.jinking.on) return [];
  return describeBurnOdds(sheet.view, burnOdds(outlookOn(sheet), burn));
}

/** The share of the enemy's mean damage that a burn takes away, from 0 to 1. */
export function safetyOf(sheet: OrderSheet, burn: Hex): number {
  if (!sheet.view.rules.jinking.on) return 0;
  const coasting = lossOf(outlookOn(sheet), ZERO);
  return coasting > 0 ? 1 - lossOf(outlookOn(sheet), burn) / coasting : 0;
}
