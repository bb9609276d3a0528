import type { Battery, Ship } from '../../battle/ship.ts';
import { highest, sum } from '../../lists.ts';
import { attackOf, gunsOf } from '../../space/fire/aim.ts';
import { readyCasters } from '../../space/missiles/sand.ts';
import { oddsOf } from '../../systems/odds.ts';
import type { FireBand } from '../../tables/bands.ts';
import type { Rules } from '../../tables/rules.ts';

/** A band is worth holding only if the ship does this share of its best damage there. */
const BITE = 0.4;
/** The share of flights expected to get past a ship that has sand. */
const PAST_SAND = 0.35;

/** A ship's mean damage to another in one turn at this band, with its sensors locked. */
export function firepower(ship: Ship, enemy: Ship, band: FireBand, rules: Rules): number {
  const locks = Math.min(2, ship.sensors.length);
  const missileShare = readyCasters(enemy, rules).length > 0 ? PAST_SAND : 1;
  const damage = (battery: Battery, pinpoint: boolean): number => {
    const attack = attackOf(ship, battery, { band, locks, hitLastTurn: false, pinpoint }, rules);
    if ('refused' in attack) return 0;
    const share = attack.kind === 'strike' ? missileShare : 1;
    return share * oddsOf(attack, enemy.design, rules).meanDamage;
  };
  // The batteries of a group are alike, so one does the sums for all.
  const byGroup: number[] = [];
  return sum(
    gunsOf(ship, rules),
    (battery) =>
      (byGroup[battery.group] ??= Math.max(damage(battery, false), damage(battery, true))),
  );
}

/**
 * The range at which to fight an enemy: of the bands where the ship's weapons bite, the one with
 * the best exchange. There is none if it cannot hurt that enemy at all.
 */
export function bestRange(ship: Ship, enemy: Ship, rules: Rules): number | undefined {
  const { short, medium } = rules.bands;
  const stations: readonly (readonly [FireBand, number])[] = [
    ['medium', Math.ceil((short + medium) / 2)],
    ['short', 0],
    ['long', 2 * medium],
  ];
  const options = stations.map(([band, range]) => ({
    band,
    range,
    dealt: firepower(ship, enemy, band, rules),
  }));
  const most = Math.max(...options.map(({ dealt }) => dealt));
  if (most === 0) return undefined;
  // Adding to what is taken stops a ship from standing far off to save a trifle.
  const exchange = ({ band, dealt }: (typeof options)[number]): number =>
    dealt / (firepower(enemy, ship, band, rules) + most / 4);
  return highest(
    options.filter(({ dealt }) => dealt >= BITE * most),
    exchange,
  )?.range;
}
