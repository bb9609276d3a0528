// Throws a ship's attack under the MegaTraveller system, and works out its exact odds. The margin
// of the throw decides how many guns or missiles hit. The fire and missile phases reach it through
// `system.ts`.

import { memoize, sumBy } from 'es-toolkit';
import { must } from '#engine/base';
import type { Hit } from '../../model/hit.ts';
import type { Roll } from '../../dice/dice.ts';
import { attempt, meanOverMargins, taskOdds } from '../../dice/task.ts';
import type { Rules } from '../../tables/rules.ts';
import type { Attack, AttackOdds, Defender, Thrown } from '../attack.ts';
import { taskToHit } from './fire-control.ts';
import { meanBurst } from './meson.ts';
import { forceOf, weighHit } from './penetration.ts';

export function attack(made: Attack, defender: Defender, rules: Rules, roll: Roll): Thrown {
  const thrown = attempt(taskToHit(made, defender, rules), roll('to hit', 2), rules);
  return { throw: thrown, hits: thrown.success ? hitsAt(thrown.margin, made, rules) : [] };
}

export function odds(made: Attack, defender: Defender, rules: Rules): AttackOdds {
  const task = { kind: 'task', ...taskToHit(made, defender, rules) } as const;
  const hit = taskOdds(task, rules);
  const hitsOn = memoize((margin: number) => hitsAt(margin, made, rules));
  const mean = (value: (hits: Hit[]) => number): number =>
    meanOverMargins(task, rules, (margin) => value(hitsOn(margin)));
  if ('missiles' in defender) {
    const meanDamage = mean((hits) => Math.min(hits.length, defender.missiles));
    return { against: 'flight', task, hit, meanDamage, meanFirstHit: hit, force: null };
  }
  const { meson } = forceOf(made, rules);
  const burstAt = meson === undefined ? undefined : meanBurst(defender.design, meson, rules);
  const points = (each: Hit): number =>
    burstAt?.(each.margin) ?? weighHit(each, defender.design.armour, rules).points;
  return {
    against: 'ship',
    task,
    hit,
    meanDamage: mean((hits) => sumBy(hits, points)),
    meanFirstHit: mean((hits) => sumBy(hits.slice(0, 1), points)),
    force: burstAt ? null : meetArmour(made, defender.design.armour, rules),
  };
}

function meetArmour(made: Attack, armour: number, rules: Rules): AttackOdds['force'] {
  const hit = must(hitsAt(0, made, rules)[0], 'hit at margin 0');
  const weighed = weighHit(hit, armour, rules);
  return { penetration: hit.penetration, armour: weighed.armour, percent: weighed.armourPercent };
}

/** The first hit has the whole margin, and each further one a step less. */
export function hitsAt(margin: number, made: Attack, rules: Rules): Hit[] {
  const { marginStep } = rules.fire;
  const count =
    made.kind === 'shot'
      ? Math.min(made.guns, 2 ** Math.floor(margin / marginStep))
      : Math.min(made.missiles, Math.max(1, margin));
  const { penetration, damage, pinpoint, meson } = forceOf(made, rules);
  const location = made.kind === 'shot' ? made.location : undefined;
  const isLimited = rules.weakSpots.on && made.kind === 'shot' && !pinpoint;
  const hits: Hit[] = [];
  for (let index = 0; index < count; index++) {
    const left = Math.max(0, margin - index * marginStep);
    const hit: { -readonly [Key in keyof Hit]: Hit[Key] } = {
      margin: left,
      penetration,
      damage,
      pinpoint,
    };
    if (meson !== undefined) hit.meson = meson;
    else {
      if (isLimited) hit.mostPercent = rules.weakSpots.mostPlainPercent;
      if (location && index === 0) hit.location = location;
    }
    hits.push(hit);
  }
  return hits;
}
