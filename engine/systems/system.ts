import type { Design } from '../battle/design.ts';
import type { BattleEvent, Hit } from '../battle/events.ts';
import type { Craft, Hull, System } from '../battle/ship.ts';
import type { Roll } from '../dice/dice.ts';
import type { Modifier, Task, Throw } from '../dice/task.ts';
import type { FireBand } from '../tables/bands.ts';
import type { Location } from '../tables/damage.ts';
import type { Rules } from '../tables/rules.ts';
import type { Mount } from '../tables/weapons.ts';
import type { SurfaceSystem } from './assault.ts';

/** A battery's beams, aimed. It holds only what the firing side knows. */
export interface Shot {
  readonly kind: 'shot';
  readonly weapon: string;
  readonly mount: Mount;
  readonly factor: number;
  readonly guns: number;
  readonly tl: number;
  readonly gunnery: number;
  readonly pilot: number;
  /** The computer's model, or its Predict program's level if that is lower. */
  readonly computer: number;
  readonly hud: boolean;
  readonly band: FireBand;
  /** How many types of sensor are locked on. */
  readonly locks: number;
  readonly hitLastTurn: boolean;
  readonly pinpoint: boolean;
  /** Where a called shot is aimed. */
  readonly location?: Location | undefined;
  readonly handicaps: readonly Modifier[];
  /** The referee's. */
  readonly dms: readonly Modifier[];
}

/** Missiles that have reached their target and passed its sand. */
export interface Strike {
  readonly kind: 'strike';
  readonly weapon: string;
  readonly missiles: number;
  readonly tl: number;
  readonly gunnery: number;
  readonly dms: readonly Modifier[];
}

export type Attack = Shot | Strike;

/** The exact odds of an attack, and the throw that they come from. */
export interface AttackOdds {
  readonly against: 'ship' | 'flight';
  readonly task: Task;
  /** The chance that anything hits, from 0 to 1. */
  readonly hit: number;
  /** Misses included. Against a flight it counts missiles killed. */
  readonly meanDamage: number;
  /** The part of that done by the first hit, which a called shot can place. */
  readonly meanFirstHit: number;
  /** How it meets a ship's armour, and the share of its damage that gets through. Null for a flight or a meson gun. */
  readonly armour: {
    readonly penetration: number;
    readonly against: number;
    readonly percent: number;
  } | null;
}

/** What an attack's odds are asked against: a kind of ship, or a flight of some size. */
export type Mark = Design | { readonly missiles: number };

/** One hit, and who dealt it. */
export interface Blow {
  readonly by: string;
  readonly weapon: string;
  readonly hit: Hit;
}

/** How attacks are resolved and what damage does. Movement, sensors and sand are common to all. */
export interface RulesSystem {
  attack(attack: Attack, rules: Rules, roll: Roll): { throw: Throw; hits: Hit[] };
  odds(attack: Attack, mark: Mark, rules: Rules): AttackOdds;
  /** Each event is applied to `ship` before the next is asked for. */
  damage(ship: Hull, blow: Blow, rules: Rules, roll: Roll): Iterable<BattleEvent>;
  /** The referee's damage to one system, which takes no throw and does not spread. */
  harm(ship: Craft, system: System, points: number): Iterable<BattleEvent>;
  /** The referee's repair of some systems, by at most this many points each. */
  mend(ship: Craft, systems: readonly System[], points: number): Iterable<BattleEvent>;
  /** Whether a ship's damage leaves it able to fight. */
  isSound(ship: Craft): boolean;
  /** The same, for people, vehicles and fire across scales. */
  readonly surface: SurfaceSystem;
}
