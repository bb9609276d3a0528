import type { Hit } from '../../battle/events.ts';
import type { Roll } from '../../dice/dice.ts';
import { attempt, meanOverMargins, taskOdds, type Throw } from '../../dice/task.ts';
import { must } from '../../errors.ts';
import { sum } from '../../lists.ts';
import { weaponOf, type Rules } from '../../tables/rules.ts';
import type { Attack, AttackOdds, Mark } from '../system.ts';
import { taskToHit } from './fire-control.ts';
import { penetrationOf, weighHit } from './penetration.ts';

export function attack(made: Attack, rules: Rules, roll: Roll): { throw: Throw; hits: Hit[] } {
  const thrown = attempt(taskToHit(made, rules), roll('to hit', 2), rules);
  return { throw: thrown, hits: thrown.success ? hitsAt(thrown.margin, made, rules) : [] };
}

export function odds(made: Attack, mark: Mark, rules: Rules): AttackOdds {
  const task = taskToHit(made, rules);
  const meanDamage = meanOverMargins(task, rules, (margin) => {
    const hits = hitsAt(margin, made, rules);
    if ('missiles' in mark) return Math.min(hits.length, mark.missiles);
    return sum(hits, (hit) => weighHit(hit, mark.armour, rules).points);
  });
  const armour = 'missiles' in mark ? null : meetArmour(made, mark.armour, rules);
  return { task, hit: taskOdds(task, rules), meanDamage, armour };
}

function meetArmour(made: Attack, armour: number, rules: Rules): AttackOdds['armour'] {
  const hit = must(hitsAt(0, made, rules)[0], 'hit at margin 0');
  const weighed = weighHit(hit, armour, rules);
  return { penetration: hit.penetration, against: weighed.armour, percent: weighed.armourPercent };
}

/** The first hit has the whole margin, and each further one a step less. */
function hitsAt(margin: number, made: Attack, rules: Rules): Hit[] {
  const { marginStep } = rules.fire;
  const count =
    made.kind === 'shot'
      ? Math.min(made.guns, 2 ** Math.floor(margin / marginStep))
      : Math.min(made.missiles, Math.max(1, margin));
  const penetration = penetrationOf(made, rules);
  const { damage } = weaponOf(rules, made.weapon);
  const pinpoint = made.kind === 'shot' && made.pinpoint;
  const hits: Hit[] = [];
  for (let index = 0; index < count; index++) {
    hits.push({ margin: Math.max(0, margin - index * marginStep), penetration, damage, pinpoint });
  }
  return hits;
}
