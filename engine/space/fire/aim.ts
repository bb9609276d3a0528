import { computerFor, handicaps, isWorking, type Battery, type Ship } from '../../battle/ship.ts';
import type { View } from '../../battle/view.ts';
import type { Attack, Shot, Strike } from '../../systems/system.ts';
import { bandNumber, type FireBand } from '../../tables/bands.ts';
import { weaponOf, type Rules } from '../../tables/rules.ts';
import { isFlight, solve, type Refusal, type Solution } from './targets.ts';

/** A battery laid on a target. A missile battery's attack is the one its flight would make. */
export interface Aim extends Solution {
  readonly attack: Attack;
}

/** The circumstances of a shot that do not come from the ship. */
export type Laying = Pick<Shot, 'band' | 'locks' | 'hitLastTurn' | 'pinpoint'>;

export function shotOf(ship: Ship, battery: Battery, laying: Laying, rules: Rules): Shot {
  return {
    kind: 'shot',
    weapon: battery.weapon,
    guns: battery.guns,
    tl: ship.design.tl,
    gunnery: ship.crew.gunnery,
    computer: computerFor(ship, 'gunnery'),
    handicaps: handicaps(ship, rules),
    ...laying,
  };
}

export function strikeOf(ship: Ship, weapon: string, missiles: number): Strike {
  return { kind: 'strike', weapon, missiles, tl: ship.design.tl, gunnery: ship.crew.gunnery };
}

/** The attack that a battery makes in these circumstances, wherever its target may be. */
export function attackOf(
  ship: Ship,
  battery: Battery,
  laying: Laying,
  rules: Rules,
): Attack | Refusal {
  const { kind, reach } = weaponOf(rules, battery.weapon);
  if (kind === 'sand') return { refused: 'sand is thrown by itself, when missiles arrive' };
  if (!reaches(reach, laying.band))
    return { refused: `that weapon reaches only to ${reach} range` };
  if (kind === 'beam') return shotOf(ship, battery, laying, rules);
  if (laying.pinpoint) return { refused: 'only beams make pinpoint shots' };
  return strikeOf(ship, battery.weapon, battery.guns);
}

function reaches(reach: FireBand, band: FireBand): boolean {
  return bandNumber(band) <= bandNumber(reach);
}

export function batteryRefusal(ship: Ship, battery: Battery): string | undefined {
  if (!isWorking(ship, battery.id)) return 'that battery is out of action';
  return battery.ammunition === 0 ? 'that battery has nothing left to fire' : undefined;
}

/** Lays a battery on a target. The preview, the bots and the real throw all come through here. */
export function aim(
  view: View,
  ship: Ship,
  battery: Battery,
  {
    target,
    pinpoint = false,
  }: { readonly target: string; readonly pinpoint?: boolean | undefined },
): Aim | Refusal {
  const refused = batteryRefusal(ship, battery);
  if (refused !== undefined) return { refused };
  const solution = solve(view, ship, target);
  if ('refused' in solution) return solution;
  const { band, locks } = solution;
  const hitLastTurn = ship.hitLastTurn.includes(target);
  const attack = attackOf(ship, battery, { band, locks, hitLastTurn, pinpoint }, view.rules);
  if ('refused' in attack) return attack;
  if (attack.kind === 'strike' && isFlight(solution.target)) {
    return { refused: 'missiles cannot be fired at a flight' };
  }
  return { ...solution, attack };
}
